//! The finished hierarchy. Inside it a node goes by its rank.

use super::shortcuts::{Shortcuts, Trail};
use crate::graph::adjacency::Adjacency;
use crate::graph::cost::Cost;
use crate::graph::weighted::Arcs;

pub(in crate::graph) struct Hierarchy<Unit> {
    /// The rank of each node, and the node of each rank.
    pub(super) ranks: Vec<u32>,
    pub(super) nodes: Vec<u32>,
    /// The lowest rank in the core.
    pub(super) core: u32,
    /// The edges out of each rank, and those into it. A contracted node has only those that join it
    /// to higher ranks, and a node of the core those within the core.
    pub(super) sides: [Side<Unit>; 2],
    pub(super) shortcuts: Shortcuts,
    /// Whether an edge weighs nothing, so that a shortest walk may meet a node twice.
    pub(super) has_free_edges: bool,
}

impl<Unit> Hierarchy<Unit> {
    /// The number of nodes that were not contracted.
    pub(in crate::graph) fn core_size(&self) -> usize {
        self.nodes.len() - self.core as usize
    }
}

pub(super) struct Side<Unit> {
    pub(super) adjacency: Adjacency,
    pub(super) weights: Vec<Unit>,
    pub(super) trails: Vec<Trail>,
}

impl<Unit: Cost> Side<Unit> {
    #[inline]
    pub(super) fn arcs(&self) -> Arcs<'_, Unit> {
        Arcs { adjacency: &self.adjacency, weights: &self.weights }
    }

    /// What the edge stands for that `rank` lists for `other`. There is exactly one.
    pub(super) fn trail(&self, rank: u32, other: u32) -> Trail {
        let place = self.adjacency.neighbours(rank).iter().position(|&listed| listed == other);
        self.trails[self.adjacency.entries(rank).start + place.expect("a search took this edge")]
    }
}
