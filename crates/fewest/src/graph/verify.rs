//! Grading an answer to a query on a graph.

use std::convert::Infallible;

use super::{Distance, Node, Query};
use crate::input::literal::Value;
use crate::verify::Grade;
use crate::verify::claims::{Notation, Step, Steps};
use crate::verify::lexer;
use crate::verify::referee::{self, Referee, Score};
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
        referee::grade(self, answer, limits)
    }

    fn find(&self, name: &str) -> Option<Node> {
        self.graph().names.find(name).map(Node)
    }
}

impl Notation for Query<'_> {
    type State = Node;
    type Move = Infallible;

    /// A quoted name, or else the longest name that `text` starts with and that ends a word.
    fn read_steps(&self, text: &str, steps: &mut Steps<Self>) -> usize {
        let quoted = text.starts_with(['"', '\'']).then(|| Value::first_in(text).ok()).flatten();
        let found = quoted
            .and_then(|value| Some((self.find(&value.text()?)?, value.raw().len())))
            .or_else(|| {
                let first_word = lexer::word(text).len();
                let places = text.char_indices().chain([(text.len(), ' ')]).take(LONGEST_NAME);
                let places = places.skip(1).take_while(|&(at, _)| {
                    lexer::arrow(&text[text.floor_char_boundary(at - 1)..]).is_none()
                });
                let ends = places.filter(|&(at, c)| at >= first_word && !c.is_alphanumeric());
                ends.take(MOST_BREAKS + 1)
                    .filter_map(|(at, _)| Some((self.find(&text[..at])?, at)))
                    .last()
            });
        steps.extend(found.map(|(node, _)| Step::To(node)));
        found.map_or(0, |(_, length)| length)
    }

    fn is_decimal(&self, whole: &str, fraction: &str) -> bool {
        let leaves = self.find(whole).is_some_and(|node| self.starts().any(|start| start == node));
        let arrives = self.find(fraction).is_some_and(|node| self.is_goal(node));
        // `1,000` is as likely a thousand.
        let may_be_grouped = fraction.len() == 3 && whole != "0";
        self.graph().is_weighted() && !may_be_grouped && !(leaves && arrives)
    }
}

/// The weights of a path so far: whole ones exactly, the others with the rounding error carried.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weights {
    whole: u128,
    others: f64,
    lost: f64,
}

impl Weights {
    fn add(&mut self, weight: Distance) {
        if let Some(whole) = weight.to_u64() {
            self.whole += u128::from(whole);
        } else {
            let term = weight.to_f64() + self.lost;
            let sum = self.others + term;
            (self.lost, self.others) = (term - (sum - self.others), sum);
        }
    }
}

