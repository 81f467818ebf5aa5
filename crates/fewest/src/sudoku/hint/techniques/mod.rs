//! A file for each technique, or family of techniques. [`table`](super::table) puts them in order.

pub(super) mod aligned;
pub(super) mod bug;
pub(super) mod chains;
pub(super) mod fish;
mod guardians;
pub(super) mod locked;
pub(super) mod singles;
pub(super) mod strong_links;
pub(super) mod subsets;
pub(super) mod trial;
pub(super) mod unique_loops;
pub(super) mod wings;
