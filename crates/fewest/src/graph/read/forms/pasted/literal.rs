//! Graphs as JSON and Python values.
//!
//! ```text
//! {'a': ['b', 'c']}      {'a': {'b': 5}}      {'a': [('b', 5)]}       dicts
//! {'a': [(5, 'b')]}      [(5, 'a', 'b')]                              weights first, as for a heap
//! {(0, 0): [(0, 1)]}     {('a', 'b'): 5}                              tuples as nodes and as edges
//! [[0, 1], [1, 2, 5]]    [{"source": "a", "target": "b"}]             lists of edges
//! [[1, 2], [2], []]      [[(1, 5)], []]                               lists of neighbour lists
//! [[0, 1, 0], [1, 0, 1], [0, 1, 0]]                                   a matrix
//! ```

use std::borrow::Cow;

use super::places;
use super::shape::{FROM_KEYS, Shape, TO_KEYS, first_index, is_tuple};
use crate::Error;
use crate::error::quote;
use crate::graph::Direction;
use crate::graph::read::ReadOptions;
use crate::graph::read::forms::cells;
use crate::graph::read::gather::{Draft, Edges};
use crate::graph::read::item::{entry, is_weight, weight_in_map};
use crate::graph::read::sample::is_number;
use crate::input::literal::{Kind, Value};

/// An error and the value that it is about.
pub(super) type Blamed<'a> = (Value<'a>, Error);

/// The edges of one graph, as its values are taken apart.
pub(super) struct Gathering<'options> {
    options: &'options ReadOptions,
    edges: Edges,
    line: u64,
    /// The nodes that were listed apart, which name the rows of a matrix or of neighbour lists.
    labels: Vec<String>,
    /// The number of the first label, if the ends of edges are places among them.
    pub(super) first_place: Option<usize>,
    pub(super) direction: Direction,
    pub(super) has_tuple_nodes: bool,
    has_unit_weights: bool,
}

impl<'options> Gathering<'options> {
    pub(super) fn new(options: &'options ReadOptions, line: u64) -> Self {
        Self {
            options,
            edges: Edges::new(options),
            line,
            labels: Vec::new(),
            first_place: None,
            direction: Direction::Undirected,
            has_tuple_nodes: false,
            has_unit_weights: false,
        }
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
        value.entries().try_for_each(|(key, value)| self.entry(key, value))?;
        match shape {
            Shape::Neighbours if value.items().all(|row| as_entry(row).is_some()) => {
                let mut entries = value.items().filter_map(as_entry);
                entries.try_for_each(|(key, value)| self.entry(key, value))
            }
            Shape::Edges => value.items().try_for_each(|edge| self.edge(edge)),
            Shape::Neighbours => {
                let first = first_index(value);
                let mut rows = value.items().enumerate();
                rows.try_for_each(|(index, row)| self.neighbours(&self.label(index, first), row))
            }
            Shape::Matrix => self.matrix(value),
        }
    }

    /// Reads an entry of a dict: a node and its neighbours, or an edge and its weight.
    pub(super) fn entry<'a>(&mut self, key: Value<'a>, value: Value<'a>) -> Result<(), Blamed<'a>> {
        let weighs = (value.is_scalar() && !value.is_null()) || weight_in_map(value).is_some();
        let mut ends = key.items();
        match (ends.next(), ends.next(), ends.next()) {
            (Some(from), Some(to), None) if weighs => self.add(&name(from)?, to, Some(value)),
            _ => self.neighbours(&name(key)?, value),
        }
    }

