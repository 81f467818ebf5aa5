//! Exact answers to combination locks, mazes, graphs and Sudoku.

mod cpu;
mod error;
mod limits;
mod outcome;
mod random;

pub mod generate;
pub mod graph;
pub mod input;
pub mod lock;
pub mod maze;
pub mod parallel;
#[cfg(feature = "replay")]
pub mod replay;
pub mod search;
pub mod stress;
pub mod sudoku;
pub mod verify;

pub use error::{Error, Place};
pub use limits::{Cancel, Limit, Limits};
pub use outcome::{Count, Outcome, Path, Reason};
