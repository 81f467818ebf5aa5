//! A map that is prepared once and then answers many queries.
//!
//! Preparation finds the [corners] where shortest paths turn and links those that see each other.
//! It then [contracts](contract) dead ends, corridors and other easy nodes, and measures what is
//! left from a few [landmarks]. A [search] then visits only a small part of that.
//! The [effort] follows the number of queries, and an [allowance] bounds the memory.

mod allowance;
mod buckets;
mod cells;
mod contract;
mod corners;
mod effort;
mod label;
mod landmarks;
mod legs;
mod links;
mod metric;
mod model;
mod network;
mod search;
mod shared;
mod side;
#[cfg(test)]
mod tests;
mod trails;

pub use model::{Prepared, solve_queries};

use crate::Limit;
use crate::limits::Meter;

/// Looks at the clock and the cancel flag on one `turn` of a loop in a thousand or so.
#[inline]
fn check_now_and_then(meter: &Meter, turn: usize) -> Result<(), Limit> {
    if turn.is_multiple_of(1024) { meter.check() } else { Ok(()) }
}
