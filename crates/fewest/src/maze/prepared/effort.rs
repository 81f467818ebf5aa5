//! How much preparation pays for itself.

use crate::maze::Grid;

/// With fewer queries, searching the grid for each is quicker than preparing it.
const FEW_QUERIES: usize = 16;

/// How far to take each stage of the preparation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// Nodes with more links stay in the core.
    pub(super) most_links: usize,
    /// How many more shortcuts than links a contracted node may leave behind.
    pub(super) spare_shortcuts: usize,
    pub(super) landmarks: usize,
}

impl Effort {
    /// The effort for this many queries, or `None` if they are too few for any.
    pub(super) fn for_queries(_grid: &Grid, queries: usize) -> Option<Self> {
        (queries >= FEW_QUERIES).then_some(Self { most_links: 8, spare_shortcuts: 0, landmarks: 8 })
    }
}
