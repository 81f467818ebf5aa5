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

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::dispatch;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use super::adjacency::Adjacency;
use super::cost::Column;
use super::dictionary::{Dictionary, Words};
use super::names::{Names, small_number};
use super::numbering::{NOBODY, WORD};
use super::weight::Weight;
use super::{Direction, Distance, Graph, memory, numbering};
use crate::{Error, cpu};

/// A run of edges that one thread can read without the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Batch {
    pub(crate) ends: Vec<[u32; 2]>,
    /// One for each edge, or none at all.
    pub(crate) weights: Vec<Weight>,
    words: Words,
    lone_nodes: usize,
}

impl Batch {
    pub(crate) fn edge(&mut self, from: &str, to: &str) {
        let ends = [self.id(from), self.id(to)];
        self.ends.push(ends);
    }

    /// Says that a node exists, whether or not an edge mentions it.
    pub(crate) fn node(&mut self, name: &str) {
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
pub(crate) struct EdgeList {
    ends: Vec<[u32; 2]>,
    weights: Vec<Weight>,
    dictionary: Dictionary,
    lone_nodes: usize,
    /// The least and the greatest id.
    extent: Option<[u32; 2]>,
    declared: Option<Range<u32>>,
}

impl EdgeList {
    pub(crate) fn append(&mut self, mut batch: Batch) -> Result<(), Error> {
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
    pub(crate) fn reserve_for_many_searches(&mut self, more: usize) {
        memory::reserve(&mut self.ends, more);
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.ends.len() - self.lone_nodes
    }

    /// The ids of each edge's ends.
    pub(crate) fn edges(&self) -> impl Iterator<Item = [u32; 2]> + Clone {
        self.ends.iter().copied().filter(|&[_, to]| to != NOBODY)
    }

    /// A list of only these `edges`, whose nodes are all numbers.
    pub(crate) fn part(&self, edges: Range<usize>) -> Self {
        let ends: Vec<_> = self.edges().skip(edges.start).take(edges.len()).collect();
        let weights = self.weights.get(edges).unwrap_or_default().to_vec();
        let ids = || ends.as_flattened().iter().copied();
        let extent = ids().min().zip(ids().max()).map(<[u32; 2]>::from);
        Self { ends, weights, extent, ..Self::default() }
    }

    /// Adds the reverse of each edge that `goes_back`.
    pub(crate) fn add_reverses(
        &mut self,
        goes_back: impl Iterator<Item = bool>,
    ) -> Result<(), Error> {
        let (mut ends, mut weights) = (Vec::new(), Vec::new());
        for (at, ([from, to], _)) in
            self.edges().zip(goes_back).enumerate().filter(|(_, (_, it))| *it)
        {
            ends.push([to, from]);
            weights.extend(self.weights.get(at));
        }
        self.append(Batch { ends, weights, ..Batch::default() })
    }

    /// Makes one edge of those with the same ends, whose weight is their sum. No node is lone.
    pub(crate) fn add_up_repeats(&mut self) -> Result<(), Error> {
        let by_column = |&[from, to]: &[u32; 2]| [to, from];
        if self.weights.is_empty()
            || self.ends.is_sorted_by(|one, other| one < other)
            || self.ends.is_sorted_by(|one, other| by_column(one) < by_column(other))
        {
            return Ok(());
        }
        let mut sums = IndexMap::<_, Weight, foldhash::fast::RandomState>::default();
        for (&ends, &weight) in self.ends.iter().zip(&self.weights) {
            let sum = sums.get(&ends).map_or(Ok(weight), |sum| sum.plus(weight))?;
            sums.insert(ends, sum);
        }
        (self.ends, self.weights) = sums.into_iter().unzip();
        Ok(())
    }

    /// Whether two nodes are joined each way, and the lightest edge differs between the ways.
    pub(crate) fn has_lopsided_pair(&self) -> bool {
        let edges = || self.edges().zip(&self.weights).filter(|([from, to], _)| from != to);
        // Two bits for each hash of a pair, one for each way, rule out nearly all pairs cheaply.
        let mut met = vec![0_u64; (self.weights.len() / 8).next_power_of_two()];
        let (hasher, words) = (foldhash::fast::FixedState::default(), met.len());
        let place = |[from, to]: [u32; 2]| {
            let hash = hasher.hash_one([from.min(to), from.max(to)]) as usize;
            (hash / 32 % words, hash % 32 * 2)
        };
        for (ends, _) in edges() {
            let (word, shift) = place(ends);
            met[word] |= 1 << (shift + usize::from(ends[0] < ends[1]));
        }
        let is_met_both_ways = |&(ends, _): &(_, _)| met[place(ends).0] >> place(ends).1 & 3 == 3;
        let mut lightest = HashMap::<[u32; 2], Distance>::default();
        for (ends, weight) in edges().filter(is_met_both_ways) {
            let least = lightest.entry(ends).or_insert(weight.value());
            *least = weight.value().min(*least);
        }
        lightest
            .iter()
            .any(|(&[from, to], one)| lightest.get(&[to, from]).is_some_and(|other| one != other))
    }

    /// Whether a node has this name, which is no plain number.
    pub(crate) fn has_word(&self, name: &str) -> bool {
        self.dictionary.find(name).is_some()
    }

    /// A node without edges that has a name, where every edge is between numbers.
    pub(crate) fn word_among_numbers(&self) -> Option<&str> {
        let are_numbered = || self.edges().flatten().all(|id| id < WORD);
        self.dictionary.iter().next().filter(|_| are_numbered())
    }

    /// A number that is a node, and another node with `.0` after it.
    pub(crate) fn respelt_number(&self) -> Option<u32> {
        let words = (0..self.dictionary.len()).map(|word| self.dictionary.get(word));
        let stems: HashSet<u32> =
            words.filter_map(|word| small_number(word.strip_suffix(".0")?)).collect();
        let ids = if stems.is_empty() { &[] } else { self.ends.as_flattened() };
        ids.iter().copied().find(|id| stems.contains(id))
    }

    /// Whether every node so far is named by a number of `range`.
    pub(crate) fn fits(&self, range: &Range<u32>) -> bool {
        self.extent.is_none_or(|extent| extent.iter().all(|id| range.contains(id)))
    }

    /// Makes the nodes exactly those of `range`, which every id [`fits`](Self::fits).
    pub(crate) fn declare(&mut self, range: Range<u32>) {
        debug_assert!(self.fits(&range));
        self.declared = Some(range);
    }

    /// The graph of these edges, which has weights if `weighted`.
    pub(crate) fn into_graph(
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

pub(crate) fn too_large() -> Error {
    let (nodes, edges) = (Graph::MAX_NODES, Graph::MAX_EDGES);
    Error::new(format!("a graph may have at most {nodes} nodes and {edges} edges"))
}
