//! What solving a board can show.

use crate::limits::Limit;
use crate::sudoku::{Board, Conflict};

/// How solving a board ended. A valid board may still have no solution, or several.
///
/// A filled board is a [`Board`], or 81 digits where it comes from
/// [`solve_many`](crate::sudoku::solve_many).
///
/// ```
/// let blank = fewest::sudoku::Board::from_digits(&[0; 81])?;
/// let solution = blank.solve(&fewest::Limits::new());
/// assert_eq!(solution.name(), "multiple");
/// assert_eq!(solution.filled().map(|board| board.clues()), Some(81));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Solution<Filled = Board> {
    /// The clues break the rules, in all these ways.
    Invalid(Vec<Conflict>),
    /// The clues obey the rules, but it is proved that the board cannot be filled.
    Unsolvable,
    /// The solution, proved to be the only one.
    Unique(Filled),
    /// Two different solutions. There may be more.
    Multiple(Filled, Filled),
    /// The search stopped before it knew.
    GaveUp(Limit),
}

impl<Filled> Solution<Filled> {
    /// `invalid`, `unsolvable`, `unique`, `multiple` or, at a limit, `unknown`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Invalid(_) => "invalid",
            Self::Unsolvable => "unsolvable",
            Self::Unique(_) => "unique",
            Self::Multiple(..) => "multiple",
            Self::GaveUp(_) => "unknown",
        }
    }

    /// The solution, or the first of the two.
    pub fn filled(&self) -> Option<&Filled> {
        match self {
            Self::Unique(filled) | Self::Multiple(filled, _) => Some(filled),
            Self::Invalid(_) | Self::Unsolvable | Self::GaveUp(_) => None,
        }
    }

    /// Converts the filled boards and keeps the other outcomes.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "..343412..434321".parse()?;
    /// let solution = board.solve(&fewest::Limits::new()).map(|filled| filled.clues());
    /// assert_eq!(solution, fewest::sudoku::Solution::Multiple(16, 16));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn map<Other>(self, mut convert: impl FnMut(Filled) -> Other) -> Solution<Other> {
        match self {
            Self::Invalid(conflicts) => Solution::Invalid(conflicts),
            Self::Unsolvable => Solution::Unsolvable,
            Self::Unique(only) => Solution::Unique(convert(only)),
            Self::Multiple(first, second) => Solution::Multiple(convert(first), convert(second)),
            Self::GaveUp(limit) => Solution::GaveUp(limit),
        }
    }
}

impl<Filled: Clone> Solution<Filled> {
    /// Takes in one more solution of a search that began at `Unsolvable`.
    pub(super) fn add(&mut self, filled: &Filled) {
        match self {
            Self::Unsolvable => *self = Self::Unique(filled.clone()),
            Self::Unique(first) => *self = Self::Multiple(first.clone(), filled.clone()),
            Self::Invalid(_) | Self::Multiple(..) | Self::GaveUp(_) => {}
        }
    }
}

impl Solution {
    /// The `(row, col)` of each cell in which the two solutions differ, if there are two.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "..343412..434321".parse()?;
    /// let solution = board.solve(&fewest::Limits::new());
    /// assert_eq!(solution.differences(), [(0, 0), (0, 1), (2, 0), (2, 1)]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn differences(&self) -> Vec<(usize, usize)> {
        let Self::Multiple(first, second) = self else { return Vec::new() };
        let pairs = first.cells().iter().zip(second.cells()).enumerate();
        let differing = pairs.filter(|(_, (one, other))| one != other);
        differing.map(|(cell, _)| (cell / first.size(), cell % first.size())).collect()
    }
}
