//! Reading a text that is one board.

use std::str::FromStr;

use super::options::ReadOptions;
use super::reader::{Reader, no_board};
use super::symbols;
use crate::error::Error;
use crate::read::input::Input;
use crate::sudoku::Board;

impl Board {
    /// The one board in `text`, in any form that a [`Reader`] reads.
    ///
    /// ```
    /// use fewest::sudoku::Board;
    ///
    /// let board = Board::read("1;;;4\n;4;1;\n2;;;3\n;3;2;", &Default::default())?;
    /// assert_eq!(board.to_string(), "1..4.41.2..3.32.");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a board, or holds several.
    pub fn read(text: &str, options: &ReadOptions) -> Result<Self, Error> {
        if let Some(board) = symbols::classic(text, options) {
            return Ok(board);
        }
        let mut records = Reader::new(Input::new(text.as_bytes())?, options)?;
        let board = records.next().map_or_else(|| Err(no_board()), |record| record.puzzle)?;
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
    pub(crate) fn read_alike(&self, text: &str) -> Result<Self, Error> {
        Self::read(text, &self.options_alike())
    }
}

/// Reads one board in any form, as [`Board::read`] does without options.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, &ReadOptions::default())
    }
}
