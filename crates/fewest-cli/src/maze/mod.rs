//! `fewest maze`.

mod distances;
mod explain;
mod generate;
mod input;
mod queries;
mod show;
mod solve;
mod stress;
mod verify;

use crate::console::{Console, Stop};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Find a shortest path
    Solve(solve::Solve),
    /// Find the distance to every cell
    Distances(distances::Distances),
    /// Show breadth-first search at work, step by step
    Explain(explain::Explain),
    /// Grade an answer by the rules
    Verify(verify::Verify),
    /// Find a small input on which your own program is wrong
    Stress(stress::Stress),
    /// Make seeded mazes
    Generate(generate::Generate),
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
        }
    }
}
