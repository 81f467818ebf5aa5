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
use super::tree::{NodeSet, Tree};
use crate::limits::Meter;
use crate::{Limit, parallel};

/// Bottom-up is expected to look at one in this many of the edges that are left.
const SKIPPED: usize = 15;
/// What fetching a node's list of neighbours costs, in edges looked at.
const FETCH: usize = 8;
/// A layer with fewer edges than this always goes top-down.
const NARROW: usize = 1 << 12;
/// Work, in edges, above which a layer is shared between threads.
const WIDE: usize = 1 << 18;
/// Nodes of the graph in one bottom-up job: a multiple of 64.
const BAND: usize = 1 << 15;
/// The fewest edges in one thread's share of a top-down layer.
const SHARE: usize = 1 << 16;
/// How many nodes ahead their neighbours are prefetched.
const AHEAD: usize = 24;

/// Searches outward from `starts` until a layer holds one of `goals`, is `most` moves away, or is
/// empty.
pub(super) fn search(
    graph: &Graph,
    [starts, goals]: [&[u32]; 2],
    most: u128,
    threads: usize,
    meter: &mut Meter,
) -> Result<Tree<u32>, Limit> {
    let (outgoing, nodes) = (&graph.outgoing, graph.node_count());
    let goals = (!goals.is_empty()).then(|| NodeSet::new(nodes, goals));
    let mut wave = Wave {
        tree: Tree::new(nodes, starts),
        seen: NodeSet::new(nodes, starts),
        next: Vec::new(),
        distance: 0,
    };
    let mut layer = starts.to_vec();
    let (mut unseen_nodes, mut unseen_edges) = (nodes, outgoing.targets().len());
    while !layer.is_empty() {
        meter.spend(layer.len() as u64)?;
        let has_goal = |goals: &NodeSet| layer.iter().any(|&node| goals.contains(node));
        if goals.as_ref().is_some_and(has_goal) || most == wave.distance.into() {
            break;
        }
        wave.distance += 1;
        unseen_nodes -= layer.len();
        // In a grid or a road map no layer can be wide, which saves a pass to count its edges.
        let most_edges = layer.len().saturating_mul(outgoing.max_degree());
        unseen_edges -= if most_edges < unseen_nodes.clamp(NARROW, WIDE) {
            wave.top_down(outgoing, &layer)
        } else {
            let edges = outgoing.degree_sum(&layer);
            let downward = edges + FETCH * layer.len();
            let upward = (unseen_edges - edges) / SKIPPED + FETCH * unseen_nodes + nodes / 64;
            if edges >= NARROW && upward < downward {
                wave.bottom_up(graph.incoming(threads), if upward > WIDE { threads } else { 1 });
            } else if edges > WIDE && threads > 1 {
                wave.top_down_shared(outgoing, &layer, edges, threads);
            } else {
                wave.top_down(outgoing, &layer);
            }
            edges
        };
        layer.clear();
        std::mem::swap(&mut layer, &mut wave.next);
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

    /// Returns the number of edges out of `layer`.
    fn top_down(&mut self, outgoing: &Adjacency, layer: &[u32]) -> usize {
        let mut edges = 0;
        each_with_neighbours(outgoing, layer, |node, neighbours| {
            edges += neighbours.len();
            neighbours.iter().for_each(|&next| self.reach(next, node));
        });
        edges
    }

    /// Each thread searches a share of `layer` as if it were alone. What they find is then taken
    /// in queue order, so the first share to reach a node keeps it.
    fn top_down_shared(
        &mut self,
        outgoing: &Adjacency,
        layer: &[u32],
        edges: usize,
        threads: usize,
    ) {
        // A share copies `seen`, so it must have an edge for each of its words.
        let share = edges.div_ceil(threads).max(SHARE).max(self.seen.0.len());
        let mut so_far = 0;
        let shares = layer.split_inclusive(|&node| {
            let before = so_far;
            so_far += outgoing.entries(node).len();
            before / share != so_far / share
        });
        let found = parallel::map(threads, shares, |nodes| {
            let (mut seen, mut found) = (self.seen.clone(), Vec::new());
            each_with_neighbours(outgoing, nodes, |node, neighbours| {
                for &next in neighbours {
                    if !seen.contains(next) {
                        seen.insert(next);
                        found.push((next, node));
                    }
                }
            });
            found
        });
        found.into_iter().flatten().for_each(|(node, previous)| self.reach(node, previous));
    }

    /// A seen neighbour of an unseen node can only be in the last layer, so `seen` stands for it.
    fn bottom_up(&mut self, incoming: &Adjacency, threads: usize) {
        let Self { tree, seen, next, distance } = self;
        let firsts = incoming.firsts();
        let bands = tree.distance.chunks_mut(BAND).zip(tree.previous.chunks_mut(BAND)).enumerate();
        let found = parallel::map(threads, bands, |(band, (distances, previous))| {
            let first = band * BAND;
            let mut found = vec![0_u64; distances.len().div_ceil(64)];
            let mut reach = |node: u32, parent: u32| {
                let place = node as usize - first;
                (distances[place], previous[place]) = (*distance, parent);
                found[place / 64] |= 1 << (place % 64);
            };
            // A first neighbour mostly settles it, and then the node's list is never fetched.
            let unseen = absent_from(seen, first, firsts[first..].len().min(BAND));
            let [settled, unsettled] = sort_out(&unseen, |node| {
                let is_settled = seen.contains(firsts[node as usize]);
                [is_settled, !is_settled & (incoming.entries(node).len() > 1)]
            });
            settled.iter().for_each(|&node| reach(node, firsts[node as usize]));
            each_with_neighbours(incoming, &unsettled, |node, neighbours| {
                if let Some(&parent) = neighbours[1..].iter().find(|&&it| seen.contains(it)) {
                    reach(node, parent);
                }
            });
            found
        });
        let found = found.concat();
        seen.0.iter_mut().zip(&found).for_each(|(seen, found)| *seen |= found);
        list(found.into_iter(), 0, next);
    }
}

/// Those of `nodes` that each of two `tests` passes, without a branch on them.
fn sort_out(nodes: &[u32], tests: impl Fn(u32) -> [bool; 2]) -> [Vec<u32>; 2] {
    let (mut lists, mut lengths) = ([vec![0; nodes.len()], vec![0; nodes.len()]], [0; 2]);
    for &node in nodes {
        for ((list, length), passes) in lists.iter_mut().zip(&mut lengths).zip(tests(node)) {
            list[*length] = node;
            *length += usize::from(passes);
        }
    }
    lists.iter_mut().zip(lengths).for_each(|(list, length)| list.truncate(length));
    lists
}

/// Those of the `count` nodes from `first`, a multiple of 64, that are not in `set`.
fn absent_from(set: &NodeSet, first: usize, count: usize) -> Vec<u32> {
    let (end, mut nodes) = (first + count, Vec::with_capacity(count));
    let words = (first..end).step_by(64).zip(&set.0[first / 64..]);
    let absent = words.map(|(base, &word)| !word & u64::MAX >> (base + 64).saturating_sub(end));
    list(absent, first, &mut nodes);
    nodes
}

/// Appends the nodes whose bits are set in `words`, of which the lowest stands for `first`.
fn list(words: impl Iterator<Item = u64>, first: usize, nodes: &mut Vec<u32>) {
    for (base, mut word) in (first as u32..).step_by(64).zip(words) {
        nodes.extend((0..word.count_ones()).map(|_| {
            let bit = word.trailing_zeros();
            word &= word - 1;
            base + bit
        }));
    }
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
