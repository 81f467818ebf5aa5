//! Octile moves, where a diagonal costs √2: jump point search for a path, buckets for distances.

mod agenda;
mod buckets;
mod jump;
mod stops;

pub(super) use buckets::distances;
pub(super) use jump::path;
