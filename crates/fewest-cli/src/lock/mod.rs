//! `fewest lock`.

mod distances;
mod solve;
mod stress;

use fewest::job::lock;
use fewest::lock::Lock;

use crate::audit::PathAudit;
use crate::canonical::Canonical;
use crate::console::{Console, Stop};
use crate::explain::Explain;
use crate::generate::Generate;
use crate::request::{HasFormats, Request};
use crate::verify::Verify;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Find the fewest moves to the target, and a path
    #[command(after_help = "Examples:
  fewest lock solve --target 0202 --deadends 0201,0101,0102,1212,2002
  fewest lock solve --target f3 --start a0 --slots 16,6 --count
  fewest lock solve cases.jsonl --plain")]
    Solve(Request<lock::Solve>),
    /// Count the states at each distance from the start
    #[command(after_help = "Examples:
  fewest lock distances --start 0000
  fewest lock distances --start 000 --slots 6 --deadends 001,010 --json")]
    Distances(Request<lock::Distances>),
    /// Show breadth-first search at work, step by step
    #[command(after_help = "Examples:
  fewest lock explain --target 0202 --deadends 0201,0101,0102,1212,2002
  fewest lock explain --target 12 --slots 4 --lang ru
  fewest lock explain problem.txt --html replay.html")]
    Explain(Explain<lock::Explain>),
    /// Grade an answer by the rules
    #[command(after_help = "Examples:
  fewest lock verify --target 0002 --deadends 0001 --answer '0000 -> 0001 -> 0002'
  fewest lock verify cases.jsonl --answers answers.txt")]
    Verify(Verify<lock::Verify>),
    /// Find a small input on which your own program is wrong
    Stress(stress::Stress),
    /// Make seeded locks
    Generate(Generate<lock::Generate>),
    /// Print a line that is the same for locks that are the same up to symmetry
    Canonical(Canonical<lock::Canonical>),
    /// Find wrong labels, repeats and leaks in a data set
    #[command(after_help = "Examples:
  fewest lock audit test.jsonl --against train.jsonl
  fewest lock audit data.jsonl --clean cleaned.jsonl --json")]
    Audit(PathAudit<lock::Canonical>),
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

impl HasFormats for Lock {
    const FORMS: &str = "Pasted problems, JSON or CSV";
}
