//! `fewest maze verify`.

use fewest::maze::{Needs, Reader};

use super::input::Mazes;
use crate::console::{Console, Stop};
use crate::verify::Grading;

#[derive(Debug, clap::Args)]
// Every shortest path is correct, so the order in which a queue would find one plays no part.
#[command(mut_arg("order", |order| order.hide(true)))]
#[command(after_help = "Examples:
  fewest maze verify maze.txt --answer RRDDL
  fewest maze verify mazes.jsonl --answers replies.jsonl --json")]
pub(crate) struct Verify {
    #[command(flatten)]
    mazes: Mazes,
    #[command(flatten)]
    grading: Grading,
}

impl Verify {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let options = self.mazes.read_options(Needs::StartAndGoal)?;
        let open = |input| Reader::new(input, &options);
        self.grading.records(console, &self.mazes.sources(), open, |maze, answer, limits| {
            Ok(maze.verify(answer, limits)?)
        })
    }
}
