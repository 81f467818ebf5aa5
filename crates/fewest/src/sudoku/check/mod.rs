//! The rule check: no symbol twice in a row, a column or a box. It never solves.

mod conflicts;
mod masks;
mod plain;

pub use conflicts::Conflict;
pub use plain::Step;
