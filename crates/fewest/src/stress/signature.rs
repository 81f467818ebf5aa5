//! How LeetCode calls a solution.

/// The method of a [`Problem`](super::Problem), under LeetCode's names.
///
/// ```
/// use fewest::stress::{Kind, Problem};
/// let signature = Problem::Maze.signature();
/// assert_eq!(signature.method, "shortestPathBinaryMatrix");
/// assert_eq!(signature.parameters, [("grid", Kind::Grid)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// Its name. A contest program is `main`, and takes `stdin`.
    pub method: &'static str,
    /// The name and kind of each argument, in order.
    pub parameters: &'static [(&'static str, Kind)],
    /// What it returns. With none, the answer is what it leaves in its first argument.
    pub returns: Option<Kind>,
}

/// The type of an argument or an answer.
///
/// ```
/// use fewest::stress::{Kind, Problem};
/// assert_eq!(Problem::Sudoku.signature().returns, Some(Kind::Truth));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// True or false.
    Truth,
    /// A whole number of 32 bits.
    Number,
    /// A list of numbers.
    Numbers,
    /// A list of lists of numbers.
    Grid,
    /// A string.
    Word,
    /// A list of strings.
    Words,
    /// A list of lists of characters.
    Board,
}
