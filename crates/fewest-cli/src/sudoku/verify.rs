//! `fewest sudoku verify`.

use fewest::sudoku::Reader;

use super::input::Boards;
use crate::console::{Console, Stop};
use crate::verify::Grading;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest sudoku verify puzzles.txt --answers solutions.txt
  fewest sudoku verify puzzles-with-solutions.csv --plain")]
pub(crate) struct Verify {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    grading: Grading,
}

impl Verify {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let options = self.boards.read_options();
        let open = |input| Reader::new(input, &options);
        self.grading.records(console, &self.boards.sources(), open, |board, answer, limits| {
            Ok(board.verify(answer, limits)?)
        })
    }
}
