//! `graph distances`.

use std::io::{self, Write};

use super::input::Graphs;
use crate::graph::{self, Distance, Node, Problem, Query, Question};
use crate::input::{Input, printable};
use crate::job::answer::Answer;
use crate::job::ending::Ending;
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::{Error, Limits, parallel};

/// The lines that one thread writes at a time.
const PAGE: usize = 1 << 14;

options! {
    /// Finds the distance to every node.
    pub struct Distances {
        /// The graphs, and the starts.
        graphs: Graphs,
        /// Stop at this distance, and list only the nodes that are reached.
        within: Option<Distance> = "within".of("D"),
    }
}

impl Verb for Distances {
    fn check(&self) -> Result<(), Error> {
        self.graphs.check()
    }

    fn read<'a>(&self, input: Input<'a>, limits: &Limits) -> Result<Records<'a, Problem>, Error> {
        self.graphs.read(input, limits)
    }
}

impl Job for Distances {
    type Puzzle = Problem;
    type Answer<'a> = Measured<'a>;
    const NOUN: &'static str = "graph";

    fn run<'a>(&'a self, case: Case<'a, Problem>, limits: &Limits) -> Result<Measured<'a>, Error> {
        let query = case.puzzle.query(&self.graphs.from, &[], Question::Distances, limits)?;
        let distances = match self.within {
            Some(most) => query.distances_within(most, limits)?,
            None => query.distances(limits)?,
        };
        Ok(Measured { query, distances, within: self.within, threads: limits.thread_count() })
    }
}

/// The answer of [`Distances`].
#[derive(Clone, Debug)]
pub struct Measured<'a> {
    /// The graph, and the nodes that were measured from.
    pub query: Query<'a>,
    /// The distance to each node.
    pub distances: graph::Distances,
    /// The distance at which the search stopped, if it was given one.
    pub within: Option<Distance>,
    /// The threads that may share the writing.
    threads: usize,
}

impl Measured<'_> {
    /// The nodes that get a line: all of them, or those reached if the search stopped at a distance.
    pub fn listed(&self) -> impl Iterator<Item = Node> + Clone {
        self.query.graph().nodes().filter(|&node| self.is_listed(node))
    }

    fn is_listed(&self, node: Node) -> bool {
        self.within.is_none() || self.distances.distance(node).is_some()
    }

    /// The plain lines of the nodes from the index `first` on.
    fn page(&self, first: usize) -> io::Result<Vec<u8>> {
        let (graph, mut text) = (self.query.graph(), Vec::new());
        let nodes = (first..first + PAGE).map_while(|index| graph.node_at(index));
        for node in nodes.filter(|&node| self.is_listed(node)) {
            text.extend_from_slice(printable(&graph.name(node)).as_bytes());
            text.push(b' ');
            match self.distances.moves() {
                Some(moves) => text.extend(itoa::Buffer::new().format(moves[node.index()]).bytes()),
                None => match self.distances.distance(node) {
                    Some(distance) => write!(text, "{distance}")?,
                    None => text.extend_from_slice(b"-1"),
                },
            }
            text.push(b'\n');
        }
        Ok(text)
    }
}

impl Answer for Measured<'_> {
    const IS_TABLE: bool = true;

    fn ending(&self) -> Ending {
        Ending::MEASURED
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        let pages = (0..self.query.graph().node_count()).step_by(PAGE);
        parallel::in_order(
            self.threads,
            pages,
            |first| self.page(first),
            |text| out.write_all(&text?),
        )
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let (graph, distances) = (self.query.graph(), &self.distances);
        self.listed().try_for_each(|node| {
            let object = out.object().field("node", graph.name(node));
            let object = match distances.distance(node) {
                Some(distance) => object.number("distance", distance),
                None => object.field("distance", ()),
            };
            object.field("previous", distances.previous(node).map(|node| graph.name(node))).end()
        })
    }
}
