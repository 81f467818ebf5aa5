//! Bytes to text to records.

pub use crate::error::printable;
