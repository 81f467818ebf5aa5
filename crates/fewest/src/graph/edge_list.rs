//! Edges as they are read, before the nodes are numbered.
//!
//! An end of an edge is one 32-bit id. A name that is a plain number below 2^31, as in nearly every
//! large file, is its own id, so reading it touches no table. Any other name is a *word*.
//!
//! ```text
//! 0nnn…n   the number n
//! 1www…w   word w: of the batch at first, then of the list's dictionary
//! 1111…1   nobody: the far end of an entry that only says that a node exists
//! ```

use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::dispatch;

use super::adjacency::Adjacency;
use super::cost::Column;
use super::names::{Dictionary, Names, Words, small_number};
use super::weight::Weight;
use super::{Direction, Graph, memory, numbering};
use crate::{Error, cpu};

pub(super) const WORD: u32 = 1 << 31;
pub(super) const NOBODY: u32 = u32::MAX;

/// A run of edges that one thread can read without the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Batch {
    pub(super) ends: Vec<[u32; 2]>,
    /// One for each edge, or none at all.
    pub(super) weights: Vec<Weight>,
    words: Words,
    lone_nodes: usize,
}

impl Batch {
    pub(super) fn edge(&mut self, from: &str, to: &str) {
        let ends = [self.id(from), self.id(to)];
        self.ends.push(ends);
    }

    /// Says that a node exists, whether or not an edge mentions it.
    pub(super) fn node(&mut self, name: &str) {
        let id = self.id(name);
        self.ends.push([id, NOBODY]);
        self.lone_nodes += 1;
    }

    fn id(&mut self, name: &str) -> u32 {
        small_number(name).unwrap_or_else(|| WORD | self.words.push(name))
    }
}

/// All the edges of a graph.
#[derive(Clone, Debug, Default)]
pub(super) struct EdgeList {
    ends: Vec<[u32; 2]>,
    weights: Vec<Weight>,
    dictionary: Dictionary,
    lone_nodes: usize,
    /// The least and the greatest id.
    extent: Option<[u32; 2]>,
    declared: Option<Range<u32>>,
}

impl EdgeList {
    pub(super) fn append(&mut self, mut batch: Batch) -> Result<(), Error> {
        if self.ends.len() + batch.ends.len() > Graph::MAX_EDGES
            || self.dictionary.len() + batch.words.iter().len() > Graph::MAX_NODES
        {
            return Err(too_large());
        }
        let ids = batch.ends.as_flattened_mut();
        let words = self.dictionary.intern_all(&batch.words);
        if !words.is_empty() {
            for id in ids.iter_mut().filter(|id| (WORD..NOBODY).contains(id)) {
                *id = WORD | words[(*id - WORD) as usize];
            }
        }
        if let Some(&first) = ids.first() {
            // Adding one wraps `NOBODY` round to 0, where it is never the greatest.
            let [least, greatest] = self.extent.unwrap_or([first; 2]);
            let widen = |(least, beyond): (u32, u32), &id: &u32| {
                (least.min(id), beyond.max(id.wrapping_add(1)))
            };
            // The baseline has no instruction for the least of unsigned lanes.
            let (least, beyond) =
                dispatch!(cpu::level(), _ => ids.iter().fold((least, greatest + 1), widen));
            self.extent = Some([least, beyond - 1]);
        }
        memory::extend(&mut self.ends, &batch.ends);
        self.weights.append(&mut batch.weights);
        self.lone_nodes += batch.lone_nodes;
        Ok(())
    }

    /// Makes room for `more` edges on huge pages, which the graph keeps if it is built in place.
    ///
    /// They speed up every search a little, but in a virtual machine fresh ones can take longer to
    /// touch than a file takes to read. So the readers, which mostly serve one search, go without.
    pub(super) fn reserve_for_many_searches(&mut self, more: usize) {
        memory::reserve(&mut self.ends, more);
    }

    pub(super) fn edge_count(&self) -> usize {
        self.ends.len() - self.lone_nodes
    }

    /// The number of entries that only say that a node exists.
    pub(super) fn lone_nodes(&self) -> usize {
        self.lone_nodes
    }

    /// Makes the last edge the first, with its weight if weights are kept.
    pub(super) fn move_last_to_front(&mut self) {
        self.ends.rotate_right(1);
        if !self.weights.is_empty() {
            self.weights.rotate_right(1);
        }
    }

    /// Adds the reverse of every edge. There are no lone nodes.
    pub(super) fn add_reverses(&mut self) -> Result<(), Error> {
        let ends = self.ends.iter().map(|&[from, to]| [to, from]).collect();
        self.append(Batch { ends, weights: self.weights.clone(), ..Batch::default() })
    }

    /// Whether every node so far is named by a number of `range`.
    pub(super) fn fits(&self, range: &Range<u32>) -> bool {
        self.extent.is_none_or(|extent| extent.iter().all(|id| range.contains(id)))
    }

    /// Makes the nodes exactly those of `range`, which every id [`fits`](Self::fits).
    pub(super) fn declare(&mut self, range: Range<u32>) {
        debug_assert!(self.fits(&range));
        self.declared = Some(range);
    }

    /// The graph of these edges, which has weights if `weighted`.
    pub(super) fn into_graph(
        mut self,
        direction: Direction,
        weighted: bool,
        threads: usize,
    ) -> Result<Graph, Error> {
        let ids = self.ends.as_flattened_mut();
        let names = match (self.declared, self.extent) {
            (Some(range), _) => numbering::within(ids, range),
            (None, None) => Names::Range(0..0),
            (None, Some(extent)) if extent[1] < WORD => numbering::by_value(ids, extent, threads),
            (None, Some(_)) => numbering::by_mention(ids, self.dictionary),
        };
        if names.len() > Graph::MAX_NODES {
            return Err(too_large());
        }
        if self.lone_nodes > 0 {
            self.ends.retain(|&[_, to]| to != NOBODY);
        }
        let edge_count = self.ends.len();
        let (outgoing, weights) = if weighted {
            let outgoing = Adjacency::new(names.len(), &self.ends, direction, threads);
            let weights = Column::of_weights(&self.weights, &outgoing, &self.ends, direction)?;
            (outgoing, Some(weights))
        } else {
            (Adjacency::consuming(names.len(), self.ends, direction, threads), None)
        };
        Ok(Graph {
            names,
            direction,
            edge_count,
            outgoing,
            incoming: OnceLock::new(),
            weights,
            spares: Default::default(),
        })
    }
}

pub(super) fn too_large() -> Error {
    let (nodes, edges) = (Graph::MAX_NODES, Graph::MAX_EDGES);
    Error::new(format!("a graph may have at most {nodes} nodes and {edges} edges"))
}
