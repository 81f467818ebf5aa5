//! A board on a line, with an id before it, and a rating, a comment or a solution after it.

use super::cells::{self, Cell, Split, is_bar, is_quote};
use super::options::ReadOptions;
use super::prose::is_prose;
use super::symbols::{self, is_blank, letter, side_of};
use super::{hodoku, marks};
use crate::error::{Error, quote, span_of};
use crate::read::input::line::Line;
use crate::read::record::{Id, Record};
use crate::read::text::margin::is_space;
use crate::sudoku::{Board, CLASSIC_AREA, MIN_SIZE};

/// Ids run to this length, that of a SHA-256. A longer word of cells is a board, or was meant to
/// be.
pub(super) const LONGEST_ID: usize = 64;
/// The digits of a 64-bit number. More of them are a board and no id.
pub(super) const LONGEST_NUMBER: usize = 20;
/// A 4×4 board that has lost a few cells.
const SHORTEST_BOARD: usize = 12;

/// Whether `c` can stand between a board and the text beside it.
#[inline]
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | ':' | '=' | '#') || is_space(c) || is_quote(c) || is_bar(c)
}

/// The record on `line`, if anything there is a board or was meant to be.
pub(super) fn record(line: Line<'_>, options: &ReadOptions) -> Option<Record<Board>> {
    let whole = symbols::classic(line.text, options).map(Ok);
    if let Some(board) = whole.or_else(|| hodoku::board(line, options)) {
        return Some(Record::new(line.number, board));
    }
    let text = find(line.text, options)?;
    let span = span_of(text, line.text)?;
    let (before, after) = (&line.text[..span.start], &line.text[span.end..]);
    let mut record = Record::new(line.number, board(line, text, options));
    record.id = Some(before.trim_matches(is_separator)).filter(|id| !id.is_empty()).map(Id::bare);
    record.output = words(after).find(|word| word.len() == text.len()).map(str::to_owned);
    Some(record)
}

/// The slice of `line` that holds its board.
pub(super) fn find<'a>(line: &'a str, options: &ReadOptions) -> Option<&'a str> {
    if let Some(long) = long_word(line, options) {
        let before = &line[..span_of(long, line)?.start];
        return Some(cut_board(before).unwrap_or(long));
    }
    // `solve` writes this word after a solution.
    let whole = uncommented(line, options).trim_end_matches(' ');
    let whole = whole.strip_suffix(" multiple").unwrap_or(whole);
    if splits(whole).any(|cells| symbols::board(&cells, None, options).is_ok()) {
        return Some(whole);
    }
    let short: Vec<_> = words(line).filter_map(|word| Some((word, area(word, options)?))).collect();
    let largest = short.iter().map(|&(_, area)| area).max().unwrap_or(0);
    let is_id = |(word, area): &&(&str, usize)| 4 * area <= 3 * largest && !word.contains('.');
    let mut boards = short.iter().skip_while(is_id);
    match boards.next() {
        Some(&(word, area)) if boards.all(|&(_, other)| other == area) => Some(word),
        _ => Some(whole)
            .filter(|it| usual_split(it).len() >= SHORTEST_BOARD && !is_prose(it, options)),
    }
}

/// The first word of `line` that is too long to be anything but a board.
pub(super) fn long_word<'a>(line: &'a str, options: &ReadOptions) -> Option<&'a str> {
    words(line).find(|word| {
        is_rounded(word) || (word.len() > LONGEST_ID && area(word, options) > Some(LONGEST_ID))
    })
}

/// What is left of a board in `text`, which stands where an id would. The board after it is its
/// solution, and must not stand in for it.
pub(super) fn cut_board(text: &str) -> Option<&str> {
    words(text).find(|word| {
        (word.len() > LONGEST_NUMBER || word.trim_matches('.').contains(".."))
            && is_digits_and_dots(word)
    })
}

/// The board that `text`, a slice of `line`, is as a whole.
pub(super) fn board(line: Line<'_>, text: &str, options: &ReadOptions) -> Result<Board, Error> {
    if let Some(board) = symbols::classic(text, options) {
        return Ok(board);
    }
    if is_rounded(text) {
        let error = Error::new(format!("a spreadsheet has rounded this board to {}", quote(text)));
        let error = error.with_help("import the column as text, and save it again");
        return Err(line.blame(text, error));
    }
    if let Some(board) = marks::of_places(text).filter(|_| options.allows_classic()) {
        return board.map_err(|(part, error)| line.blame(part, error));
    }
    let mut fault = None;
    for cells in splits(text) {
        match symbols::board(&cells, None, options) {
            Ok(board) => return Ok(board),
            Err(other) => fault = Some(other),
        }
    }
    let Some(fault) = fault.or_else(|| symbols::board(&usual_split(text), None, options).err())
    else {
        let error = Error::new("this board is split into parts that are not its rows");
        return Err(line.blame(text, error.with_help("write its cells with nothing between them")));
    };
    Err(line.blame(fault.cell.map_or(text, |(_, cell)| cell), fault.error))
}

