//! From the texts of a board's cells to its values: which are blanks, and what the symbols are.

use super::cells::same_but_for_case;
use super::marks;
use super::options::ReadOptions;
use crate::error::{Error, quote};
use crate::read::text::scalar;
use crate::setting::{Setting, phrase};
use crate::sudoku::{Board, CLASSIC_AREA, Classic, MAX_SIZE, MIN_SIZE, Shape, Symbols};

const DIGITS_AND_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS: usize = 10;

/// Why cells are not a board.
pub(super) struct Fault<'a> {
    /// The cell at fault, if it is one.
    pub cell: Option<(usize, &'a str)>,
    pub error: Error,
}

impl From<Error> for Fault<'_> {
    fn from(error: Error) -> Self {
        Self { cell: None, error }
    }
}

/// Whether `cell` is a way of writing a blank. A board's own symbols come first.
pub(super) fn is_blank(cell: &str) -> bool {
    match cell {
        "" | "." | "0" | "_" | "*" | "?" | "x" | "X" | "-" | "NA" => true,
        ".." | "__" | "--" | "…" | "·" | "х" | "Х" | "–" | "—" | "−" | "□" => true,
        _ => {
            number(cell) == Some(0)
                || cell.strip_prefix(['-', '−']).and_then(number) == Some(1)
                || scalar::is_null(cell)
        }
    }
}

/// A whole number, also as arrays of floats are written: `5.`, `5.0`, `5,0` or `5.00e+00`.
pub(super) fn number(cell: &str) -> Option<usize> {
    if let &[byte] = cell.as_bytes() {
        return byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    }
    let is_unsigned = |cell: &&str| cell.starts_with(|c: char| c.is_ascii_digit());
    let cell = Some(cell.strip_suffix(",0").unwrap_or(cell)).filter(is_unsigned)?;
    // `0040` is four cells.
    let is_row = cell.len() > 2 && cell.starts_with('0') && !cell.starts_with("0.");
    scalar::whole(cell).filter(|_| !is_row)?.try_into().ok()
}

/// The position of a lone Latin letter in the alphabet, from 1.
pub(super) fn letter(cell: &str) -> Option<usize> {
    let &[byte] = cell.as_bytes() else { return None };
    byte.is_ascii_alphabetic().then(|| usize::from(byte.to_ascii_uppercase() - b'A') + 1)
}

/// The side of the board that has `area` cells.
pub(super) fn side_of(area: usize) -> Option<usize> {
    Some(area.isqrt()).filter(|side| side * side == area && (MIN_SIZE..=MAX_SIZE).contains(side))
}

/// The board that `text` is, if that is 81 digits and dots. Bulk files hold little else.
#[inline]
pub(super) fn classic(text: &str, options: &ReadOptions) -> Option<Board> {
    let text: &Classic = text.as_bytes().try_into().ok().filter(|_| options.allows_classic())?;
    let mut cells = [0; CLASSIC_AREA];
    super::even::fill(&mut cells, text).then(|| Board::classic(cells))
}

/// The board with these cells, in reading order. Its boxes are as `drawn`, unless the options
/// give them.
pub(super) fn board<'a>(
    cells: &[&'a str],
    drawn: Option<Shape>,
    options: &ReadOptions,
) -> Result<Board, Fault<'a>> {
    let size = side_of(cells.len()).filter(|&side| options.size().is_none_or(|size| size == side));
    let size = size.ok_or_else(|| wrong_area(cells.len(), options))?;
    let shape = options.shape.or(drawn).map_or_else(|| Shape::of_size(size), Ok)?;
    let symbols = options.symbols.clone().unwrap_or_else(|| usual_symbols(cells, size));
    let mut values = Vec::with_capacity(cells.len());
    for (index, &cell) in cells.iter().enumerate() {
        match value(cell, &symbols) {
            Some(value) => values.push(value),
            None if symbols.are_numbers()
                && let Some(board) = marks::of_cells(cells, shape) =>
            {
                return Ok(board);
            }
            None => return Err(Fault { cell: Some((index, cell)), error: stray(cell, &symbols) }),
        }
    }
    Ok(Board::new(shape, values)?.with_symbols(symbols)?)
}

