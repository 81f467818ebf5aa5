//! What a line is to a grid.

use crate::error::Error;
use crate::read::input::line::Line;
use crate::read::sudoku::options::ReadOptions;
use crate::read::sudoku::prose::{caption, is_prose, rule};
use crate::read::sudoku::{cells, hodoku, lines, simple_sudoku};
use crate::sudoku::{MAX_SIZE, MIN_SIZE};

/// A label and a few empty columns may stand beside the cells of a row.
const MAX_WIDTH: usize = MAX_SIZE + 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Cells, or else a bad record.
    Row,
    /// A line of this weight between rows, unless it is a row of blanks.
    Rule(u8),
    /// Prose, or a number too short to be a row.
    Title,
    /// A whole board.
    Board,
    /// A move of Simple Sudoku.
    Move,
}

/// A line that is neither blank nor a comment.
#[derive(Debug)]
pub(super) struct Part {
    pub number: u64,
    pub text: String,
    pub kind: Kind,
    /// Whether a blank line or a fence stands above it.
    pub follows_gap: bool,
    /// The bytes before its comment.
    length: usize,
}

impl Part {
    /// Where `has_grids` is false, a line of sixteen cells is a board and no row.
    pub(super) fn new(
        line: Line<'_>,
        follows_gap: bool,
        has_grids: bool,
        options: &ReadOptions,
    ) -> Self {
        let text = lines::uncommented(line.text, options);
        let is_board = || match has_grids {
            true => {
                lines::long_word(line.text, options).is_some()
                    || hodoku::board(line, options).is_some()
                    || (cells::words(text).nth(MAX_WIDTH).is_some() && !is_prose(text, options))
            }
            false => lines::find(line.text, options).is_some(),
        };
        let kind = match rule(text) {
            Some(weight) => Kind::Rule(weight),
            None if simple_sudoku::is_move(text) => Kind::Move,
            None if is_board() => Kind::Board,
            None if is_prose(text, options) => Kind::Title,
            None if caption(text).is_some_and(|digits| digits < MIN_SIZE) => Kind::Title,
            None => Kind::Row,
        };
        Self {
            number: line.number,
            text: line.text.to_owned(),
            kind,
            follows_gap,
            length: text.len(),
        }
    }

    pub(super) fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    pub(super) fn content(&self) -> &str {
        &self.text[..self.length]
    }

    /// Whether it is a row or a rule.
    pub(super) fn is_drawn(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Rule(_))
    }

    /// `error`, pointing at `cell`, or else at the whole line.
    pub(super) fn blame(&self, cell: Option<&str>, error: Error) -> Error {
        self.line().blame(cell.unwrap_or(self.text.trim()), error)
    }
}
