//! `fewest sudoku stress`.

use fewest::stress::Problem;

use crate::console::{Console, Stop};

const HELP: &str = "\
The problem is LeetCode 36, isValidSudoku.
A command reads the board as one line of JSON, and prints its answer last.

Examples:
  fewest sudoku stress solution.py
  fewest sudoku stress --save failing.txt -- ./solution";

#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Stress {
    #[command(flatten)]
    stress: crate::stress::Stress,
}

impl Stress {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        self.stress.run(Some(Problem::Sudoku), console)
    }
}
