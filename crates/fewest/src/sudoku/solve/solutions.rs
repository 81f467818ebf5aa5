//! The solutions of a board, one at a time.

use std::fmt;
use std::iter::FusedIterator;

use super::general::Solver;
use crate::limits::{Limit, Limits, Meter};
use crate::sudoku::Board;

/// Each solution of a board once, in an order that is the same on every machine.
///
/// If the search gives up, the last item is its [`Limit`].
///
/// ```
/// let blank = fewest::sudoku::Board::from_digits(&[0; 36])?;
/// for filled in blank.solutions(&fewest::Limits::new()).take(3) {
///     assert!(filled?.is_valid());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Solutions {
    board: Board,
    meter: Meter,
    /// `None` once there is nothing more to say.
    solver: Option<Solver>,
}

impl Solutions {
    pub(super) fn of(board: &Board, limits: &Limits) -> Self {
        let solver = board.is_valid().then(|| Solver::new(board));
        Self { board: board.clone(), meter: limits.meter(), solver }
    }
}

impl Iterator for Solutions {
    type Item = Result<Board, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        let solver = self.solver.as_mut()?;
        let advanced = solver.advance(&mut self.meter);
        if advanced == Ok(true) {
            return Some(Ok(self.board.with_cells(solver.solution())));
        }
        self.solver = None;
        advanced.err().map(Err)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("board", &self.board).finish_non_exhaustive()
    }
}
