//! The canonical form of a board.
//!
//! The symmetries reorder the rows within a band, the columns within a stack, the bands and the
//! stacks; transpose; and rename the digits. The form is itself one of the board's images.
//!
//! | board | which image | found by |
//! |---|---|---|
//! | 4×4 | the least | [`plain`], which tries all 128 |
//! | any other | the least of those whose lines are sorted by colour | [`lines`]; most 9×9 by [`classic`] |

mod classic;
mod lines;
mod plain;
#[cfg(test)]
mod tests;

use super::{Board, Shape};
use crate::canonical::search::least_image;
use crate::canonical::{Canonical, Form};
use crate::{Error, Limits};
use lines::Lines;

/// A board in numbers, with `.` for a blank. Unusual boxes follow it, as in ` 2x6`. Tall boxes are
/// laid flat, and a player's entries and marks are no part of the puzzle.
impl Canonical for Board {
    fn canonical(&self, limits: &Limits) -> Result<Form, Error> {
        if self.candidates().is_some() {
            return Err(Error::new("a board of pencil marks has no canonical form")
                .with_help("give its clues alone"));
        }
        if let (Shape::CLASSIC, Ok(cells)) = (self.shape(), self.cells().try_into())
            && let Some(text) = classic::form(cells)
        {
            return Ok(Form(String::from_utf8(text.into()).expect("digits and dots are ASCII")));
        }
        let lines = Lines::of(self);
        let cells = match self.size() {
            4 => plain::least_image(&lines),
            _ => least_image(&lines, lines.first_colours(), limits)?,
        };
        let shape = lines.shape();
        let board = Board::new(shape, cells)?;
        let is_usual = Shape::of_size(shape.size()) == Ok(shape);
        Ok(Form(if is_usual { board.to_string() } else { format!("{board} {shape}") }))
    }
}
