//! The moves that Simple Sudoku saves below a grid, one on each line.
//!
//! ```text
//! I012      cell 01 is filled in with 2; cells count from 00 in reading order
//! E02003    the candidate 3 is taken from cell 02
//! ```

use super::game::Game;
use crate::error::{Error, quote};
use crate::sudoku::{Board, CLASSIC_AREA};

pub(super) fn is_move(text: &str) -> bool {
    match text.trim().as_bytes() {
        [b'I', digits @ ..] if digits.len() == 3 => digits.iter().all(u8::is_ascii_digit),
        [b'E', digits @ ..] if digits.len() == 5 => digits.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

/// `board` after the move `text`. To fill a cell with 0 clears it.
pub(super) fn play(board: &Board, text: &str) -> Result<Board, Error> {
    let text = text.trim();
    let (is_entry, mut game) = (text.starts_with('I'), Game::of(board));
    match (text[1..3].parse(), text[3..].parse()) {
        _ if board.size() != 9 => return Err(Error::new("Simple Sudoku plays on a 9×9 board")),
        (Ok(cell @ ..CLASSIC_AREA), Ok(value @ 0..=9)) if is_entry => game.enter(cell, value),
        (Ok(cell @ ..CLASSIC_AREA), Ok(value @ 1..=9)) => game.strike(cell, value),
        _ => {
            return Err(Error::new(format!("{} is no move of Simple Sudoku", quote(text)))
                .with_help("a move names a cell from 00 to 80, and then a digit"));
        }
    }
    game.board()
}
