//! From a reply to a claim, and from a claim to a verdict.
//!
//! 1. [`extract`] finds the span of a reply that is its answer. It knows no puzzle.
//! 2. A grammar parses all of that span as one claim: [`claim`] for paths, [`board`] for Sudoku.
//!    Their words are the closed lists of [`words`], so nothing is fished out of prose.
//! 3. The [`referee`] walks the claim by a puzzle's rules, and compares it with the best.

mod amount;
mod board;
mod claim;
mod extract;
mod graph;
mod lock;
mod markup;
mod maze;
mod message;
mod referee;
mod sudoku;
mod words;

pub(crate) mod answers;
mod roll;
pub(crate) mod rubric;
pub(crate) mod verdict;

#[cfg(test)]
mod tests;
