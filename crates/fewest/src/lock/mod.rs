//! Combination locks.

mod read;

mod generate;
mod verify;
pub use generate::*;
