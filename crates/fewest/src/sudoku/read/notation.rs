//! From the texts of a board's cells to its values: which are blanks, and what the symbols are.

use super::ReadOptions;
use crate::error::{Error, quote};
use crate::sudoku::model::{CLASSIC_AREA, Classic};
use crate::sudoku::shape::{MAX_SIZE, MIN_SIZE};
use crate::sudoku::{Board, Shape, Symbols};

const DIGITS_AND_LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS: usize = 10;

/// Why cells are not a board.
pub(super) struct Fault {
    /// The cell at fault, if it is one.
    pub cell: Option<usize>,
    pub error: Error,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { cell: None, error }
    }
}

/// Whether `cell` is a way of writing a blank. A board's own symbols come first.
pub(super) fn is_blank(cell: &str) -> bool {
    match cell {
        "" | "." | "0" | "_" | "*" | "?" | "x" | "X" | "-" | "-1" => true,
        ".." | "00" | "__" | "--" | "·" | "х" | "Х" | "–" | "—" | "□" => true,
        _ => ["null", "none", "nan"].iter().any(|word| cell.eq_ignore_ascii_case(word)),
    }
}

/// A whole number, also as a data frame with gaps writes it: `5.0`.
pub(super) fn number(cell: &str) -> Option<usize> {
    let digits = cell.strip_suffix(".0").or(cell.strip_suffix('.')).unwrap_or(cell);
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// The position of a lone Latin letter in the alphabet, from 1.
pub(super) fn letter(cell: &str) -> Option<usize> {
    match *cell.as_bytes() {
        [byte] if byte.is_ascii_alphabetic() => {
            Some(usize::from(byte.to_ascii_uppercase() - b'A') + 1)
        }
        _ => None,
    }
}

/// The side of the board that has `area` cells.
pub(super) fn side_of(area: usize) -> Option<usize> {
    Some(area.isqrt()).filter(|side| side * side == area && (MIN_SIZE..=MAX_SIZE).contains(side))
}

impl ReadOptions {
    /// The board that `text` is, if that is 81 digits and dots. Bulk files hold little else.
    #[inline]
    pub(super) fn classic(&self, text: &[u8]) -> Option<Board> {
        let text: &Classic = text.try_into().ok().filter(|_| self.allows_classic())?;
        let (mut cells, mut largest) = ([0; CLASSIC_AREA], 0);
        for (cell, &byte) in cells.iter_mut().zip(text) {
            *cell = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
            largest = largest.max(*cell);
        }
        (largest <= 9).then(|| Board::classic(cells))
    }

    /// The board with these cells, in reading order.
    pub(super) fn board(&self, cells: &[&str]) -> Result<Board, Fault> {
        let size = side_of(cells.len()).filter(|&side| self.size().is_none_or(|size| size == side));
        let size = size.ok_or_else(|| self.wrong_area(cells.len()))?;
        let shape = self.shape.map_or_else(|| Shape::of_size(size), Ok)?;
        let symbols = self.symbols.clone().unwrap_or_else(|| usual_symbols(cells, size));
        let mut values = Vec::with_capacity(cells.len());
        for (index, cell) in cells.iter().enumerate() {
            let stray = || Fault { cell: Some(index), error: stray(cell, &symbols) };
            values.push(value(cell, &symbols).ok_or_else(stray)?);
        }
        Ok(Board::new(shape, values)?.with_symbols(symbols)?)
    }

    /// The error for a board of `area` cells.
    fn wrong_area(&self, area: usize) -> Error {
        if area > MAX_SIZE * MAX_SIZE {
            return Error::new(format!("this board has more than {} cells", MAX_SIZE * MAX_SIZE))
                .with_help(format!("the limit is {MAX_SIZE}×{MAX_SIZE}"));
        }
        let is_near = |side: &usize| area.abs_diff(side * side) <= *side;
        let likely = [4, 6, 12, 16, 25].into_iter().find(is_near).unwrap_or(9);
        let help = match self.size() {
            Some(size) => format!("a {size}×{size} board is expected, which has {}", size * size),
            None => format!("a {likely}×{likely} board has {}", likely * likely),
        };
        let cells = if area == 1 { "cell" } else { "cells" };
        Error::new(format!("this board has {area} {cells}")).with_help(help)
    }
}

fn value(cell: &str, symbols: &Symbols) -> Option<u8> {
    let names = symbols.names();
    let position = |is_match: &dyn Fn(&str) -> bool| names.iter().position(|name| is_match(name));
    let index = if symbols.are_numbers() {
        number(cell).and_then(|number| number.checked_sub(1)).filter(|&index| index < names.len())
    } else {
        position(&|name| name == cell).or_else(|| position(&|name| same_but_for_case(name, cell)))
    };
    match index {
        Some(index) => Some(index as u8 + 1),
        None => (is_blank(cell) || number(cell) == Some(0)).then_some(0),
    }
}

pub(super) fn same_but_for_case(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

fn stray(cell: &str, symbols: &Symbols) -> Error {
    let (size, first, last) =
        (symbols.count(), symbols.name(1), symbols.name(symbols.count() as u8));
    Error::new(format!("{} is not a symbol of this {size}×{size} board", quote(cell))).with_help(
        format!("use {first} to {last} and a dot for a blank, or name the symbols with --symbols"),
    )
}

/// The symbols that `cells` are written in: numbers, letters, or digits followed by letters.
fn usual_symbols(cells: &[&str], size: usize) -> Symbols {
    let is_clue = |cell: &&&str| number(cell).is_some_and(|number| number > 0);
    let is_letter = |cell: &&&str| letter(cell).is_some_and(|letter| letter <= size);
    let (numbers, letters) = (|| cells.iter().filter(is_clue), || cells.iter().filter(is_letter));
    let has_letters = letters().next().is_some();
    let lower_case = has_letters && letters().all(|cell| cell.starts_with(char::is_lowercase));
    let run_from = |first: usize| {
        let names = DIGITS_AND_LETTERS.get(first..first + size)?;
        let names = if lower_case { names.to_lowercase() } else { names.to_owned() };
        Symbols::new(names.chars()).ok()
    };
    let symbols = if has_letters && numbers().next().is_none() {
        run_from(DIGITS)
    } else if size < DIGITS {
        None
    } else if numbers().any(|cell| cell.len() > 1) {
        let has_top = numbers().any(|cell| number(cell) == Some(size));
        let from_zero = !has_top && zero_is_symbol(cells, size, has_top);
        from_zero.then(|| Symbols::new((0..size).map(|number| number.to_string())).ok()).flatten()
    } else {
        let has_top = letters().any(|cell| letter(cell) == Some(size + 1 - DIGITS));
        if zero_is_symbol(cells, size, has_top) {
            run_from(0)
        } else {
            run_from(1).filter(|_| has_letters)
        }
    };
    symbols.unwrap_or(Symbols::numbers(size))
}

/// Whether `0` is a symbol: blanks are written otherwise, or the board is about full and lacks the
/// top symbol of a count from 1.
fn zero_is_symbol(cells: &[&str], size: usize, has_top: bool) -> bool {
    let zeros = cells.iter().filter(|&&cell| cell == "0").count();
    let has_other_blanks = cells.iter().any(|&cell| cell != "0" && is_blank(cell));
    zeros > 0 && (has_other_blanks || (zeros <= 2 * size && !has_top))
}
