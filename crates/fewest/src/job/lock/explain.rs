//! `lock explain`.

use super::input::{Locks, Target};
use crate::input::Input;
use crate::job::explain::{Explained, Showing};
use crate::job::options::options;
use crate::job::paths::compare_distance;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::lock::Lock;
use crate::replay::{Replay, Setup};
use crate::{Error, Limits};

options! {
    /// Records the textbook algorithm at work.
    pub struct Explain {
        /// The locks.
        locks: Locks,
        /// What to show.
        showing: Showing,
    }
}

impl Explain {
    /// Deadends that are given without a target leave no doubt that there is none.
    fn has_no_goal(&self) -> bool {
        self.showing.no_goal || (self.locks.target.is_none() && !self.locks.deadends.is_empty())
    }

    fn target(&self) -> Target {
        if self.has_no_goal() { Target::Optional } else { Target::Needed }
    }
}

impl Verb for Explain {
    fn given(&self) -> Result<Option<Lock>, Error> {
        self.locks.given(self.target())
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Lock>, Error> {
        self.locks.read(input, self.target())
    }
}

impl Job for Explain {
    type Puzzle = Lock;
    type Answer<'a> = Explained;
    const NOUN: &'static str = "lock";

    fn run<'a>(&'a self, case: Case<'a, Lock>, limits: &Limits) -> Result<Explained, Error> {
        let setup = Setup { no_goal: self.has_no_goal(), ..self.showing.setup() };
        let replay = Replay::lock_with(case.puzzle, setup, limits)?;
        let note = compare_distance(case.stated, replay.distance(), || None);
        Ok(Explained::search(replay, note))
    }
}
