//! `fewest graph solve`.

use std::io::{self, Write};

use fewest::graph::{Direction, Graph, Node, Query, Question};
use fewest::input::printable;

use super::input::{Goals, Graphs, described, listed};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::paths::Solved;
use crate::reply::Reply;
use crate::status::Ending;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest graph solve friends.txt --from Anna --to Gleb
  fewest graph solve roads.csv --from Omsk --to Kazan --weighted
  fewest graph solve wiki-Vote.txt.gz --from 30 --to 3 --count --json")]
pub(crate) struct Solve {
    #[command(flatten)]
    graphs: Graphs,
    #[command(flatten)]
    goals: Goals,
    /// Count the shortest paths
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    shared: Shared,
}

impl Solve {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let question = if self.count { Question::Count } else { Question::Path };
        let answer = |query: &Query<'_>, reply: &mut Reply<'_, '_>| self.answer(query, reply);
        self.graphs.answer(console, &self.shared, (question, &self.goals.to), answer).map(drop)
    }

    fn answer(&self, query: &Query<'_>, reply: &mut Reply<'_, '_>) -> Result<Ending, Stop> {
        let graph = query.graph();
        let count = if self.count { Some(query.count(reply.limits())?) } else { None };
        let solved = Solved::new(query.solve(reply.limits()), count)?;
        match reply.style() {
            Style::Plain => solved.plain(reply)?,
            Style::Json => solved.json(reply.json(), |&node| graph.name(node)).end()?,
            Style::Person => {
                reply.headline(solved.headline(|_| why(query)))?;
                if reply.is_alone() {
                    if let Ok(path) = &solved.path {
                        draw(graph, path.states(), reply)?;
                    }
                    writeln!(reply, "in {}", described(query))?;
                }
            }
        }
        solved.compare_with_pasted(reply, |_| hint(graph));
        Ok(solved.ending())
    }
}

fn why(query: &Query<'_>) -> String {
    let (starts, goals) = (listed(query, query.starts()), listed(query, query.goals()));
    format!("{goals} cannot be reached from {starts}")
}

/// The options that a pasted problem may need.
fn hint(graph: &Graph) -> Option<String> {
    let directed = (graph.direction() == Direction::Undirected).then_some("--directed");
    let options: Vec<_> =
        directed.into_iter().chain((!graph.is_weighted()).then_some("--weighted")).collect();
    (!options.is_empty()).then(|| format!("the problem may need {}", options.join(" or ")))
}

/// A line per move, with the weight of its edge if the graph has weights.
fn draw(graph: &Graph, path: &[Node], out: &mut impl Write) -> io::Result<()> {
    let names: Vec<_> =
        path.iter().map(|&node| printable(&graph.name(node)).into_owned()).collect();
    let steps = path.len().to_string().len() + 2;
    let width = super::column_width(names.iter().map(String::as_str));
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
