//! Nodes, neighbours and edges as values of JSON or Python.

use indexmap::IndexSet;

use crate::Error;
use crate::error::quote;
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{self, Fields, Text, is_number, spelt_as_float};
use crate::read::graph::way::Way;
use crate::read::graph::{ReadOptions, columns};
use crate::read::text::literal::{Kind, Value};
use crate::read::text::scalar;

/// The keys under which a map names a node.
const IDS: [&str; 7] = ["id", "name", "node", "to", "target", "label", "key"];

pub(super) type Entry<'t> = (Value<'t>, Value<'t>);
pub(super) type Nodes<'t> = IndexSet<Text<'t>, foldhash::fast::RandomState>;

pub(super) struct Sink<'s> {
    pub(super) edges: Edges<'s>,
    /// The nodes that are listed beside the graph. A number must be one of these, if there are any.
    pub(super) nodes: &'s Nodes<'s>,
    /// If the ends of edges are places among the nodes, the number of the first.
    pub(super) first: Option<usize>,
}

/// The name of the node that `value` is: a word, a string, a tuple, or a map with an id.
pub(super) fn name<'t>(value: Value<'t>) -> Option<Text<'t>> {
    match value.kind() {
        Kind::Word if value.raw().bytes().all(|byte| byte.is_ascii_digit()) => value.text(),
        Kind::Word if scalar::is_keyword(value.raw()) => None,
        Kind::Word => spelt_as_float(value.raw()).map(Text::from).or(value.text()),
        Kind::Quoted => value.text(),
        Kind::List => {
            let parts = value
                .items()
                .map(|it| if it.is_scalar() { Some(it.raw().into()) } else { name(it) });
            Some(format!("({})", parts.collect::<Option<Vec<_>>>()?.join(", ")).into())
        }
        Kind::Map => {
            let own = |map: Value<'t>| IDS.iter().find_map(|key| map.get(key));
            value
                .get("data")
                .filter(|_| value.get("id").is_none())
                .and_then(own)
                .or_else(|| own(value))
                .and_then(name)
        }
    }
}

fn is_amount(value: Value<'_>) -> bool {
    value.kind() == Kind::Word && is_number(value.raw())
}

/// The places of an edge's ends among the entries of `record`, if they are named.
pub(super) fn record_ends(record: Value<'_>, options: &ReadOptions) -> Option<[usize; 2]> {
    named_ends(&record.entries().collect::<Vec<_>>(), options)
}

