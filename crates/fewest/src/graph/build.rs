//! Graphs from a program's own data: named edges, numbered edges and sparse matrices.

use super::edge_list::{self, Batch, EdgeList};
use super::weight::Weight;
use super::{Direction, Graph};
use crate::{Error, Limits};

/// Edges that a builder holds with their names spelt out before it looks the names up.
const BATCH: usize = 1 << 12;

/// Collects named nodes and edges for a [`Graph`].
///
/// If any edge has a weight, the graph has weights, and an edge without one weighs 1.
///
/// ```
/// use fewest::graph::{Builder, Direction};
/// let mut roads = Builder::new(Direction::Undirected);
/// roads.weighted_edge("Omsk", "Perm", 1270.5)?.edge("Perm", "Ufa")?.node("Dikson")?;
/// assert_eq!(roads.build()?.node_count(), 4);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Builder {
    direction: Direction,
    weighted: bool,
    list: EdgeList,
    batch: Batch,
}

impl Builder {
    /// A builder with no nodes.
    pub fn new(direction: Direction) -> Self {
        Self { direction, weighted: false, list: EdgeList::default(), batch: Batch::default() }
    }

    /// Adds a node, unless it is there already.
    ///
    /// # Errors
    ///
    /// The graph has grown too large.
    pub fn node(&mut self, name: &str) -> Result<&mut Self, Error> {
        self.batch.node(name);
        self.flush_if_full()
    }

    /// Adds an edge, and its nodes if they are new.
    ///
    /// # Errors
    ///
    /// The graph has grown too large.
    pub fn edge(&mut self, from: &str, to: &str) -> Result<&mut Self, Error> {
        self.batch.edge(from, to);
        if self.weighted {
            self.batch.weights.push(Weight::whole(1));
        }
        self.flush_if_full()
    }

    /// Adds an edge whose weight is the shortest decimal that rounds to `weight`.
    ///
    /// # Errors
    ///
    /// The weight is negative or not finite, or the graph has grown too large.
    pub fn weighted_edge(&mut self, from: &str, to: &str, weight: f64) -> Result<&mut Self, Error> {
        self.edge_of_weight(from, to, Weight::of_float(weight)?)
    }

    /// As [`weighted_edge`](Self::weighted_edge), for a weight in digits that no float holds.
    ///
    /// ```
    /// let mut builder = fewest::graph::Builder::new(fewest::graph::Direction::Directed);
    /// builder.written_edge("a", "b", "9007199254740993")?;
    /// let graph = builder.build()?;
    /// let (_, weight) = graph.edges_from(graph.node("a")?).next().unwrap();
    /// assert_eq!(weight.to_u64(), Some((1 << 53) + 1));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As that, and if `weight` is not a number.
    pub fn written_edge(&mut self, from: &str, to: &str, weight: &str) -> Result<&mut Self, Error> {
        self.edge_of_weight(from, to, Weight::parse(weight)?)
    }

    fn edge_of_weight(&mut self, from: &str, to: &str, weight: Weight) -> Result<&mut Self, Error> {
        if !std::mem::replace(&mut self.weighted, true) {
            self.flush()?;
            self.batch.weights.resize(self.list.edge_count(), Weight::whole(1));
        }
        self.batch.edge(from, to);
        self.batch.weights.push(weight);
        self.flush_if_full()
    }

    /// The graph.
    ///
    /// # Errors
    ///
    /// The graph is too large, or its weights are too far apart to be added exactly.
    pub fn build(mut self) -> Result<Graph, Error> {
        self.flush()?;
        self.list.into_graph(self.direction, self.weighted, Limits::new().thread_count())
    }

    fn flush_if_full(&mut self) -> Result<&mut Self, Error> {
        if self.batch.ends.len() >= BATCH {
            self.flush()?;
        }
        Ok(self)
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.list.reserve_for_many_searches(self.batch.ends.len());
        self.list.append(std::mem::take(&mut self.batch))
    }
}

