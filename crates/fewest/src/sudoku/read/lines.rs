//! A board on each line, with an id, a rating, a comment or a solution beside it.

use super::ReadOptions;
use super::cells::{Cells, is_bar};
use super::notation::side_of;
use crate::error::{Error, quote};
use crate::input::{Id, Line, Record};
use crate::sudoku::Board;
use crate::sudoku::model::CLASSIC_AREA;
use crate::sudoku::shape::MAX_SIZE;

/// Ids run to this length, that of a SHA-256. A longer word of cells is a board, or was meant to
/// be.
pub(super) const LONGEST_ID: usize = 64;
/// A 4×4 board that has lost a few cells.
const SHORTEST_BOARD: usize = 12;
/// Words after so many are not looked at.
const MAX_WORDS: usize = 256;

/// Whether `c` can stand between a board and the text beside it.
#[inline]
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '=' | '#' | '"' | '\'' | '`' | '“' | '”' | '«' | '»')
        || is_bar(c)
}

/// The record on `line`, if anything there resembles a board.
pub(super) fn record(line: Line<'_>, options: &ReadOptions) -> Option<Record<Board>> {
    if let Some(board) = options.classic(line.text.as_bytes()) {
        return Some(Record::new(line.number, Ok(board)));
    }
    let (before, text, after) = find_board(line.text, options)?;
    let mut record = Record::new(line.number, board(line, text, options));
    record.id = Some(before.trim_matches(is_separator)).filter(|id| !id.is_empty()).map(Id::bare);
    record.output = words(after).find(|word| word.len() == text.len()).map(str::to_owned);
    Some(record)
}

/// The board that `text`, a part of `line`, is as a whole.
pub(super) fn board(line: Line<'_>, text: &str, options: &ReadOptions) -> Result<Board, Error> {
    if let Some(board) = options.classic(text.as_bytes()) {
        return Ok(board);
    }
    if is_rounded(text) {
        let error = Error::new(format!("a spreadsheet has rounded this board to {}", quote(text)));
        return Err(
            line.blame(text, error.with_help("import the column as text, and save it again"))
        );
    }
    let Cells { texts, even, .. } = cells_of_board(text, options);
    if !even {
        let error = Error::new("this board is split into parts of different lengths");
        return Err(line.blame(text, error.with_help("write its cells with nothing between them")));
    }
    let board = options.board(&texts);
    board.map_err(|fault| line.blame(fault.cell.map_or(text, |cell| texts[cell]), fault.error))
}

/// The text of the board on `line`, with what stands before and after it.
pub(super) fn find_board<'a>(
    line: &'a str,
    options: &ReadOptions,
) -> Option<(&'a str, &'a str, &'a str)> {
    let around = |word: &'a str| {
        let (before, rest) = line.split_at(word.as_ptr().addr() - line.as_ptr().addr());
        (before, word, &rest[word.len()..])
    };
    let mut small = Vec::new();
    for word in words(line) {
        match area(word, options) {
            Some(area) if area > LONGEST_ID => return Some(around(word)),
            Some(area) => small.push((word, area)),
            None => {}
        }
    }
    // `solve` writes this word after a solution.
    let whole = line.trim_end().strip_suffix(" multiple").unwrap_or(line);
    let spread = cells_of_board(whole, options);
    let count = spread.texts.len();
    let is_cells = count >= SHORTEST_BOARD && spread.resemble_board(count.isqrt(), options);
    // Words that add up to a large board are its rows, or its halves around a stray separator.
    let is_large = (spread.even && count > LONGEST_ID && side_of(count).is_some())
        || (small.len() > 1
            && small.iter().map(|(_, area)| area).sum::<usize>().abs_diff(CLASSIC_AREA) <= 1);
    let largest = small.iter().map(|&(_, area)| area).max().unwrap_or(0);
    match small.iter().find(|&&(_, area)| area * 4 > largest * 3) {
        Some(&(word, _)) if !(is_cells && is_large) => Some(around(word)),
        _ => is_cells.then_some(("", whole, "")),
    }
}

/// The number of cells in `text`, if it resembles a board.
pub(super) fn area(text: &str, options: &ReadOptions) -> Option<usize> {
    if is_rounded(text) || options.classic(text.as_bytes()).is_some() {
        return Some(CLASSIC_AREA);
    }
    if text.len() < SHORTEST_BOARD {
        return None;
    }
    let cells = cells_of_board(text, options);
    let count = cells.texts.len();
    (count >= SHORTEST_BOARD && cells.resemble_board(count.isqrt().min(MAX_SIZE), options))
        .then_some(count)
}

/// Whether `text` is what a spreadsheet makes of 81 digits: `4.30021E+78`.
fn is_rounded(text: &str) -> bool {
    let Some((start, power)) = text.rsplit_once('+').filter(|_| text.len() < LONGEST_ID) else {
        return false;
    };
    let is_number = |digits: &str| digits.bytes().all(|byte| b"0123456789.,".contains(&byte));
    start.strip_suffix(['E', 'e']).is_some_and(is_number)
        && power.parse().is_ok_and(|power: usize| (40..CLASSIC_AREA).contains(&power))
}

/// Whether `line` holds a word that is too long to be anything but a board.
pub(super) fn has_long_board(line: &str, options: &ReadOptions) -> bool {
    find_board(line, options).is_some_and(|(_, text, _)| area(text, options) > Some(LONGEST_ID))
}

fn cells_of_board<'a>(text: &'a str, options: &ReadOptions) -> Cells<'a> {
    let mut cells = Cells::split(text, options);
    // A lone word is read to the letter, so that a bracket in it is refused and not skipped.
    if !cells.even && !text.contains(is_separator) {
        return Cells::characters(text);
    }
    if cells.texts.last() == Some(&"") && side_of(cells.texts.len() - 1).is_some() {
        cells.texts.pop();
    }
    cells
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty()).take(MAX_WORDS)
}
