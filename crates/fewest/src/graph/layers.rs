//! Breadth-first search that turns round when a layer is wide (Beamer, Asanović and Patterson, 2012).
//!
//! *Top-down*, each node of the layer looks at all its neighbours, most of which were seen long
//! ago. *Bottom-up*, each unseen node looks for one neighbour that has been seen, and stops at the
//! first. In a graph with hubs two or three layers hold nearly every edge, and bottom-up skips
//! nearly all of those.
//!
//! The choice depends only on the graph, and threads settle ties as one thread would, so `previous`
//! is the same at any thread count. A small graph is searched just as a plain queue searches it.

use super::Graph;
use super::adjacency::Adjacency;
use super::cost::Cost;
use super::tree::{NodeSet, Tree};
use crate::limits::Meter;
use crate::{Limit, parallel};

/// A layer goes bottom-up when its edges, times this, outnumber the nodes and edges still unseen.
const TURN: usize = 15;
/// A layer with fewer edges than this always goes top-down.
const NARROW: usize = 1 << 12;
/// A layer with more edges than this is shared between threads.
const WIDE: usize = 1 << 18;
/// Nodes of the graph in one bottom-up job: a multiple of 64.
const BAND: usize = 1 << 15;
/// Edges, on average, in one top-down job.
const JOB_EDGES: usize = 1 << 15;
/// How many nodes ahead their neighbours are prefetched.
const AHEAD: usize = 12;

/// Searches outward from `starts` until a layer holds one of `goals` or is empty.
pub(super) fn search(
    graph: &Graph,
    starts: &[u32],
    goals: &[u32],
    threads: usize,
    meter: &mut Meter,
) -> Result<Tree<u32>, Limit> {
    let (outgoing, nodes) = (&graph.outgoing, graph.node_count());
    let goals = (!goals.is_empty()).then(|| NodeSet::new(nodes, goals));
    let mut wave = Wave {
        tree: Tree::new(nodes, starts),
        seen: NodeSet::new(nodes, starts),
        next: Vec::new(),
        distance: 1,
    };
    let mut layer = starts.to_vec();
    let mut unseen = nodes + outgoing.targets().len();
    while !layer.is_empty() {
        meter.spend(layer.len() as u64)?;
        if goals.as_ref().is_some_and(|goals| layer.iter().any(|&node| goals.contains(node))) {
            break;
        }
        let edges = outgoing.degree_sum(&layer);
        unseen -= layer.len() + edges;
        if edges >= NARROW.max(nodes / 64) && edges > unseen / TURN {
            let sharing = if unseen > WIDE / 4 { threads } else { 1 };
            wave.bottom_up(graph.incoming(threads), sharing);
        } else if edges > WIDE && threads > 1 {
            wave.top_down_shared(outgoing, &layer, edges, threads);
        } else {
            wave.top_down(outgoing, &layer);
        }
        layer.clear();
        std::mem::swap(&mut layer, &mut wave.next);
        wave.distance += 1;
    }
    Ok(wave.tree)
}

struct Wave {
    tree: Tree<u32>,
    seen: NodeSet,
    /// The layer being found, and its distance.
    next: Vec<u32>,
    distance: u32,
}

impl Wave {
    #[inline]
    fn reach(&mut self, node: u32, previous: u32) {
        if !self.seen.contains(node) {
            self.seen.insert(node);
            self.tree.record(node, self.distance, previous);
            self.next.push(node);
        }
    }

    fn top_down(&mut self, outgoing: &Adjacency, layer: &[u32]) {
        each_with_neighbours(outgoing, layer, |node, neighbours| {
            neighbours.iter().for_each(|&next| self.reach(next, node));
        });
    }

    /// Threads find the edges that lead to unseen nodes; those are then followed in queue order.
    fn top_down_shared(
        &mut self,
        outgoing: &Adjacency,
        layer: &[u32],
        edges: usize,
        threads: usize,
    ) {
        let jobs = layer.chunks(layer.len().div_ceil(edges / JOB_EDGES));
        let found = parallel::map(threads, jobs, |nodes| {
            let mut found = Vec::new();
            each_with_neighbours(outgoing, nodes, |node, neighbours| {
                let unseen = neighbours.iter().filter(|&&next| !self.seen.contains(next));
                found.extend(unseen.map(|&next| (next, node)));
            });
            found
        });
        found.into_iter().flatten().for_each(|(node, previous)| self.reach(node, previous));
    }

    /// A seen neighbour of an unseen node can only be in the last layer, so `seen` stands for it.
    fn bottom_up(&mut self, incoming: &Adjacency, threads: usize) {
        let Self { tree, seen, next, distance } = self;
        let bands = tree.distance.chunks_mut(BAND).zip(tree.previous.chunks_mut(BAND)).enumerate();
        let found = parallel::map(threads, bands, |(band, (distances, previous))| {
            let first = band * BAND;
            let unseen = absent_from(seen, first, distances.len());
            let mut found = Vec::with_capacity(unseen.len());
            each_with_neighbours(incoming, &unseen, |node, neighbours| {
                if let Some(&parent) = neighbours.iter().find(|&&parent| seen.contains(parent)) {
                    let place = node as usize - first;
                    debug_assert_eq!(distances[place], u32::UNREACHED);
                    (distances[place], previous[place]) = (*distance, parent);
                    found.push(node);
                }
            });
            found
        });
        for band in found {
            next.extend_from_slice(&band);
        }
        next.iter().for_each(|&node| seen.insert(node));
    }
}

/// Those of the `count` nodes from `first`, a multiple of 64, that are not in `set`.
fn absent_from(set: &NodeSet, first: usize, count: usize) -> Vec<u32> {
    let end = first + count;
    let mut nodes = Vec::with_capacity(count);
    for (base, &word) in (first..end).step_by(64).zip(&set.0[first / 64..]) {
        let mut absent = !word & u64::MAX >> (base + 64).saturating_sub(end);
        while absent != 0 {
            nodes.push(base as u32 + absent.trailing_zeros());
            absent &= absent - 1;
        }
    }
    nodes
}

#[inline]
fn each_with_neighbours(adjacency: &Adjacency, nodes: &[u32], mut visit: impl FnMut(u32, &[u32])) {
    for (index, &node) in nodes.iter().enumerate() {
        if let Some(&later) = nodes.get(index + AHEAD) {
            adjacency.prefetch(later);
        }
        visit(node, adjacency.neighbours(node));
    }
}
