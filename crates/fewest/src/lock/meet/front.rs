//! What one end of the search has reached.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use crate::lock::Combination;

/// A way to a state from this front's own end.
pub(super) struct Node {
    pub(super) state: Combination,
    pub(super) distance: usize,
    /// The distance plus the direct distance to the other end: no path this way is shorter.
    pub(super) estimate: usize,
    pub(super) previous: Option<usize>,
    /// Neither expanded yet, nor replaced by a shorter way to the same state.
    pub(super) open: bool,
}

/// The nodes of one end, numbered in the order they were made.
#[derive(Default)]
pub(super) struct Front {
    pub(super) nodes: Vec<Node>,
    /// The node with the shortest way to each state.
    seen: HashMap<Combination, usize>,
    open: usize,
}

impl Front {
    /// Adds an open node and returns its number, unless its state has a way at least as short.
    pub(super) fn offer(&mut self, node: Node) -> Option<usize> {
        let number = self.nodes.len();
        match self.seen.entry(node.state) {
            Entry::Occupied(known) if self.nodes[*known.get()].distance <= node.distance => {
                return None;
            }
            Entry::Occupied(mut known) => {
                let longer = known.insert(number);
                self.close(longer);
            }
            Entry::Vacant(unknown) => _ = unknown.insert(number),
        }
        self.nodes.push(node);
        self.open += 1;
        Some(number)
    }

    pub(super) fn close(&mut self, number: usize) {
        self.open -= usize::from(std::mem::take(&mut self.nodes[number].open));
    }

    /// Whether every state that this end can reach has been expanded.
    pub(super) fn is_exhausted(&self) -> bool {
        self.open == 0
    }

    /// The shortest way to `state` so far.
    pub(super) fn way_to(&self, state: Combination) -> Option<&Node> {
        self.seen.get(&state).map(|&number| &self.nodes[number])
    }

    /// The states from `state` back to this front's end.
    pub(super) fn trail(&self, state: Combination) -> impl Iterator<Item = Combination> {
        let nodes =
            std::iter::successors(self.way_to(state), |node| Some(&self.nodes[node.previous?]));
        nodes.map(|node| node.state)
    }
}
