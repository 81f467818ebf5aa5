//! `fewest maze stress`.

use fewest::job::stress::MazeContest;
use fewest::stress::Problem;

use crate::console::{Console, Stop};
use crate::flags::Flags;

const HELP: &str = "\
The problem is LeetCode 1091, shortestPathBinaryMatrix.
A command reads the grid as JSON, and prints its answer last.

With --stdin it is a whole contest program, which prints a shortest path or its length.
The template has {rows}, {cols}, {grid} or the spaced {cells}, and may have {start} and {goal}.

Examples:
  fewest maze stress solution.py
  fewest maze stress main.cpp --stdin '{rows} {cols}\\n{grid}' --start A --goal B";

#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Stress {
    #[command(flatten)]
    stress: crate::stress::Stress,
    #[command(flatten)]
    contest: Flags<MazeContest>,
}

impl Stress {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let contest = self.contest.0.task(self.stress.language());
        self.stress.run_with(Some(Problem::Maze), contest, console)
    }
}
