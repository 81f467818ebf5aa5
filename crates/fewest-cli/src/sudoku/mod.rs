//! `fewest sudoku`.

mod check;
mod hint;
mod rate;
mod show;
mod solve;
mod stress;

use fewest::job::sudoku;
use fewest::sudoku::Board;

use crate::audit::Audit;
use crate::canonical::Canonical;
use crate::console::{Console, Stop};
use crate::explain::Explain;
use crate::generate::Generate;
use crate::request::{HasFormats, Request};
use crate::verify::Verify;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Verb {
    /// Check that the filled cells obey the rules, without solving
    #[command(after_help = "Examples:
  fewest sudoku check board.txt
  echo 1..4.41.2..3.32. | fewest sudoku check --json
  fewest sudoku check puzzles.csv.gz --column solution --plain")]
    Check(Request<sudoku::Check>),
    /// Fill the board, and say whether the solution is unique
    Solve(solve::Solve),
    /// Give the easiest next step, and say why it holds
    Hint(hint::Hint),
    /// Rate how hard the board is, on Sudoku Explainer's scale
    #[command(after_help = "Examples:
  fewest sudoku rate board.txt
  fewest sudoku generate -n 100 | fewest sudoku rate --plain")]
    Rate(Request<sudoku::Rate>),
    /// Show the check at work, cell by cell
    #[command(after_help = "Examples:
  echo 12...1.........3 | fewest sudoku explain
  fewest sudoku explain board.txt --lang ru --html replay.html")]
    Explain(Explain<sudoku::Explain>),
    /// Grade an answer by the rules
    #[command(after_help = "Examples:
  fewest sudoku verify puzzles.txt --answers solutions.txt
  fewest sudoku verify puzzles-with-solutions.csv --plain")]
    Verify(Verify<sudoku::Verify>),
    /// Find a small input on which your own program is wrong
    Stress(stress::Stress),
    /// Make seeded boards
    #[command(after_help = "Examples:
  fewest sudoku generate --clues 30 --symmetry half-turn --level singles
  fewest sudoku generate --seed 1 -n 1000 --json")]
    Generate(Generate<sudoku::Generate>),
    /// Print a line that is the same for boards that are the same up to symmetry
    Canonical(Canonical<sudoku::Canonical>),
    /// Find wrong labels, repeats and leaks in a data set
    #[command(after_help = "Examples:
  fewest sudoku audit test.csv --against train.csv
  fewest sudoku audit data.csv --clean cleaned.csv --json")]
    Audit(Audit<sudoku::Canonical>),
}

impl Verb {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Check(verb) => verb.run(console),
            Self::Solve(verb) => verb.run(console),
            Self::Hint(verb) => verb.run(console),
            Self::Rate(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Verify(verb) => verb.run(console),
            Self::Stress(verb) => verb.run(console),
            Self::Generate(verb) => verb.run(console),
            Self::Canonical(verb) => verb.run(console),
            Self::Audit(verb) => verb.run(None, console),
        }
    }
}

impl HasFormats for Board {
    const FORMS: &str = "Boards as lines, CSV, grids, JSON, .sdk or OpenSudoku XML";
}
