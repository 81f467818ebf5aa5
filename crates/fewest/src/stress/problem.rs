//! The problems that a program can be tested on, with LeetCode's names for their parts.

use super::case::{Arguments, Case};
use super::{lock, maze, sudoku};
use crate::random::Random;

/// A LeetCode problem.
///
/// ```
/// use fewest::stress::Problem;
/// assert_eq!((Problem::Lock.name(), Problem::Lock.number()), ("lock", 752));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// 752, Open the Lock: the fewest moves from `0000`, or -1.
    Lock,
    /// 1091, Shortest Path in Binary Matrix: the fewest cells from corner to corner, or -1.
    Maze,
    /// 36, Valid Sudoku: whether the filled cells obey the rules.
    Sudoku,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Lock, Self::Maze, Self::Sudoku];

    /// The puzzle's name in the command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lock => "lock",
            Self::Maze => "maze",
            Self::Sudoku => "sudoku",
        }
    }

    /// Its number on LeetCode.
    pub fn number(self) -> u32 {
        match self {
            Self::Lock => 752,
            Self::Maze => 1091,
            Self::Sudoku => 36,
        }
    }

    /// The method that LeetCode calls.
    #[doc(hidden)]
    pub fn method(self) -> &'static str {
        match self {
            Self::Lock => "openLock",
            Self::Maze => "shortestPathBinaryMatrix",
            Self::Sudoku => "isValidSudoku",
        }
    }

    /// The names of the method's arguments, in order.
    #[doc(hidden)]
    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Lock => &["deadends", "target"],
            Self::Maze => &["grid"],
            Self::Sudoku => &["board"],
        }
    }

    /// How many cases a test tries unless told: several of each kind, in a few seconds of Python.
    #[doc(hidden)]
    pub fn default_cases(self) -> u64 {
        match self {
            Self::Lock => 300,
            Self::Maze => 600,
            Self::Sudoku => 1200,
        }
    }

    /// Case number `index` of `seed`. The edge cases come first, whatever the seed.
    ///
    /// A later release may give other cases.
    ///
    /// ```
    /// use fewest::stress::Problem;
    /// assert_eq!(Problem::Maze.case(1, 0), Problem::Maze.case(2, 0));
    /// assert_ne!(Problem::Maze.case(1, 200), Problem::Maze.case(2, 200));
    /// ```
    pub fn case(self, seed: u64, index: u64) -> Case {
        let random = &mut Random::new(seed, index);
        Case(match self {
            Self::Lock => Arguments::Lock(lock::hard(index, random)),
            Self::Maze => Arguments::Maze(maze::hard(index, random)),
            Self::Sudoku => Arguments::Sudoku(sudoku::hard(index, random)),
        })
    }
}
