//! `fewest lock`.

mod distances;
mod explain;
mod generate;
mod input;
mod solve;
mod stress;
mod verify;

use crate::console::{Console, Stop};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Find the fewest moves to the target, and a path
    Solve(solve::Solve),
    /// Count the states at each distance from the start
    Distances(distances::Distances),
    /// Show breadth-first search at work, step by step
    Explain(explain::Explain),
    /// Grade an answer by the rules
    Verify(verify::Verify),
    /// Find a small input on which your own program is wrong
    Stress(stress::Stress),
    /// Make seeded locks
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
