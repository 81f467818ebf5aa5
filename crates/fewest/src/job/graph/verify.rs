//! `graph verify`.

use super::input::{Goals, Graphs};
use crate::graph::{Distance, Problem, Question};
use crate::input::Input;
use crate::job::options::{exclude, options};
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::{Demands, Grading};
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
        /// What it must give.
        demands: Demands,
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
        let counts_start = self.demands.measuring.counts_start();
        exclude(("measure", counts_start), ("weighted", query.graph().is_weighted()))?;
        Ok(query.verify_with(answer, &self.demands.rubric(&self.grading), limits)?)
    }
}
