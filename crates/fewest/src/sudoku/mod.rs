//! Sudoku.

mod check;
mod draw;
mod model;
mod read;
mod shape;
mod solve;
mod symbols;

pub use check::{Conflict, Step, check_many};
pub use draw::Drawing;
pub use model::Board;
pub use read::{Batch, Format, ReadOptions, Reader, Verdicts, check_lines};
pub use shape::{Shape, Unit};
pub use solve::*;
pub use symbols::Symbols;

mod generate;
mod verify;
pub use generate::*;