/// The error for a board with a side of more than 64.
pub(super) fn too_large() -> Error {
    Error::new(format!("this board is larger than the limit of {MAX_SIZE}×{MAX_SIZE}"))
}

fn wrong_area(area: usize, options: &ReadOptions) -> Error {
    if area > MAX_SIZE * MAX_SIZE {
        return too_large();
    }
    let is_near = |side: &usize| area.abs_diff(side * side) <= *side;
    let size = options.size().or([4, 6, 12, 16, 25].into_iter().find(is_near)).unwrap_or(9);
    let cells = if area == 1 { "cell" } else { "cells" };
    Error::new(format!("this board has {area} {cells}"))
        .with_help(format!("a {size}×{size} board has {}", size * size))
}

fn value(cell: &str, symbols: &Symbols) -> Option<u8> {
    let names = symbols.names();
    let index = if symbols.are_numbers() {
        number(cell).and_then(|number| number.checked_sub(1)).filter(|&index| index < names.len())
    } else {
        let exact = names.iter().position(|name| name == cell);
        let equal = |name: &String| number(name).is_some_and(|it| number(cell) == Some(it));
        exact.or_else(|| names.iter().position(|name| same_but_for_case(name, cell) || equal(name)))
    };
    index.map(|index| index as u8 + 1).or_else(|| is_blank(cell).then_some(0))
}

fn stray(cell: &str, symbols: &Symbols) -> Error {
    let size = symbols.count();
    let (first, last) = (symbols.name(1), symbols.name(size as u8));
    let help = format!("use {first} to {last} and a dot for a blank, or name the symbols with ");
    Error::new(format!("{} is not a symbol of this {size}×{size} board", quote(cell)))
        .advising(phrase![help, Setting::named("symbols")])
}

/// The symbols that `cells` are written in: numbers, letters, or digits followed by letters.
fn usual_symbols(cells: &[&str], size: usize) -> Symbols {
    let numbers = || cells.iter().filter_map(|cell| number(cell)).filter(|&number| number > 0);
    let letters = || cells.iter().filter(|cell| letter(cell).is_some_and(|rank| rank <= size));
    let has_letters = letters().next().is_some();
    let run_from = |first: usize| {
        let names = DIGITS_AND_LETTERS.get(first..first + size)?;
        let is_lower = has_letters && letters().all(|cell| cell.starts_with(char::is_lowercase));
        let names = if is_lower { names.to_lowercase() } else { names.to_owned() };
        Symbols::new(names.chars()).ok()
    };
    // 0 is a symbol where blanks are written otherwise, or a full board lacks its top symbol.
    let counts_from_zero = |has_top: bool| {
        let zeros = cells.iter().filter(|cell| number(cell) == Some(0)).count();
        let has_other_blanks = cells.iter().any(|cell| number(cell).is_none() && is_blank(cell));
        zeros > 0 && (has_other_blanks || (zeros <= 2 * size && !has_top))
    };
    let symbols = if has_letters && numbers().next().is_none() {
        run_from(DIGITS)
    } else if size < DIGITS {
        None
    } else if numbers().any(|number| number >= DIGITS) {
        let from_zero = || Symbols::new((0..size).map(|number| number.to_string())).ok();
        let has_top = numbers().any(|number| number == size);
        (!has_top && counts_from_zero(has_top)).then(from_zero).flatten()
    } else if counts_from_zero(letters().any(|cell| letter(cell) == Some(size + 1 - DIGITS))) {
        run_from(0)
    } else {
        run_from(1).filter(|_| has_letters)
    };
    symbols.unwrap_or(Symbols::numbers(size))
}
