//! `graph matrix`.

use std::io::{self, Write};

use super::input::{Goals, Graphs};
use crate::graph::{self, Graph, Node, Problem, Row};
use crate::job::answer::Answer;
use crate::job::ending::Ending;
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::read::input::Input;
use crate::{Error, Limit, Limits};

options! {
    /// Finds the distance from each of some nodes to each of some others.
    pub struct Matrix {
        /// The graphs, and the node of each row.
        graphs: Graphs,
        /// The node of each column.
        goals: Goals,
    }
}

impl Verb for Matrix {
    fn check(&self) -> Result<(), Error> {
        self.graphs.check()
    }

    fn read<'a>(&self, input: Input<'a>, limits: &Limits) -> Result<Records<'a, Problem>, Error> {
        self.graphs.read(input, limits)
    }
}

impl Job for Matrix {
    type Puzzle = Problem;
    type Answer<'a> = Tabled<'a>;
    const NOUN: &'static str = "graph";

    fn run<'a>(&'a self, case: Case<'a, Problem>, limits: &Limits) -> Result<Tabled<'a>, Error> {
        let graph = case.puzzle.graph();
        Ok(Tabled { graph, matrix: self.matrix(graph)?, limits: limits.clone() })
    }
}

impl Matrix {
    /// The rows and the columns that the options ask for in `graph`.
    ///
    /// # Errors
    ///
    /// The graph lacks one of the nodes.
    pub fn matrix<'a>(&self, graph: &'a Graph) -> Result<graph::Matrix<'a>, Error> {
        let nodes = |names: &[String]| -> Result<Vec<Node>, Error> {
            match names {
                [] => Ok(graph.nodes().collect()),
                names => names.iter().map(|name| graph.node(name)).collect(),
            }
        };
        graph::Matrix::new(graph, nodes(&self.graphs.from)?, nodes(&self.goals.to)?)
    }
}

/// The answer of [`Matrix`]. It may be too large to hold, so its rows are worked out as they are
/// written. A [`Limit`] that ends that comes inside the [`io::Error`].
#[derive(Clone, Debug)]
pub struct Tabled<'a> {
    /// The graph.
    pub graph: &'a Graph,
    /// The rows and the columns.
    pub matrix: graph::Matrix<'a>,
    limits: Limits,
}

impl Tabled<'_> {
    /// Hands `take` the node of each row, and its distances as text: parted by `separator`, with
    /// `none` where no path leads.
    pub fn each_line(
        &self,
        separator: u8,
        none: &str,
        mut take: impl FnMut(Node, &[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut nodes = self.matrix.rows();
        let text = |row: Row<'_>| line(row, separator, none);
        let take =
            |text: io::Result<Vec<u8>>| take(nodes.next().expect("a node for each row"), &text?);
        self.matrix.each_row(&self.limits, text, take)
    }
}

impl From<Limit> for io::Error {
    fn from(limit: Limit) -> Self {
        Self::other(limit)
    }
}

fn line(row: Row<'_>, separator: u8, none: &str) -> io::Result<Vec<u8>> {
    let (mut text, mut digits) = (Vec::with_capacity(3 * row.iter().len()), itoa::Buffer::new());
    if let Some(all) = row.moves() {
        for &moves in all {
            match moves {
                ..0 => text.extend(none.bytes()),
                0..10 => text.push(b'0' + moves as u8),
                _ => text.extend(digits.format(moves).bytes()),
            }
            text.push(separator);
        }
    } else {
        for distance in row.iter() {
            match distance.map(|distance| (distance, distance.to_u64())) {
                None => text.extend(none.bytes()),
                Some((_, Some(whole))) => text.extend(digits.format(whole).as_bytes()),
                Some((distance, None)) => write!(text, "{distance}")?,
            }
            text.push(separator);
        }
    }
    text.pop();
    Ok(text)
}

impl Answer for Tabled<'_> {
    const IS_TABLE: bool = true;

    fn ending(&self) -> Ending {
        Ending::MEASURED
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        self.each_line(b' ', "-1", |_, text| {
            [text, b"\n"].iter().try_for_each(|it| out.write_all(it))
        })
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        self.each_line(b',', "null", |node, text| {
            let list = |out: &mut _| {
                [b"[", text, b"]"].iter().try_for_each(|it| Write::write_all(out, it))
            };
            out.object().field("from", self.graph.name(node)).with("distances", list).end()
        })
    }
}
