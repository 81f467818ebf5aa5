//! `graph explain`.

use super::input::{Goals, Graphs};
use crate::graph::{Problem, Question};
use crate::input::Input;
use crate::job::explain::Explained;
use crate::job::options::options;
use crate::job::paths::compare_distance;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::replay::Replay;
use crate::{Error, Limits};

options! {
    /// Records the textbook algorithm at work.
    pub struct Explain {
        /// The graphs, and the starts.
        graphs: Graphs,
        /// The goals.
        goals: Goals,
    }
}

impl Verb for Explain {
    fn check(&self) -> Result<(), Error> {
        self.graphs.check()
    }

    fn read<'a>(&self, input: Input<'a>, limits: &Limits) -> Result<Records<'a, Problem>, Error> {
        self.graphs.read(input, limits)
    }
}

impl Job for Explain {
    type Puzzle = Problem;
    type Answer<'a> = Explained;
    const NOUN: &'static str = "graph";

    fn run<'a>(&'a self, case: Case<'a, Problem>, limits: &Limits) -> Result<Explained, Error> {
        let query = case.puzzle.query(&self.graphs.from, &self.goals.to, Question::Path, limits)?;
        let replay = Replay::graph(&query, limits)?;
        let note = compare_distance(case.stated, replay.distance(), || None);
        Ok(Explained::search(replay, note))
    }
}
