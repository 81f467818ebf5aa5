//! `lock explain`.

use super::input::{Locks, Target};
use crate::input::Input;
use crate::job::explain::Explained;
use crate::job::options::options;
use crate::job::paths::compare_distance;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::lock::Lock;
use crate::replay::Replay;
use crate::{Error, Limits};

options! {
    /// Records the textbook algorithm at work.
    pub struct Explain {
        /// The locks.
        locks: Locks,
    }
}

impl Verb for Explain {
    fn given(&self) -> Result<Option<Lock>, Error> {
        self.locks.given(Target::Needed)
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Lock>, Error> {
        self.locks.read(input, Target::Needed)
    }
}

impl Job for Explain {
    type Puzzle = Lock;
    type Answer<'a> = Explained;
    const NOUN: &'static str = "lock";

    fn run<'a>(&'a self, case: Case<'a, Lock>, limits: &Limits) -> Result<Explained, Error> {
        let replay = Replay::lock(case.puzzle, limits)?;
        let note = compare_distance(case.stated, replay.distance(), || None);
        Ok(Explained::search(replay, note))
    }
}
