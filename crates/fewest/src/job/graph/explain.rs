//! `graph explain`.

use super::input::{Goals, Graphs};
use crate::graph::{Problem, Question};
use crate::input::Input;
use crate::job::explain::{Explained, Showing};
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
        /// What to show.
        showing: Showing,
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
        let ask = |question| case.puzzle.query(&self.graphs.from, &self.goals.to, question, limits);
        let names_goal = !self.goals.to.is_empty() || !case.puzzle.ends().1.is_empty();
        let query = match ask(Question::Path) {
            _ if self.showing.no_goal => ask(Question::Distances),
            // An error with a line is about words that seem to name a goal.
            Err(error) if !names_goal && error.line().is_none() => ask(Question::Distances),
            query => query,
        }?;
        let replay = Replay::graph_with(&query, self.showing.setup(), limits)?;
        let note = compare_distance(case.stated, replay.exact_distance(), || None);
        Ok(Explained::search(replay, note))
    }
}
