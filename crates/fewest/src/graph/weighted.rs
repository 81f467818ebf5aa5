//! Searches in which edges have weights: a deque where each is 0 or 1, and otherwise a heap.
//!
//! They are one loop (Dijkstra, 1959) over two queues that yield the nearest node next. A node is
//! queued again when a cheaper way to it is found, and the dearer copy is dropped when it comes up.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::adjacency::Adjacency;
use super::cost::Cost;
use super::tree::{NodeSet, Tree};
use crate::Limit;
use crate::limits::Meter;

/// Nodes that wait with their distances, the nearest first.
pub(super) trait Queue<Unit>: Default {
    /// Adds a node that was reached by an edge of `weight`.
    fn push(&mut self, node: u32, distance: Unit, weight: Unit);
    fn pop(&mut self) -> Option<(Unit, u32)>;
}

/// Free moves join the front and paid ones the back, which keeps the distances in order.
pub(super) type Deque = VecDeque<(u32, u32)>;

impl Queue<u32> for Deque {
    #[inline]
    fn push(&mut self, node: u32, distance: u32, weight: u32) {
        match weight {
            0 => self.push_front((distance, node)),
            _ => self.push_back((distance, node)),
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, u32)> {
        self.pop_front()
    }
}

pub(super) type Heap<Unit> = BinaryHeap<Reverse<(Unit, u32)>>;

impl<Unit: Cost> Queue<Unit> for Heap<Unit> {
    #[inline]
    fn push(&mut self, node: u32, distance: Unit, _: Unit) {
        BinaryHeap::push(self, Reverse((distance, node)));
    }

    #[inline]
    fn pop(&mut self) -> Option<(Unit, u32)> {
        BinaryHeap::pop(self).map(|Reverse(nearest)| nearest)
    }
}

/// Searches outward from `starts` until one of `goals` is the nearest node or none is left.
pub(super) fn search<Unit: Cost, Waiting: Queue<Unit>>(
    adjacency: &Adjacency,
    weights: &[Unit],
    starts: &[u32],
    goals: &[u32],
    meter: &mut Meter,
) -> Result<Tree<Unit>, Limit> {
    let goals = NodeSet::new(adjacency.node_count(), goals);
    let mut tree = Tree::new(adjacency.node_count(), starts);
    let mut queue = Waiting::default();
    for &start in starts.iter().rev() {
        queue.push(start, Unit::default(), Unit::default());
    }
    while let Some((so_far, node)) = queue.pop() {
        if so_far != tree.distance[node as usize] {
            continue;
        }
        meter.spend(1)?;
        if goals.contains(node) {
            break;
        }
        for (&next, &weight) in
            adjacency.neighbours(node).iter().zip(&weights[adjacency.entries(node)])
        {
            let distance = so_far + weight;
            if distance < tree.distance[next as usize] {
                tree.record(next, distance, node);
                queue.push(next, distance, weight);
            }
        }
    }
    Ok(tree)
}
