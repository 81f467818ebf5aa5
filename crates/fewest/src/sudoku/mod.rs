//! Sudoku.

mod solve;

pub use solve::*;

mod generate;
mod verify;
pub use generate::*;
