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
//! 2. *Collect.* Each block moves into the stretch of memory that its band is to have.
//! 3. *Sort.* Each band is sorted by counting.
//!
//! The first two steps follow IPS⁴o (Axtmann, Witt, Ferizovic and Sanders, 2017), made stable.

use std::ops::Range;

use super::Direction;
use crate::parallel;

/// Entries in a block: enough that blocks are moved at the speed of a long copy.
const BLOCK: usize = 1 << 10;
/// The aim is up to 2^`BAND_BITS` bands, so that both the trays and a band fit the cache.
const BAND_BITS: u32 = 10;
/// With more bands than this, dealing is no quicker than writing each entry straight to its place.
const MOST_BANDS: usize = 1 << 12;
/// A thread's share of the edges is at least this many times the size of its trays.
const SHARE_PER_TRAY: usize = 8;
/// Entries whose places are all worked out before any is written. If the two alternate, the
/// processor makes each count wait until it knows where the write before it goes.
const RUN: usize = 256;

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
        let shares = words.chunks_mut(share).zip((0..).step_by(share / BLOCK));
        let mut deals = parallel::map(threads, shares, |(ends, first_slot)| {
            self.deal(ends, first_slot, direction).into_iter()
        });
        let mut total = 0;
        let bands: Vec<Band> = (0..self.count())
            .map(|_| {
                let piles: Vec<Pile> = deals.iter_mut().filter_map(Iterator::next).collect();
                let start = total;
                total += piles.iter().map(Pile::len).sum::<usize>();
                Band { stretch: start..total, piles }
            })
            .collect();
        collect_blocks(words.as_chunks_mut().0, &bands, threads);
        words.truncate(total);
        words.shrink_to_fit();

        let mut offsets = vec![0; self.nodes + 1];
        let mut rest = &mut words[..];
        let jobs =
            bands.iter().zip(offsets[1..].chunks_mut(1 << self.low_bits)).map(|(band, ends)| {
                (
                    band,
                    rest.split_off_mut(..band.stretch.len()).expect("the bands fill the words"),
                    ends,
                )
            });
        parallel::map(threads, jobs, |(band, entries, ends)| self.sort_band(band, entries, ends));
        (offsets, words)
    }

    /// A pile for each band, from a share of the edges that starts at the slot `first_slot`.
    ///
    /// An edge gives at most two entries, so the blocks never overtake the edges still unread.
    fn deal(self, ends: &mut [u32], first_slot: usize, direction: Direction) -> Vec<Pile> {
        let mut trays = vec![[0; BLOCK]; self.count()];
        let (mut entries, mut bands_of_blocks) = (vec![0; self.count()], Vec::new());
        let mut put = |ends: &mut [u32], node: u32, neighbour: u32| {
            let band = (node >> self.low_bits) as usize;
            let (tray, filled) = (&mut trays[band], &mut entries[band]);
            tray[*filled % BLOCK] = neighbour << self.low_bits | self.low(node);
            *filled += 1;
            if *filled % BLOCK == 0 {
                write_block(ends, &mut bands_of_blocks, tray, band);
            }
        };
        for at in (0..ends.len()).step_by(2) {
            let (from, to) = (ends[at], ends[at + 1]);
            put(ends, from, to);
            if direction == Direction::Undirected && from != to {
                put(ends, to, from);
            }
        }
        let mut piles = vec![Pile::default(); self.count()];
        for (slot, band) in (first_slot..).zip(bands_of_blocks) {
            piles[band].slots.push(slot);
        }
        for ((pile, tray), entries) in piles.iter_mut().zip(trays).zip(entries) {
            let last = pile.slots.pop().map(|slot| &ends[(slot - first_slot) * BLOCK..][..BLOCK]);
            pile.loose = [last.unwrap_or_default(), &tray[..entries % BLOCK]].concat();
        }
        piles
    }

    /// Sorts a `band` into `entries`, its stretch, and finds where each node's list `ends`.
    fn sort_band(self, band: &Band, entries: &mut [u32], ends: &mut [u32]) {
        let unsorted = band.gather(entries);
        for &entry in &unsorted {
            ends[self.low(entry) as usize] += 1;
        }
        let mut total = 0;
        for cursor in ends.iter_mut() {
            total += std::mem::replace(cursor, total);
        }
        let mut places = [0; RUN];
        for run in unsorted.chunks(RUN) {
            for (place, &entry) in places.iter_mut().zip(run) {
                let cursor = &mut ends[self.low(entry) as usize];
                (*place, *cursor) = (*cursor, *cursor + 1);
            }
            for (&place, &entry) in places.iter().zip(run) {
                entries[place as usize] = entry >> self.low_bits;
            }
        }
        ends.iter_mut().for_each(|end| *end += band.stretch.start as u32);
    }
}

