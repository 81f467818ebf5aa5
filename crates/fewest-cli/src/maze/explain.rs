//! `fewest maze explain`.

use fewest::maze::{Maze, Needs, Reader};
use fewest::replay::Replay;

use super::input::Mazes;
use crate::batch::Batch;
use crate::console::{Console, Stop};
use crate::explain::{Asked, Telling};
use crate::options::Shared;
use crate::reply::Reply;

#[derive(Debug, clap::Args)]
#[command(mut_arg("moves", |moves| {
    moves.value_name("4|8").help("4 sides; or 8, where a diagonal costs 1 [default: 4]")
}))]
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
        let (sources, options) =
            (self.mazes.sources(), self.mazes.read_options(Needs::StartAndGoal)?);
        let explainer = self.telling.explainer(Asked::Distance, &sources)?;
        // Not `Mazes::answer`, whose closing line on how the maze was read is always in English.
        let batch = Batch { console, shared: &self.shared, noun: "maze" };
        batch.records(
            &sources,
            |input| Reader::new(input, &options),
            |maze, reply| {
                let ending = explainer.answer(reply, |limits| Ok(Replay::maze(maze, limits)?))?;
                compare_with_pasted(maze, reply);
                Ok(ending)
            },
        )?;
        explainer.finish()
    }
}

/// Notes a pasted `Output:` that is not our answer, and the option that would give it.
fn compare_with_pasted(maze: &Maze, reply: &mut Reply<'_, '_>) {
    let limits = reply.limits();
    if let Some(pasted) = reply.pasted_output()
        && let Ok(path) = maze.solve(limits).settled()
        && let Some(note) = maze.compare_output(pasted, path.as_ref(), limits)
    {
        reply.note(note);
    }
}
