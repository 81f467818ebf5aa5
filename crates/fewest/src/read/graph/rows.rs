//! Rows with an edge in each: the body of an edge list, a table, Matrix Market or DIMACS.
//!
//! [`Layout::add`] defines what a row means. Rows of plain numbers take the shortcut in `quick`,
//! which hands back any row that it is not sure of.

use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::Level;

use super::columns::{self, Columns};
use super::edges::Edges;
use super::item::{is_number, is_strange, spelt_as_float};
use super::separator::Separator;
use super::stream::Rows;
use super::{Format, attributes, prose, quick};
use crate::Error;
use crate::error::quote;
use crate::graph::names::small_number;
use crate::graph::weight;
use crate::read::input::line::Line;
use crate::read::text::scalar;
use crate::setting::{Choice, Setting};

/// Where in a row the parts of its edge are.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) separator: Separator,
    /// The byte between the fields of a plain row.
    pub(super) gap: u8,
    pub(super) columns: Columns,
    /// The number of fields in a row.
    pub(super) width: usize,
    /// The names of the columns, if they have any.
    pub(super) header: Vec<String>,
    /// Whether each line opens with a bullet or its number.
    pub(super) is_listed: bool,
    pub(super) nodes: Nodes,
    /// The DIMACS letter that opens each edge.
    pub(super) tag: Option<u8>,
}

/// What the ends of an edge may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Nodes {
    Any,
    /// Numbers, in rows that are all as wide. Any other row is left to the caller.
    Numbered,
    /// The numbers that a header declares.
    Declared(Range<u32>),
}

impl Layout {
    /// Rows like `first`, of `width` fields with spaces between: two ends, and perhaps a weight.
    pub(super) fn spaced(width: usize, nodes: Nodes, first: &str) -> Self {
        Self {
            separator: Separator::Spaces,
            gap: if first.trim().contains('\t') { b'\t' } else { b' ' },
            columns: Columns { ends: [0, 1], weight: Some(2), way: None },
            width,
            header: Vec::new(),
            is_listed: false,
            nodes,
            tag: None,
        }
    }

    /// Adds the edge or the lone node in `fields`, which the text `at` holds.
    pub(super) fn add(
        &self,
        fields: &[Cow<'_, str>],
        at: &str,
        edges: &mut Edges<'_>,
    ) -> Result<(), Error> {
        let field = |index: usize| fields.get(index).map(|it| &**it).filter(|it| !it.is_empty());
        let count = fields.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1);
        let is_told = edges.options.format.is_some();
        let is_bare = self.header.is_empty() && !is_told && edges.options.columns.is_empty();
        let [from, to] = self.columns.ends.map(field);
        let strange = [from, to].into_iter().flatten().find(|name| is_strange(name));
        if let Some(name) = strange.filter(|name| !is_told && !at.contains(&format!("\"{name}\"")))
        {
            let help = "put it in quotes if it is one";
            return Err(
                Error::new(format!("{} does not look like a node", quote(name))).with_help(help)
            );
        }
        let (Some(from), Some(to)) = (from, to) else {
            let is_whole = |name: &&str| {
                fields.len() > 1 || (self.header.is_empty() && !name.contains([',', ';', ' ', '|']))
            };
            let is_alone = count <= self.columns.ends[0] + 1 && !from.is_some_and(scalar::is_null);
            let name =
                from.filter(|name| is_alone && (is_whole(name) || at.trim().starts_with('"')));
            edges.node(name.ok_or_else(|| Error::new("an end of this edge is missing"))?, at);
            return Ok(());
        };
        let weight = self.columns.weight.and_then(field);
        let has_attributes = weight.is_some_and(|weight| weight.starts_with('{'));
        let are_numbers = || is_number(from) && is_number(to);
        let fits = match () {
            () if !self.header.is_empty() => count <= self.width,
            () if count == self.width || !is_bare || has_attributes => true,
            () => count.max(self.width) <= 3 && !are_numbers(),
        };
        if !fits {
            let message = format!("this line has {count} fields, where an edge has {}", self.width);
            let error = Error::new(message);
            return Err(if is_bare {
                error.asking([lists()])
            } else {
                error.with_help("put quotes round a name that holds the separator")
            });
        }
        if is_bare
            && !has_attributes
            && weight.is_some_and(|it| {
                !it.starts_with(|c: char| c.is_ascii_digit()) && weight::number(it).is_none()
            })
            && !are_numbers()
        {
            let columns =
                Choice::new("edges in two of the columns", Setting::named("columns").to("FROM,TO"));
            let error = Error::new("this line has three names; a name with spaces goes in quotes");
            return Err(error.asking([lists(), columns]));
        }
        let respelt = [from, to].map(spelt_as_float);
        let ends = [respelt[0].as_deref().unwrap_or(from), respelt[1].as_deref().unwrap_or(to)];
        match weight {
            Some(map) if has_attributes => edges.add_with(ends, &attributes::of_text(map)?, at),
            weight => edges.add(ends, weight, at),
        }
        if let Some(index) = self.columns.way {
            let stated = columns::way(&self.header[index], field(index).unwrap_or_default());
            edges.facts.ways.push(
                stated
                    .ok_or_else(|| Error::new("this edge does not say whether it is directed"))?,
            );
        }
        Ok(())
    }

