//! `sudoku verify`.

use super::input::Boards;
use crate::input::Input;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::Grading;
use crate::sudoku::Board;
use crate::verify::Grade;
use crate::{Error, Limits};

options! {
    /// Grades an answer by the rules.
    pub struct Verify {
        /// The boards.
        boards: Boards,
        /// The answer.
        grading: Grading,
    }
}

impl Verb for Verify {
    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        self.boards.read(input)
    }
}

impl Job for Verify {
    type Puzzle = Board;
    type Answer<'a> = Grade;
    const NOUN: &'static str = "answer";

    fn run<'a>(&'a self, case: Case<'a, Board>, limits: &Limits) -> Result<Grade, Error> {
        Ok(case.puzzle.verify_with(
            self.grading.answer(case.stated)?,
            &self.grading.rubric(),
            limits,
        )?)
    }
}