/// Each way in which `text` falls into the cells of a square. Groups of characters must be alike,
/// and no longer than a row.
fn splits(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let is_word = !text.contains(|c| is_separator(c) || c == '/');
    // Only a literal's grammar checks that nested lists are as long as each other.
    let is_nested = text.matches('[').nth(1).is_some();
    Split::ALL.into_iter().filter(move |_| !is_nested).filter_map(move |split| {
        let mut cells = match split {
            Split::Characters if is_word => cells::characters(Cell { text, wall: 0 }).collect(),
            _ if is_word => return None,
            _ => split.cells(text),
        };
        let has_extra = side_of(cells.len()).is_none();
        cells.pop_if(|last| last.text.is_empty() && has_extra);
        let side = side_of(cells.len())?;
        let group = cells.iter().skip(1).position(|cell| cell.wall > 0).map(|at| at + 1);
        let is_even = |group: usize| {
            let mut walls = cells.iter().enumerate().skip(1);
            group <= side && walls.all(|(at, cell)| (cell.wall > 0) == at.is_multiple_of(group))
        };
        (split != Split::Characters || group.is_none_or(is_even)).then(|| cells::texts(&cells))
    })
}

/// The cells that a person would count in `text`.
pub(super) fn usual_split(text: &str) -> Vec<&str> {
    let apart = Split::ALL.into_iter().filter(|&split| split != Split::Characters);
    let is_short = |cell: &&Cell<'_>| {
        cell.text.chars().count() <= 2
            || is_blank(cell.text)
            || symbols::number(cell.text).is_some_and(|it| it < 100)
    };
    let is_cells = |cells: &Vec<Cell<'_>>| {
        cells.len() >= MIN_SIZE && 2 * cells.iter().filter(is_short).count() > cells.len()
    };
    let cells = apart.map(|split| split.cells(text)).find(is_cells);
    cells::texts(&cells.unwrap_or_else(|| Split::Characters.cells(text)))
}

/// The number of cells in `word`, if it is cells but for a slip or two.
fn area(word: &str, options: &ReadOptions) -> Option<usize> {
    if is_digits_and_dots(word) {
        return Some(word.len()).filter(|&area| area >= SHORTEST_BOARD);
    }
    let cells = || cells::characters(Cell { text: word, wall: 0 }).map(|cell| cell.text);
    let (area, has_digits) = (cells().count(), word.contains(|c| matches!(c, '1'..='9')));
    let last_letter = match area {
        _ if area > LONGEST_ID => usize::MAX,
        _ if has_digits => 0,
        _ => area.isqrt(),
    };
    let is_cell = |cell: &&str| {
        is_digits_and_dots(cell)
            || is_blank(cell)
            || letter(cell).is_some_and(|rank| rank <= last_letter)
            || options.is_symbol(cell)
    };
    (area >= SHORTEST_BOARD && 4 * cells().filter(is_cell).count() > 3 * area).then_some(area)
}

#[inline]
fn is_digits_and_dots(word: &str) -> bool {
    word.bytes().fold(true, |is, byte| is & (byte.is_ascii_digit() | (byte == b'.')))
}

/// Whether `text` is what a spreadsheet makes of 81 digits: `4.30021E+78`.
pub(super) fn is_rounded(text: &str) -> bool {
    let parts = Some(text).filter(|text| text.len() < LONGEST_ID).and_then(|it| it.split_once('+'));
    parts.is_some_and(|(start, power)| {
        start
            .strip_suffix(['E', 'e'])
            .is_some_and(|digits| digits.split(',').all(is_digits_and_dots))
            && power.parse().is_ok_and(|power: usize| (40..CLASSIC_AREA).contains(&power))
    })
}

/// `line` without the comment at its end.
pub(super) fn uncommented<'a>(line: &'a str, options: &ReadOptions) -> &'a str {
    let marks = [" #", "\t# ", " //"].into_iter().filter(|mark| !options.is_symbol(mark.trim()));
    &line[..marks.filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}
