//! A first line of two numbers: the sizes `n m`, as contests write them, or an edge like the rest.
//!
//! It gives the sizes only if exactly m edges follow and their ids fit n nodes. Even then it could
//! be an edge, so that doubt stays with the graph, and is raised if it would change an answer.

use std::ops::Range;

use super::declared::Declared;
use super::gather::{Draft, Edges, declared_nodes};
use super::sample::whole_numbers;
use super::separator::Separator;
use super::table::{Row, Table};
use super::{Format, Question, ReadOptions};
use crate::graph::{Direction, Graph, Node, Query};
use crate::input::{Input, Line};
use crate::{Error, Limit, Limits, Outcome};

const CHOOSE: &str =
    "add --input-format contest if it gives the sizes, or --input-format edges if it is an edge";

/// A first line that may give the sizes.
pub(super) struct SizeLine<'a> {
    pub(super) line: Line<'a>,
    nodes: u64,
    edges: u64,
    /// The line as an edge, unless it cannot be one.
    as_edge: Option<[String; 2]>,
}

impl<'a> SizeLine<'a> {
    /// Takes the first row out of `table` if the sample does not rule out that it gives the sizes.
    pub(super) fn take(
        table: &mut Table<'a>,
        declared: &Declared<'_>,
        options: &ReadOptions,
    ) -> Result<Option<Self>, Error> {
        let Row { line, fields } = &table.body[0];
        let is_told = options.format == Some(Format::Contest);
        let may_be = options.format.is_none()
            && options.columns.is_empty()
            && table.header.is_none()
            && table.separator == Separator::Spaces
            && declared.edges.is_none();
        let (nodes, edges) = match whole_numbers(&fields.join(" ")).as_deref() {
            Some(&[nodes, edges]) if fields.len() == 2 && (is_told || may_be) => (nodes, edges),
            _ if is_told => {
                let error = Error::new("expected the numbers of nodes and edges");
                return Err(line.blame(line.text, error));
            }
            _ => return Ok(None),
        };
        let fits = |id: &str| id.parse().is_ok_and(|id: u64| id <= nodes);
        let rest = &table.body[1..];
        let is_plausible = rest.iter().all(|row| row.fields.iter().take(2).all(|id| fits(id)));
        let could_be_edge = !is_told && table.width == 2;
        if could_be_edge && !is_plausible {
            return Ok(None);
        }
        let as_edge = could_be_edge.then(|| [fields[0].to_string(), fields[1].to_string()]);
        Ok(Some(Self { line: table.body.remove(0).line, nodes, edges, as_edge }))
    }

    /// Decides what the line is, now that the rest of the file is in `draft`.
    pub(super) fn settle(
        self,
        draft: &mut Draft,
        options: &ReadOptions,
        input: &mut Input<'_>,
    ) -> Result<(), Error> {
        let Self { line, nodes, edges, .. } = self;
        let ids = self.ids(draft);
        let found = draft.list.edge_count() as u64;
        match (draft.check_count(edges, line).and(ids.clone()), self.as_edge) {
            (Ok(ids), as_edge) => {
                if options.format.is_none() {
                    input.note(format!(
                        "line {} was read as the sizes n = {nodes}, m = {edges}; ids run from {}",
                        line.number, ids.start
                    ));
                }
                draft.list.declare(ids);
                draft.doubt = as_edge.map(|ends| Doubt { ends, ask: ask(line) });
                Ok(())
            }
            (Err(_), Some([from, to])) => {
                if ids.is_ok() && found > 1 && (edges / 2..=edges + 1).contains(&found) {
                    input.note(format!(
                        "line {} was read as an edge, as {found} edges follow and not {edges}",
                        line.number
                    ));
                }
                let mut first = Edges::new(options);
                first.add([&from, &to], None, line.number)?;
                draft.append(first, options)?;
                draft.list.move_last_to_front();
                Ok(())
            }
            (Err(error), None) => Err(error),
        }
    }

    /// The nodes, counted from 1 unless an edge mentions 0.
    fn ids(&self, draft: &Draft) -> Result<Range<u32>, Error> {
        let blame = |error| self.line.blame(self.line.text, error);
        for first in [1, 0] {
            let ids = declared_nodes(first, self.nodes, self.edges).map_err(blame)?;
            if draft.list.fits(&ids) {
                return Ok(ids);
            }
        }
        let error = Error::new(format!("the ids of the edges do not fit {} nodes", self.nodes));
        Err(blame(
            error.with_help(
                "correct the sizes, or add --input-format edges if this line is an edge",
            ),
        ))
    }
}

fn ask(line: Line<'_>) -> Error {
    let message = "this line could be the sizes `n m` or an edge, and the answer depends on which";
    line.blame(line.text, Error::new(message).with_help(CHOOSE))
}

/// The edge that a line which was read as the sizes could also be.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    ends: [String; 2],
    pub(super) ask: Error,
}

impl Doubt {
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
        match leg.solve(limits) {
            Outcome::Found(path) => Ok(Some(path.moves())),
            Outcome::NoPath(_) => Ok(None),
            Outcome::GaveUp(limit) => Err(limit),
        }
    };
    let goals = if question == Question::Distances { &[to][..] } else { &query.goals };
    let legs = moves(&query.starts, &[from])?.zip(moves(&[to], goals)?);
    let Some(through) = legs.map(|(before, after)| before + 1 + after) else { return Ok(false) };
    let ties = question == Question::Count;
    Ok(moves(&query.starts, goals)?.is_none_or(|best| through < best || (ties && through == best)))
}