    /// Reads the `nodes` that are listed apart from `graph`: names, or maps with an `id`.
    pub(super) fn nodes<'a>(
        &mut self,
        nodes: Value<'a>,
        graph: (Value<'a>, Shape),
    ) -> Result<(), Blamed<'a>> {
        for node in nodes.items() {
            let label = name(entry(node, &["id", "name", "label"]).unwrap_or(node))?;
            self.edges.batch.node(&label);
            self.labels.push(label.into_owned());
        }
        self.first_place = places::first((nodes, &self.labels), graph)?;
        Ok(())
    }

    /// The name of the node at one `end` of an edge.
    fn end<'a>(&self, end: Value<'a>) -> Result<Cow<'a, str>, Blamed<'a>> {
        let label = |first| self.labels.get(end.raw().parse::<usize>().ok()?.checked_sub(first)?);
        self.first_place.and_then(label).map_or_else(|| name(end), |label| Ok(label.clone().into()))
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
            (Some(from), Some(to), None) => match weight {
                Some(last) if is_word(last) && is_word(to) && is_bare_number(from) => {
                    self.add(&name(to)?, last, Some(from))
                }
                _ => self.add(&self.end(from)?, to, weight),
            },
            _ => Err((
                edge,
                Error::new("expected an edge: two nodes, and perhaps a weight")
                    .with_help("for lists of neighbours, add --input-format adjacency"),
            )),
        }
    }

    fn neighbours<'a>(&mut self, node: &str, neighbours: Value<'a>) -> Result<(), Blamed<'a>> {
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
        if is_tuple_name(node) && is_flat_tuple(neighbours) {
            return self.add(node, neighbours, None);
        }
        neighbours.items().try_for_each(|item| self.neighbour(node, item))
    }

    /// Reads one neighbour of `node`, which may come with the weight of its edge.
    pub(super) fn neighbour<'a>(&mut self, node: &str, item: Value<'a>) -> Result<(), Blamed<'a>> {
        let mut parts = item.items();
        match (item.kind(), parts.next(), parts.next(), parts.next()) {
            (Kind::List, Some(weight), Some(next), None) if weighs_first(node, weight, next) => {
                self.add(node, next, Some(weight))
            }
            // Beside a node like `(0, 0)`, `(0, 1)` is another, and no node 0 with a weight of 1.
            (Kind::List, Some(next), ..) if next.is_scalar() && is_tuple_name(node) => {
                self.add(node, item, None)
            }
            (Kind::List, Some(next), weight, None) => self.add(node, next, weight),
            (Kind::Map, ..) => self.add(node, entry(item, &TO_KEYS).unwrap_or(item), Some(item)),
            _ => self.add(node, item, None),
        }
    }

    fn matrix<'a>(&mut self, rows: Value<'a>) -> Result<(), Blamed<'a>> {
        let size = rows.items().count();
        self.has_unit_weights = true;
        for (from, row) in rows.items().enumerate() {
            if row.items().count() != size {
                return Err((row, cells::not_square(size)));
            }
            let from = self.label(from, 0);
            self.edges.batch.node(&from);
            for (to, cell) in row.items().enumerate() {
                if cells::is_edge(cell.raw()).map_err(|error| (cell, error))? {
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
            .map(|value| value.text().ok_or_else(|| (value, Error::new("expected a weight"))));
        let text = text.transpose()?;
        self.has_tuple_nodes |= is_tuple(to);
        let added = self.edges.add([from, &self.end(to)?], text.as_deref(), self.line);
        added.map_err(|error| (weight.unwrap_or(to), error))
    }
}

/// Whether a neighbour of `node` is like `(5, 'b')`. Beside numbered nodes that has a label.
fn weighs_first(node: &str, first: Value<'_>, second: Value<'_>) -> bool {
    let is_like_node = match (is_tuple_name(node), is_number(node)) {
        (true, _) => is_flat_tuple(second),
        (_, true) => second.kind() == Kind::Quoted && !is_word(second),
        _ => is_word(second),
    };
    is_like_node && is_bare_number(first)
}

fn is_bare_number(value: Value<'_>) -> bool {
    is_number(value.raw())
}

/// Whether `value` can be a node's name, and cannot be a weight.
fn is_word(value: Value<'_>) -> bool {
    !value.is_null() && value.text().is_some_and(|text| !is_weight(&text))
}

/// The key and the value in `('a', ['b', 'c'])`, as a dict's `items()` give them.
fn as_entry(row: Value<'_>) -> Option<(Value<'_>, Value<'_>)> {
    let mut items = row.items();
    let (key, value) = items.next().zip(items.next())?;
    (key.is_scalar() && !value.is_scalar() && items.next().is_none()).then_some((key, value))
}

/// The name of a node. That of a tuple is `(0, a)`, however it was spaced and quoted.
pub(super) fn name(value: Value<'_>) -> Result<Cow<'_, str>, Blamed<'_>> {
    if is_flat_tuple(value) {
        let parts: Vec<_> = value.items().filter_map(Value::text).collect();
        return Ok(format!("({})", parts.join(", ")).into());
    }
    let error = || Error::new("expected a node: a name, a number or a tuple of those");
    value.text().ok_or_else(|| (value, error()))
}

pub(super) fn is_flat_tuple(value: Value<'_>) -> bool {
    is_tuple(value) && value.items().count() > 1 && value.items().all(Value::is_scalar)
}

fn is_tuple_name(name: &str) -> bool {
    name.starts_with('(') && name.ends_with(')') && name.contains(',')
}
