//! Searches in which entering a cell has a cost: Dijkstra's for a field, and A* for a path.
//!
//! Both read the grid where it lies. They add in a fast kind of [`sum`], and start again in a wide
//! one in the rare case that a distance outgrows it.

mod search;
mod sum;

pub(super) use search::{Cheapest, Found, Steps};
