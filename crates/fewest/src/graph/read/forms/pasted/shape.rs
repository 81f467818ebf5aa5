//! Telling a list of edges from lists of neighbours and from a matrix.

use super::literal::Blamed;
use crate::Error;
use crate::graph::read::forms::cells::{Likeness, matrix_or_edges};
use crate::graph::read::item::entry;
use crate::graph::read::{Format, ReadOptions};
use crate::input::literal::{Kind, Value};

/// The keys under which a map holds the ends of an edge.
pub(super) const FROM_KEYS: [&str; 4] = ["source", "from", "src", "u"];
pub(super) const TO_KEYS: [&str; 8] =
    ["target", "to", "dst", "dest", "destination", "v", "id", "node"];

/// What a list of lists stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Edges,
    Neighbours,
    Matrix,
}

impl Shape {
    /// The shape that `--input-format` names.
    pub(super) fn told(options: &ReadOptions) -> Option<Self> {
        match options.format? {
            Format::Edges => Some(Self::Edges),
            Format::Adjacency => Some(Self::Neighbours),
            Format::Matrix => Some(Self::Matrix),
            _ => None,
        }
    }

    /// The only shape that makes sense of `list`. Where two do, its being `named_graph` may decide.
    pub(super) fn of(list: Value<'_>, named_graph: bool) -> Result<Self, Blamed<'_>> {
        if list.items().any(|row| row.kind() == Kind::Map) {
            return Ok(if list.items().any(is_edge) { Self::Edges } else { Self::Neighbours });
        }
        // A tuple of such rows could as well hold each node's neighbours with their weights.
        if !is_tuple(list) && list.items().all(joins_tuples) {
            return Ok(Self::Edges);
        }
        if !list.items().all(is_edge)
            && list.items().flat_map(Value::items).any(|item| !item.is_scalar())
        {
            return Ok(Self::Neighbours);
        }
        let rows: Vec<Vec<&str>> =
            list.items().map(|row| row.items().map(Value::raw).collect()).collect();
        match Likeness::of(&rows) {
            Likeness::Sure => return Ok(Self::Matrix),
            Likeness::Doubtful => return Err((list, matrix_or_edges())),
            Likeness::None => {}
        }
        let are_edges =
            list.items().all(|row| is_edge(row) && row.items().count() == rows[0].len());
        let has_tuples = list.items().any(is_tuple);
        match (are_edges, neighbour_lists(&rows, first_index(list))) {
            (false, None) if list.items().all(is_edge) => Ok(Self::Edges),
            (false, _) => Ok(Self::Neighbours),
            (true, Some(_)) if named_graph && !has_tuples => Ok(Self::Neighbours),
            (true, Some(lists)) if !has_tuples && is_symmetric(&lists) && !lists.is_empty() => {
                Err((
                    list,
                    Error::new("this could be a list of edges or a list of each node's neighbours")
                        .with_help("add --input-format edges or --input-format adjacency"),
                ))
            }
            (true, _) => Ok(Self::Edges),
        }
    }
}

/// Whether `value` is a pair, a pair and a weight, or a map with both ends.
pub(super) fn is_edge(value: Value<'_>) -> bool {
    let ends = [FROM_KEYS.as_slice(), &TO_KEYS].map(|keys| entry(value, keys));
    let is_pair =
        (2..=3).contains(&value.items().count()) && value.items().take(2).all(Value::is_scalar);
    is_pair || ends.iter().all(|end| end.is_some_and(Value::is_scalar))
}

/// Whether `value` is a dict with entries, or a list with more than scalars in it.
pub(super) fn is_nested(value: Value<'_>) -> bool {
    value.entries().next().is_some() || value.items().any(|item| !item.is_scalar())
}

pub(super) fn is_tuple(value: Value<'_>) -> bool {
    value.raw().starts_with('(')
}

/// Whether `value` is an edge between nodes that are tuples, like `((0, 0), (0, 1))`.
fn joins_tuples(value: Value<'_>) -> bool {
    let mut items = value.items();
    is_tuple(value)
        && [items.next(), items.next()].iter().all(|end| end.is_some_and(is_tuple))
        && !items.any(is_tuple)
}

/// The number of the first node of a list of neighbour lists: 1 if only that makes the ids fit.
pub(super) fn first_index(list: Value<'_>) -> usize {
    let count = list.items().count().to_string();
    let ids = list.items().flat_map(Value::items).map(|item| item.items().next().unwrap_or(item));
    usize::from(ids.clone().any(|id| id.raw() == count) && ids.clone().all(|id| id.raw() != "0"))
}

/// `rows` as lists of indices from 0, if they are in range with no loops or repeats.
fn neighbour_lists(rows: &[Vec<&str>], first: usize) -> Option<Vec<Vec<usize>>> {
    let list = |(node, row): (usize, &Vec<&str>)| {
        let index = |id: &&str| {
            id.parse::<usize>()
                .ok()?
                .checked_sub(first)
                .filter(|&next| next < rows.len() && next != node)
        };
        let mut list: Vec<usize> = row.iter().map(index).collect::<Option<_>>()?;
        list.sort_unstable();
        list.is_sorted_by(|one, other| one < other).then_some(list)
    };
    rows.iter().enumerate().map(list).collect()
}

fn is_symmetric(lists: &[Vec<usize>]) -> bool {
    let answers = |node: usize, next: usize| lists[next].binary_search(&node).is_ok();
    lists.iter().enumerate().all(|(node, list)| list.iter().all(|&next| answers(node, next)))
}
