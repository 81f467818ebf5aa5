//! Solving: whether a board has no solution, one or several, and how many.
//!
//! A 9×9 board goes to the vector search in [`lanes`], by way of [`classic`]. Any other shape goes
//! to [`general`]. Both are tested against the textbook search in `plain`.

mod classic;
mod count;
mod general;
mod lanes;
#[cfg(test)]
mod plain;
mod solution;
#[cfg(test)]
mod tests;

pub(super) use classic::solvable_despite;
pub use classic::solve_many;
pub use count::Solutions;
pub(super) use lanes::Ban;
pub use solution::Solution;

use super::model::Classic;
use super::{Board, Shape};
use crate::cpu;
use crate::limits::Limits;

impl Board {
    /// Solves the board, and either proves that there is no other solution or finds one.
    ///
    /// Each guess counts as a state. For many 9×9 boards, [`solve_each`] and [`solve_many`] give
    /// the same answers several times sooner.
    ///
    /// ```
    /// use fewest::Limits;
    /// use fewest::sudoku::{Board, Solution};
    ///
    /// let board = Board::from_digits(&[1, 0, 0, 0, 0, 0, 1, 2, 2, 3, 0, 0, 0, 0, 0, 0])?;
    /// let Solution::Unique(filled) = board.solve(&Limits::new()) else { unreachable!() };
    /// assert_eq!(filled.to_string(), "1234341223414123");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Solution {
        match self.classic_digits() {
            Some(digits) => {
                let mut solutions = [Solution::Unsolvable];
                classic::solve_into(cpu::level(), &[*digits], &mut solutions, limits);
                let [solution] = solutions;
                self.adopt(solution)
            }
            None => general::solve(self, &mut limits.meter()),
        }
    }

    /// Whether `filled` is a solution of this board: full, valid and true to the clues and candidates.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "..343412..434321".parse()?;
    /// assert!(board.is_solved_by(&"1234341221434321".parse()?));
    /// assert!(!board.is_solved_by(&board));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn is_solved_by(&self, filled: &Self) -> bool {
        let pairs = self.cells().iter().zip(filled.cells());
        let keeps = |all, (&clue, &value)| all & (value != 0) & ((clue == 0) | (clue == value));
        let is_allowed = |(cell, &value): (usize, &u8)| self.allows(cell, value);
        self.shape() == filled.shape()
            && pairs.fold(true, keeps)
            && filled.is_valid()
            && (self.candidates().is_none() || filled.cells().iter().enumerate().all(is_allowed))
    }

    /// The answer for this board's digits, in this board's symbols.
    fn adopt(&self, solution: Solution<Classic>) -> Solution {
        match solution {
            Solution::Invalid(_) => Solution::Invalid(self.conflicts()),
            other => other.map(|filled| self.with_cells(filled)),
        }
    }

    /// The cells, if the vector search can take the board: it starts from clues alone.
    fn classic_digits(&self) -> Option<&Classic> {
        let is_classic = self.shape() == Shape::CLASSIC && self.candidates().is_none();
        self.cells().try_into().ok().filter(|_| is_classic)
    }
}

/// What [`Board::solve`] gives for each board, in order. The 9×9 ones are solved together first,
/// which is several times faster, and the others as they are reached.
///
/// ```
/// use fewest::sudoku::{Board, solve_each};
///
/// let boards = [Board::from_digits(&[0; 81])?, Board::from_digits(&[1; 16])?];
/// let limits = fewest::Limits::new();
/// let names: Vec<_> = solve_each(&boards, &limits).map(|solution| solution.name()).collect();
/// assert_eq!(names, ["multiple", "invalid"]);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn solve_each<'boards>(
    boards: impl IntoIterator<Item = &'boards Board>,
    limits: &Limits,
) -> impl Iterator<Item = Solution> {
    let boards: Vec<&Board> = boards.into_iter().collect();
    let mut classics = Vec::with_capacity(boards.len());
    classics.extend(boards.iter().filter_map(|board| board.classic_digits()));
    let mut solved = solve_many(&classics, limits).expect("a board's cells fit it").into_iter();
    boards.into_iter().map(move |board| match board.classic_digits().and_then(|_| solved.next()) {
        Some(solution) => board.adopt(solution),
        None => board.solve(limits),
    })
}
