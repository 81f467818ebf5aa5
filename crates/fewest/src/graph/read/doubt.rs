//! A header `n m` that could also be an edge like the rest.
//!
//! Its counts agree with the file, so it was read as the sizes. The doubt stays with the graph, and
//! is raised only if the other reading would change an answer.

use super::Question;
use crate::graph::{Direction, Graph, Node, Query};
use crate::input::Line;
use crate::{Error, Limit, Limits};

const CHOOSE: &str =
    "add --input-format contest if it gives the sizes, or --input-format edges if it is an edge";

/// The edge that a line which was read as the sizes could also be.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    ends: [String; 2],
    pub(super) ask: Error,
}

impl Doubt {
    /// The doubt about `line`, which as an edge would join `ends`.
    pub(super) fn new(line: Line<'_>, ends: [&str; 2]) -> Self {
        let message =
            "this line could be the sizes `n m` or an edge, and the answer depends on which";
        let ask = line.blame(line.text, Error::new(message).with_help(CHOOSE));
        Self { ends: ends.map(str::to_owned), ask }
    }

    /// Whether the graph would have a node `name` if the line were an edge, and only then.
    pub(super) fn adds(&self, graph: &Graph, name: &str) -> bool {
        self.ends.iter().any(|end| end == name) && graph.names.find(name).is_none()
    }

    /// Whether the answer to `question` would be another if the line were an edge.
    pub(super) fn matters(
        &self,
        query: &Query<'_>,
        question: Question,
        limits: &Limits,
    ) -> Result<bool, Limit> {
        let graph = query.graph();
        // The third number of `n m s` would be a weight, and what follows only counts moves.
        if graph.is_weighted() {
            return Ok(true);
        }
        let ends = self.ends.each_ref().map(|name| graph.names.find(name).map(Node));
        let incoming = graph.incoming(limits.thread_count());
        // As an edge, the line declares no nodes, so those that no edge mentions would vanish.
        let vanishes = |node: Node| {
            graph.neighbours(node).len() + incoming.neighbours(node.0).len() == 0
                && !ends.contains(&Some(node))
        };
        let lists_other_nodes = || ends.contains(&None) || graph.nodes().any(vanishes);
        if query.starts().chain(query.goals()).any(vanishes)
            || (question == Question::Distances && lists_other_nodes())
        {
            return Ok(true);
        }
        // An edge to a node that nothing else mentions leads nowhere.
        let [Some(one), Some(other)] = ends else { return Ok(false) };
        let is_undirected = graph.direction() == Direction::Undirected;
        let ways = [Some((one, other)), is_undirected.then_some((other, one))];
        for (from, to) in ways.into_iter().flatten() {
            let is_new = from != to && !graph.neighbours(from).any(|next| next == to);
            if is_new && is_shortcut(query, [from.0, to.0], question, limits)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether a new edge would shorten the answer or, for a count, add a path as short.
fn is_shortcut(
    query: &Query<'_>,
    [from, to]: [u32; 2],
    question: Question,
    limits: &Limits,
) -> Result<bool, Limit> {
    let moves = |starts: &[u32], goals: &[u32]| {
        let leg = Query { graph: query.graph, starts: starts.to_vec(), goals: goals.to_vec() };
        leg.solve(limits).settled().map(|path| path.map(|path| path.moves()))
    };
    let goals = if question == Question::Distances { &[to][..] } else { &query.goals };
    let legs = moves(&query.starts, &[from])?.zip(moves(&[to], goals)?);
    let Some(through) = legs.map(|(before, after)| before + 1 + after) else { return Ok(false) };
    let ties = question == Question::Count;
    Ok(moves(&query.starts, goals)?.is_none_or(|best| through < best || (ties && through == best)))
}
