//! `lock distances`.

use std::io::{self, Write};

use super::input::{Locks, Target};
use crate::input::Input;
use crate::job::answer::Answer;
use crate::job::ending::Ending;
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::lock::Lock;
use crate::{Error, Limits};

options! {
    /// Counts the states at each distance from the start.
    pub struct Distances {
        /// The locks.
        locks: Locks,
    }
}

impl Verb for Distances {
    fn given(&self) -> Result<Option<Lock>, Error> {
        self.locks.given(Target::Optional)
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Lock>, Error> {
        self.locks.read(input, Target::Optional)
    }
}

impl Job for Distances {
    type Puzzle = Lock;
    type Answer<'a> = Measured<'a>;
    const NOUN: &'static str = "lock";

    fn run<'a>(&'a self, case: Case<'a, Lock>, limits: &Limits) -> Result<Measured<'a>, Error> {
        Ok(Measured { lock: case.puzzle, layers: case.puzzle.distances(limits)? })
    }
}

/// The answer of [`Distances`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Measured<'a> {
    /// The lock.
    pub lock: &'a Lock,
    /// The number of states at each distance.
    pub layers: Vec<u64>,
}

impl Answer for Measured<'_> {
    const IS_TABLE: bool = true;

    fn ending(&self) -> Ending {
        Ending::MEASURED
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        let mut layers = self.layers.iter().enumerate();
        layers.try_for_each(|(distance, states)| writeln!(out, "{distance} {states}"))
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        out.object().list("states", self.layers.iter().map(u64::to_string)).end()
    }
}
