//! All the solutions of a board: counted, or one at a time.

use std::fmt;
use std::iter::FusedIterator;

use super::classic;
use super::general::{self, Solver};
use crate::cpu;
use crate::limits::{Limit, Limits, Meter};
use crate::sudoku::Board;

impl Board {
    /// Counts the solutions, and stops at `at_most`. An invalid board has none.
    ///
    /// ```
    /// let blank = fewest::sudoku::Board::from_digits(&[0; 16])?;
    /// assert_eq!(blank.count(1000, &fewest::Limits::new()), Ok(288));
    /// assert_eq!(blank.count(100, &fewest::Limits::new()), Ok(100));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The limit at which the count gave up.
    pub fn count(&self, at_most: u64, limits: &Limits) -> Result<u64, Limit> {
        match self.classic_digits() {
            _ if at_most == 0 || !self.is_valid() => Ok(0),
            Some(digits) => classic::count(cpu::level(), digits, at_most, &mut limits.meter()),
            None => general::count(self, at_most, &mut limits.meter()),
        }
    }

    /// Every solution, each found only when it is asked for. The limits cover them all.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "..343412..434321".parse()?;
    /// assert_eq!(board.solutions(&fewest::Limits::new()).count(), 2);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn solutions(&self, limits: &Limits) -> Solutions {
        let solver = self.is_valid().then(|| Solver::new(self));
        Solutions { board: self.clone(), meter: limits.meter(), solver }
    }
}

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
