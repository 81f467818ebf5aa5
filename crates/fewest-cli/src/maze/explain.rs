//! `fewest maze explain`.

use fewest::maze::Needs;
use fewest::replay::Replay;

use super::input::Mazes;
use crate::console::{Console, Stop};
use crate::explain::{Asked, Telling};
use crate::options::Shared;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest maze explain maze.txt --all
  fewest maze explain maze.txt --fewest-breaks --lang ru
  fewest maze explain maze.txt --html replay.html")]
pub(crate) struct Explain {
    #[command(flatten)]
    mazes: Mazes,
    #[command(flatten)]
    telling: Telling,
    #[command(flatten)]
    shared: Shared,
}

impl Explain {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let explainer = self.telling.explainer(Asked::Distance, &self.mazes.sources())?;
        self.mazes.answer(console, &self.shared, Needs::StartAndGoal, |maze, reply| {
            explainer.answer(reply, |limits| Ok(Replay::maze(maze, limits)??))
        })?;
        explainer.finish()
    }
}