impl Graph {
    /// The graph of these edges between named nodes. A [`Builder`] adds weights and isolated nodes.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph};
    /// let graph = Graph::from_edges(Direction::Directed, [("a", "b"), ("b", "c")])?;
    /// assert_eq!((graph.node_count(), graph.edge_count()), (3, 2));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The graph is too large.
    pub fn from_edges<Name: AsRef<str>>(
        direction: Direction,
        edges: impl IntoIterator<Item = (Name, Name)>,
    ) -> Result<Self, Error> {
        let mut builder = Builder::new(direction);
        for (from, to) in edges {
            builder.edge(from.as_ref(), to.as_ref())?;
        }
        builder.build()
    }

    /// The graph of the nodes `0..nodes` and these edges, with a weight for each if any are given.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph};
    /// let graph = Graph::from_numbered_edges(Direction::Directed, 5, [(0, 4)], Some(&[2.5]))?;
    /// assert_eq!((graph.node_count(), graph.is_weighted()), (5, true));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An edge names a node out of range, a weight is negative or not finite, there are not as many
    /// weights as edges, they are too far apart to be added exactly, or the graph is too large.
    pub fn from_numbered_edges(
        direction: Direction,
        nodes: usize,
        edges: impl IntoIterator<Item = (usize, usize)>,
        weights: Option<&[f64]>,
    ) -> Result<Self, Error> {
        if nodes > Self::MAX_NODES {
            return Err(edge_list::too_large());
        }
        let (mut list, mut batch) = (EdgeList::default(), Batch::default());
        for (from, to) in edges {
            if from.max(to) >= nodes {
                let message = format!("the edge ({from}, {to}) does not fit {nodes} nodes");
                return Err(Error::new(message).with_help("nodes are numbered from 0"));
            }
            batch.ends.push([from as u32, to as u32]);
            if batch.ends.len() == BATCH {
                list.reserve_for_many_searches(BATCH);
                list.append(std::mem::take(&mut batch))?;
            }
        }
        let edges = list.edge_count() + batch.ends.len();
        if let Some(weights) = weights {
            if weights.len() != edges {
                return Err(Error::new(format!("{edges} edges have {} weights", weights.len())));
            }
            let exact = weights.iter().map(|&weight| Weight::of_float(weight));
            batch.weights = exact.collect::<Result<_, _>>()?;
        }
        list.append(batch)?;
        list.declare(0..nodes as u32);
        list.into_graph(direction, weights.is_some(), Limits::new().thread_count())
    }

    /// The graph of a square matrix in compressed sparse rows: SciPy's `indptr`, `indices` and
    /// `data`. Every stored entry is an edge, even one of weight zero.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph};
    /// let graph = Graph::from_csr(Direction::Directed, &[0, 2, 3, 3], &[1, 2, 2], None)?;
    /// assert_eq!((graph.node_count(), graph.edge_count()), (3, 3));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The offsets do not rise from 0 to the number of targets, a target is negative, or as for
    /// [`from_numbered_edges`](Self::from_numbered_edges).
    pub fn from_csr<Index: Copy + TryInto<usize>>(
        direction: Direction,
        offsets: &[Index],
        targets: &[Index],
        weights: Option<&[f64]>,
    ) -> Result<Self, Error> {
        let offsets: Option<Vec<usize>> = offsets.iter().map(|&at| at.try_into().ok()).collect();
        let ends = (Some(&0), Some(&targets.len()));
        let offsets = offsets
            .filter(|offsets| offsets.is_sorted() && (offsets.first(), offsets.last()) == ends)
            .ok_or_else(|| Error::new("the offsets must rise from 0 to the number of targets"))?;
        if targets.iter().any(|&target| target.try_into().is_err()) {
            return Err(Error::new("a target is negative").with_help("nodes are numbered from 0"));
        }
        let edges = offsets.windows(2).enumerate().flat_map(|(from, row)| {
            targets[row[0]..row[1]].iter().filter_map(move |&to| Some((from, to.try_into().ok()?)))
        });
        Self::from_numbered_edges(direction, offsets.len() - 1, edges, weights)
    }
}
