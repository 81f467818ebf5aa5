//! `maze verify`.

use super::input::Mazes;
use crate::input::Input;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::Grading;
use crate::maze::{Length, Maze, Needs};
use crate::verify::Grade;
use crate::{Error, Limits};

options! {
    /// Grades an answer by the rules.
    pub struct Verify {
        /// The mazes.
        mazes: Mazes,
        /// The answer.
        grading: Grading,
    }
}

impl Verb for Verify {
    fn check(&self) -> Result<(), Error> {
        self.mazes.check()
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Maze>, Error> {
        self.mazes.read(input, Needs::StartAndGoal)
    }
}

impl Job for Verify {
    type Puzzle = Maze;
    type Answer<'a> = Grade<Length>;
    const NOUN: &'static str = "answer";

    fn run<'a>(&'a self, case: Case<'a, Maze>, limits: &Limits) -> Result<Grade<Length>, Error> {
        Ok(case.puzzle.verify(self.grading.answer(case.stated)?, limits)?)
    }
}
