//! The program under test, and what can come of running it.

use std::time::Duration;

use super::{Answer, Case};
use crate::Error;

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
    /// It was stopped at the memory limit.
    OutOfMemory,
}

impl Response {
    /// The answer, if there was one.
    pub(crate) fn answer(&self) -> Option<&Answer> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    /// Whether the program had to be stopped.
    pub(super) fn is_stopped(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded | Self::OutOfMemory)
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

    /// The processor time that the last run took. Only a program that tells is checked for
    /// [slowness](super::Report::slow).
    fn spent(&self) -> Option<Duration> {
        None
    }
}

impl<Function: FnMut(&Case) -> Answer> Program for Function {
    fn run(&mut self, case: &Case, _: Duration) -> Result<Response, Error> {
        Ok(Response::Answered(self(case)))
    }
}
