//! A graph: its nodes, their names, and the edges out of each.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use super::adjacency::Adjacency;
use super::both_ends::Side;
use super::cost::Column;
use super::names::Names;
use super::spares::Spares;
use super::{Direction, Distance};
use crate::Error;
use crate::error::quote;

/// A node of a [`Graph`]: its place, from 0, in the graph's order of nodes.
///
/// The order is numeric where every name is a number, and otherwise that of first mention.
///
/// ```
/// use fewest::graph::{Direction, Graph};
/// let graph = Graph::from_edges(Direction::Directed, [("30", "7")])?;
/// assert_eq!(graph.node("30")?.index(), 1);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(super) u32);

impl Node {
    /// The node's place in flat arrays such as [`Distances::moves`](super::Distances::moves).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Named nodes and the edges between them. Loops, repeated edges and isolated nodes are fine.
///
/// Distances are sums of weights if the graph has weights, and numbers of moves otherwise.
/// Any number of threads may search one graph at once.
///
/// ```
/// use fewest::graph::{Direction, Graph};
/// let graph = Graph::from_edges(Direction::Undirected, [("a", "c"), ("b", "a")])?;
/// let beside: Vec<_> = graph.neighbours(graph.node("a")?).map(|node| graph.name(node)).collect();
/// assert_eq!(beside, ["c", "b"]);
/// assert_eq!((graph.node_count(), graph.edge_count()), (3, 2));
/// assert_eq!((graph.direction(), graph.is_weighted()), (Direction::Undirected, false));
/// assert_eq!(graph.nodes().last(), graph.node_at(2));
/// # Ok::<(), fewest::Error>(())
/// ```
pub struct Graph {
    pub(super) names: Names,
    pub(super) direction: Direction,
    pub(super) edge_count: usize,
    pub(super) outgoing: Adjacency,
    /// A directed graph's edges reversed, built when a search first needs them.
    pub(super) incoming: OnceLock<Adjacency>,
    /// The weight of each entry of `outgoing`.
    pub(super) weights: Option<Column>,
    pub(super) spares: Spares<[Side; 2]>,
}

impl Graph {
    /// The most nodes that a graph may have.
    pub const MAX_NODES: usize = 2_000_000_000;
    /// The most edges that a graph may have.
    pub const MAX_EDGES: usize = 2_000_000_000;

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.outgoing.node_count()
    }

    /// The number of edges as they were listed, repeats included.
    pub fn edge_count(&self) -> usize {
        self.edge_count
    }

    /// Which ways the edges may be followed.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Whether distances are sums of weights.
    pub fn is_weighted(&self) -> bool {
        self.weights.is_some()
    }

    /// Whether the graph has weights and each is 0 or 1, so that a deque can search it.
    #[cfg(any(test, feature = "replay"))]
    pub(crate) fn is_zero_one(&self) -> bool {
        self.weights.as_ref().is_some_and(|weights| weights.moves().is_some())
    }

    /// Every node, in order.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + Clone + use<> {
        (0..self.node_count() as u32).map(Node)
    }

    /// The node whose [`Node::index`] is `index`.
    pub fn node_at(&self, index: usize) -> Option<Node> {
        (index < self.node_count()).then_some(Node(index as u32))
    }

    /// The node with exactly this name.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph};
    /// let graph = Graph::from_edges(Direction::Directed, [("Omsk", "Kazan")])?;
    /// assert_eq!(graph.node("Kazan")?.index(), 1);
    /// assert_eq!(graph.node("Kazn").unwrap_err().help(), Some("did you mean `Kazan`?"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no such node. The error suggests the nearest name.
    pub fn node(&self, name: &str) -> Result<Node, Error> {
        self.find(name).ok_or_else(|| {
            let error = Error::new(format!("the graph has no node {}", quote(name)));
            match self.names.advice(name) {
                Some(advice) => error.with_help(advice),
                None => error,
            }
        })
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        self.names.find(name).map(Node)
    }

    /// A node's name as the input spelt it; empty for a node that this graph does not have.
    pub fn name(&self, node: Node) -> Cow<'_, str> {
        self.names.get(node.index()).unwrap_or_default()
    }

    /// The nodes one move from `node`, in the order in which their edges were listed.
    pub fn neighbours(&self, node: Node) -> impl ExactSizeIterator<Item = Node> + Clone {
        self.outgoing.targets()[self.entries(node)].iter().map(|&next| Node(next))
    }

    /// [`neighbours`](Self::neighbours), each with the weight of its edge: 1 where there is none.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph};
    /// let graph = Graph::from_numbered_edges(Direction::Directed, 2, [(0, 1)], Some(&[2.5]))?;
    /// let (next, weight) = graph.edges_from(graph.node("0")?).next().unwrap();
    /// assert_eq!((next.index(), weight.to_f64()), (1, 2.5));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn edges_from(&self, node: Node) -> impl ExactSizeIterator<Item = (Node, Distance)> {
        self.neighbours(node).zip(self.entries(node)).map(|(next, entry)| {
            let weight = self.weights.as_ref().and_then(|weights| weights.get(entry));
            (next, weight.unwrap_or(Distance::from(1)))
        })
    }

    /// Refuses a node that is another graph's.
    pub(super) fn check_has(&self, nodes: impl IntoIterator<Item = Node>) -> Result<(), Error> {
        match nodes.into_iter().find(|node| node.index() >= self.node_count()) {
            Some(Node(node)) => Err(Error::new(format!("the graph has no node at index {node}"))),
            None => Ok(()),
        }
    }

    /// The edges into each node.
    pub(super) fn incoming(&self, threads: usize) -> &Adjacency {
        match self.direction {
            Direction::Directed => self.incoming.get_or_init(|| self.outgoing.reversed(threads)),
            Direction::Undirected => &self.outgoing,
        }
    }

    fn entries(&self, node: Node) -> std::ops::Range<usize> {
        if node.index() < self.node_count() { self.outgoing.entries(node.0) } else { 0..0 }
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph")
            .field("nodes", &self.node_count())
            .field("edges", &self.edge_count)
            .field("direction", &self.direction)
            .field("weighted", &self.is_weighted())
            .finish_non_exhaustive()
    }
}
