//! HoDoKu's library lines.
//!
//! ```text
//! :technique:candidates:board:deleted candidates:eliminations:placements:extra
//! :0000:x:53+4.7....6..195…:213 613::
//! ```
//!
//! A `+` stands before a digit that the player placed. A candidate is three digits: its value, its
//! row and its column, from 1. The fields after the deleted ones tell of a step that is not yet made.

use super::game::Game;
use super::options::ReadOptions;
use super::symbols;
use crate::error::{Error, quote};
use crate::read::input::line::Line;
use crate::sudoku::Board;

/// The board on `line`, if the line opens with a technique's number between colons.
pub(super) fn board(line: Line<'_>, options: &ReadOptions) -> Option<Result<Board, Error>> {
    let mut fields = line.text.trim().strip_prefix(':')?.split(':');
    let (technique, _candidates, cells) = (fields.next()?, fields.next()?, fields.next()?);
    let is_numbered = technique.get(..4)?.bytes().all(|byte| byte.is_ascii_digit());
    is_numbered.then(|| game(line, cells, fields.next().unwrap_or_default(), options))
}

fn game(line: Line<'_>, text: &str, deleted: &str, options: &ReadOptions) -> Result<Board, Error> {
    let (mut cells, mut entries) = (Vec::new(), Vec::new());
    let mut characters = text.split_inclusive(|_| true).peekable();
    while let Some(cell) = characters.next() {
        let entry = characters.next_if(|&next| cell == "+" && ("1"..="9").contains(&next));
        entries.extend(entry.map(|digit| (cells.len(), digit.as_bytes()[0] - b'0')));
        cells.push(if entry.is_some() { "." } else { cell });
    }
    let clues = symbols::board(&cells, None, options)
        .map_err(|fault| line.blame(fault.cell.map_or(text, |(_, cell)| cell), fault.error))?;
    let (size, mut game) = (clues.size(), Game::of(&clues));
    entries.into_iter().for_each(|(cell, value)| game.enter(cell, value));
    for word in deleted.split_whitespace() {
        let digit = |byte: u8| Some(usize::from(byte.checked_sub(b'1')?)).filter(|&it| it < size);
        let &[Some(value), Some(row), Some(col)] = &word.bytes().map(digit).collect::<Vec<_>>()[..]
        else {
            let error = Error::new(format!("{} is not a candidate", quote(word)));
            return Err(line.blame(word, error.with_help("write its value, row and column: 213")));
        };
        game.strike(row * size + col, value as u8 + 1);
    }
    game.board()
}