impl Referee for Query<'_> {
    type Spent = Weights;
    type Distance = Distance;

    fn starts(&self) -> impl Iterator<Item = Node> {
        Query::starts(self)
    }

    fn is_goal(&self, node: Node) -> bool {
        self.goals().any(|goal| goal == node)
    }

    fn name(&self, node: Node) -> String {
        self.graph().name(node).into_owned()
    }

    fn fault_of_start(&self, _: Node) -> Option<&'static str> {
        None
    }

    fn after(&self, _: Node, by: Infallible) -> Node {
        match by {}
    }

    fn pay(&self, from: Node, to: Node, spent: &mut Weights) -> Result<(), String> {
        let edges = self.graph().edges_from(from).filter(|&(end, _)| end == to);
        let goes_back = || self.graph().neighbours(to).any(|end| end == from);
        match edges.map(|(_, weight)| weight).min() {
            Some(weight) => spent.add(weight),
            None if goes_back() => return Err("follows a directed edge backwards".to_owned()),
            None => return Err("follows no edge".to_owned()),
        }
        Ok(())
    }

    fn score(&self, spent: &Weights) -> Score {
        if spent.others == 0.0 {
            Score::Whole(spent.whole)
        } else {
            Score::Decimal(spent.whole as f64 + spent.others)
        }
    }

    fn best(&self, limits: &Limits) -> Result<Option<(Score, Distance)>, Limit> {
        Ok(self.solve(limits).settled()?.map(|path| {
            let mut spent = Weights::default();
            spent.add(path.distance());
            (self.score(&spent), path.distance())
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::{Builder, Direction};
    use crate::verify::Verdict::{self, *};

    fn verdicts<const N: usize>(
        edges: &[(&str, &str, f64)],
        ends: [&str; 2],
        answers: [&str; N],
    ) -> [Verdict; N] {
        let mut builder = Builder::new(Direction::Directed);
        for &(from, to, weight) in edges {
            builder.weighted_edge(from, to, weight).unwrap();
        }
        let graph = builder.build().unwrap();
        let query = Query::named(&graph, [ends[0]], [ends[1]]).unwrap();
        answers.map(|answer| query.verify(answer, &Limits::new()).unwrap().verdict())
    }

    #[test]
    fn names_may_hold_spaces_and_punctuation() {
        let roads =
            [("Омск", "New York", 1.0), ("New York", "St. Louis, MO", 1.0), ("Омск", "New", 1.0)];
        let answers = [
            "Омск -> New York -> St. Louis, MO",
            "The path is Омск, New York, St. Louis, MO.",
            r#"["\u041eмск","New York","St. Louis, MO"]"#,
        ];
        assert_eq!(verdicts(&roads, ["Омск", "St. Louis, MO"], answers), [Correct; 3]);
        assert_eq!(
            verdicts(
                &roads,
                ["Омск", "St. Louis, MO"],
                ["Омск -> Boston", "Омск New", "Омск New Омск"]
            ),
            [Illegal, Wrong, Illegal]
        );
    }

    #[test]
    fn a_lone_token_is_a_number_before_it_is_a_node() {
        let chain = [("1", "2", 1.0), ("2", "3", 1.0)];
        let answers = ["2", "3", "1 2 3", "[1,2,3]", "1->2->3", "distance 2: 1 2 3", "-1", "2.5"];
        assert_eq!(
            verdicts(&chain, ["1", "3"], answers),
            [Correct, Wrong, Correct, Correct, Correct, Correct, Wrong, Wrong]
        );
    }

    #[test]
    fn a_path_is_found_among_numbers_that_are_also_nodes() {
        let chain = [("1", "2", 1.0), ("2", "3", 1.0)];
        let answers = [
            "1-2-3",
            "2\n1 2 3",
            "1 -> 2 -> 3 (2 edges)",
            "[(1, 2), (2, 3)]",
            "From node 1 to node 3 it is 1 -> 2 -> 3",
            "The distance between 1 and 3 is 2",
        ];
        assert_eq!(verdicts(&chain, ["1", "3"], answers), [Correct; 6]);
    }

    #[test]
    fn a_stranger_in_a_list_is_a_bad_move() {
        let chain = [("a", "b", 1.0), ("b", "c", 1.0)];
        let answers = ["a x c", "a, b, c, x", r#"["a","b","boston","c"]"#];
        assert_eq!(verdicts(&chain, ["a", "c"], answers), [Illegal; 3]);
    }

    #[test]
    fn a_decimal_may_have_a_comma() {
        let roads = [("1", "2", 1.0), ("2", "5", 1.5), ("1", "5", 3.0)];
        let answers = ["2,5", "Ответ: 2,5", "2,5\n1 2 5", "1,2,5", "2,2", "1,5"];
        assert_eq!(
            verdicts(&roads, ["1", "5"], answers),
            [Correct, Correct, Correct, Correct, Wrong, Longer]
        );
        assert_eq!(verdicts(&roads, ["1", "2"], ["1,000"]), [Malformed]);
        let chain = [("a", "b", 1.0), ("b", "c", 1.0)];
        assert_ne!(verdicts(&chain, ["a", "c"], ["2,2"]), [Correct]);
    }

    #[test]
    fn decimal_weights_tie_as_they_do_on_paper() {
        let edges = [
            ("a", "b", 0.1),
            ("b", "c", 0.2),
            ("a", "c", 0.3),
            ("a", "c", 7.0),
            ("a", "d", 0.3),
            ("d", "c", 0.001),
        ];
        let answers = ["a b c", "a c", "0.3", "0.30000000000000004", "a d c", "0.301"];
        assert_eq!(
            verdicts(&edges, ["a", "c"], answers),
            [Correct, Correct, Correct, Correct, Longer, Wrong]
        );
    }
}
