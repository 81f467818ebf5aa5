//! `maze explain`.

use super::input::Mazes;
use super::pasted;
use crate::input::Input;
use crate::job::explain::{Explained, Showing};
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::maze::{Maze, Needs};
use crate::replay::Replay;
use crate::{Error, Limits};

options! {
    /// Records the textbook algorithm at work.
    pub struct Explain {
        /// The mazes.
        mazes: Mazes,
        /// What to show.
        showing: Showing,
    }
}

impl Verb for Explain {
    fn check(&self) -> Result<(), Error> {
        self.mazes.check()
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Maze>, Error> {
        let needs = if self.showing.no_goal { Needs::Start } else { Needs::StartAndGoal };
        self.mazes.read(input, needs)
    }
}

impl Job for Explain {
    type Puzzle = Maze;
    type Answer<'a> = Explained;
    const NOUN: &'static str = "maze";

    fn run<'a>(&'a self, case: Case<'a, Maze>, limits: &Limits) -> Result<Explained, Error> {
        let maze = case.puzzle;
        let replay = Replay::maze_with(maze, self.showing.setup(), limits)?;
        let note = case.stated.and_then(|stated| {
            pasted::compare_path(maze, stated, maze.solve(limits).settled().ok()?.as_ref(), limits)
        });
        Ok(Explained::search(replay, note))
    }
}