#[cold]
fn write_block(share: &mut [u32], bands_of_blocks: &mut Vec<usize>, tray: &Block, band: usize) {
    share.as_chunks_mut().0[bands_of_blocks.len()] = *tray;
    bands_of_blocks.push(band);
}

/// The entries that one share of the edges gave to one band.
#[derive(Clone, Default)]
struct Pile {
    /// Where its blocks were written, counted in blocks.
    slots: Vec<usize>,
    /// The entries after those: the last block and the tray. With a block held back, the others
    /// fit into the whole slots of the band's stretch, wherever that starts.
    loose: Vec<u32>,
}

impl Pile {
    fn len(&self) -> usize {
        self.slots.len() * BLOCK + self.loose.len()
    }
}

/// A band's place in the finished array, and its entries, share by share.
struct Band {
    stretch: Range<usize>,
    piles: Vec<Pile>,
}

impl Band {
    fn first_slot(&self) -> usize {
        self.stretch.start.div_ceil(BLOCK)
    }

    /// All its entries in their first order, once its blocks have been collected into `stretch`.
    fn gather(&self, stretch: &[u32]) -> Vec<u32> {
        let lead = self.first_slot() * BLOCK - self.stretch.start;
        let mut blocks = stretch.get(lead..).unwrap_or_default();
        let mut entries = Vec::with_capacity(stretch.len());
        for pile in &self.piles {
            let (own, later) = blocks.split_at(pile.slots.len() * BLOCK);
            entries.extend_from_slice(own);
            entries.extend_from_slice(&pile.loose);
            blocks = later;
        }
        entries
    }
}

/// Moves the blocks of each band to the first whole slots of its stretch.
///
/// A block that moves leaves its slot to another, and so on, so the moves form separate chains.
fn collect_blocks(slots: &mut [Block], bands: &[Band], threads: usize) {
    let mut sources = vec![None; slots.len()];
    let mut is_occupied = vec![false; slots.len()];
    for band in bands {
        let blocks = band.piles.iter().flat_map(|pile| &pile.slots);
        for (home, &slot) in (band.first_slot()..).zip(blocks) {
            (sources[home], is_occupied[slot]) = (Some(slot), true);
        }
    }
    // Once every chain that starts at an empty slot is taken, only rings are left.
    let (empty, occupied): (Vec<_>, Vec<_>) =
        (0..slots.len()).partition(|&slot| !is_occupied[slot]);
    let mut slots: Vec<Option<&mut Block>> = slots.iter_mut().map(Some).collect();
    let chains = empty.into_iter().chain(occupied).map(|first| {
        let chain = std::iter::successors(Some(first), |&slot| sources[slot]);
        chain.map_while(|slot| slots[slot].take()).collect::<Vec<_>>()
    });
    parallel::map(threads, chains.filter(|chain| chain.len() > 1), |chain| {
        let first = *chain[0];
        let last = chain.into_iter().reduce(|home, source| {
            *home = *source;
            source
        });
        *last.expect("two slots or more") = first;
    });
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
