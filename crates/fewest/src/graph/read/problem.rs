//! A graph as it was read, with the start and goal that came with it.

use super::doubt::Doubt;
use crate::graph::{Graph, Query};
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
    graph: Graph,
    doubt: Option<Doubt>,
    ends: Ends,
}

/// The names of the starts and goals that an input gives.
#[derive(Debug, Default)]
pub(super) struct Ends {
    pub(super) starts: Vec<String>,
    pub(super) goals: Vec<String>,
}

impl Problem {
    pub(super) fn new(graph: Graph, doubt: Option<Doubt>) -> Self {
        Self { graph, doubt, ends: Ends::default() }
    }

    pub(super) fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// The graph alone, for any questions.
    ///
    /// ```
    /// use fewest::graph::{Format, ReadOptions, Reader};
    /// let read = |options: &ReadOptions| {
    ///     let input = fewest::input::Input::new("5 1\n1 2\n".as_bytes())?;
    ///     Reader::new(input, options)?.next().unwrap().puzzle?.into_graph()
    /// };
    /// let mut options = ReadOptions::default();
    /// assert!(read(&options).is_err());
    /// options.format = Some(Format::Contest);
    /// assert_eq!(read(&options)?.node_count(), 5);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first line could give the sizes or be an edge, and no format was named.
    pub fn into_graph(self) -> Result<Graph, Error> {
        self.doubt.map_or(Ok(self.graph), |doubt| Err(doubt.ask))
    }

    /// The graph as it was read, even if the first line is in doubt.
    #[doc(hidden)]
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The doubt about the first line, unless the input gives a start and so means it as the sizes.
    #[doc(hidden)]
    pub fn doubt(&self) -> Option<&Error> {
        self.doubt.as_ref().filter(|_| self.ends.starts.is_empty()).map(|doubt| &doubt.ask)
    }

    /// The names of the input's own starts and goals.
    #[doc(hidden)]
    pub fn ends(&self) -> (&[String], &[String]) {
        (&self.ends.starts, &self.ends.goals)
    }

    /// A problem that was not read, or is being restored.
    #[doc(hidden)]
    pub fn from_parts(graph: Graph, starts: Vec<String>, goals: Vec<String>) -> Self {
        Self::new(graph, None).with_ends(Ends { starts, goals })
    }

    /// The query for `question`. Where `starts` or `goals` is empty, the input's own are used.
    ///
    /// # Errors
    ///
    /// An end is missing or unknown; the first line could give the sizes or be an edge, and the
    /// answer depends on which; or finding that out meets a [limit](Error::limit).
    pub fn query(
        &self,
        starts: &[String],
        goals: &[String],
        question: Question,
        limits: &Limits,
    ) -> Result<Query<'_>, Error> {
        // Whoever leaves the start to the input means its first line as the sizes.
        let doubt = self.doubt.as_ref().filter(|_| !starts.is_empty());
        let starts = if starts.is_empty() { &self.ends.starts } else { starts };
        let goals = match (question, goals) {
            (Question::Distances, _) => &[],
            (_, []) if self.ends.goals.is_empty() && !starts.is_empty() => {
                return Err(Error::new("no node to go to").with_help("name one with --to"));
            }
            (_, []) => &self.ends.goals[..],
            (_, goals) => goals,
        };
        let Some(doubt) = doubt else {
            return Query::named(&self.graph, starts, goals);
        };
        if starts.iter().chain(goals).any(|name| doubt.adds(&self.graph, name)) {
            return Err(doubt.ask.clone());
        }
        let query = Query::named(&self.graph, starts, goals)?;
        if doubt.matters(&query, question, limits)? { Err(doubt.ask.clone()) } else { Ok(query) }
    }
}
