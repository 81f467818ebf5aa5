//! Every node's neighbours in one array, and the counting sort that builds it.
//!
//! ```text
//! offsets  0     2  3        6      node n's neighbours are
//! targets  1  2  0  0  1  1         targets[offsets[n]..offsets[n + 1]]
//! ```
//!
//! The sort is stable, so neighbours stay in the order of their edges. Each thread counts its own
//! share of the edges, which tells it the exact slots that are its to fill.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Direction;
use super::in_place::Bands;
use super::memory;
use crate::cpu::prefetch;
use crate::parallel;

/// The fewest edges that are worth a thread.
const SHARE: usize = 1 << 16;
/// How many edges ahead the slot to be written is prefetched.
const AHEAD: usize = 16;

pub(super) struct Adjacency {
    offsets: Vec<u32>,
    targets: Vec<u32>,
    max_degree: usize,
    firsts: OnceLock<Vec<u32>>,
}

impl Adjacency {
    /// The neighbours that `edges` give to `nodes` nodes.
    pub(super) fn new(
        nodes: usize,
        edges: &[[u32; 2]],
        direction: Direction,
        threads: usize,
    ) -> Self {
        let shares = edges.chunks(share_size(nodes, edges.len(), threads));
        match direction {
            Direction::Directed => Self::sorted(nodes, shares.map(Listed::<false>).collect()),
            Direction::Undirected => Self::sorted(nodes, shares.map(Listed::<true>).collect()),
        }
    }

    /// As [`new`](Self::new), but a large graph is built in the memory of its `edges`.
    pub(super) fn consuming(
        nodes: usize,
        edges: Vec<[u32; 2]>,
        direction: Direction,
        threads: usize,
    ) -> Self {
        let Some(bands) = Bands::suiting(nodes, edges.len()) else {
            return Self::new(nodes, &edges, direction, threads);
        };
        let (offsets, targets) = bands.sort(edges, direction, threads);
        Self::of_arrays(offsets, targets)
    }

    /// The same edges, each turned round.
    pub(super) fn reversed(&self, threads: usize) -> Self {
        let (nodes, edges) = (self.node_count(), self.targets.len());
        let first_node_at = |entry| self.offsets.partition_point(|&at| (at as usize) < entry);
        let size = share_size(nodes, edges, threads);
        let shares = (0..edges).step_by(size).map(|entry| Reversed {
            adjacency: self,
            nodes: first_node_at(entry) as u32..first_node_at(edges.min(entry + size)) as u32,
        });
        Self::sorted(nodes, shares.collect())
    }

    fn sorted(nodes: usize, shares: Vec<impl Share>) -> Self {
        let mut cursors = parallel::map(shares.len(), &shares, |share| {
            let mut counts = memory::zeros(nodes);
            share.count(&mut counts);
            counts
        });
        let mut offsets = memory::zeros(nodes + 1);
        let mut total = 0;
        for node in 0..nodes {
            for cursors in &mut cursors {
                total += std::mem::replace(&mut cursors[node], total);
            }
            offsets[node + 1] = total;
        }
        let mut targets = memory::zeros(total as usize);
        let slots = shared(&mut targets);
        parallel::map(shares.len(), shares.iter().zip(cursors), |(share, mut cursors)| {
            share.place(&mut Slots { cursors: &mut cursors, slots });
        });
        Self::of_arrays(offsets, targets)
    }

    pub(super) fn of_arrays(offsets: Vec<u32>, targets: Vec<u32>) -> Self {
        let degrees = offsets.array_windows().map(|[start, end]| (end - start) as usize);
        Self { max_degree: degrees.max().unwrap_or(0), offsets, targets, firsts: OnceLock::new() }
    }

    /// Puts a value of each of the `edges` that built this at each of that edge's entries.
    pub(super) fn arrange<Value: Copy + Default>(
        &self,
        edges: &[[u32; 2]],
        direction: Direction,
        values: impl Iterator<Item = Value>,
    ) -> Vec<Value> {
        let mut arranged = memory::filled(self.targets.len(), Value::default());
        let mut cursors = self.offsets.clone();
        for (&[from, to], value) in edges.iter().zip(values) {
            let ends = if direction == Direction::Undirected && from != to { 2 } else { 1 };
            for &node in &[from, to][..ends] {
                arranged[cursors[node as usize] as usize] = value;
                cursors[node as usize] += 1;
            }
        }
        arranged
    }

    pub(super) fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    pub(super) fn max_degree(&self) -> usize {
        self.max_degree
    }

    pub(super) fn targets(&self) -> &[u32] {
        &self.targets
    }

