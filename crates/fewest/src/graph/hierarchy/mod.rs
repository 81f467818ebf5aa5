//! A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008).
//!
//! Nodes are [contracted](contract) one by one, the least important first: each is taken out, and
//! shortcuts keep the distances among the rest. Its place in that order is its *rank*. Between any
//! two nodes there is then a shortest path that only climbs in rank and then only falls, so a
//! [trip] or a [table] looks at little but the few nodes above its ends.
//!
//! Contraction may stop at any time. The nodes left are the *core*, which is searched as any graph.

mod contract;
mod links;
mod model;
mod ranks;
mod shortcuts;
mod table;
mod trip;
mod witness;

pub(super) use contract::{Contraction, is_within_reach};
pub(super) use model::Hierarchy;
pub(super) use table::Table;
pub(super) use trip::Trip;
