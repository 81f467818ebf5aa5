//! `maze verify`.

use super::input::Mazes;
use crate::input::Input;
use crate::job::options::{exclude, options};
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::{ANSWERS, Demands, Grading};
use crate::maze::{Length, Maze, Needs};
use crate::verify::{Grade, Rubric};
use crate::{Error, Limits};

options! {
    /// Grades an answer by the rules.
    pub struct Verify {
        /// The mazes.
        mazes: Mazes,
        /// The answer.
        grading: Grading,
        /// What it must give.
        demands: Demands,
        /// The answer is the maze with its path drawn in this character.
        path_mark: Option<char> = "path-mark".of("CHAR").under(ANSWERS),
    }
}

impl Verb for Verify {
    fn check(&self) -> Result<(), Error> {
        let counts_start = self.demands.measuring.counts_start();
        exclude(("measure", counts_start), ("fewest-breaks", self.mazes.fewest_breaks))?;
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
        let rubric = Rubric { path_mark: self.path_mark, ..self.demands.rubric(&self.grading) };
        Ok(case.puzzle.verify_with(self.grading.answer(case.stated)?, &rubric, limits)?)
    }
}
