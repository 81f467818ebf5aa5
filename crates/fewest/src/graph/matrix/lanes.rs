//! Up to 64 breadth-first searches in one pass (Then and others, 2014).
//!
//! Each search owns a *lane*: one bit of a word that every node has. An edge carries all the lanes
//! of its node at once, so searches that reach a node in the same layer share the work on it.

use crate::Limit;
use crate::graph::adjacency::Adjacency;
use crate::graph::spares::Spares;
use crate::graph::tree::NONE;
use crate::limits::Meter;

pub(super) const LANES: usize = u64::BITS as usize;
/// A layer with an edge for every so many nodes of the graph is *wide*: it is cheaper to look at
/// all nodes afterwards than to note, at each edge, which were touched.
const NODES_PER_WIDE_EDGE: usize = 4;

pub(super) struct Lanes<'graph> {
    adjacency: &'graph Adjacency,
    /// The first column of each node, if it has one.
    column_of: Vec<u32>,
    /// Each column that repeats an earlier one, and that one.
    repeats: Vec<(usize, usize)>,
    width: usize,
    spares: Spares<Words>,
}

/// For each node, the lanes that have reached it, and those that touch it from the last layer.
struct Words {
    seen: Vec<u64>,
    touched: Vec<u64>,
}

impl<'graph> Lanes<'graph> {
    pub(super) fn new(adjacency: &'graph Adjacency, columns: &[u32]) -> Self {
        let (mut column_of, mut repeats) = (vec![NONE; adjacency.node_count()], Vec::new());
        for (column, &node) in columns.iter().enumerate() {
            match column_of[node as usize] {
                NONE => column_of[node as usize] = column as u32,
                first => repeats.push((column, first as usize)),
            }
        }
        Self { adjacency, column_of, repeats, width: columns.len(), spares: Spares::default() }
    }

    /// The row of each of `starts`, of which there are at most [`LANES`], one after another.
    /// A node is a state once, however many lanes reach it.
    pub(super) fn rows(&self, starts: &[u32], meter: &Meter) -> Result<Vec<u32>, Limit> {
        let mut rows = vec![NONE; starts.len() * self.width];
        let nodes = self.column_of.len();
        let new = || Words { seen: vec![0; nodes], touched: vec![0; nodes] };
        self.spares.lend(new, |words| {
            let searched = self.search(starts, words, &mut rows, meter.clone());
            words.seen.fill(0);
            searched
        })?;
        for first in (0..starts.len()).map(|lane| lane * self.width) {
            let row = &mut rows[first..][..self.width];
            self.repeats.iter().for_each(|&(column, first)| row[column] = row[first]);
        }
        Ok(rows)
    }

    fn search(
        &self,
        starts: &[u32],
        Words { seen, touched }: &mut Words,
        rows: &mut [u32],
        mut meter: Meter,
    ) -> Result<(), Limit> {
        let (mut candidates, mut layer) = (starts.to_vec(), Vec::new());
        (0..).zip(starts).for_each(|(lane, &start)| touched[start as usize] |= 1 << lane);
        let mut unfilled = starts.len() * (self.width - self.repeats.len());
        for distance in 0.. {
            let (mut states, mut edges) = (0, 0);
            for node in candidates.drain(..) {
                let at = node as usize;
                let lanes = std::mem::take(&mut touched[at]) & !seen[at];
                if lanes != 0 {
                    states += u64::from(seen[at] == 0);
                    seen[at] |= lanes;
                    unfilled -= self.write(distance, node, lanes, rows);
                    edges += self.adjacency.entries(node).len();
                    layer.push((node, lanes));
                }
            }
            meter.spend(states)?;
            if edges == 0 || unfilled == 0 {
                break;
            }
            if edges * NODES_PER_WIDE_EDGE >= seen.len() {
                self.spread(&mut layer, |next, lanes| touched[next as usize] |= lanes);
                candidates.extend(0..seen.len() as u32);
            } else {
                self.spread(&mut layer, |next, lanes| {
                    let touched = &mut touched[next as usize];
                    candidates.extend((*touched == 0).then_some(next));
                    *touched |= lanes;
                });
            }
            meter.check()?;
        }
        Ok(())
    }

    /// Empties `layer`, and shows `touch` the far end of each of its edges with the lanes on it.
    #[inline]
    fn spread(&self, layer: &mut Vec<(u32, u64)>, mut touch: impl FnMut(u32, u64)) {
        for (node, lanes) in layer.drain(..) {
            self.adjacency.neighbours(node).iter().for_each(|&next| touch(next, lanes));
        }
    }

    /// Writes `distance` in the column of `node` for each of `lanes`, and returns how many times.
    #[inline]
    fn write(&self, distance: u32, node: u32, mut lanes: u64, rows: &mut [u32]) -> usize {
        let column = self.column_of[node as usize];
        let written = if column == NONE { 0 } else { lanes.count_ones() as usize };
        for _ in 0..written {
            rows[lanes.trailing_zeros() as usize * self.width + column as usize] = distance;
            lanes &= lanes - 1;
        }
        written
    }
}
