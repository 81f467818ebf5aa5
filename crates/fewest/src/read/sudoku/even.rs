//! The shortcut for a block whose lines are all alike: 81 cells, and perhaps a solution after them.
//!
//! The first line is read the ordinary way. What it means, every line of its shape means.

use crate::read::record::Record;
use crate::sudoku::{Board, CLASSIC_AREA, Classic};

/// The boards of a block, and the solution beside each if they have any.
#[derive(Debug, PartialEq)]
pub(crate) struct Even {
    pub(crate) boards: Vec<Classic>,
    pub(crate) solutions: Vec<Classic>,
}

impl Even {
    /// The boards of `text`, if its lines all have the shape of the one that gave the `first` record.
    pub(super) fn of(text: &str, first: &Record<Board>) -> Option<Self> {
        let model = text.split_inclusive('\n').next()?;
        let (stated, width) = (first.output.as_deref(), model.len());
        let end = if stated.is_some() { 2 * CLASSIC_AREA + 1 } else { CLASSIC_AREA };
        let ending = model.get(end..).filter(|&ending| ending == "\n" || ending == "\r\n")?;
        let (model, ending) = (model.as_bytes(), ending.as_bytes());
        let count = text.len().is_multiple_of(width).then_some(text.len() / width)?;
        let blanks = |count| vec![[0; CLASSIC_AREA]; count];
        let mut even =
            Self { boards: blanks(count), solutions: blanks(stated.map_or(0, |_| count)) };
        let lines = || text.as_bytes().chunks_exact(width);
        let mut is_even = true;
        for (line, board) in lines().zip(&mut even.boards) {
            is_even &= fill(board, line.first_chunk()?);
            is_even &= (line[CLASSIC_AREA], line[end], line[width - 1])
                == (model[CLASSIC_AREA], ending[0], b'\n');
        }
        for (line, solution) in lines().zip(&mut even.solutions) {
            is_even &= fill(solution, line[..end].last_chunk()?);
        }
        let is_meant = first.puzzle == Ok(Board::classic(even.boards[0]))
            && stated.is_none_or(|stated| stated.as_bytes() == &model[CLASSIC_AREA + 1..end]);
        (is_even && is_meant).then_some(even)
    }
}

/// Gives `cells` the values of `text`, and says whether that is all digits and dots.
#[inline]
pub(super) fn fill(cells: &mut Classic, text: &Classic) -> bool {
    let mut largest = 0;
    for (cell, &byte) in cells.iter_mut().zip(text) {
        *cell = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        largest = largest.max(*cell);
    }
    largest <= 9
}
