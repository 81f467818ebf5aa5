//! Graphs as JSON and Python values.
//!
//! ```text
//! {'a': ['b', 'c']}      {'a': {'b': 5}}      {'a': [('b', 5)]}       dicts
//! [[0, 1], [1, 2, 5]]    [{"source": "a", "target": "b"}]             lists of edges
//! [[1, 2], [2], []]      [[(1, 5)], []]                               lists of neighbour lists
//! [[0, 1, 0], [1, 0, 1], [0, 1, 0]]                                   a matrix
//! ```

use std::borrow::Cow;

use super::gather::{Draft, Edges};
use super::item::{entry, weight_in_map};
use super::{Format, ReadOptions, matrix};
use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::input::literal::{Kind, Value};

const FROM_KEYS: [&str; 4] = ["source", "from", "src", "u"];
const TO_KEYS: [&str; 8] = ["target", "to", "dst", "dest", "destination", "v", "id", "node"];

/// An error and the value that it is about.
pub(super) type Blamed<'a> = (Value<'a>, Error);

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
        if !list.items().all(is_edge)
            && list.items().flat_map(Value::items).any(|item| !item.is_scalar())
        {
            return Ok(Self::Neighbours);
        }
        let rows: Vec<Vec<&str>> =
            list.items().map(|row| row.items().map(Value::raw).collect()).collect();
        if matrix::is_convincing(&rows) {
            return Ok(Self::Matrix);
        }
        let are_edges =
            list.items().all(|row| is_edge(row) && row.items().count() == rows[0].len());
        let has_tuples = list.items().any(|row| row.raw().starts_with('('));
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

/// The number of the first node of a list of neighbour lists: 1 if only that makes the ids fit.
fn first_index(list: Value<'_>) -> usize {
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

/// The edges of one graph, as its values are taken apart.
pub(super) struct Gathering<'options> {
    options: &'options ReadOptions,
    edges: Edges,
    line: u64,
    /// The nodes that were listed apart, which name the rows of a matrix or of neighbour lists.
    labels: Vec<String>,
    pub(super) direction: Direction,
    has_unit_weights: bool,
}

impl<'options> Gathering<'options> {
    pub(super) fn new(options: &'options ReadOptions, line: u64) -> Self {
        let (edges, direction) = (Edges::new(options), Direction::Undirected);
        Self { options, edges, line, labels: Vec::new(), direction, has_unit_weights: false }
    }

    pub(super) fn into_draft(self) -> Result<Draft, Error> {
        let mut draft = Draft::new(self.direction);
        draft.append(self.edges, self.options)?;
        if self.has_unit_weights {
            draft.weights_go_without_saying();
        }
        Ok(draft)
    }

    /// Reads a dict, or a list of the given `shape`.
    pub(super) fn graph<'a>(&mut self, value: Value<'a>, shape: Shape) -> Result<(), Blamed<'a>> {
        if value.is_scalar() {
            return Err((value, Error::new("expected a dict or a list of lists")));
        }
        if value.kind() == Kind::Map || shape != Shape::Edges {
            self.direction = Direction::Directed;
        }
        for (node, neighbours) in value.entries() {
            self.neighbours(&name(node)?, neighbours)?;
        }
        match shape {
            Shape::Edges => value.items().try_for_each(|edge| self.edge(edge)),
            Shape::Neighbours => {
                let first = first_index(value);
                let mut rows = value.items().enumerate();
                rows.try_for_each(|(index, row)| self.neighbours(&self.label(index, first), row))
            }
            Shape::Matrix => self.matrix(value),
        }
    }

    /// Reads a name, or a map with an `id`.
    pub(super) fn node<'a>(&mut self, node: Value<'a>) -> Result<(), Blamed<'a>> {
        let label = name(entry(node, &["id", "name"]).unwrap_or(node))?;
        self.edges.batch.node(&label);
        self.labels.push(label.into_owned());
        Ok(())
    }

    /// The name of the node that row `index` describes.
    fn label(&self, index: usize, first: usize) -> String {
        self.labels.get(index).cloned().unwrap_or_else(|| (first + index).to_string())
    }

    pub(super) fn edge<'a>(&mut self, edge: Value<'a>) -> Result<(), Blamed<'a>> {
        let mut items = edge.items();
        let (from, to, weight) = match edge.kind() {
            Kind::Map => (entry(edge, &FROM_KEYS), entry(edge, &TO_KEYS), Some(edge)),
            _ => (items.next(), items.next(), items.next()),
        };
        match (from, to, items.next()) {
            (Some(from), Some(to), None) => self.add(&name(from)?, to, weight),
            _ => Err((
                edge,
                Error::new("expected an edge: two nodes, and perhaps a weight")
                    .with_help("for lists of neighbours, add --input-format adjacency"),
            )),
        }
    }

    pub(super) fn neighbours<'a>(
        &mut self,
        node: &str,
        neighbours: Value<'a>,
    ) -> Result<(), Blamed<'a>> {
        if neighbours.is_scalar() && !neighbours.is_null() {
            let error = Error::new(format!(
                "expected a list or a dict of the neighbours of {}",
                quote(node)
            ));
            return Err((
                neighbours,
                error.with_help("a list of edges goes under the key `edges`"),
            ));
        }
        self.edges.batch.node(node);
        for (next, weight) in neighbours.entries() {
            self.add(node, next, Some(weight))?;
        }
        neighbours.items().try_for_each(|item| {
            let mut parts = item.items();
            match (item.kind(), parts.next(), parts.next(), parts.next()) {
                (Kind::List, Some(next), weight, None) => self.add(node, next, weight),
                (Kind::Map, ..) => {
                    self.add(node, entry(item, &TO_KEYS).unwrap_or(item), Some(item))
                }
                _ => self.add(node, item, None),
            }
        })
    }

    fn matrix<'a>(&mut self, rows: Value<'a>) -> Result<(), Blamed<'a>> {
        let size = rows.items().count();
        self.has_unit_weights = true;
        for (from, row) in rows.items().enumerate() {
            if row.items().count() != size {
                return Err((row, matrix::not_square(size)));
            }
            let from = self.label(from, 0);
            self.edges.batch.node(&from);
            for (to, cell) in row.items().enumerate() {
                if matrix::is_edge(cell.raw()).map_err(|error| (cell, error))? {
                    self.has_unit_weights &= cell.raw() == "1";
                    let to = self.label(to, 0);
                    let added = self.edges.add([&from, &to], Some(cell.raw()), self.line);
                    added.map_err(|error| (cell, error))?;
                }
            }
        }
        Ok(())
    }

    /// Adds an edge whose `weight` is a number or a map of attributes.
    pub(super) fn add<'a>(
        &mut self,
        from: &str,
        to: Value<'a>,
        weight: Option<Value<'a>>,
    ) -> Result<(), Blamed<'a>> {
        let weight = weight.and_then(|value| {
            if value.kind() == Kind::Map { weight_in_map(value) } else { Some(value) }
        });
        let text = weight
            .map(name)
            .transpose()
            .map_err(|(value, _)| (value, Error::new("expected a weight")))?;
        let added = self.edges.add([from, &name(to)?], text.as_deref(), self.line);
        added.map_err(|error| (weight.unwrap_or(to), error))
    }
}

pub(super) fn name(value: Value<'_>) -> Result<Cow<'_, str>, Blamed<'_>> {
    value.text().ok_or_else(|| (value, Error::new("expected a node: a name or a number")))
}
