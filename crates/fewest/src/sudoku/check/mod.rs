//! The rule check: no symbol twice in a row, a column or a box. It never solves.

mod conflicts;
mod lookahead;
mod many;
mod masks;
#[cfg(any(test, feature = "replay"))]
mod plain;
mod transpose;

pub(crate) mod lanes;

#[cfg(test)]
pub(crate) mod tests;

pub use conflicts::Conflict;
pub use many::check_many;
