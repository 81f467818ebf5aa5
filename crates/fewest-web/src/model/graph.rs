//! A graph, as its names and a list of edges.

use std::collections::{HashSet, VecDeque};

use fewest::Error;
use fewest::graph::{self, Builder, Direction, Distance, Node, Problem};
use serde::{Deserialize, Serialize};

use super::{Model, check_size};

const MAX_NODES: usize = 100_000;
const MAX_EDGES: usize = 200_000;

#[derive(Deserialize, Serialize)]
pub(crate) struct Graph {
    directed: bool,
    weighted: bool,
    nodes: Vec<String>,
    /// The ends are places in `nodes`. A weight is text, so that it stays exact.
    edges: Vec<(usize, usize, String)>,
    starts: Vec<String>,
    goals: Vec<String>,
    /// Where the page has put each node, if it has.
    places: Option<Vec<(f64, f64)>>,
}

impl Model for Graph {
    type Puzzle = Problem;

    fn of(problem: &Problem) -> Result<Self, Error> {
        let (graph, (starts, goals)) = (problem.graph(), problem.ends());
        check_size(graph.node_count(), MAX_NODES, "nodes")?;
        check_size(graph.edge_count(), MAX_EDGES, "edges")?;
        let directed = graph.direction() == Direction::Directed;
        let from_each = |from| graph.edges_from(from).map(move |(to, weight)| (from, to, weight));
        let edges = match directed {
            true => graph.nodes().flat_map(from_each).collect(),
            false => two_way_edges(graph),
        };
        let spelt = |(from, to, weight): Edge| (from.index(), to.index(), weight.to_string());
        let names = |ends: &[String]| -> Result<_, Error> {
            ends.iter().map(|name| Ok(graph.name(graph.node(name)?).into_owned())).collect()
        };
        Ok(Self {
            directed,
            weighted: graph.is_weighted(),
            nodes: graph.nodes().map(|node| graph.name(node).into_owned()).collect(),
            edges: edges.into_iter().map(spelt).collect(),
            starts: names(starts)?,
            goals: names(goals)?,
            places: None,
        })
    }

    fn build(&self) -> Result<Problem, Error> {
        let is_placed = self.places.as_ref().is_none_or(|places| places.len() == self.nodes.len());
        if !is_placed || HashSet::<&String>::from_iter(&self.nodes).len() != self.nodes.len() {
            return Err(Error::new("each node needs a name and a place of its own"));
        }
        let direction = if self.directed { Direction::Directed } else { Direction::Undirected };
        let mut builder = Builder::new(direction);
        self.nodes.iter().try_for_each(|name| builder.node(name).map(drop))?;
        for (from, to, weight) in &self.edges {
            let ends = self.nodes.get(*from).zip(self.nodes.get(*to));
            let (from, to) = ends.ok_or_else(|| Error::new("an edge ends at no node"))?;
            match self.weighted {
                true => builder.written_edge(from, to, weight)?,
                false => builder.edge(from, to)?,
            };
        }
        Ok(Problem::from_parts(builder.build()?, self.starts.clone(), self.goals.clone()))
    }
}

type Edge = (Node, Node, Distance);

/// Each edge of an undirected graph once, in an order that gives every node its neighbours as they
/// were, since a replay tries them in that order. An edge is due when both its ends list it next.
fn two_way_edges(graph: &graph::Graph) -> Vec<Edge> {
    let mut lists =
        Vec::from_iter(graph.nodes().map(|node| VecDeque::from_iter(graph.edges_from(node))));
    let (mut edges, mut todo) = (Vec::new(), VecDeque::from_iter(graph.nodes()));
    while let Some(from) = todo.pop_front() {
        while let Some(&(to, weight)) = lists[from.index()].front()
            && lists[to.index()].front() == Some(&(from, weight))
        {
            lists[from.index()].pop_front();
            lists[to.index()].pop_front_if(|back| *back == (from, weight));
            edges.push((from, to, weight));
            todo.push_back(to);
        }
    }
    // Lists that came from no single list of edges may allow no such order.
    for (from, list) in graph.nodes().zip(lists) {
        edges.extend(list.into_iter().filter(|&(to, _)| from <= to).map(|(to, it)| (from, to, it)));
    }
    edges
}
