//! From bytes to puzzles: one reading, or a question, and never a guess.
//!
//! 1. An [`Input`] makes text of the bytes, and nothing changes that text afterwards.
//! 2. A format is one grammar. It takes each span of the text, or passes over it for a reason that
//!    [`text`] has a name for.
//! 3. A puzzle lists its formats in one table, and they [`compete`] on the start of the input.
//! 4. The winner yields a [`Record`] for each case. A bad one keeps its place.

pub(crate) mod compete;
pub(crate) mod graph;
pub(crate) mod input;
pub(crate) mod lock;
pub(crate) mod maze;
pub(crate) mod record;
pub(crate) mod sudoku;
pub(crate) mod text;

#[cfg(test)]
pub(crate) mod testing;
