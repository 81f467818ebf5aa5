//! What a list or a map may be as a graph: edges, neighbours, a matrix or a table.

use foldhash::HashSet;

use super::sink::{self, Entry, Nodes, Sink, name};
use crate::Error;
use crate::read::graph::cells::{self, Cells};
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::{Fields, is_number};
use crate::read::graph::way::Way;
use crate::read::graph::{Format, ReadOptions};
use crate::read::input::line::Line;
use crate::read::text::frame::Frame;
use crate::read::text::literal::{Kind, Value};

/// What a graph's name, or the format that was asked for, says about a list of lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    Nothing,
    Edges,
    Matrix,
    Neighbours,
    /// Neighbours, if they can be.
    Graph,
}

#[derive(Clone, Copy)]
pub(super) struct Shapes<'c> {
    pub(super) text: Line<'c>,
    pub(super) options: &'c ReadOptions,
    /// The nodes that are listed beside the graph.
    pub(super) nodes: &'c Nodes<'c>,
}

type Add<'a> = &'a dyn Fn(&mut Sink<'_>) -> Result<(), Error>;

impl Shapes<'_> {
    pub(super) fn read(self, graph: Value<'_>, hint: Hint) -> Drafts {
        let hint = match self.options.format {
            Some(Format::Edges) => Hint::Edges,
            Some(Format::Adjacency) => Hint::Neighbours,
            Some(Format::Matrix | Format::Transposed) => Hint::Matrix,
            _ => hint,
        };
        let (rows, width) =
            (graph.items(), graph.items().next().map_or(0, |row| row.items().count()));
        let edges = || self.edges(rows.clone());
        let matrix = || self.matrix(rows.clone().map(|row| row.items().collect()), None);
        let only = match hint {
            _ if graph.kind() == Kind::Map => return self.of_map(graph, hint),
            _ if graph.is_scalar() => {
                Err(self.text.blame(graph.raw(), Error::new("expected a list or a map")))
            }
            _ if width > 0 && rows.clone().all(|row| as_entry(row).is_some()) => {
                self.keyed_lists(rows.clone().filter_map(as_entry))
            }
            Hint::Matrix => matrix(),
            Hint::Neighbours => self.placed_lists(graph, hint),
            _ if hint == Hint::Edges || graph.is_empty() => edges(),
            _ => {
                let is_even = rows.clone().all(|row| row.items().count() == width);
                let mut readings = Vec::from_iter(is_even.then(edges));
                readings.push(self.placed_lists(graph, hint));
                // If none fits, the error is that of the likeliest.
                let is_wide = width > 4 || width == rows.clone().count();
                readings.insert(if is_wide { 0 } else { readings.len() }, matrix());
                let any_fits = readings.iter().any(Result::is_ok);
                return readings.into_iter().filter(|it| it.is_ok() || !any_fits).collect();
            }
        };
        Ok(vec![only?])
    }

    fn of_map(self, map: Value<'_>, hint: Hint) -> Drafts {
        let is_row = |(key, row): Entry<'_>| {
            key.text().is_some_and(|key| is_number(&key))
                && sink::record_ends(row, self.options).is_some()
        };
        let is_edge = |(key, data): Entry<'_>| {
            key.items().count() > 1
                && !data.is_list()
                && data.entries().all(|(key, _)| key.is_scalar())
        };
        let add_edge = |sink: &mut Sink<'_>, (key, data): Entry<'_>| {
            let [from, to] = [0, 1].map(|place| key.items().nth(place).unwrap_or(key));
            sink.link(&sink.node(from)?, to, Some(data))
        };
        let frame = Frame::of(map).filter(|_| self.options.format != Some(Format::Adjacency));
        let only = if let Some(rows) = map.get("schema").and_then(|_| map.get("data")) {
            self.edges(rows.items())
        } else if hint != Hint::Neighbours && map.entries().all(is_row) {
            self.edges(map.entries().map(|(_, row)| row))
        } else if let Some(drafts) =
            frame.and_then(|it| self.of_frame(&it, Frame::split(map).is_some()))
        {
            return drafts;
        } else if map.entries().all(is_edge) {
            self.draft(Way::Directed, &|sink| map.entries().try_for_each(|it| add_edge(sink, it)))
        } else {
            self.keyed_lists(map.entries())
        };
        Ok(vec![only?])
    }

    /// A frame of edges, or a matrix with the same labels on both sides. `None` if it is neither.
    fn of_frame(self, frame: &Frame<'_>, is_split: bool) -> Option<Drafts> {
        let [columns, index] = [&frame.columns, &frame.index].map(|labels| {
            labels.iter().map(|&it| name(it).unwrap_or_default()).collect::<Fields<'_>>()
        });
        let (rows, mut all) = (frame.rows.iter(), frame.rows.iter().flatten());
        if columns == index && columns.len() > 1 && all.clone().all(|cell| cell.is_scalar()) {
            let turned = (0..columns.len()).map(|at| rows.clone().map(|row| row[at]).collect());
            let format = self.options.format;
            let is_plain = is_split
                || format == Some(Format::Transposed)
                || turned.clone().eq(rows.clone().cloned::<Vec<_>>());
            let into_keys = "edges into each outer key, as pandas writes them";
            let by_keys = (!is_plain).then(|| {
                (self.matrix(turned, Some(&columns)), Format::Matrix, "edges from each outer key")
            });
            let by_rows = (is_plain || format != Some(Format::Matrix)).then(|| {
                (self.matrix(rows.cloned(), Some(&columns)), Format::Transposed, into_keys)
            });
            let readings = by_keys.into_iter().chain(by_rows);
            return Some(
                readings
                    .map(|(it, format, meaning)| Ok(it?.called(format, meaning, Fit::Fair)))
                    .collect(),
            );
        }
        let entries =
            |row: &Vec<_>| frame.columns.iter().copied().zip(row.clone()).collect::<Vec<_>>();
        // `{'u': ['v'], 'v': ['u']}` is a dict of neighbours.
        let lists_a_key = all.any(|&cell| name(cell).is_some_and(|it| columns.contains(&it)));
        let has_columns = is_split || !lists_a_key && index.iter().all(|it| is_number(it));
        let named = sink::named_ends(&entries(frame.rows.last()?), self.options);
        let named = named.filter(|&[from, _]| has_columns && columns[from].chars().count() > 1);
        let is_counted = index.len() > 1 && index == cells::numbers(0, index.len());
        let is_table = columns.len() > 1
            && (is_split || is_counted && !columns.iter().any(|it| is_number(it)));
        let ends = named.or(is_table.then_some([0, 1]))?;
        let add: Add<'_> =
            &|sink| rows.clone().try_for_each(|row| sink.record(&entries(row), ends));
        Some(self.draft(Way::Unstated, add).map(|draft| vec![draft]))
    }

    fn edges<'t>(self, edges: impl Iterator<Item = Value<'t>> + Clone) -> Result<Draft, Error> {
        let draft =
            self.draft(Way::Unstated, &|sink| edges.clone().try_for_each(|it| sink.edge(it)))?;
        if ![0, draft.list.edge_count()].contains(&draft.facts.ways.len()) {
            return Err(Error::new("some of these edges are lists, and others maps"));
        }
        Ok(draft.called(Format::Edges, "a list of edges", Fit::Fair))
    }

    /// The neighbours of each key.
    fn keyed_lists<'t>(
        self,
        lists: impl Iterator<Item = Entry<'t>> + Clone,
    ) -> Result<Draft, Error> {
        self.draft(Way::Directed, &|sink| {
            lists.clone().try_for_each(|(key, list)| sink.neighbours(&sink.node(key)?, list))
        })
    }

    /// The neighbours of each of the nodes, or else of 0, 1 and so on, or of 1, 2 and so on.
    fn placed_lists(self, lists: Value<'_>, hint: Hint) -> Result<Draft, Error> {
        let count = lists.items().count();
        let add: Add<'_> = &|sink| {
            sink.nodes
                .iter()
                .zip(lists.items())
                .try_for_each(|(it, list)| sink.neighbours(it, list))
        };
        let numbered = |first| {
            let nodes = &cells::numbers(first, count).into_iter().collect();
            Shapes { nodes, ..self }.draft_from(Some(first), Way::Directed, add)
        };
        let draft = match self.nodes.len() == count {
            true => self.draft(Way::Directed, add)?,
            false => numbered(0).or_else(|error| numbered(1).map_err(|_| error))?,
        };
        let mut met = HashSet::default();
        let is_simple = draft.list.edges().all(|[from, to]| from != to && met.insert([from, to]));
        let fit = match hint {
            _ if !is_simple || lists.items().all(|list| list.raw().starts_with('(')) => Fit::Weak,
            Hint::Graph => Fit::Strong,
            _ => Fit::Fair,
        };
        Ok(draft.called(Format::Adjacency, "the neighbours of each node", fit))
    }

    fn matrix<'t>(
        self,
        rows: impl Iterator<Item = Vec<Value<'t>>>,
        names: Option<&Fields<'_>>,
    ) -> Result<Draft, Error> {
        let mut rows = rows.peekable();
        let size = rows.peek().map_or(0, Vec::len);
        let listed = if self.nodes.len() == size {
            self.nodes.iter().cloned().collect()
        } else {
            cells::numbers(0, size)
        };
        let rows = rows.map(|row| {
            let cells = row.iter().map(|cell| cell.text().unwrap_or(cell.raw().into()));
            (row.first().map_or("", |cell| cell.raw()), None, cells.collect())
        });
        Cells::new(names.unwrap_or(&listed), false).read(rows, Edges::new(self.text, self.options))
    }

    /// What `add` finds, where numbers that name none of the listed nodes are places among them.
    pub(super) fn draft(self, way: Way, add: Add<'_>) -> Result<Draft, Error> {
        let mut placed = (0..2).filter(|_| !self.nodes.is_empty());
        self.draft_from(None, way, add).or_else(|error| {
            placed.find_map(|it| self.draft_from(Some(it), way, add).ok()).ok_or(error)
        })
    }

    fn draft_from(self, first: Option<usize>, way: Way, add: Add<'_>) -> Result<Draft, Error> {
        let mut sink =
            Sink { edges: Edges::new(self.text, self.options), nodes: self.nodes, first };
        self.nodes.iter().for_each(|name| sink.edges.node(name, name));
        add(&mut sink).and_then(|()| Draft::of(sink.edges, way))
    }
}

/// The key and the list of `('a', ['b'])`, as `OrderedDict` prints its entries.
fn as_entry(pair: Value<'_>) -> Option<Entry<'_>> {
    let mut items = pair.items();
    items
        .next()
        .zip(items.next())
        .filter(|(key, list)| key.is_scalar() && !list.is_scalar() && items.next().is_none())
}
