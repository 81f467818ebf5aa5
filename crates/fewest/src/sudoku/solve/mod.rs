//! Solving: whether a board has no solution, one or several, and how many.
//!
//! A 9×9 board goes to the vector search in [`lanes`], by way of [`classic`]. Any other shape goes
//! to [`general`]. Both are tested against the textbook search in `plain`.

mod classic;
mod general;
mod lanes;
#[cfg(test)]
mod plain;
mod solution;
mod solutions;
#[cfg(test)]
mod tests;

#[cfg_attr(not(test), expect(unused_imports, reason = "for the generator"))]
pub(super) use classic::solvable_despite;
pub use classic::solve_many;
#[cfg_attr(not(test), expect(unused_imports, reason = "for the generator"))]
pub(super) use lanes::Ban;
pub use solution::Solution;
pub use solutions::Solutions;

use super::{Board, Shape};
use crate::cpu;
use crate::limits::{Limit, Limits};

impl Board {
    /// Solves the board, and either proves that there is no other solution or finds one.
    ///
    /// Each guess counts as a state. For many 9×9 boards, [`solve_many`] gives the same answers
    /// much sooner.
    ///
    /// ```
    /// use fewest::Limits;
    /// use fewest::sudoku::{Board, Solution};
    ///
    /// let board = Board::from_digits(&[1, 0, 0, 0, 0, 0, 1, 2, 0, 3, 0, 0, 0, 0, 0, 0])?;
    /// let Solution::Unique(filled) = board.solve(&Limits::new()) else { unreachable!() };
    /// assert_eq!(filled.to_string(), "1234341223414123");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Solution {
        match self.classic_digits() {
            Some(digits) => classic::solve_batch(cpu::level(), &[*digits], limits)
                .swap_remove(0)
                .map(|filled| self.with_cells(filled)),
            None => general::solve(self, &mut limits.meter()),
        }
    }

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
    pub fn solutions(&self, limits: &Limits) -> Solutions {
        Solutions::of(self, limits)
    }

    fn classic_digits(&self) -> Option<&lanes::Digits> {
        self.cells().try_into().ok().filter(|_| self.shape() == Shape::CLASSIC)
    }
}
