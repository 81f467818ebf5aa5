//! `graph solve` for many starts and goals in one graph.

use std::sync::Arc;

use super::solve::{Route, Solve};
use crate::graph::{Node, Problem, Query, Routes};
use crate::job::records::{Reads, Records};
use crate::job::verb::{Case, Job};
use crate::read::compete;
use crate::read::graph::node_pairs;
use crate::read::input::Input;
use crate::read::record::Record;
use crate::{Error, Limits};

/// Queries read before the graph is prepared: enough to know that the fullest preparation pays.
const LOOK_AHEAD: usize = 1 << 15;

/// [`Solve`] in one graph, which is prepared as far as its queries repay.
///
/// ```
/// use fewest::job::{self, Verb, graph::{Solve, Trips}};
/// use fewest::{Limits, input::Input};
/// let (solve, limits) = (Solve::default(), Limits::new());
/// let graph = solve.read(Input::new(&b"a -> b\nb -> c"[..])?, &limits)?.next().unwrap().puzzle?;
/// let (trips, queries) = Trips::read(&solve, graph, Input::new(&b"b c\na c"[..])?, &limits)?;
/// let queries: Vec<_> = queries.collect();
/// let last = job::answers(&trips, &queries, &limits, |it| it.solved.distance()).last().unwrap()?;
/// assert_eq!(last.solved.distance(), Some(2.into()));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Trips {
    solve: Solve,
    problem: Arc<Problem>,
    routes: Routes,
}

impl Trips {
    /// Starts reading the queries of `input`, and prepares the graph of `problem` for them.
    ///
    /// # Errors
    ///
    /// The input cannot be read.
    pub fn read<'a>(
        solve: &Solve,
        problem: Problem,
        input: Input<'a>,
        limits: &Limits,
    ) -> Result<(Self, Records<'a, (Node, Node)>), Error> {
        let problem = Arc::new(problem);
        let mut records = Records::new(node_pairs(input, &problem)?);
        records.look_ahead(LOOK_AHEAD);
        let pair = |record: &Record<(Node, Node)>| record.puzzle.as_ref().ok().copied();
        let opening: Vec<_> = records.waiting().filter_map(pair).collect();
        let routes = Routes::for_queries(problem.graph(), &opening, limits);
        Ok((Self { solve: solve.clone(), problem, routes }, records))
    }
}

impl Job for Trips {
    type Puzzle = (Node, Node);
    type Answer<'a> = Route<'a>;
    const NOUN: &'static str = "query";

    fn run<'a>(
        &'a self,
        case: Case<'a, (Node, Node)>,
        limits: &Limits,
    ) -> Result<Route<'a>, Error> {
        let (graph, &(start, goal)) = (self.problem.graph(), case.puzzle);
        let query = Query::new(graph, [start], [goal])?;
        self.solve.route(query, || self.routes.solve(graph, start, goal, limits), limits)
    }
}

impl Reads<(Node, Node)> for compete::Records<'_, (Node, Node)> {
    fn notes(&self) -> &[String] {
        self.notes()
    }
}
