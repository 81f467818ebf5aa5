//! `fewest graph solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use fewest::graph::{Graph, Node, Query};
use fewest::input::printable;
use fewest::job::Verb;
use fewest::job::graph::{self, Route, Trips};

use super::show::{column_width, describe, listed};
use crate::console::{Console, Stop};
use crate::paths::headline;
use crate::queries;
use crate::request::Request;
use crate::sheet::{CaseWriter, Show, Words};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest graph solve friends.txt --from Anna --to Gleb
  fewest graph solve roads.csv --from Omsk --to Kazan --weighted
  fewest graph solve roads.csv --queries trips.txt --weighted --plain
  fewest graph solve wiki-Vote.txt.gz --from 30 --to 3 --count --json")]
pub(crate) struct Solve {
    #[command(flatten)]
    request: Request<graph::Solve>,
    /// Answer many queries in one graph: `START GOAL` lines, CSV or JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    queries: Option<PathBuf>,
}

impl Solve {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        let Some(path) = &self.queries else { return self.request.run(console) };
        let read = |input, limits: &_| self.request.verb().read(input, limits);
        queries::answer(console, &self.request, path, read, Trips::read).map(drop)
    }
}

impl Show<Trips> for Words {
    fn tell(&self, answer: &Route<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        let (query, line) = (&answer.query, headline(&answer.solved, |_| why(&answer.query)));
        let [start, goal] = [listed(query, query.starts()), listed(query, query.goals())];
        match answer.solved.path {
            Ok(_) => reply.headline(format_args!("{line}, from {start} to {goal}")),
            Err(_) => reply.headline(line),
        }
    }
}

impl Show<graph::Solve> for Words {
    fn tell(&self, answer: &Route<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(headline(&answer.solved, |_| why(&answer.query)))?;
        if let Some(path) = answer.solved.path.as_ref().ok().filter(|_| reply.is_alone()) {
            draw(answer.query.graph(), path.states(), reply)?;
        }
        describe(answer.query.graph(), reply)
    }
}

fn why(query: &Query<'_>) -> String {
    let (starts, goals) = (listed(query, query.starts()), listed(query, query.goals()));
    format!("{goals} cannot be reached from {starts}")
}

/// A line per move, with the weight of its edge if the graph has weights.
fn draw(graph: &Graph, path: &[Node], out: &mut impl Write) -> io::Result<()> {
    let names: Vec<_> =
        path.iter().map(|&node| printable(&graph.name(node)).into_owned()).collect();
    let steps = path.len().to_string().len() + 2;
    let width = column_width(names.iter().map(String::as_str));
    writeln!(out, "{:steps$}  {:width$}  start", "", names[0])?;
    for ((step, &[from, to]), name) in (1..).zip(path.array_windows()).zip(&names[1..]) {
        let weights =
            graph.edges_from(from).filter(|&(next, _)| next == to).map(|(_, weight)| weight);
        match graph.is_weighted().then(|| weights.min()).flatten() {
            Some(weight) => writeln!(out, "{step:steps$}  {name:width$}  +{weight}")?,
            None => writeln!(out, "{step:steps$}  {name}")?,
        }
    }
    Ok(())
}
