//! `graph verify`.

use super::input::{Goals, Graphs};
use crate::graph::{Distance, Problem, Question};
use crate::input::Input;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::Grading;
use crate::verify::Grade;
use crate::{Error, Limits};

options! {
    /// Grades an answer by the rules.
    pub struct Verify {
        /// The graphs, and the starts.
        graphs: Graphs,
        /// The goals.
        goals: Goals,
        /// The answer.
        grading: Grading,
    }
}

impl Verb for Verify {
    fn check(&self) -> Result<(), Error> {
        self.graphs.check()
    }

    fn read<'a>(&self, input: Input<'a>, limits: &Limits) -> Result<Records<'a, Problem>, Error> {
        self.graphs.read(input, limits)
    }
}

impl Job for Verify {
    type Puzzle = Problem;
    type Answer<'a> = Grade<Distance>;
    const NOUN: &'static str = "answer";

    fn run<'a>(
        &'a self,
        case: Case<'a, Problem>,
        limits: &Limits,
    ) -> Result<Grade<Distance>, Error> {
        let answer = self.grading.answer(case.stated)?;
        let query = case.puzzle.query(&self.graphs.from, &self.goals.to, Question::Path, limits)?;
        Ok(query.verify(answer, limits)?)
    }
}
