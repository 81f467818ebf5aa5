//! `fewest maze stress`.

use fewest::stress::Problem;

use crate::console::{Console, Stop};
use crate::stress::Options;

const HELP: &str = "\
The problem is LeetCode 1091, shortestPathBinaryMatrix.
A command reads the grid as one line of JSON, and prints its answer last.

Examples:
  fewest maze stress solution.py
  fewest maze stress --save failing.txt -- ./solution";

#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Stress {
    #[command(flatten)]
    options: Options,
}

impl Stress {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        self.options.run(Problem::Maze, console)
    }
}
