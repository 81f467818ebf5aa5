//! `fewest lock stress`.

use fewest::stress::Problem;

use crate::console::{Console, Stop};

const HELP: &str = "\
The problem is LeetCode 752, openLock.
A command reads the deadends and the target as JSON, a line each, and prints its answer last.

Examples:
  fewest lock stress solution.py
  fewest lock stress --save failing.txt -- ./solution";

#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Stress {
    #[command(flatten)]
    stress: crate::stress::Stress,
}

impl Stress {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        self.stress.run(Some(Problem::Lock), console)
    }
}
