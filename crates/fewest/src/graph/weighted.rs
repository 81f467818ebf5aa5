//! Dijkstra's search (1959) on a radix heap.
//!
//! The heap yields all the nodes at one distance together. A large graph keeps the search waiting
//! for memory, and knowing the next nodes lets it ask for their edges ahead of time. A node is
//! queued again when a cheaper way to it is found, and the dearer copy is dropped when it comes up.

use super::adjacency::Adjacency;
use super::cost::Cost;
use super::tree::{NONE, NodeSet, Tree};
use crate::Limit;
use crate::cpu::prefetch;
use crate::limits::Meter;
use crate::search::radix::RadixHeap;

/// How many nodes ahead each of three loads begins: a node's neighbours' distances, its edges, and
/// where those lie.
const AHEAD: usize = 8;

/// Edges with their weights.
#[derive(Clone, Copy)]
pub(super) struct Arcs<'graph, Unit> {
    pub(super) adjacency: &'graph Adjacency,
    pub(super) weights: &'graph [Unit],
}

impl<'graph, Unit: Cost> Arcs<'graph, Unit> {
    /// Each neighbour of `node`, with the weight of the edge to it.
    #[inline]
    pub(super) fn out_of(self, node: u32) -> impl ExactSizeIterator<Item = (u32, Unit)> + 'graph {
        let entries = self.adjacency.entries(node);
        let weights = self.weights[entries.clone()].iter().copied();
        self.adjacency.targets()[entries].iter().copied().zip(weights)
    }

    /// Searches outward from `starts` until one of `goals` is the nearest node, or none is left
    /// that is at most `most` units away.
    pub(super) fn tree(
        self,
        [starts, goals]: [&[u32]; 2],
        most: u128,
        meter: &mut Meter,
    ) -> Result<Tree<Unit>, Limit> {
        let goals = NodeSet::new(self.adjacency.node_count(), goals);
        let mut front = Front::<Unit>::new(self.adjacency.node_count());
        starts.iter().for_each(|&start| front.start_at(start));
        while let Some(distance) = front.take_nearest() {
            if distance.into() > most {
                front.tree.cut_at(most);
                break;
            }
            meter.spend(front.nearest().len() as u64)?;
            if front.nearest().any(|node| goals.contains(node)) {
                break;
            }
            front.advance(self, |_, _| ());
        }
        Ok(front.tree)
    }
}

/// A search under way.
pub(super) struct Front<Unit> {
    pub(super) tree: Tree<Unit>,
    queue: RadixHeap<Unit>,
    nearest: Vec<(Unit, u32)>,
}

impl<Unit: Cost> Front<Unit> {
    pub(super) fn new(nodes: usize) -> Self {
        Self { tree: Tree::new(nodes, &[]), queue: RadixHeap::default(), nearest: Vec::new() }
    }

    pub(super) fn start_at(&mut self, node: u32) {
        self.tree.record(node, Unit::default(), NONE);
        self.enqueue(node);
    }

    /// Queues a node that the tree has reached.
    pub(super) fn enqueue(&mut self, node: u32) {
        self.queue.push(self.tree.distance[node as usize], node);
    }

    /// Takes the nearest nodes from the queue, and returns their distance.
    #[inline]
    pub(super) fn take_nearest(&mut self) -> Option<Unit> {
        loop {
            let distance = self.queue.pop_least(&mut self.nearest)?;
            let mut kept = 0;
            for at in 0..self.nearest.len() {
                let entry = self.nearest[at];
                self.nearest[kept] = entry;
                kept += usize::from(self.tree.distance[entry.1 as usize] == distance);
            }
            self.nearest.truncate(kept);
            if kept > 0 {
                return Some(distance);
            }
        }
    }

    /// The nodes last taken, whose distance is final.
    pub(super) fn nearest(&self) -> impl ExactSizeIterator<Item = u32> {
        self.nearest.iter().map(|&(_, node)| node)
    }

    /// Follows the edges of the nodes last taken, and shows `improved` each node that came nearer.
    #[inline]
    pub(super) fn advance(&mut self, arcs: Arcs<'_, Unit>, mut improved: impl FnMut(u32, Unit)) {
        for (index, &(so_far, node)) in self.nearest.iter().enumerate() {
            if let Some(&(_, last)) = self.nearest.get(index + 3 * AHEAD) {
                let [(_, soon), (_, later)] = [1, 2].map(|n| self.nearest[index + n * AHEAD]);
                arcs.adjacency.prefetch_entries(last);
                let entries = arcs.adjacency.entries(later);
                for entry in [entries.start, entries.end.wrapping_sub(1)] {
                    prefetch(arcs.adjacency.targets(), entry);
                    prefetch(arcs.weights, entry);
                }
                for &next in arcs.adjacency.neighbours(soon) {
                    prefetch(&self.tree.distance, next as usize);
                }
            }
            for (next, weight) in arcs.out_of(node) {
                let distance = so_far.plus(weight);
                if distance < self.tree.distance[next as usize] {
                    self.tree.record(next, distance, node);
                    self.queue.push(distance, next);
                    improved(next, distance);
                }
            }
        }
    }

    /// Makes it new again, given every node that it has reached.
    pub(super) fn forget(&mut self, reached: &[u32]) {
        reached.iter().for_each(|&node| self.tree.distance[node as usize] = Unit::UNREACHED);
        self.queue.clear();
    }
}
