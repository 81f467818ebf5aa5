//! `maze canonical`.

use super::input::Mazes;
use crate::canonical::{Canonical as _, Form};
use crate::input::Input;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::maze::{Maze, Needs};
use crate::setting::phrase;
use crate::{Error, Limits, Setting};

options! {
    /// Gives the form that a maze shares with all its images. An audit reads with it too.
    pub struct Canonical {
        /// The mazes.
        mazes: Mazes,
    }
}

impl Verb for Canonical {
    fn check(&self) -> Result<(), Error> {
        if self.mazes.order.is_some() {
            let words = " only chooses among equal paths, and is no part of a maze";
            return Err(Error::saying(phrase![Setting::named("order"), words]));
        }
        self.mazes.check()
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Maze>, Error> {
        self.mazes.read(input, Needs::StartAndGoal)
    }
}

impl Job for Canonical {
    type Puzzle = Maze;
    type Answer<'a> = Form;
    const NOUN: &'static str = "maze";

    fn run<'a>(&'a self, case: Case<'a, Maze>, limits: &Limits) -> Result<Form, Error> {
        case.puzzle.canonical(limits)
    }
}
