//! What a one-sided search fills in, and the sets of nodes that searches keep.

use super::cost::Cost;
use super::memory;

/// The `previous` of a start or of an unreached node.
pub(super) const NONE: u32 = u32::MAX;

/// The `distance` and `previous` of each node.
///
/// If the search stopped at a goal, they are final only for nodes that are no further away.
pub(super) struct Tree<Unit> {
    pub(super) distance: Vec<Unit>,
    pub(super) previous: Vec<u32>,
}

impl<Unit: Cost> Tree<Unit> {
    /// A tree that has reached only `starts`.
    pub(super) fn new(nodes: usize, starts: &[u32]) -> Self {
        let mut distance = memory::filled(nodes, Unit::UNREACHED);
        for &start in starts {
            distance[start as usize] = Unit::default();
        }
        Self { distance, previous: memory::filled(nodes, NONE) }
    }

    #[inline]
    pub(super) fn record(&mut self, node: u32, distance: Unit, previous: u32) {
        self.distance[node as usize] = distance;
        self.previous[node as usize] = previous;
    }

    /// Forgets the nodes that are more than `most` units away.
    pub(super) fn cut_at(&mut self, most: u128) {
        for (distance, previous) in self.distance.iter_mut().zip(&mut self.previous) {
            if (*distance).into() > most {
                (*distance, *previous) = (Unit::UNREACHED, NONE);
            }
        }
    }
}

/// A bit for each node. A million nodes take 128 KB, which stays in the cache.
#[derive(Clone)]
pub(super) struct NodeSet(pub(super) Vec<u64>);

impl NodeSet {
    pub(super) fn new(nodes: usize, members: &[u32]) -> Self {
        let mut set = Self(vec![0; nodes.div_ceil(64)]);
        set.extend(members);
        set
    }

    #[inline]
    pub(super) fn contains(&self, node: u32) -> bool {
        self.0[node as usize / 64] >> (node % 64) & 1 != 0
    }

    /// Adds `node`, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, node: u32) -> bool {
        let (word, bit) = (&mut self.0[node as usize / 64], 1 << (node % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    pub(super) fn extend(&mut self, nodes: &[u32]) {
        for &node in nodes {
            self.insert(node);
        }
    }
}
