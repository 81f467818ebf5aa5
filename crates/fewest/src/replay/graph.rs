//! What a graph's recording takes: the search for its weights, and a sketch to draw.

use std::fmt;
use std::ops::Add;

use foldhash::HashSet;

use super::Setup;
use super::search::Method;
use super::trace::{State, Trace};
use crate::graph::{Direction, Distance, Graph, Node, Query};
use crate::search::Weighted;
use crate::search::plain::{dijkstra, zero_one};
use crate::{Error, Limits};

/// A graph within both of these is drawn whole, with its edges.
const DRAWN_NODES: usize = 80;
const DRAWN_EDGES: usize = 400;

/// What is kept of a graph, which may be huge.
#[derive(Clone, Debug)]
pub(super) struct Sketch {
    pub(super) nodes: usize,
    pub(super) edges: usize,
    pub(super) is_directed: bool,
    /// For a small graph, every move with its cost. A state's number is then its node's.
    pub(super) moves: Option<Vec<(usize, usize, String)>>,
}

impl Sketch {
    pub(super) fn of(query: &Query<'_>) -> Self {
        let graph = query.graph();
        let (nodes, edges) = (graph.node_count(), graph.edge_count());
        let moves_from = |from: Node| {
            let edges = graph.edges_from(from);
            edges.map(move |(to, cost)| (from.index(), to.index(), cost.to_string()))
        };
        let is_small = nodes <= DRAWN_NODES && edges <= DRAWN_EDGES;
        Self {
            nodes,
            edges,
            is_directed: graph.direction() == Direction::Directed,
            moves: is_small.then(|| graph.nodes().flat_map(moves_from).collect()),
        }
    }
}

pub(super) fn trace(
    query: &Query<'_>,
    sketch: &Sketch,
    method: Method,
    setup: Setup,
    limits: &Limits,
) -> Result<Trace, Error> {
    let (graph, starts) = (query.graph(), query.starts());
    let goals: HashSet<Node> = query.goals().filter(|_| !setup.no_goal).collect();
    let is_goal = |node: &Node| goals.contains(node);
    let describe = |node| State::Named(graph.name(node).into());
    let known = graph.nodes().take_while(|_| sketch.moves.is_some());
    match method {
        Method::Deque => Trace::record(known, is_goal, describe, |is_goal, observe| {
            zero_one(graph, starts, is_goal, limits, observe)
        }),
        Method::Heap => Trace::record(known, is_goal, describe, |is_goal, observe| {
            dijkstra(&Weights(graph), starts, is_goal, limits, observe)
        }),
        _ => Trace::of_moves(method, graph, known, starts, is_goal, describe, limits),
    }
}

/// A graph's edges with their exact weights.
struct Weights<'graph>(&'graph Graph);

impl Weighted for Weights<'_> {
    type State = Node;
    type Cost = Sum;

    fn moves(&self, &node: &Node, mut visit: impl FnMut(Node, Sum)) {
        self.0.edges_from(node).for_each(|(next, weight)| visit(next, Sum(weight)));
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Sum(Distance);

impl Add for Sum {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.plus(other.0))
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