    /// Adds an edge between the `nodes` that a header declares.
    fn add_declared(
        &self,
        fields: &[Cow<'_, str>],
        nodes: &Range<u32>,
        at: &str,
        edges: &mut Edges<'_>,
    ) -> Result<(), Error> {
        if let Some(tag) =
            self.tag.filter(|&tag| !fields[0].as_bytes().eq_ignore_ascii_case(&[tag]))
        {
            return Err(Error::new(format!(
                "expected an edge, which starts with `{}` in this file",
                char::from(tag)
            )));
        }
        if fields.len() != self.width {
            let message =
                format!("this line has {} fields, where an edge has {}", fields.len(), self.width);
            return Err(Error::new(message).with_help("the file may be cut off or damaged"));
        }
        let [from, to] = self.columns.ends.map(|end| declared_node(&fields[end], nodes));
        edges.add(
            [from?, to?],
            self.columns.weight.and_then(|at| fields.get(at)).map(|it| &**it),
            at,
        );
        Ok(())
    }
}

impl Rows for Layout {
    fn read<'t>(
        &self,
        row: Line<'t>,
        fields: &mut Vec<Cow<'t, str>>,
        edges: &mut Edges<'_>,
    ) -> Result<bool, Error> {
        let mut text = row.text;
        if self.separator == Separator::Spaces || self.is_listed {
            text = prose::statement(text, self.is_listed);
            let stop = prose::without_full_stop(text).filter(|_| !text.contains(". "));
            text = stop.inspect(|(_, word)| edges.pass(word, row)).map_or(text, |(bare, _)| bare);
        }
        self.separator.split(Line { text, ..row }, fields)?;
        let is_comment = prose::has_comment_mark(text);
        let is_id = |&end: &usize| fields.get(end).is_some_and(|id| small_number(id).is_some());
        let added = match (&self.nodes, edges.options.format) {
            _ if fields.is_empty() || fields.iter().eq(&self.header) => Ok(()),
            (_, None)
                if is_comment
                    && self.separator != Separator::Spaces
                    && fields.len() == self.width =>
            {
                let choices = [Format::Csv.choice("a row"), Format::Edges.choice("a comment")];
                Err(Error::new("this line may be a row or a comment").asking(choices))
            }
            (_, format) if is_comment && format != Some(Format::Csv) => Ok(()),
            (Nodes::Numbered, _)
                if fields.len() != self.width || !self.columns.ends.iter().all(is_id) =>
            {
                return Ok(false);
            }
            (Nodes::Declared(_), _) if matches!(&*fields[0], "c" | "C" | "n" | "N") => Ok(()),
            (Nodes::Declared(nodes), _) => self.add_declared(fields, nodes, text, edges),
            _ => self.add(fields, text, edges),
        };
        added.map(|()| true).map_err(|error| row.blame(text, error))
    }

    fn shortcut(&self, level: Level, text: &str, edges: &mut Edges<'_>) -> usize {
        let Self { gap, width, tag, columns: Columns { ends, weight, way }, .. } = *self;
        let may_be_plain = ends[0] > 0 || text.starts_with(|c: char| c.is_ascii_digit());
        if !may_be_plain || way.is_some() || self.is_listed || ends[0].max(ends[1]) >= width {
            return 0;
        }
        let weight = weight.filter(|&column| column < width);
        let fields = quick::Fields {
            gap,
            width,
            ends,
            tag,
            weight: weight.filter(|_| edges.options.weighted),
        };
        let nodes = if let Nodes::Declared(nodes) = &self.nodes { nodes } else { &(0..u32::MAX) };
        let bytes = quick::read_rows(level, fields, nodes, text, edges);
        if bytes > 0 {
            let first_row = text.lines().next().unwrap_or_default();
            edges.note_weight(weight.map(|_| first_row), first_row);
        }
        bytes
    }

    fn length(&self, text: &str) -> Option<usize> {
        let is_comment = text.starts_with("# ");
        if is_comment { &Separator::Spaces } else { &self.separator }.row_length(text)
    }
}

fn lists() -> Choice {
    Format::Adjacency.choice("lists of neighbours")
}

/// `name` without leading zeros, if it is one of the `nodes` that a header declared.
pub(super) fn declared_node<'t>(name: &'t str, nodes: &Range<u32>) -> Result<&'t str, Error> {
    let zeros = name.len() - name.trim_start_matches('0').len();
    let bare = &name[zeros.min(name.len().saturating_sub(1))..];
    small_number(bare).filter(|id| nodes.contains(id)).map(|_| bare).ok_or_else(|| {
        let (first, count) = (nodes.start, nodes.len());
        Error::new(format!("{} is not one of the {count} nodes declared", quote(name)))
            .with_help(format!("they are numbered from {first}"))
    })
}
