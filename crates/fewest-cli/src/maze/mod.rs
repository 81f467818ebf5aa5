//! `fewest maze`.

mod distances;
mod painted;
mod queries;
mod route;
mod show;
mod solve;
mod stress;

use fewest::job::maze;
use fewest::maze::Maze;

use crate::audit::PathAudit;
use crate::canonical::Canonical;
use crate::console::{Console, Stop};
use crate::explain::Explain;
use crate::generate::Generate;
use crate::request::HasFormats;
use crate::verify::Verify;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Find a shortest path
    Solve(solve::Solve),
    /// Find the distance to every cell
    Distances(distances::Distances),
    /// Show breadth-first search at work, step by step
    #[command(after_help = "Examples:
  fewest maze explain maze.txt --all
  fewest maze explain maze.txt --fewest-breaks --lang ru
  fewest maze explain maze.txt --html replay.html")]
    Explain(Explain<maze::Explain>),
    /// Grade an answer by the rules
    // Every shortest path is correct, so the order in which a queue would find one plays no part.
    #[command(mut_arg("order", |order| order.hide(true)))]
    #[command(after_help = "Examples:
  fewest maze verify maze.txt --answer RRDDL
  fewest maze verify mazes.jsonl --answers replies.jsonl --json")]
    Verify(Verify<maze::Verify>),
    /// Find a small input on which your own program is wrong
    Stress(stress::Stress),
    /// Make seeded mazes
    Generate(Generate<maze::Generate>),
    /// Print a line that is the same for mazes that are the same up to symmetry
    #[command(mut_arg("order", |order| order.hide(true)))]
    Canonical(Canonical<maze::Canonical>),
    /// Find wrong labels, repeats and leaks in a data set
    #[command(after_help = "Examples:
  fewest maze audit test.jsonl --against train.jsonl
  fewest maze audit data.jsonl --clean cleaned.jsonl --json")]
    #[command(mut_arg("order", |order| order.hide(true)))]
    Audit(PathAudit<maze::Canonical>),
}

impl Verb {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Distances(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Verify(verb) => verb.run(console),
            Self::Stress(verb) => verb.run(console),
            Self::Generate(verb) => verb.run(console),
            Self::Canonical(verb) => verb.run(console),
            Self::Audit(verb) => verb.run(console),
        }
    }
}

impl HasFormats for Maze {
    const FORMS: &str = "Drawings, matrices, pasted problems, maps or pictures";
}
