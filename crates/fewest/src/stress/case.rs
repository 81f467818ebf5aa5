//! One input to a program, within its problem's constraints.

use std::fmt;

use super::lock::Codes;
use super::maze::Matrix;
use super::sudoku::Digits;
use super::{Answer, Problem};
use crate::lock::Lock;
use crate::maze::Maze;
use crate::sudoku::Board;

/// The arguments of one call. It prints as LeetCode's test case box takes it, an argument a line.
///
/// ```
/// use fewest::stress::{Answer, Problem};
/// let case = Problem::Lock.case(0, 1);
/// assert_eq!(case.to_string(), "[\"8888\"]\n\"0001\"\n");
/// assert_eq!((case.problem(), case.expected()), (Problem::Lock, Answer::Number(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case(pub(super) Arguments);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Arguments {
    Lock(Codes),
    Maze(Matrix),
    Sudoku(Digits),
}

/// A [`Case`] as a puzzle that can be solved and drawn.
///
/// ```
/// use fewest::stress::{Problem, Puzzle};
/// assert!(matches!(Problem::Sudoku.case(0, 0).puzzle(), Puzzle::Sudoku(board) if board.is_valid()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// Four wheels of ten slots, which start at `0000`.
    Lock(Lock),
    /// A square grid with eight moves, from its top left to its bottom right.
    Maze(Maze),
    /// A 9×9 board.
    Sudoku(Board),
}

impl Case {
    /// The problem that it is an input to.
    pub fn problem(&self) -> Problem {
        match self.0 {
            Arguments::Lock(_) => Problem::Lock,
            Arguments::Maze(_) => Problem::Maze,
            Arguments::Sudoku(_) => Problem::Sudoku,
        }
    }

    /// Each argument as JSON, in the order of [`Problem::parameters`].
    #[doc(hidden)]
    pub fn arguments(&self) -> Vec<String> {
        match &self.0 {
            Arguments::Lock(codes) => codes.json().into(),
            Arguments::Maze(matrix) => vec![matrix.json()],
            Arguments::Sudoku(digits) => vec![digits.json()],
        }
    }

    /// The right answer.
    pub fn expected(&self) -> Answer {
        match &self.0 {
            Arguments::Lock(codes) => Answer::of_length(codes.moves()),
            Arguments::Maze(matrix) => Answer::of_length(matrix.cells_on_path()),
            Arguments::Sudoku(digits) => Answer::Truth(digits.board().is_valid()),
        }
    }

    /// The puzzle, which gives the evidence for the right answer.
    pub fn puzzle(&self) -> Puzzle {
        match &self.0 {
            Arguments::Lock(codes) => Puzzle::Lock(codes.lock()),
            Arguments::Maze(matrix) => Puzzle::Maze(matrix.maze()),
            Arguments::Sudoku(digits) => Puzzle::Sudoku(digits.board()),
        }
    }

    /// The most things of one kind that could be taken away: deadends, walls, rows or clues.
    pub(super) fn size(&self) -> usize {
        match &self.0 {
            Arguments::Lock(codes) => codes.size(),
            Arguments::Maze(matrix) => matrix.size(),
            Arguments::Sudoku(digits) => digits.size(),
        }
    }

    /// Simplification number `index`, where each takes away about one part in `parts`.
    ///
    /// With as many parts as the case's size, these are the single simplifications. No chain of
    /// them comes back to a case, so shrinking ends.
    pub(super) fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        Some(Self(match &self.0 {
            Arguments::Lock(codes) => Arguments::Lock(codes.simplified(parts, index)?),
            Arguments::Maze(matrix) => Arguments::Maze(matrix.simplified(parts, index)?),
            Arguments::Sudoku(digits) => Arguments::Sudoku(digits.simplified(parts, index)?),
        }))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.arguments().iter().try_for_each(|argument| writeln!(f, "{argument}"))
    }
}

/// `items`, which are JSON already, as a JSON list.
pub(super) fn json_list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}
