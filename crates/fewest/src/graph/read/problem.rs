//! A graph as it was read, with the start and goal that came with it.

use super::header::Doubt;
use crate::graph::{Graph, Query};
use crate::{Error, Limit, Limits};

/// What is asked about a graph.
///
/// ```
/// assert_ne!(fewest::graph::Question::Path, fewest::graph::Question::Distances);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// A shortest path.
    Path,
    /// A shortest path, and how many there are.
    Count,
    /// The distance to every node.
    Distances,
}

/// One graph of an input.
///
/// ```
/// use fewest::graph::{Question, ReadOptions, Reader};
/// let pasted = "Input: n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2";
/// let input = fewest::input::Input::new(pasted.as_bytes())?;
/// let problem = Reader::new(input, &ReadOptions::default())?.next().unwrap().puzzle?;
/// let limits = fewest::Limits::new();
/// let query = problem.query(&[], &[], Question::Path, &limits)??;
/// assert_eq!(query.solve(&limits).found().unwrap().moves(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Problem {
    graph: Graph,
    doubt: Option<Doubt>,
    /// The ends that a pasted problem names.
    pub(super) starts: Vec<String>,
    pub(super) goals: Vec<String>,
}

impl Problem {
    pub(super) fn new(graph: Graph, doubt: Option<Doubt>) -> Self {
        Self { graph, doubt, starts: Vec::new(), goals: Vec::new() }
    }

    /// The graph alone, for any questions.
    ///
    /// # Errors
    ///
    /// The first line could give the sizes or be an edge, and no format was named.
    pub fn into_graph(self) -> Result<Graph, Error> {
        self.doubt.map_or(Ok(self.graph), |doubt| Err(doubt.ask))
    }

    /// The query for `question`. Where `starts` or `goals` is empty, the input's own are used.
    ///
    /// # Errors
    ///
    /// The outer error: an end is missing or unknown, or the first line could give the sizes or be
    /// an edge and the answer depends on which. The inner one: finding that out met a limit.
    pub fn query(
        &self,
        starts: &[String],
        goals: &[String],
        question: Question,
        limits: &Limits,
    ) -> Result<Result<Query<'_>, Limit>, Error> {
        let starts = if starts.is_empty() { &self.starts } else { starts };
        let goals = match (question, goals) {
            (Question::Distances, _) => &[],
            (_, []) if self.goals.is_empty() && !starts.is_empty() => {
                return Err(Error::new("no node to go to").with_help("name one with --to"));
            }
            (_, []) => &self.goals[..],
            (_, goals) => goals,
        };
        let Some(doubt) = &self.doubt else {
            return Query::named(&self.graph, starts, goals).map(Ok);
        };
        if starts.iter().chain(goals).any(|name| doubt.adds(&self.graph, name)) {
            return Err(doubt.ask.clone());
        }
        let query = Query::named(&self.graph, starts, goals)?;
        match doubt.matters(&query, question, limits) {
            Ok(true) => Err(doubt.ask.clone()),
            Ok(false) => Ok(Ok(query)),
            Err(limit) => Ok(Err(limit)),
        }
    }
}
