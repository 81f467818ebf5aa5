//! Finding an input on which a program is wrong.
//!
//! Uniform random inputs seldom break a solution that is nearly right, so each [`Problem`] builds
//! its own hard ones. A [`Stress`] test runs them on a [`Program`] that the caller supplies, shrinks
//! the first failure, and compares the program's answers with those of well-known mistakes.

mod case;
mod lock;
mod maze;
mod mistake;
mod problem;
mod program;
mod report;
mod run;
mod shrink;
mod sudoku;
mod trial;

#[cfg(test)]
mod tests;

pub use case::{Case, Puzzle};
pub use mistake::Mistake;
pub use problem::Problem;
pub use program::{Answer, Program, Response};
pub use report::{Failure, Report, Shrunk};
pub use run::Stress;
