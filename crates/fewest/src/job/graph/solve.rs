//! `graph solve`.

use std::io::{self, Write};

use super::input::{Goals, Graphs};
use crate::graph::{Direction, Distance, Graph, Node, Path, Problem, Query, Question};
use crate::input::Input;
use crate::job::answer::{Answer, Note};
use crate::job::ending::Ending;
use crate::job::json::Json;
use crate::job::options::{exclude, options};
use crate::job::paths::{Solved, compare_distance};
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::job::verify::Measuring;
use crate::setting::{Phrase, phrase};
use crate::{Error, Limits, Outcome, Setting};

options! {
    /// Finds a shortest path between nodes.
    pub struct Solve {
        /// The graphs, and the starts.
        graphs: Graphs,
        /// The goals.
        goals: Goals,
        /// Count the shortest paths.
        count: bool = "count",
        /// What the distance counts.
        measuring: Measuring,
    }
}

impl Verb for Solve {
    fn check(&self) -> Result<(), Error> {
        exclude(("measure", self.measuring.counts_start()), ("weighted", self.graphs.weighted))?;
        self.graphs.check()
    }

    fn read<'a>(&self, input: Input<'a>, limits: &Limits) -> Result<Records<'a, Problem>, Error> {
        self.graphs.read(input, limits)
    }
}

impl Job for Solve {
    type Puzzle = Problem;
    type Answer<'a> = Route<'a>;
    const NOUN: &'static str = "graph";

    fn run<'a>(&'a self, case: Case<'a, Problem>, limits: &Limits) -> Result<Route<'a>, Error> {
        let question = if self.count { Question::Count } else { Question::Path };
        let query = case.puzzle.query(&self.graphs.from, &self.goals.to, question, limits)?;
        let route = self.route(query.clone(), || query.solve(limits), limits)?;
        let stated = case.stated.filter(|_| !self.count);
        let note = compare_distance(stated, route.solved.distance(), || hint(query.graph()));
        Ok(Route { note, ..route })
    }
}

impl Solve {
    /// The answer to `query`, whose path `search` finds.
    pub(super) fn route<'a>(
        &self,
        query: Query<'a>,
        search: impl FnOnce() -> Outcome<Path>,
        limits: &Limits,
    ) -> Result<Route<'a>, Error> {
        let counts_start = self.measuring.counts_start();
        exclude(("measure", counts_start), ("weighted", query.graph().is_weighted()))?;
        let count = self.count.then(|| query.count(limits)).transpose()?;
        let mut solved = Solved::new(search(), count)?;
        if counts_start {
            solved = solved.measured(|path| (path.states().len() as u64).into());
        }
        Ok(Route { query, solved, note: None })
    }
}

/// The settings that a pasted problem may need.
fn hint(graph: &Graph) -> Option<Phrase> {
    let directed = (graph.direction() == Direction::Undirected).then_some("directed");
    let names = directed.into_iter().chain((!graph.is_weighted()).then_some("weighted"));
    let settings = names.map(|name| Phrase::from(Setting::named(name)));
    Some(phrase![
        "the problem may need ",
        settings.reduce(|one, other| phrase![one, " or ", other])?
    ])
}

/// The answer of [`Solve`].
#[derive(Clone, Debug)]
pub struct Route<'a> {
    /// The graph, and the nodes that were searched between.
    pub query: Query<'a>,
    /// What the search found.
    pub solved: Solved<Node, Distance>,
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
        self.solved.json(out.object(), |&node| self.query.graph().name(node)).end()
    }

    fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }
}
