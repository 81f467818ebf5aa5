//! `lock verify`.

use super::input::{Locks, Target};
use crate::input::Input;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::{Demands, Grading};
use crate::lock::Lock;
use crate::verify::Grade;
use crate::{Error, Limits};

options! {
    /// Grades an answer by the rules.
    pub struct Verify {
        /// The locks.
        locks: Locks,
        /// The answer.
        grading: Grading,
        /// What it must give.
        demands: Demands,
    }
}

impl Verb for Verify {
    fn given(&self) -> Result<Option<Lock>, Error> {
        self.locks.given(Target::Needed)
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Lock>, Error> {
        self.locks.read(input, Target::Needed)
    }
}

impl Job for Verify {
    type Puzzle = Lock;
    type Answer<'a> = Grade;
    const NOUN: &'static str = "answer";

    fn run<'a>(&'a self, case: Case<'a, Lock>, limits: &Limits) -> Result<Grade, Error> {
        let answer = self.grading.answer(case.stated)?;
        Ok(case.puzzle.verify_with(answer, &self.demands.rubric(&self.grading), limits)?)
    }
}
