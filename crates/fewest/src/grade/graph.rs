//! Grading an answer to a query on a graph.

use std::convert::Infallible;

use super::claim::{Notation, Step, Steps};
use super::referee::{self, Referee};
use super::rubric::Rubric;
use super::verdict::Grade;
use crate::graph::{Distance, Node, Query, ReadOptions, Reader};
use crate::read::input::Input;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::is_quote;
use crate::{Limit, Limits};

/// The longest name that is recognised without quotes, in characters.
const LONGEST_NAME: usize = 200;
/// The most spaces and marks in such a name. Each costs a look-up, at every step of a path.
const MOST_BREAKS: usize = 16;

impl Query<'_> {
    /// Grades an answer: a distance, a list of nodes from a start, or "impossible".
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// let graph = Graph::from_edges(Direction::Undirected, [("a", "b"), ("b", "c")])?;
    /// let grade = Query::named(&graph, ["a"], ["c"])?.verify("a -> c", &fewest::Limits::new())?;
    /// assert_eq!(grade.to_string(), "illegal: move 1, from a to c, follows no edge");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The search for the best answer gave up at one of the `limits`.
    pub fn verify(&self, answer: &str, limits: &Limits) -> Result<Grade<Distance>, Limit> {
        self.verify_with(answer, &Rubric::default(), limits)
    }

    /// As [`Query::verify`], by a [`Rubric`].
    pub fn verify_with(
        &self,
        answer: &str,
        rubric: &Rubric,
        limits: &Limits,
    ) -> Result<Grade<Distance>, Limit> {
        referee::grade(&Edges { query: self, rubric }, answer, limits)
    }
}

struct Edges<'a> {
    query: &'a Query<'a>,
    rubric: &'a Rubric,
}

impl Edges<'_> {
    fn find(&self, name: &str) -> Option<Node> {
        self.query.graph().find(name)
    }

    /// What a length has before its first edge. Where edges have weights, a node has none.
    fn start_adds(&self) -> Distance {
        u64::from(self.rubric.measure.counts_start() && !self.query.graph().is_weighted()).into()
    }

    /// Takes the longest name that ends a word and has no arrow in it.
    fn bare_name(&self, cursor: &mut Cursor<'_>) -> Option<Node> {
        let text = cursor.rest();
        let places = text.char_indices().chain([(text.len(), ' ')]).take(LONGEST_NAME).skip(1);
        let ends =
            places.filter(|&(_, c)| !c.is_alphanumeric()).take(MOST_BREAKS + 1).map(|(at, _)| at);
        let is_decimal = |at: usize| {
            text[at..]
                .strip_prefix('.')
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let ends = ends.take_while(|&at| !text[..at].ends_with(['\n', '>', '→']));
        let (node, length) = ends
            .filter(|&at| !is_decimal(at))
            .filter_map(|at| Some((self.find(&text[..at])?, at)))
            .last()?;
        cursor.take(length);
        Some(node)
    }

    /// Takes a path from a start in capital letters, as a textbook writes `ABCD`.
    fn letters(&self, cursor: &mut Cursor<'_>) -> Option<Steps<Self>> {
        let word = cursor.take_while(char::is_uppercase);
        let nodes: Vec<_> =
            word.matches(|_| true).map(|it| self.find(it)).collect::<Option<_>>()?;
        let is_path =
            self.is_start(*nodes.first()?) && !cursor.peek().is_some_and(char::is_alphanumeric);
        is_path.then(|| nodes.into_iter().map(Step::To).collect())
    }
}

impl Notation for Edges<'_> {
    type State = Node;
    type Move = Infallible;
    type Style = ();

    fn step(&self, cursor: &mut Cursor<'_>, (): &mut (), steps: &mut Steps<Self>) -> Option<()> {
        let quoted = |cursor: &mut Cursor<'_>| {
            // A quote that touches the name before it closes that.
            (cursor.peek().is_some_and(is_quote)
                && !cursor.behind().ends_with(char::is_alphanumeric))
            .then_some(())?;
            let name = cursor.literal().ok()?.text()?;
            self.find(&name)
        };
        match cursor.attempt(quoted).or_else(|| self.bare_name(cursor)) {
            Some(node) => steps.push(Step::To(node)),
            None if steps.is_empty() => *steps = cursor.attempt(|it| self.letters(it))?,
            None => return None,
        }
        Some(())
    }

    fn is_start(&self, node: Node) -> bool {
        self.query.starts().any(|start| start == node)
    }

    fn is_decimal(&self, whole: &str, fraction: &str) -> bool {
        let leaves = self.find(whole).is_some_and(|node| self.is_start(node));
        let arrives = self.find(fraction).is_some_and(|node| self.is_goal(node));
        // `1,000` is as likely a thousand.
        let may_be_grouped = fraction.len() == 3 && whole != "0";
        self.query.graph().is_weighted() && !may_be_grouped && !(leaves && arrives)
    }
}

impl Referee for Edges<'_> {
    type Spent = Distance;
    type Distance = Distance;

    fn rubric(&self) -> &Rubric {
        self.rubric
    }

    fn starts(&self) -> impl Iterator<Item = Node> {
        self.query.starts()
    }

    fn is_goal(&self, node: Node) -> bool {
        self.query.goals().any(|goal| goal == node)
    }

    fn name(&self, node: Node) -> String {
        self.query.graph().name(node).into_owned()
    }

    fn is_puzzle(&self, text: &str) -> bool {
        let (graph, text) = (self.query.graph(), format!("{text}\n"));
        let mut reader = Reader::new(Input::sample(&text, 1, false), &ReadOptions::default())
            .into_iter()
            .flatten();
        let read = reader
            .next()
            .and_then(|record| record.puzzle.and_then(|problem| problem.into_graph()).ok());
        read.is_some_and(|read| {
            let has_nodes = read.node_count() == graph.node_count()
                && read.nodes().all(|node| self.find(&read.name(node)).is_some());
            has_nodes && read.edge_count() == graph.edge_count() && reader.next().is_none()
        })
    }

    fn set_out(&self, _: Node) -> Result<Distance, &'static str> {
        Ok(self.start_adds())
    }

    fn after(&self, _: Node, by: Infallible) -> Node {
        match by {}
    }

    fn pay(&self, from: Node, to: Node, spent: Distance) -> Result<Distance, String> {
        let graph = self.query.graph();
        let edges = graph.edges_from(from).filter(|&(end, _)| end == to);
        match edges.map(|(_, weight)| weight).min() {
            Some(weight) => Ok(spent.plus(weight)),
            None if graph.neighbours(to).any(|end| end == from) => Err(self
                .say("follows a directed edge backwards", "идёт по ребру против его направления")
                .into()),
            None => Err(self.say("follows no edge", "идёт не по ребру").into()),
        }
    }

    fn score(&self, spent: Distance) -> Distance {
        spent
    }

    fn best(&self, limits: &Limits) -> Result<Option<(Distance, Distance)>, Limit> {
        let length =
            self.query.solve(limits).settled()?.map(|path| path.distance().plus(self.start_adds()));
        Ok(length.map(|length| (length, length)))
    }

    fn remaining(&self, node: Node, _: Distance, limits: &Limits) -> Result<Option<f64>, Limit> {
        let Ok(onward) = Query::new(self.query.graph(), [node], self.query.goals()) else {
            return Ok(None);
        };
        Ok(onward.solve(limits).settled()?.map(|path| path.distance().to_f64()))
    }
}
