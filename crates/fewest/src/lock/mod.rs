//! Combination locks: the fewest turns from a start to a target, around the deadends.

mod code;
mod deadends;
mod model;
mod read;
mod solve;
mod wheels;

pub use code::Code;
pub use model::Lock;
pub use solve::open_lock;
pub use wheels::{Combination, Wheels};

mod generate;
mod verify;
pub use generate::*;
