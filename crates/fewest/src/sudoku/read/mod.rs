//! Reading boards in every form that people paste and save.
//!
//! [`detect`] tells the form. A small reader for each form finds the texts of a board's cells, and
//! [`notation`] turns those into values.

mod batch;
mod bulk;
mod cells;
mod detect;
mod grid;
mod json;
mod layout;
mod lines;
mod notation;
mod options;
mod reader;
mod sdk;
mod sizes;
mod table;
mod titles;
#[cfg(feature = "xml")]
mod xml;

#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use batch::{Batch, Verdicts};
pub use bulk::check_lines;
pub use options::{Format, ReadOptions};
pub use reader::Reader;

use super::Board;
use crate::error::Error;
use crate::input::Input;

impl Board {
    /// The one board in `text`, in any form that a [`Reader`] reads.
    ///
    /// # Errors
    ///
    /// If the text is not a board, or holds several.
    pub fn read(text: &str, options: &ReadOptions) -> Result<Self, Error> {
        if let Some(board) = options.classic(text.as_bytes()) {
            return Ok(board);
        }
        let mut records = Reader::new(Input::new(text.as_bytes())?, options)?;
        let board =
            records.next().map_or_else(|| Err(reader::no_board()), |record| record.puzzle)?;
        match records.next() {
            Some(second) => Err(second.puzzle.err().unwrap_or_else(|| {
                Error::new("a second board starts here")
                    .with_help("give one board")
                    .on_line(second.line)
            })),
            None => Ok(board),
        }
    }

    /// Reads another board with this one's boxes and symbols, such as a proposed solution.
    ///
    /// # Errors
    ///
    /// As for [`Board::read`].
    pub fn read_alike(&self, text: &str) -> Result<Self, Error> {
        let (shape, symbols) = (Some(self.shape()), Some(self.symbols().clone()));
        Self::read(text, &ReadOptions { shape, symbols, ..ReadOptions::default() })
    }

    /// A board from the texts of its cells in reading order, as LeetCode passes them.
    ///
    /// ```
    /// let cells = ["1", ".", ".", "4", "", "4", "1", "", "2", "0", "0", "3", ".", "3", "2", "."];
    /// let board = fewest::sudoku::Board::from_texts(&cells, &Default::default())?;
    /// assert_eq!(board.to_string(), "1..4.41.2..3.32.");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cells do not make a square, or one is neither a symbol nor a blank.
    pub fn from_texts(cells: &[&str], options: &ReadOptions) -> Result<Self, Error> {
        options.check()?;
        options.board(cells).map_err(|fault| fault.error)
    }
}

/// Reads one board in any form, as [`Board::read`] does without options.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, &ReadOptions::default())
    }
}
