//! A graph as it was read, with the start and goal that came with it.

use crate::graph::{Graph, Query};
use crate::setting::{Setting, phrase};
use crate::{Error, Limits};

/// What is asked about a graph.
///
/// ```
/// use fewest::graph::{Question, ReadOptions, Reader};
/// let input = fewest::input::Input::new("a b\n".as_bytes())?;
/// let problem = Reader::new(input, &ReadOptions::default())?.next().unwrap().puzzle?;
/// let ask = |question| problem.query(&["a".into()], &[], question, &fewest::Limits::new());
/// assert!(ask(Question::Distances).is_ok());
/// assert_eq!(ask(Question::Path).unwrap_err().message(), "no node to go to");
/// # Ok::<(), fewest::Error>(())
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
/// let query = problem.query(&[], &[], Question::Path, &limits)?;
/// assert_eq!(query.solve(&limits).found().unwrap().moves(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Problem {
    pub(super) graph: Graph,
    pub(super) ends: Ends,
}

/// The names of the starts and goals that an input gives.
#[derive(Clone, Debug, Default)]
pub(super) struct Ends {
    pub(super) starts: Vec<String>,
    pub(super) goals: Vec<String>,
    /// Why the start, or the goal, could not be read. It matters only if none is asked for.
    pub(super) faults: [Option<Error>; 2],
}

impl Ends {
    /// The start and the goal that a contest gives as up to two `numbers`.
    pub(super) fn numbered(numbers: &[u64]) -> Self {
        let end = |at: usize| numbers.get(at).map(u64::to_string).into_iter().collect();
        Self { starts: end(0), goals: end(1), ..Self::default() }
    }
}

impl Problem {
    /// The graph alone, for any questions. [`Reader`](super::Reader) has an example.
    ///
    /// # Errors
    ///
    /// None: an input with several readings is a question in its record.
    pub fn into_graph(self) -> Result<Graph, Error> {
        Ok(self.graph)
    }

    /// The graph.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The names of the input's own starts and goals.
    pub fn ends(&self) -> (&[String], &[String]) {
        (&self.ends.starts, &self.ends.goals)
    }

    /// A problem that was not read, or is being restored.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Problem};
    /// let graph = Graph::from_edges(Direction::Directed, [("a", "b")])?;
    /// let problem = Problem::from_parts(graph, vec!["a".into()], vec!["b".into()]);
    /// assert_eq!((problem.graph().edge_count(), &*problem.ends().1[0]), (1, "b"));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn from_parts(graph: Graph, starts: Vec<String>, goals: Vec<String>) -> Self {
        Self { graph, ends: Ends { starts, goals, ..Ends::default() } }
    }

    /// The query for `question`. Where `starts` or `goals` is empty, the input's own are used.
    ///
    /// # Errors
    ///
    /// An end is missing or unknown.
    pub fn query(
        &self,
        starts: &[String],
        goals: &[String],
        question: Question,
        _: &Limits,
    ) -> Result<Query<'_>, Error> {
        let Ends { starts: own_starts, goals: own_goals, faults } = &self.ends;
        let own = |ends, end: usize| faults[end].clone().map_or(Ok(ends), Err);
        let starts = if starts.is_empty() { own(own_starts, 0)? } else { starts };
        if question == Question::Distances {
            return Query::named(&self.graph, starts, &[]);
        }
        let goals = if goals.is_empty() { own(own_goals, 1)? } else { goals };
        if goals.is_empty() && !starts.is_empty() {
            let help = phrase!["name one with ", Setting::named("to")];
            return Err(Error::new("no node to go to").advising(help));
        }
        Query::named(&self.graph, starts, goals)
    }
}
