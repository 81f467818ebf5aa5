//! Nodes, neighbours and edges as values of JSON or Python.

use foldhash::HashSet;

use crate::Error;
use crate::error::quote;
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{is_number, spelt_as_float};
use crate::read::graph::network::Text;
use crate::read::graph::prose::is_among;
use crate::read::graph::way::Way;
use crate::read::graph::{attributes, columns};
use crate::read::input::line::Line;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::scalar;

/// The keys under which a map names a node.
const IDS: &str = "id name node to target label key";

pub(super) type Entry<'t> = (Value<'t>, Value<'t>);

/// What the ends of edges refer to.
pub(super) enum Nodes<'n> {
    /// Themselves. A number must be one of these, if there are any.
    Named(&'n HashSet<&'n str>),
    /// Places among these names, counted from the number given.
    Placed(&'n [Text<'n>], usize),
}

pub(super) struct Sink<'n, 'o> {
    pub(super) edges: Edges<'o>,
    pub(super) nodes: Nodes<'n>,
    pub(super) text: Line<'n>,
}

/// The name of the node that `value` is: a word, a string, a tuple, or a map with an id.
pub(super) fn name(value: Value<'_>) -> Option<Text<'_>> {
    match value.kind() {
        Kind::Word if scalar::is_keyword(value.raw()) => None,
        Kind::Word => spelt_as_float(value.raw()).map(Text::from).or(value.text()),
        Kind::Quoted => value.text(),
        Kind::List => {
            let parts = value
                .items()
                .map(|part| if part.is_scalar() { Some(part.raw().into()) } else { name(part) });
            Some(format!("({})", parts.collect::<Option<Vec<_>>>()?.join(", ")).into())
        }
        Kind::Map => {
            let map = value.get("data").unwrap_or(value);
            IDS.split(' ').find_map(|key| map.get(key)).and_then(name)
        }
    }
}

fn is_amount(value: Value<'_>) -> bool {
    value.kind() == Kind::Word && is_number(value.raw())
}

/// The places among the keys of `entries` of an edge's ends, if they are named.
pub(super) fn named_ends(entries: &[Entry<'_>], asked: &[String]) -> Option<[usize; 2]> {
    let keys: Vec<_> = entries.iter().map(|(key, _)| key.text().unwrap_or_default()).collect();
    let place = |name: &String| keys.iter().position(|key| key == name);
    match asked {
        [from, to, ..] if let (Some(from), Some(to)) = (place(from), place(to)) => Some([from, to]),
        _ => columns::named_ends(&keys),
    }
}

impl Sink<'_, '_> {
    pub(super) fn expected(&self, what: &str, found: Value<'_>) -> Error {
        let error = Error::new(format!("expected {what}, found {}", quote(found.raw())));
        self.text.blame(found.raw(), error)
    }

    /// The name of the node that `value` refers to.
    pub(super) fn node<'t>(&self, value: Value<'t>) -> Result<Text<'t>, Error> {
        let name = name(value).ok_or_else(|| self.expected("a node", value))?;
        let known = match self.nodes {
            Nodes::Named(known)
                if known.is_empty() || !is_amount(value) || known.contains(&*name) =>
            {
                Some(name)
            }
            Nodes::Named(_) => None,
            Nodes::Placed(names, first) => {
                let place = name.parse::<usize>().ok().and_then(|place| place.checked_sub(first));
                place.and_then(|place| names.get(place)).map(|name| name.to_string().into())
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
        let (name, at) = (self.node(to)?, data.unwrap_or(to).raw());
        let is_keyed = |data: Value<'_>| {
            !data.is_empty()
                && data.entries().all(|(key, it)| {
                    !it.is_scalar() && key.text().is_some_and(|key| is_number(&key))
                })
        };
        match data.filter(|data| !data.is_null()) {
            Some(data) if data.kind() == Kind::Map && is_keyed(data) => {
                return data.entries().try_for_each(|(_, data)| self.link(from, to, Some(data)));
            }
            Some(data) if data.kind() == Kind::Map || data.is_empty() => {
                self.edges.add_with([from, &name], &attributes::of(data.entries()), at)
            }
            Some(data) => {
                let weight = data.text().ok_or_else(|| self.expected("a weight", data))?;
                self.edges.add([from, &name], Some(&weight), at);
            }
            None => self.edges.add([from, &name], None, at),
        }
        self.edges.facts.ways.push(Way::Unstated);
        Ok(())
    }

    /// Adds the edge `[a, b]`, `(a, b, 5)`, `(5, 'a', 'b')`, `(a, b, key, {…})` or `{"source": …}`.
    pub(super) fn edge(&mut self, edge: Value<'_>) -> Result<(), Error> {
        if edge.kind() == Kind::Map {
            let entries: Vec<_> = edge
                .get("data")
                .filter(|it| it.kind() == Kind::Map && edge.get("source").is_none())
                .unwrap_or(edge)
                .entries()
                .collect();
            let ends = named_ends(&entries, &self.edges.options.columns);
            return self.record(
                &entries,
                ends.ok_or_else(|| self.expected("an edge with `source` and `target`", edge))?,
            );
        }
        let mut items = edge.items();
        let (from, to, data) = match [(); 5].map(|()| items.next()) {
            [Some(weight), Some(from), Some(to), None, _]
                if is_amount(weight)
                    && !is_amount(from)
                    && to.kind() == from.kind()
                    && !is_amount(to) =>
            {
                (from, to, Some(weight))
            }
            [Some(from), Some(to), data, None, _]
                if data.is_none_or(|it| {
                    it.kind() != Kind::Quoted
                        || is_amount(from)
                        || is_number(&it.text().unwrap_or_default())
                }) =>
            {
                (from, to, data)
            }
            [Some(from), Some(to), _, Some(data), None] if !data.is_scalar() => {
                (from, to, Some(data))
            }
            _ => return Err(self.expected("an edge: two nodes and perhaps a weight", edge)),
        };
        self.link(&self.node(from)?, to, data)
    }

    /// Adds the edge whose `ends` are at these places among its named values.
    pub(super) fn record(&mut self, entries: &[Entry<'_>], ends: [usize; 2]) -> Result<(), Error> {
        let [from, to] = ends.map(|place| self.node(entries[place].1));
        let others = entries.iter().enumerate().filter(|(place, _)| !ends.contains(place));
        let attributes = attributes::of(others.map(|(_, &entry)| entry));
        self.edges.add_with([&from?, &to?], &attributes, entries[ends[0]].1.raw());
        let mut ways = attributes.iter().filter(|(key, _)| is_among(key, columns::DIRECTION));
        self.edges
            .facts
            .ways
            .push(ways.find_map(|(key, value)| columns::way(key, value)).unwrap_or(Way::Unstated));
        Ok(())
    }

    /// Adds the edges from `node` to its `neighbours`. A tuple is a node if `node` is one.
    pub(super) fn neighbours(&mut self, node: &str, neighbours: Value<'_>) -> Result<(), Error> {
        self.edges.node(node, neighbours.raw());
        if neighbours.is_scalar() && !neighbours.is_null() {
            return Err(self.expected("a list of neighbours", neighbours));
        }
        for (next, data) in neighbours.entries() {
            self.link(node, next, Some(data))?;
        }
        neighbours.items().try_for_each(|item| self.neighbour(node, item))
    }

    /// Adds the edge from `node` to `b`, `(b, 5)`, `(5, 'b')` or `{"id": b, …}`.
    pub(super) fn neighbour(&mut self, node: &str, item: Value<'_>) -> Result<(), Error> {
        let (mut parts, is_tuple_node) =
            (item.items(), node.starts_with('(') && item.items().all(Value::is_scalar));
        match [(); 3].map(|()| parts.next()) {
            _ if item.kind() == Kind::Map => {
                let id = IDS
                    .split(' ')
                    .find_map(|key| item.get(key))
                    .ok_or_else(|| self.expected("a neighbour with an `id`", item))?;
                let others = attributes::of(
                    item.entries().filter(|&(_, value)| value.raw().as_ptr() != id.raw().as_ptr()),
                );
                let next = self.node(id)?;
                self.edges.add_with([node, &next], &others, item.raw());
                self.edges.facts.ways.push(Way::Unstated);
                Ok(())
            }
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