    /// Where in `targets` the neighbours of `node` lie.
    #[inline]
    pub(super) fn entries(&self, node: u32) -> Range<usize> {
        let end = self.offsets[node as usize + 1];
        self.offsets[node as usize] as usize..end as usize
    }

    #[inline]
    pub(super) fn neighbours(&self, node: u32) -> &[u32] {
        &self.targets[self.entries(node)]
    }

    /// Each node's first neighbour, or the node itself if it has none.
    pub(super) fn firsts(&self) -> &[u32] {
        self.firsts.get_or_init(|| {
            let first = |node| self.neighbours(node).first().copied().unwrap_or(node);
            (0..self.node_count() as u32).map(first).collect()
        })
    }

    /// The number of edges out of all of `nodes`.
    pub(super) fn degree_sum(&self, nodes: &[u32]) -> usize {
        nodes.iter().map(|&node| self.entries(node).len()).sum()
    }

    /// Starts to load where the neighbours of `node` lie.
    #[inline]
    pub(super) fn prefetch_entries(&self, node: u32) {
        prefetch(&self.offsets, node as usize);
    }

    /// Starts to load the first neighbours of `node`.
    #[inline]
    pub(super) fn prefetch(&self, node: u32) {
        prefetch(&self.targets, self.offsets[node as usize] as usize);
    }
}

/// Each share needs a cursor per node, so it must have as many edges to be worth them.
fn share_size(nodes: usize, edges: usize, threads: usize) -> usize {
    edges.div_ceil(threads).max(SHARE).max(nodes)
}

/// `slots` in a form that several threads can write to.
fn shared(slots: &mut [u32]) -> &[AtomicU32] {
    const { assert!(align_of::<AtomicU32>() == align_of::<u32>()) };
    // SAFETY: `AtomicU32` has the size, bit validity and (as just checked) alignment of `u32`, and
    // the exclusive borrow rules out any access that is not atomic while the result lives.
    unsafe { &*(std::ptr::from_mut(slots) as *const [AtomicU32]) }
}

/// One thread's part of the edges.
trait Share: Sync {
    /// Adds up the entries that each node will get.
    fn count(&self, counts: &mut [u32]);
    /// Writes those entries.
    fn place(&self, slots: &mut Slots<'_>);
}

/// The array being filled, and the next slot of each node that belongs to this thread.
struct Slots<'sort> {
    cursors: &'sort mut [u32],
    slots: &'sort [AtomicU32],
}

impl Slots<'_> {
    #[inline]
    fn put(&mut self, node: u32, neighbour: u32) {
        let cursor = &mut self.cursors[node as usize];
        self.slots[*cursor as usize].store(neighbour, Ordering::Relaxed);
        *cursor += 1;
    }

    /// Prefetches the slot of a node that comes `soon`, and the cursor of one that comes `later`.
    #[inline]
    fn expect(&self, soon: u32, later: u32) {
        prefetch(self.slots, self.cursors[soon as usize] as usize);
        prefetch(self.cursors, later as usize);
    }
}

struct Listed<'edges, const BOTH_WAYS: bool>(&'edges [[u32; 2]]);

impl<const BOTH_WAYS: bool> Share for Listed<'_, BOTH_WAYS> {
    fn count(&self, counts: &mut [u32]) {
        for &[from, to] in self.0 {
            counts[from as usize] += 1;
            if BOTH_WAYS {
                counts[to as usize] += u32::from(from != to);
            }
        }
    }

    fn place(&self, slots: &mut Slots<'_>) {
        for (index, &[from, to]) in self.0.iter().enumerate() {
            if let Some(&later) = self.0.get(index + 2 * AHEAD) {
                let soon = self.0[index + AHEAD];
                slots.expect(soon[0], later[0]);
                if BOTH_WAYS {
                    slots.expect(soon[1], later[1]);
                }
            }
            slots.put(from, to);
            if BOTH_WAYS && from != to {
                slots.put(to, from);
            }
        }
    }
}

struct Reversed<'graph> {
    adjacency: &'graph Adjacency,
    nodes: Range<u32>,
}

impl Share for Reversed<'_> {
    fn count(&self, counts: &mut [u32]) {
        let Adjacency { offsets, targets, .. } = self.adjacency;
        let [start, end] = [self.nodes.start, self.nodes.end].map(|node| offsets[node as usize]);
        for &to in &targets[start as usize..end as usize] {
            counts[to as usize] += 1;
        }
    }

    fn place(&self, slots: &mut Slots<'_>) {
        let targets = self.adjacency.targets();
        for from in self.nodes.clone() {
            for entry in self.adjacency.entries(from) {
                if let Some(&later) = targets.get(entry + 2 * AHEAD) {
                    slots.expect(targets[entry + AHEAD], later);
                }
                slots.put(targets[entry], from);
            }
        }
    }
}
