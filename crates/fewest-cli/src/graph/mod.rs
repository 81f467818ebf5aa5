//! `fewest graph`.

mod distances;
mod matrix;
mod show;
mod solve;
mod stress;

use fewest::graph::Problem;
use fewest::job::graph;

use crate::console::{Console, Stop};
use crate::explain::Explain;
use crate::request::{HasFormats, Request};
use crate::verify::Verify;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Find a shortest path between nodes
    Solve(solve::Solve),
    /// Find the distance to every node
    #[command(after_help = "Examples:
  fewest graph distances friends.txt --from Anna
  fewest graph distances roads.csv --from Omsk --from Tver --weighted --json
  fewest graph distances wiki-Vote.txt.gz --from 30 --within 2 --plain")]
    Distances(Request<graph::Distances>),
    /// Find the distance from each of many nodes to each of many others
    #[command(mut_arg("from", |from| from.help("The node of a row; repeat it for more [default: every node]")))]
    #[command(mut_arg("to", |to| to.help("The node of a column; repeat it for more [default: every node]")))]
    #[command(after_help = "Examples:
  fewest graph matrix friends.txt
  fewest graph matrix roads.csv --from Omsk --from Tver --to Kazan --to Perm --weighted
  fewest graph matrix wiki-Vote.txt.gz --plain")]
    Matrix(Request<graph::Matrix>),
    /// Show breadth-first search at work, step by step
    #[command(after_help = "Examples:
  fewest graph explain friends.txt --from Anna --to Gleb
  fewest graph explain tolls.csv --from A --to F --weighted --html replay.html")]
    Explain(Explain<graph::Explain>),
    /// Grade an answer by the rules
    #[command(after_help = "Examples:
  fewest graph verify roads.csv --from Omsk --to Kazan --answer 'Omsk -> Perm -> Kazan'
  fewest graph verify roads.csv --from Omsk --to Kazan --weighted --answer 1820")]
    Verify(Verify<graph::Verify>),
    /// Find a small input on which your own program is wrong
    Stress(stress::Stress),
}

impl Verb {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Distances(verb) => verb.run(console),
            Self::Matrix(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Verify(verb) => verb.run(console),
            Self::Stress(verb) => verb.run(console),
        }
    }
}

impl HasFormats for Problem {
    const FORMS: &str = "Edge lists, tables, matrices, pasted problems, DOT, GraphML and more";
}
