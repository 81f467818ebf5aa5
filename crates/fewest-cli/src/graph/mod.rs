//! `fewest graph`.

mod distances;
mod explain;
mod solve;
mod verify;

use crate::console::{Console, Stop};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Find a shortest path between nodes
    Solve(solve::Solve),
    /// Find the distance to every node
    Distances(distances::Distances),
    /// Show breadth-first search at work, step by step
    Explain(explain::Explain),
    /// Grade an answer by the rules
    Verify(verify::Verify),
}

impl Verb {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Distances(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Verify(verb) => verb.run(console),
        }
    }
}
