//! From bytes to records: what all the puzzles' readers share.
//!
//! An [`Input`] makes text of a file, and hands it out in constant memory. Each puzzle's reader
//! turns that into [`Record`]s, and a bad record loses no other.

pub use crate::printable::printable;
pub use crate::read::input::Input;
pub use crate::read::record::{Id, Record};
