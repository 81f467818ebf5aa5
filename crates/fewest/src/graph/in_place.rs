//! A stable sort that turns a list of edges into adjacency arrays in the list's own memory.
//!
//! An undirected edge takes two words as a pair of ends, and two as a neighbour of each. Reusing
//! them halves the peak memory, and every step below writes only to memory that is in the cache.
//!
//! The nodes are cut into *bands* by their high bits. Within a band, one word holds a whole entry:
//!
//! ```text
//! | neighbour | the node's low bits |
//! ```
//!
//! 1. *Deal.* Each thread deals the entries of its share of the edges into a tray for each band.
//!    A full tray is written back as a block, over edges that have been read.
//! 2. *Collect.* The blocks are swapped into the order of their bands, then moved apart to let in
//!    what was left in the trays.
//! 3. *Sort.* Each band is sorted by counting.
//!
//! The first two steps follow IPS⁴o (Axtmann, Witt, Ferizovic and Sanders, 2017), made stable.

use super::Direction;
use crate::parallel;

/// Entries in a block: enough that blocks are moved at the speed of a long copy.
const BLOCK: usize = 1 << 10;
/// The aim is up to 2^`BAND_BITS` bands, so that both the trays and a band fit the cache.
const BAND_BITS: u32 = 9;
/// With more bands than this, dealing is no quicker than writing each entry straight to its place.
const MOST_BANDS: usize = 1 << 12;
/// A thread's share of the edges is at least this many times the size of its trays.
const SHARE_PER_TRAY: usize = 8;

type Block = [u32; BLOCK];

/// How the nodes of a graph are cut into bands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bands {
    nodes: usize,
    low_bits: u32,
}

impl Bands {
    /// The bands for a graph of this size, if it has enough edges and few enough nodes to gain.
    pub(super) fn suiting(nodes: usize, edges: usize) -> Option<Self> {
        let bands = Self::new(nodes);
        let gains = (1..=MOST_BANDS).contains(&bands.count()) && 2 * edges >= bands.least_share();
        gains.then_some(bands)
    }

    fn new(nodes: usize) -> Self {
        let node_bits = nodes.next_power_of_two().ilog2();
        Self { nodes, low_bits: node_bits.saturating_sub(BAND_BITS).min(u32::BITS - node_bits) }
    }

    fn count(self) -> usize {
        self.nodes.div_ceil(1 << self.low_bits)
    }

    fn least_share(self) -> usize {
        SHARE_PER_TRAY * BLOCK * self.count()
    }

    #[inline]
    fn low(self, word: u32) -> u32 {
        word & ((1 << self.low_bits) - 1)
    }

    /// The offsets and targets that `edges` give.
    pub(super) fn sort(
        self,
        edges: Vec<[u32; 2]>,
        direction: Direction,
        threads: usize,
    ) -> (Vec<u32>, Vec<u32>) {
        let share = (2 * edges.len()).div_ceil(threads).max(self.least_share());
        self.sort_shares(edges.into_flattened(), direction, share.next_multiple_of(BLOCK), threads)
    }

    fn sort_shares(
        self,
        mut words: Vec<u32>,
        direction: Direction,
        share: usize,
        threads: usize,
    ) -> (Vec<u32>, Vec<u32>) {
        let deals =
            parallel::map(threads, words.chunks_mut(share), |ends| self.deal(ends, direction));
        order_blocks(words.as_chunks_mut().0, &deals, share / BLOCK);
        let starts = let_in_trays(&mut words, &deals);
        let total = starts[self.count()];
        drop(deals);
        words.truncate(total);
        words.shrink_to_fit();

        let mut offsets = vec![0; self.nodes + 1];
        let mut rest = &mut words[..];
        let bands = starts.array_windows().map(|&[start, end]| {
            (start as u32, rest.split_off_mut(..end - start).expect("the bands fill the words"))
        });
        let bands: Vec<_> = bands.zip(offsets[1..].chunks_mut(1 << self.low_bits)).collect();
        parallel::map(threads, bands, |((start, entries), ends)| {
            self.sort_band(start, entries, ends)
        });
        (offsets, words)
    }

    /// An edge gives at most two entries, so the blocks never overtake the edges still unread.
    fn deal(self, ends: &mut [u32], direction: Direction) -> Deal {
        let mut trays = vec![[0; BLOCK]; self.count()];
        let (mut entries, mut blocks) = (vec![0; self.count()], Vec::new());
        let mut put = |ends: &mut [u32], node: u32, neighbour: u32| {
            let band = (node >> self.low_bits) as usize;
            let (tray, filled) = (&mut trays[band], &mut entries[band]);
            tray[*filled % BLOCK] = neighbour << self.low_bits | self.low(node);
            *filled += 1;
            if *filled % BLOCK == 0 {
                write_block(ends, &mut blocks, tray, band);
            }
        };
        for at in (0..ends.len()).step_by(2) {
            let (from, to) = (ends[at], ends[at + 1]);
            put(ends, from, to);
            if direction == Direction::Undirected && from != to {
                put(ends, to, from);
            }
        }
        Deal { blocks, trays, entries }
    }

