//! `lock solve`.

use std::io::{self, Write};

use serde_core::{Serialize, Serializer};

use super::input::{Locks, Target};
use crate::input::Input;
use crate::job::answer::{Answer, Note};
use crate::job::ending::Ending;
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::paths::{Solved, compare_distance};
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::Measuring;
use crate::lock::{Code, Combination, Lock};
use crate::{Error, Limits};

options! {
    /// Finds the fewest moves to the target, and a path.
    pub struct Solve {
        /// The locks.
        locks: Locks,
        /// Count the shortest paths.
        count: bool = "count",
        /// What the distance counts.
        measuring: Measuring,
    }
}

impl Verb for Solve {
    fn given(&self) -> Result<Option<Lock>, Error> {
        self.locks.given(Target::Needed)
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Lock>, Error> {
        self.locks.read(input, Target::Needed)
    }
}

impl Job for Solve {
    type Puzzle = Lock;
    type Answer<'a> = Route<'a>;
    const NOUN: &'static str = "lock";

    fn run<'a>(&'a self, case: Case<'a, Lock>, limits: &Limits) -> Result<Route<'a>, Error> {
        let lock = case.puzzle;
        let count = self.count.then(|| lock.count(limits)).transpose()?;
        let start = usize::from(self.measuring.counts_start());
        let solved = Solved::new(lock.solve(limits), count)?.measured(|path| path.moves() + start);
        let note = compare_distance(case.stated, solved.distance(), || None);
        Ok(Route { lock, solved, note })
    }
}

/// The answer of [`Solve`].
#[derive(Clone, Debug)]
pub struct Route<'a> {
    /// The lock.
    pub lock: &'a Lock,
    /// What the search found.
    pub solved: Solved<Combination>,
    note: Option<Note>,
}

impl Answer for Route<'_> {
    fn ending(&self) -> Ending {
        self.solved.ending()
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        self.solved.plain(out)
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        self.solved.json(out.object(), |&state| JsonCode(self.lock.wheels().code(state))).end()
    }

    fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }
}

/// A code as a JSON string, without allocating one.
struct JsonCode(Code);

impl Serialize for JsonCode {
    fn serialize<Out: Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        out.serialize_str(self.0.as_str())
    }
}
