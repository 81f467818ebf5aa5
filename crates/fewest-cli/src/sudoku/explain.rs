//! `fewest sudoku explain`.

use fewest::replay::Replay;

use super::input::Boards;
use crate::console::{Console, Stop};
use crate::explain::{Asked, Telling};
use crate::options::Shared;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  echo 12...1.........3 | fewest sudoku explain
  fewest sudoku explain board.txt --lang ru --html replay.html")]
pub(crate) struct Explain {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    telling: Telling,
    #[command(flatten)]
    shared: Shared,
}

impl Explain {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let explainer = self.telling.explainer(Asked::Validity, &self.boards.sources())?;
        self.boards.answer(console, &self.shared, |board, reply| {
            explainer.answer(reply, |_| Ok(Replay::sudoku(board)))
        })?;
        explainer.finish()
    }
}