    /// Sorts the `entries` of a band that lies at `start`, and finds where each node's list `ends`.
    fn sort_band(self, start: u32, entries: &mut [u32], ends: &mut [u32]) {
        let unsorted = entries.to_vec();
        for &entry in &unsorted {
            ends[self.low(entry) as usize] += 1;
        }
        let mut total = 0;
        for cursor in ends.iter_mut() {
            total += std::mem::replace(cursor, total);
        }
        for entry in unsorted {
            let cursor = &mut ends[self.low(entry) as usize];
            entries[*cursor as usize] = entry >> self.low_bits;
            *cursor += 1;
        }
        ends.iter_mut().for_each(|end| *end += start);
    }
}

/// What became of one share of the edges.
struct Deal {
    /// The band of each block, from the start of the share.
    blocks: Vec<u16>,
    /// For each band, the number of its entries, and those that did not fill a block.
    entries: Vec<usize>,
    trays: Vec<Block>,
}

#[cold]
fn write_block(share: &mut [u32], blocks: &mut Vec<u16>, tray: &Block, band: usize) {
    share.as_chunks_mut().0[blocks.len()] = *tray;
    blocks.push(band as u16);
}

/// Moves the blocks to the front of `slots`, by band and then in the order that they had.
fn order_blocks(slots: &mut [Block], deals: &[Deal], slots_per_share: usize) {
    let mut filled: Vec<(u16, usize)> = Vec::new();
    for (share, deal) in deals.iter().enumerate() {
        filled.extend(deal.blocks.iter().copied().zip(share * slots_per_share..));
    }
    filled.sort_unstable();
    let mut homes = vec![None; slots.len()];
    for (home, (_, slot)) in filled.into_iter().enumerate() {
        homes[slot] = Some(home);
    }
    for slot in 0..slots.len() {
        while let Some(home) = homes[slot].filter(|&home| home != slot) {
            slots.swap(slot, home);
            homes.swap(slot, home);
        }
    }
}

/// Puts each tray behind its own blocks. Returns where each band starts, and where the last ends.
fn let_in_trays(words: &mut [u32], deals: &[Deal]) -> Vec<usize> {
    let mut blocks_end = BLOCK * deals.iter().map(|deal| deal.blocks.len()).sum::<usize>();
    let mut end: usize = deals.iter().flat_map(|deal| &deal.entries).sum();
    let mut starts = vec![end; deals[0].trays.len() + 1];
    // Everything moves towards the back, so starting there overwrites only what has moved.
    for band in (0..deals[0].trays.len()).rev() {
        for deal in deals.iter().rev() {
            let entries = deal.entries[band];
            let (start, in_tray) = (end - entries, entries % BLOCK);
            let blocks_start = blocks_end - (entries - in_tray);
            words.copy_within(blocks_start..blocks_end, start);
            words[end - in_tray..end].copy_from_slice(&deal.trays[band][..in_tray]);
            (blocks_end, end) = (blocks_start, start);
        }
        starts[band] = end;
    }
    starts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_node_gets_its_neighbours_in_the_order_of_their_edges() {
        let mut rng = fastrand::Rng::with_seed(9);
        for round in 0..48 {
            let nodes = [1, 2, 513, 5000, 70_001, (1 << 20) + 1][round % 6];
            let direction = [Direction::Directed, Direction::Undirected][rng.usize(..2)];
            let (count, share) = (rng.usize(1..30_000), BLOCK * rng.usize(5..70));
            // Hubs at the top of the range fill blocks, and use every bit of an entry.
            let mut node = || nodes as u32 - 1 - (rng.u32(..nodes as u32) >> rng.u32(..24));
            let edges: Vec<_> = (0..count).map(|_| [node(), node()]).collect();

            let mut entries = Vec::new();
            for &[from, to] in &edges {
                entries.push((from, to));
                entries.extend(
                    (direction == Direction::Undirected && from != to).then_some((to, from)),
                );
            }
            entries.sort_by_key(|&(node, _)| node);

            let (offsets, targets) =
                Bands::new(nodes).sort_shares(edges.into_flattened(), direction, share, 2);
            assert_eq!((offsets.len(), targets.len()), (nodes + 1, entries.len()));
            let lists = (0..).zip(offsets.array_windows());
            let owners = lists.flat_map(|(node, &[start, end])| (start..end).map(move |_| node));
            assert_eq!(owners.zip(targets).collect::<Vec<_>>(), entries);
        }
    }

    #[test]
    fn only_graphs_with_many_edges_and_not_too_many_nodes_are_sorted_in_place() {
        assert!(Bands::suiting(1 << 20, 1 << 24).is_some());
        for (nodes, edges) in [(0, 0), (1000, 5000), (1 << 23, 1 << 30), (2_000_000_000, 1 << 30)] {
            assert!(Bands::suiting(nodes, edges).is_none());
        }
    }
}
