//! `fewest graph`.

mod distances;
mod explain;
mod input;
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

/// The width of a column of `cells`. One very long cell does not push all the others aside.
fn column_width(cells: impl Iterator<Item = impl AsRef<str>>) -> usize {
    const WIDEST: usize = 40;
    cells.map(|cell| cell.as_ref().chars().count()).max().unwrap_or(0).min(WIDEST)
}