pub(super) fn named_ends(entries: &[Entry<'_>], options: &ReadOptions) -> Option<[usize; 2]> {
    let (keys, row): (Fields<'_>, Fields<'_>) = entries
        .iter()
        .map(|&(key, value)| {
            (
                key.text().unwrap_or_default(),
                value.text().filter(|_| !value.is_null()).unwrap_or_default(),
            )
        })
        .unzip();
    let asked = |end: usize| {
        keys.iter().position(|key| options.columns.get(end).is_some_and(|it| it == key))
    };
    asked(0).zip(asked(1)).map(Into::into).or_else(|| columns::named_ends(&keys, &[row]))
}

impl Sink<'_> {
    fn expected(&self, what: &str, found: Value<'_>) -> Error {
        let error = Error::new(format!("expected {what}, found {}", quote(found.raw())));
        self.edges.text.blame(found.raw(), error)
    }

    /// The name of the node that `value` refers to.
    pub(super) fn node<'t>(&self, value: Value<'t>) -> Result<Text<'t>, Error> {
        let (name, nodes) =
            (name(value).ok_or_else(|| self.expected("a node", value))?, self.nodes);
        let placed = |first| nodes.get_index(name.parse::<usize>().ok()?.checked_sub(first)?);
        let known = match self.first {
            Some(first) => placed(first).map(|name| name.to_string().into()),
            None => {
                (nodes.is_empty() || !is_amount(value) || nodes.contains(&*name)).then_some(name)
            }
        };
        known.ok_or_else(|| self.expected("one of the `nodes`, or a place among them", value))
    }

    /// Adds an edge with `data`: a weight, attributes, or a multigraph's attributes for each key.
    pub(super) fn link(
        &mut self,
        from: &str,
        to: Value<'_>,
        data: Option<Value<'_>>,
    ) -> Result<(), Error> {
        let (ends, at) = ([from, &self.node(to)?], data.unwrap_or(to).raw());
        let is_keyed = |(_, it): Entry<'_>| it.kind() == Kind::Map || it.is_empty();
        match data.filter(|data| !data.is_null()) {
            None => self.edges.add(ends, None, at),
            Some(weight) if weight.is_scalar() => {
                self.edges.add(ends, weight.text().as_deref(), at)
            }
            Some(list) if list.is_list() && !list.is_empty() => {
                return Err(self.expected("a weight", list));
            }
            Some(map) if !map.is_empty() && map.entries().all(is_keyed) => {
                map.entries().try_for_each(|(_, data)| self.link(from, to, Some(data)))?;
            }
            Some(map) => self.edges.add_with(ends, &item::attributes(map.entries()), at),
        }
        Ok(())
    }

    /// Adds the edge `[a, b]`, `(a, b, 5)`, `(5, 'a', 'b')`, `(a, b, key, {…})` or `{"source": …}`.
    pub(super) fn edge(&mut self, edge: Value<'_>) -> Result<(), Error> {
        if edge.kind() == Kind::Map {
            let inner = edge
                .get("data")
                .filter(|it| it.kind() == Kind::Map && edge.get("source").is_none());
            let entries: Vec<_> = inner.unwrap_or(edge).entries().collect();
            let ends = named_ends(&entries, self.edges.options);
            return self.record(
                &entries,
                ends.ok_or_else(|| self.expected("an edge with `source` and `target`", edge))?,
            );
        }
        let is_name = |it: Value<'_>| {
            it.kind() == Kind::Quoted && !it.text().is_some_and(|it| is_number(&it))
        };
        let mut items = edge.items().fuse();
        let (from, to, data) = match [(); 5].map(|()| items.next()) {
            [Some(from), Some(to), None, ..] => (from, to, None),
            [Some(first), Some(second), Some(third), None, _] => match is_amount(first) {
                true if !is_amount(second)
                    && !is_amount(third)
                    && second.kind() == third.kind() =>
                {
                    (second, third, Some(first))
                }
                false if is_name(third) => {
                    return Err(self.expected("an edge: two nodes and perhaps a weight", edge));
                }
                _ => (first, second, Some(third)),
            },
            [Some(from), Some(to), _, Some(data), None] if !data.is_scalar() => {
                (from, to, Some(data))
            }
            _ => return Err(self.expected("an edge: two nodes and perhaps a weight", edge)),
        };
        self.link(&self.node(from)?, to, data)
    }

    /// Adds the edge whose `ends` are at these places among its named values.
    pub(super) fn record(&mut self, entries: &[Entry<'_>], ends: [usize; 2]) -> Result<(), Error> {
        let ((key, from), to) = (entries[ends[0]], self.node(entries[ends[1]].1)?);
        if from.is_null() && key.text().is_some_and(|key| columns::is_parent(&key)) {
            self.edges.node(&to, from.raw());
            return Ok(());
        }
        let others = (0..entries.len()).filter(|place| !ends.contains(place));
        let attributes = item::attributes(others.map(|place| entries[place]));
        self.edges.add_with([&self.node(from)?, &to], &attributes, from.raw());
        let way = attributes.iter().find_map(|(key, value)| Way::stated(key, value));
        self.edges.facts.ways.push(way.unwrap_or_default());
        Ok(())
    }

    /// Adds the edges from `node` to its `neighbours`.
    pub(super) fn neighbours(&mut self, node: &str, neighbours: Value<'_>) -> Result<(), Error> {
        self.edges.node(node, neighbours.raw());
        if neighbours.is_scalar() && !neighbours.is_null() {
            return Err(self.expected("a list of neighbours", neighbours));
        }
        neighbours.entries().try_for_each(|(next, data)| self.link(node, next, Some(data)))?;
        neighbours.items().try_for_each(|item| self.neighbour(node, item))
    }

    /// Adds the edge from `node` to `b`, `(b, 5)`, `(5, 'b')` or `{"id": b, …}`. A tuple is a node
    /// if `node` is one.
    pub(super) fn neighbour(&mut self, node: &str, item: Value<'_>) -> Result<(), Error> {
        if let Some(id) = IDS.iter().find_map(|key| item.get(key)) {
            let others = item.entries().filter(|(_, it)| it.raw().as_ptr() != id.raw().as_ptr());
            self.edges.add_with([node, &self.node(id)?], &item::attributes(others), item.raw());
            return Ok(());
        }
        let is_tuple_node =
            node.starts_with('(') && item.is_list() && item.items().all(Value::is_scalar);
        let mut parts = item.items();
        match [(); 3].map(|()| parts.next()) {
            _ if item.is_scalar() || is_tuple_node => self.link(node, item, None),
            [Some(weight), Some(next), None]
                if is_amount(weight) && !is_amount(next) && !is_number(node) =>
            {
                self.link(node, next, Some(weight))
            }
            [Some(next), Some(data), None] => self.link(node, next, Some(data)),
            _ => Err(self.expected("a neighbour and perhaps a weight", item)),
        }
    }
}
