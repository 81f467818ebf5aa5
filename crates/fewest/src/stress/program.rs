//! The program under test, and what can come of running it.

use std::fmt;
use std::time::Duration;

use super::Case;
use crate::Error;
use crate::input::printable;

/// What a program returned. As in C and Python, a test takes 1 for true and 0 for false.
///
/// ```
/// use fewest::stress::{Answer, Problem};
/// assert_eq!(Problem::Sudoku.case(0, 0).expected(), Answer::Truth(true));
/// assert_eq!(Answer::Number(-1).to_string(), "-1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A whole number.
    Number(i64),
    /// True or false.
    Truth(bool),
    /// No value: the function ended without `return`, or the program printed nothing.
    Nothing,
    /// Any other value, as the program's language writes it.
    Other(String),
}

impl Answer {
    /// Whether the two are the same answer.
    pub(super) fn matches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(number), Self::Truth(truth))
            | (Self::Truth(truth), Self::Number(number)) => *number == i64::from(*truth),
            _ => self == other,
        }
    }

    /// The length of a path, or -1 if there is none.
    pub(super) fn of_length(length: Option<usize>) -> Self {
        Self::Number(length.map_or(-1, |length| length as i64))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Truth(truth) => truth.fmt(f),
            Self::Nothing => f.write_str("nothing"),
            Self::Other(text) => f.write_str(&printable(text)),
        }
    }
}

/// How one run of a program ended.
///
/// ```
/// use std::time::Duration;
/// use fewest::stress::{Case, Problem, Program, Response, Stress};
///
/// struct Broken;
/// impl Program for Broken {
///     fn run(&mut self, _: &Case, _: Duration) -> Result<Response, fewest::Error> {
///         Ok(Response::Crashed("out of range".to_owned()))
///     }
/// }
/// assert_eq!(Stress::new(Problem::Maze).run(&mut Broken)?.verdict(), "crashed");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// It gave an answer, right or wrong.
    Answered(Answer),
    /// It stopped with this error of its own.
    Crashed(String),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped because it would not stop printing.
    Flooded,
}

impl Response {
    /// The answer, if there was one.
    #[doc(hidden)]
    pub fn answer(&self) -> Option<&Answer> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    /// Whether the program had to be stopped.
    pub(super) fn is_stopped(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded)
    }
}

/// A program to test. A closure from a [`Case`] to an [`Answer`] is one, and is never stopped.
///
/// ```
/// use fewest::stress::{Answer, Case, Problem, Program, Response};
/// let mut hopeful = |_: &Case| Answer::Truth(true);
/// let response = hopeful.run(&Problem::Sudoku.case(0, 0), std::time::Duration::MAX)?;
/// assert_eq!(response, Response::Answered(Answer::Truth(true)));
/// # Ok::<(), fewest::Error>(())
/// ```
pub trait Program {
    /// Runs the program on `case`, and stops it if it takes more than `limit`.
    ///
    /// # Errors
    ///
    /// If it cannot be run at all, which ends the test without a verdict.
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error>;

    /// Makes the next run start from nothing, if the program can keep state between runs.
    fn forget(&mut self) {}
}

impl<Function: FnMut(&Case) -> Answer> Program for Function {
    fn run(&mut self, case: &Case, _: Duration) -> Result<Response, Error> {
        Ok(Response::Answered(self(case)))
    }
}
