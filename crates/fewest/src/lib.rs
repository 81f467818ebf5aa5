//! Exact answers to combination locks, mazes, graphs and Sudoku.

mod cpu;
mod error;
mod limits;
mod outcome;
mod random;

pub mod graph;
pub mod input;
pub mod lock;
pub mod maze;
pub mod parallel;
pub mod search;
pub mod sudoku;

pub use error::{Error, Place};
pub use limits::{Cancel, Limit, Limits};
pub use outcome::{Count, Outcome, Path, Reason};
