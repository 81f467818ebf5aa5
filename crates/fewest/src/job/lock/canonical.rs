//! `lock canonical`.

use super::input::{Locks, Target};
use crate::canonical::{Canonical as _, Form};
use crate::input::Input;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::lock::Lock;
use crate::{Error, Limits};

options! {
    /// Gives the form that a lock shares with all its images. An audit reads with it too.
    pub struct Canonical {
        /// The locks.
        locks: Locks,
    }
}

impl Verb for Canonical {
    fn given(&self) -> Result<Option<Lock>, Error> {
        self.locks.given(Target::Needed)
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Lock>, Error> {
        self.locks.read(input, Target::Needed)
    }
}

impl Job for Canonical {
    type Puzzle = Lock;
    type Answer<'a> = Form;
    const NOUN: &'static str = "lock";

    fn run<'a>(&'a self, case: Case<'a, Lock>, limits: &Limits) -> Result<Form, Error> {
        case.puzzle.canonical(limits)
    }
}
