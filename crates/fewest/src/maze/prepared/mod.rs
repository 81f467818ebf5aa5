//! A map that is prepared once and then answers many queries.
//!
//! Preparation finds the [corners] where shortest routes turn and links those that see each other.
//! It then [contracts](contract) dead ends, corridors and other easy nodes, and measures what is
//! left from a few [landmarks]. A [search] touches a few hundred nodes, however many cells there are.

mod buckets;
mod contract;
mod corners;
mod effort;
mod landmarks;
mod links;
mod metric;
mod model;
mod network;
mod search;
mod shared;
#[cfg(test)]
mod tests;
mod trails;

pub use model::{Prepared, solve_queries};
