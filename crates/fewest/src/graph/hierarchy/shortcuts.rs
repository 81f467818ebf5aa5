//! The nodes that each shortcut passes over.

use crate::graph::Node;

/// What an edge of the hierarchy stands for: an edge of the graph, or a shortcut by its number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Trail(u32);

impl Trail {
    pub(super) const EDGE: Self = Self(u32::MAX);
}

/// Two trails, and the node between them.
#[derive(Clone, Copy)]
struct Shortcut {
    before: Trail,
    middle: Node,
    after: Trail,
}

#[derive(Default)]
pub(super) struct Shortcuts(Vec<Shortcut>);

impl Shortcuts {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn join(&mut self, before: Trail, middle: u32, after: Trail) -> Trail {
        self.0.push(Shortcut { before, middle: Node(middle), after });
        Trail(self.0.len() as u32 - 1)
    }

    /// Appends to `path` each leg of `legs`, from the last to the first: the nodes along a trail,
    /// and the node at its end.
    pub(super) fn unpack(&self, legs: &mut Vec<(Trail, Node)>, path: &mut Vec<Node>) {
        while let Some((mut trail, mut end)) = legs.pop() {
            while let Some(&Shortcut { before, middle, after }) = self.0.get(trail.0 as usize) {
                legs.push((after, end));
                (trail, end) = (before, middle);
            }
            path.push(end);
        }
    }
}
