//! The distance from the nearest start to every node.

use super::cost::{Column, Cost, Scale, with_units};
use super::tree::{NONE, Tree};
use super::weighted::Arcs;
use super::{Distance, Node, Path, Query, layers};
use crate::limits::Meter;
use crate::{Limit, Limits};

/// Each node's distance from the nearest start, and the node before it on a shortest path.
///
/// ```
/// use fewest::graph::{Direction, Graph, Query};
/// let graph = Graph::from_numbered_edges(Direction::Directed, 4, [(0, 1), (1, 2)], None)?;
/// let distances = Query::new(&graph, graph.node_at(0), [])?.distances(&fewest::Limits::new())?;
/// assert_eq!(distances.moves(), Some(&[0, 1, 2, -1][..]));
/// let node = graph.node("2")?;
/// assert_eq!((distances.distance(node), distances.previous(node)), (Some(2.into()), graph.node_at(1)));
/// assert_eq!(distances.path_to(node).unwrap().states().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    pub(super) distance: Column,
    previous: Vec<u32>,
}

impl Distances {
    fn new<Unit: Cost>(tree: Tree<Unit>, scale: Scale) -> Self {
        Self {
            distance: Column { values: Unit::values(tree.distance), scale },
            previous: tree.previous,
        }
    }

    /// The distance to `node`; `None` if no path leads there.
    #[inline]
    pub fn distance(&self, node: Node) -> Option<Distance> {
        self.distance.get(node.index())
    }

    /// The node before `node`; `None` for a start, and if no path leads there.
    pub fn previous(&self, node: Node) -> Option<Node> {
        self.previous.get(node.index()).filter(|&&before| before != NONE).copied().map(Node)
    }

    /// The shortest path that [`previous`](Self::previous) leads back along.
    pub fn path_to(&self, node: Node) -> Option<Path> {
        let distance = self.distance(node)?;
        let mut nodes: Vec<_> =
            std::iter::successors(Some(node), |&at| self.previous(at)).collect();
        nodes.reverse();
        Some(Path::with_distance(nodes, distance))
    }

    /// Every distance by [`Node::index`], -1 if unreached. `None` if any weight is not 0 or 1.
    pub fn moves(&self) -> Option<&[i32]> {
        self.distance.moves()
    }

    /// Every distance by [`Node::index`] as the nearest float, infinite if unreached.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// let graph = Graph::from_edges(Direction::Directed, [("a", "b"), ("c", "a")])?;
    /// let found = Query::named(&graph, ["a"], [])?.distances(&fewest::Limits::new())?;
    /// assert_eq!(found.to_f64s(), [0.0, 1.0, f64::INFINITY]);
    /// assert_eq!(found.previous_indices(), [-1, 0, -1]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn to_f64s(&self) -> Vec<f64> {
        let float = |index| self.distance.get(index).map_or(f64::INFINITY, Distance::to_f64);
        (0..self.previous.len()).map(float).collect()
    }

    /// The index of every node's [`previous`](Self::previous), -1 where there is none.
    pub fn previous_indices(&self) -> &[i32] {
        bytemuck::cast_slice(&self.previous)
    }
}

impl Query<'_> {
    /// The distance from the nearest start to every node. The goals play no part.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// let graph = Graph::from_edges(Direction::Undirected, [("a", "b"), ("b", "c"), ("c", "d")])?;
    /// let distances = Query::named(&graph, ["a", "d"], [])?.distances(&fewest::Limits::new())?;
    /// assert_eq!(distances.moves(), Some(&[0, 1, 1, 0][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The search gave up at one of the `limits`.
    pub fn distances(&self, limits: &Limits) -> Result<Distances, Limit> {
        self.search(&[], None, limits.thread_count(), &mut limits.meter())
    }

    /// As [`distances`](Self::distances), but the search stops at `most`: no node further away is
    /// reached.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// let graph = Graph::from_edges(Direction::Undirected, [("a", "b"), ("b", "c"), ("c", "d")])?;
    /// let near = Query::named(&graph, ["a"], [])?.distances_within(2.into(), &fewest::Limits::new())?;
    /// assert_eq!(near.moves(), Some(&[0, 1, 2, -1][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The search gave up at one of the `limits`.
    pub fn distances_within(&self, most: Distance, limits: &Limits) -> Result<Distances, Limit> {
        self.search(&[], Some(most), limits.thread_count(), &mut limits.meter())
    }

    /// Distances up to `most`, which are final as far as the nearest of `goals`.
    pub(super) fn search(
        &self,
        goals: &[u32],
        most: Option<Distance>,
        threads: usize,
        meter: &mut Meter,
    ) -> Result<Distances, Limit> {
        let (graph, ends) = (self.graph, [&self.starts, goals]);
        let most = |scale: Scale| most.map_or(u128::MAX, |most| most.in_units_of(scale.exponent()));
        let Some(Column { values, scale }) = &graph.weights else {
            let tree = layers::search(graph, ends, most(Scale::Moves), threads, meter)?;
            return Ok(Distances::new(tree, Scale::Moves));
        };
        with_units!(values, weights => {
            let tree = Arcs { adjacency: &graph.outgoing, weights }.tree(ends, most(*scale), meter)?;
            Ok(Distances::new(tree, *scale))
        })
    }
}
