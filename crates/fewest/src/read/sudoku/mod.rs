//! Sudoku boards, in the formats that [`formats`] lists.
//!
//! | format | read by |
//! |---|---|
//! | a board on each line, or in a table | [`layout`], with [`lines`], [`hodoku`] and [`table`] |
//! | a row on each line | [`grid`], with [`simple_sudoku`] |
//! | lists and pasted problems | [`literal`] |
//! | saved games | [`sdk`], `opensudoku` |
//!
//! Each finds the texts of a board's [`cells`], and [`symbols`] or [`marks`] makes a board of them.
//! [`bulk`] checks lines of 81 characters without that step.

mod batch;
mod bulk;
mod cells;
mod even;
mod formats;
mod game;
mod grid;
mod hodoku;
mod layout;
mod lines;
mod literal;
mod marks;
#[cfg(feature = "xml")]
mod opensudoku;
mod options;
mod prose;
mod reader;
mod sdk;
mod simple_sudoku;
mod single;
mod sizes;
mod symbols;
mod table;
mod titles;
mod verdicts;

#[cfg(test)]
mod tests;

pub(crate) use batch::Batch;
pub use bulk::check_lines;
pub use options::{Format, ReadOptions};
pub use reader::Reader;
pub use verdicts::Verdicts;
