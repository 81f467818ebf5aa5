//! Finding an input on which a program is wrong.
//!
//! Uniform random inputs seldom break a solution that is nearly right, so each [`Problem`] builds
//! its own hard ones. A [`Stress`] test runs them on a [`Program`] that the caller supplies, shrinks
//! the first failure, and compares the program's answers with those of well-known mistakes.
//!
//! A problem is one file in `problems/`, and one row of the table in `table.rs`.

mod answer;
mod contest;
mod evidence;
mod growth;
mod input;
mod mistake;
mod problems;
mod program;
mod report;
mod run;
mod shapes;
mod shrink;
mod signature;
mod table;
mod trial;

#[cfg(test)]
mod tests;

pub(crate) use contest::{Contest, Template};
pub(crate) use mistake::SHIFTS_QUEUE;

pub use answer::Answer;
pub use input::Puzzle;
pub use mistake::Mistake;
pub use program::{Program, Response};
pub use report::{Failure, Report, Shrunk};
pub use run::Stress;
pub use signature::{Kind, Signature};
pub use table::{Case, Problem};
