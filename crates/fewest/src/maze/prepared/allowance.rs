//! The memory that a network may take. Only dense noise and lattices come near it.

use super::label::Label;
use super::landmarks::Bearings;
use crate::maze::Grid;

/// Bytes for each cell of the map. The cells' own tables and passing needs come on top.
const PER_CELL: usize = 82;
/// Larger networks could not number their trails.
const MOST: usize = u32::MAX as usize;
/// A node's cell, number, round, region and list of links.
const PER_NODE: usize = 29;

/// The bytes left for links, trails and the core, once each node has its share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    bytes: usize,
    per_core_node: usize,
}

impl Allowance {
    /// `None` if the nodes alone take too much. The memory of one query is counted in.
    pub(super) fn new<Price>(grid: &Grid, nodes: usize, least: usize) -> Option<Self> {
        // A room stands for a cell, two walls and a post.
        let cells = if grid.has_thin_walls() { 4 * grid.area() } else { grid.area() };
        let whole = cells.saturating_mul(PER_CELL).clamp(least, MOST);
        let per_node = PER_NODE + 2 * size_of::<Label<Price>>();
        let bytes = whole.checked_sub(nodes.saturating_mul(per_node))?;
        Some(Self { bytes, per_core_node: size_of::<Bearings<Price>>() + size_of::<Price>() })
    }

    /// Whether `bytes` of links and trails fit beside a core of this many nodes.
    pub(super) fn allows(self, bytes: usize, core: usize) -> bool {
        bytes.saturating_add(core.saturating_mul(self.per_core_node)) <= self.bytes
    }

    /// A little less, for work that overshoots before it notices.
    pub(super) fn with_margin(self) -> Self {
        Self { bytes: self.bytes - self.bytes / 64, ..self }
    }
}
