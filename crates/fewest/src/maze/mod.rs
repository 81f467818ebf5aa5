//! Mazes.

mod draw;
mod prepared;
mod read;

pub use draw::*;
pub use prepared::*;
pub use read::*;

mod generate;
mod verify;
pub use generate::*;
