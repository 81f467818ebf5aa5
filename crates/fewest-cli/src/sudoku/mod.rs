//! `fewest sudoku`.

mod check;
mod explain;
mod generate;
mod input;
mod show;
mod solve;
mod stress;
mod verify;

use crate::console::{Console, Stop};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Check that the filled cells obey the rules, without solving
    Check(check::Check),
    /// Fill the board, and say whether the solution is unique
    Solve(solve::Solve),
    /// Show the check at work, cell by cell
    Explain(explain::Explain),
    /// Grade an answer by the rules
    Verify(verify::Verify),
    /// Find a small input on which your own program is wrong
    Stress(stress::Stress),
    /// Make seeded boards
    Generate(generate::Generate),
}

impl Verb {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Check(verb) => verb.run(console),
            Self::Solve(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Verify(verb) => verb.run(console),
            Self::Stress(verb) => verb.run(console),
            Self::Generate(verb) => verb.run(console),
        }
    }
}
