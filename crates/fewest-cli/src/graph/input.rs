//! How the verbs are given graphs, and the nodes to start from.

use std::path::PathBuf;

use fewest::Limits;
use fewest::graph::{Direction, Format, Node, Problem, Query, Question, ReadOptions, Reader};

use crate::batch::{Batch, Reads};
use crate::console::{Console, Stop};
use crate::options::{Shared, one_of};
use crate::reply::Reply;
use crate::source::Source;
use crate::status::{Ending, Tally, counted};

const READING: &str = "Reading";

#[derive(Debug, clap::Args)]
pub(crate) struct Graphs {
    /// Edge lists, CSV, dicts, Matrix Market, DIMACS or METIS; `-` or none reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A node to start from; repeat it to start from the nearest of several
    #[arg(long, value_name = "NODE", allow_negative_numbers = true)]
    from: Vec<String>,
    /// Add up the weights of the edges, rather than count moves
    #[arg(long, help_heading = READING)]
    weighted: bool,
    /// Follow each edge only from its first node to its second
    #[arg(long, conflicts_with = "undirected", help_heading = READING)]
    directed: bool,
    /// Follow each edge both ways
    #[arg(long, help_heading = READING)]
    undirected: bool,
    /// The columns of a table that hold an edge, by name or by number from 1
    #[arg(long, value_name = "FROM,TO[,WEIGHT]", value_delimiter = ',', help_heading = READING)]
    columns: Vec<String>,
    /// The first row of the table names its columns
    #[arg(long, conflicts_with = "no_header", help_heading = READING)]
    header: bool,
    /// The first row of the table is an edge
    #[arg(long, help_heading = READING)]
    no_header: bool,
    /// The form of the files [default: found from their content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name), ignore_case = true, help_heading = READING)]
    input_format: Option<Format>,
}

/// The goals of the verbs that have any.
#[derive(Debug, clap::Args)]
pub(crate) struct Goals {
    /// A node to reach; repeat it to reach the nearest of several
    #[arg(long, value_name = "NODE", allow_negative_numbers = true)]
    pub(crate) to: Vec<String>,
}

impl Reads for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }
}

impl Graphs {
    /// Runs `answer` on each graph, with the starts and `goals` found in it.
    pub(crate) fn answer(
        &self,
        console: &mut Console,
        shared: &Shared,
        (question, goals): (Question, &[String]),
        answer: impl Fn(&Query<'_>, &mut Reply<'_, '_>) -> Result<Ending, Stop> + Sync,
    ) -> Result<Tally, Stop> {
        let options = self.read_options(shared);
        Batch { console, shared, noun: "graph" }.records(
            &self.sources(),
            |input| Reader::new(input, &options),
            |problem, reply| answer(&self.query(problem, question, goals, reply.limits())?, reply),
        )
    }

    pub(crate) fn query<'problem>(
        &self,
        problem: &'problem Problem,
        question: Question,
        goals: &[String],
        limits: &Limits,
    ) -> Result<Query<'problem>, Stop> {
        Ok(problem.query(&self.from, goals, question, limits)?)
    }

    pub(crate) fn sources(&self) -> Vec<Source> {
        Source::all(&self.files)
    }

    pub(crate) fn read_options(&self, shared: &Shared) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.input_format;
        options.direction = (self.directed.then_some(Direction::Directed))
            .or(self.undirected.then_some(Direction::Undirected));
        options.weighted = self.weighted;
        options.columns.clone_from(&self.columns);
        options.header = (self.header || self.no_header).then_some(self.header);
        options.threads = shared.limits().thread_count();
        options
    }
}

/// What the graph was read as: "an undirected graph of 6 nodes and 7 edges".
pub(crate) fn described(query: &Query<'_>) -> String {
    let graph = query.graph();
    let kind = match graph.direction() {
        Direction::Directed => "a directed",
        Direction::Undirected => "an undirected",
    };
    let (nodes, edges) = (counted(graph.node_count(), "node"), counted(graph.edge_count(), "edge"));
    format!("{kind} graph of {nodes} and {edges}")
}

/// The names of `nodes`, safe to print: "Omsk or Perm".
pub(crate) fn listed(query: &Query<'_>, nodes: impl Iterator<Item = Node>) -> String {
    let names: Vec<_> = nodes.map(|node| query.graph().name(node)).collect();
    fewest::input::printable(&names.join(" or ")).into_owned()
}
