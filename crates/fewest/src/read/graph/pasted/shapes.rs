//! What a list or a map may be as a graph: edges, neighbours, a matrix or a table.

use foldhash::HashSet;

use super::sink::{self, Entry, Nodes, Sink, name};
use crate::Error;
use crate::read::graph::cells::Cells;
use crate::read::graph::draft::{Draft, Drafts, Fit, keep_best};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::is_number;
use crate::read::graph::network::Text;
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

pub(super) struct Shapes<'c> {
    pub(super) text: Line<'c>,
    pub(super) options: &'c ReadOptions,
    /// The nodes that are listed beside the graph.
    pub(super) nodes: &'c [Text<'c>],
}

impl Shapes<'_> {
    pub(super) fn read(&self, graph: Value<'_>, hint: Hint) -> Drafts {
        let hint = match self.options.format {
            Some(Format::Edges) => Hint::Edges,
            Some(Format::Adjacency) => Hint::Neighbours,
            Some(Format::Matrix | Format::Transposed) => Hint::Matrix,
            _ => hint,
        };
        let is_entry = |item: Value<'_>| matches!(&item.items().take(3).collect::<Vec<_>>()[..], [key, list] if key.is_scalar() && !list.is_scalar());
        if graph.kind() == Kind::Map {
            return self.of_map(graph, hint);
        } else if !graph.is_empty() && graph.items().all(is_entry) {
            let entries =
                graph.items().filter_map(|item| item.items().next().zip(item.items().nth(1)));
            return Ok(vec![self.keyed_lists(entries)?]);
        }
        let edges = || {
            self.draft(Way::Unstated, &|sink| graph.items().try_for_each(|edge| sink.edge(edge)))
        };
        let width = |item: Value<'_>| item.items().count();
        let is_even =
            graph.items().all(|item| Some(width(item)) == graph.items().next().map(width));
        let readings = match hint {
            _ if graph.is_scalar() => {
                return Err(self.text.blame(graph.raw(), Error::new("expected a list or a map")));
            }
            Hint::Edges => vec![edges()],
            Hint::Matrix => vec![self.matrix(graph.items().map(|row| row.items().collect()), None)],
            Hint::Neighbours => vec![self.placed_lists(graph, hint)],
            _ if graph.is_empty() => vec![edges()],
            _ => {
                let (lists, matrix) = (
                    self.placed_lists(graph, hint),
                    self.matrix(graph.items().map(|row| row.items().collect()), None),
                );
                let edges = is_even
                    .then(|| Ok(edges()?.called(Format::Edges, "a list of edges", Fit::Fair)));
                let is_wide = graph
                    .items()
                    .next()
                    .is_some_and(|row| width(row) > 4 || width(row) == graph.items().count());
                if is_wide {
                    [Some(matrix), edges, Some(lists)]
                } else {
                    [edges, Some(lists), Some(matrix)]
                }
                .into_iter()
                .flatten()
                .collect()
            }
        };
        let (fitting, failing): (Vec<_>, Vec<_>) = readings.into_iter().partition(Result::is_ok);
        let mut drafts =
            if fitting.is_empty() { failing } else { fitting }.into_iter().collect::<Drafts>()?;
        keep_best(&mut drafts);
        Ok(drafts)
    }

    fn of_map(&self, map: Value<'_>, hint: Hint) -> Drafts {
        if let Some(rows) = map.get("schema").and(map.get("data")) {
            return self.read(rows, Hint::Edges);
        }
        let asked = &self.options.columns;
        let is_record = |(_, value): Entry<'_>| {
            sink::named_ends(&value.entries().collect::<Vec<_>>(), asked).is_some()
        };
        if hint != Hint::Neighbours
            && map
                .entries()
                .all(|entry| is_record(entry) && entry.0.text().is_some_and(|key| is_number(&key)))
        {
            return Ok(vec![self.draft(Way::Unstated, &|sink| {
                map.entries().try_for_each(|(_, edge)| sink.edge(edge))
            })?]);
        }
        if let Some(frame) =
            Frame::of(map).filter(|_| self.options.format != Some(Format::Adjacency))
            && let Some(drafts) = self.of_frame(&frame, Frame::split(map).is_some())?
        {
            return Ok(drafts);
        }
        let is_edge = |(key, data): Entry<'_>| {
            key.items().count() > 1
                && (!data.is_list() || data.raw() == "{}")
                && data.entries().all(|(key, _)| key.is_scalar())
        };
        if map.entries().all(is_edge) {
            let add = |sink: &mut Sink<'_, '_>, (key, data): Entry<'_>| {
                let [from, to] = [0, 1].map(|place| key.items().nth(place).unwrap_or(key));
                sink.link(&sink.node(from)?, to, Some(data))
            };
            return Ok(vec![self.draft(Way::Directed, &|sink| {
                map.entries().try_for_each(|entry| add(sink, entry))
            })?]);
        }
        Ok(vec![self.keyed_lists(map.entries())?])
    }

    /// A frame of edges, or a matrix with the same labels on both sides. `None` if it is neither.
    fn of_frame(&self, frame: &Frame<'_>, is_split: bool) -> Result<Option<Vec<Draft>>, Error> {
        let texts = |labels: &[Value<'_>]| {
            labels.iter().map(|&it| name(it).unwrap_or_default().into_owned()).collect::<Vec<_>>()
        };
        let (columns, index) = (texts(&frame.columns), texts(&frame.index));
        let cells = || frame.rows.iter().flatten();
        if columns == index && columns.len() > 1 && cells().all(|cell| cell.is_scalar()) {
            let by_rows = || self.matrix(frame.rows.iter().cloned(), Some(&columns));
            let turned =
                (0..columns.len()).map(|column| frame.rows.iter().map(|row| row[column]).collect());
            let by_keys = || self.matrix(turned.clone(), Some(&columns));
            let is_symmetric =
                turned.clone().zip(&frame.rows).all(|(one, other): (Vec<_>, _)| one == *other);
            return Ok(Some(match self.options.format {
                Some(Format::Matrix) if !is_split => vec![by_keys()?],
                format if is_split || is_symmetric || format == Some(Format::Transposed) => {
                    vec![by_rows()?]
                }
                _ => vec![
                    by_keys()?.called(Format::Matrix, "edges from each outer key", Fit::Fair),
                    by_rows()?.called(
                        Format::Transposed,
                        "edges into each outer key, as pandas writes them",
                        Fit::Fair,
                    ),
                ],
            }));
        }
        let entries = |row: &Vec<_>| {
            frame.columns.iter().copied().zip(row.iter().copied()).collect::<Vec<Entry<'_>>>()
        };
        let is_counted = index.len() > 1
            && (0..).zip(&index).all(|(place, label): (usize, _)| *label == place.to_string());
        let is_table = columns.len() > 1
            && (is_split || (is_counted && !columns.iter().any(|it| is_number(it))));
        let lists_its_keys = !is_split
            && cells()
                .any(|&cell| name(cell).is_some_and(|it| columns.iter().any(|key| *key == it)));
        let named = frame
            .rows
            .first()
            .and_then(|row| sink::named_ends(&entries(row), &self.options.columns));
        let named = named.filter(|&[from, _]| {
            !lists_its_keys
                && (index.iter().all(|it| is_number(it)) || is_split)
                && columns[from].chars().count() > 1
        });
        let Some(ends) = named.or(is_table.then_some([0, 1])) else { return Ok(None) };
        Ok(Some(vec![self.draft(Way::Unstated, &|sink| {
            frame.rows.iter().try_for_each(|row| sink.record(&entries(row), ends))
        })?]))
    }

    /// The neighbours of each key.
    fn keyed_lists<'t>(
        &self,
        entries: impl Iterator<Item = Entry<'t>> + Clone,
    ) -> Result<Draft, Error> {
        self.draft(Way::Directed, &|sink| {
            entries.clone().try_for_each(|(key, list)| sink.neighbours(&sink.node(key)?, list))
        })
    }

    /// The neighbours of each of the nodes, or else of 0, 1 and so on, or of 1, 2 and so on.
    fn placed_lists(&self, lists: Value<'_>, hint: Hint) -> Result<Draft, Error> {
        let count = lists.items().count();
        let read = |first: usize| {
            let numbers: Vec<Text<'_>> =
                (first..first + count).map(|id| id.to_string().into()).collect();
            let nodes = if self.nodes.len() == count { self.nodes } else { &numbers };
            let add = |sink: &mut Sink<'_, '_>| {
                nodes
                    .iter()
                    .zip(lists.items())
                    .try_for_each(|(node, list)| sink.neighbours(node, list))
            };
            let draft = match nodes == numbers {
                true => self.draft_among(Nodes::Placed(nodes, first), nodes, Way::Directed, &add),
                false => self.draft(Way::Directed, &add),
            }?;
            let mut met = HashSet::default();
            let is_simple =
                draft.list.edges().all(|[from, to]| from != to && met.insert([from, to]));
            let are_tuples = lists.items().all(|list| list.raw().starts_with('('));
            let fit = match hint {
                _ if !is_simple || are_tuples => Fit::Weak,
                Hint::Graph => Fit::Strong,
                _ => Fit::Fair,
            };
            Ok(draft.called(Format::Adjacency, "the neighbours of each node", fit))
        };
        read(0).or_else(|error: Error| read(1).map_err(|_: Error| error))
    }

    fn matrix<'t>(
        &self,
        rows: impl Iterator<Item = Vec<Value<'t>>> + Clone,
        names: Option<&[String]>,
    ) -> Result<Draft, Error> {
        let size = rows.clone().next().map_or(0, |row| row.len());
        let listed: Vec<String> = self.nodes.iter().map(|name| name.to_string()).collect();
        let mut cells = match names.or((listed.len() == size).then_some(&listed)) {
            Some(names) => Cells::named(names.to_vec(), self.options),
            None => Cells::numbered(0, size, self.options),
        };
        for row in rows {
            let texts: Vec<_> =
                row.iter().map(|cell| cell.text().unwrap_or(cell.raw().into())).collect();
            let at = row.first().map_or("", |cell| cell.raw());
            let added = cells.row(None, texts.iter().map(|text| &**text), at);
            added.map_err(|error| self.text.blame(at, error))?;
        }
        cells.finish(self.text)
    }

    /// What `add` finds, where numbers that name none of the listed nodes are places among them.
    pub(super) fn draft(
        &self,
        way: Way,
        add: &dyn Fn(&mut Sink<'_, '_>) -> Result<(), Error>,
    ) -> Result<Draft, Error> {
        let known = self.nodes.iter().map(|name| &**name).collect();
        let among = |nodes| self.draft_among(nodes, self.nodes, way, add);
        among(Nodes::Named(&known)).or_else(|error| {
            let placed = |first| {
                (!known.is_empty()).then(|| among(Nodes::Placed(self.nodes, first)).ok())?
            };
            placed(0).or_else(|| placed(1)).ok_or(error)
        })
    }

    fn draft_among(
        &self,
        nodes: Nodes<'_>,
        declared: &[Text<'_>],
        way: Way,
        add: &dyn Fn(&mut Sink<'_, '_>) -> Result<(), Error>,
    ) -> Result<Draft, Error> {
        let mut sink = Sink { edges: Edges::new(self.options), nodes, text: self.text };
        declared.iter().for_each(|name| sink.edges.node(name, name));
        add(&mut sink)?;
        sink.edges.locate(self.text);
        Draft::of(sink.edges, way)
    }
}
