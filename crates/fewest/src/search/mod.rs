//! Shortest paths in any space of states.

pub(crate) mod plain;
mod space;

pub(crate) use space::Weighted;
pub use space::{Space, Toll};
