//! Rows with an edge in each: the body of an edge list, a table, Matrix Market or DIMACS.
//!
//! [`Layout::add`] defines what a row means. Rows of plain numbers or names take the shortcuts in
//! `quick`, which hand back any row that it is not sure of.

use std::ops::Range;

use fearless_simd::Level;

use super::columns::{self, Columns};
use super::edges::Edges;
use super::item::{self, Fields, Text, is_number, spelt_as_float};
use super::separator::Separator;
use super::stream::Rows;
use super::way::Way;
use super::{Format, ReadOptions, prose, quick};
use crate::Error;
use crate::error::quote;
use crate::graph::names::small_number;
use crate::graph::weight;
use crate::read::input::line::Line;
use crate::read::text::heading::{heading, may_be_heading};
use crate::read::text::scalar;

/// Where in a row the parts of its edge are.
#[derive(Clone, Debug, Default)]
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
    /// The ids of the nodes, if they must be numbers in rows that are all as wide.
    pub(super) nodes: Option<Range<u32>>,
    /// The DIMACS letter that opens each edge.
    pub(super) tag: Option<u8>,
    /// The letters that open a line that is no edge.
    pub(super) asides: &'static [char],
}

impl Layout {
    /// Rows like `example`, of `width` fields with spaces between: two ends, and perhaps a weight.
    pub(super) fn spaced(width: usize, nodes: Option<Range<u32>>, example: &str) -> Self {
        let gap = if example.trim().contains('\t') { b'\t' } else { b' ' };
        let columns = Columns { ends: [0, 1], weight: Some(2), way: None };
        Self { gap, columns, width, nodes, ..Self::default() }
    }

    /// Whether the rows are typed, with the comments and punctuation that people add.
    pub(super) fn is_typed(&self) -> bool {
        self.separator == Separator::Spaces || self.is_listed
    }

    /// The fields of one of the first lines, without empty ones at the end.
    pub(super) fn fields<'t>(&self, line: &Line<'t>) -> Fields<'t> {
        let text =
            if self.is_typed() { prose::statement(line.text, self.is_listed) } else { line.text };
        let mut fields = self.separator.fields(text);
        while fields.pop_if(|last| last.is_empty()).is_some() {}
        fields
    }

    /// Adds the edge or the lone node in `fields`, which the text `at` holds.
    fn add(&self, fields: &[Text<'_>], at: &str, edges: &mut Edges<'_>) -> Result<(), Error> {
        let field = |index: usize| fields.get(index).map(|it| &**it).filter(|it| !it.is_empty());
        let ([from, to], is_told) = (self.columns.ends.map(field), edges.options.format.is_some());
        let first_end = self.columns.ends[0];
        if let Some(root) = to.filter(|it| !scalar::is_null(it) && from.is_none_or(scalar::is_null))
            && self.header.get(first_end).is_some_and(|name| columns::is_parent(name))
        {
            edges.node(root, at);
            return Ok(());
        }
        for name in [from, to].into_iter().flatten().filter(|_| !is_told) {
            let is_quoted = || at.contains(&format!("\"{name}\""));
            item::check_name(name).or_else(|error| is_quoted().then_some(()).ok_or(error))?;
        }
        let (Some(from), Some(to)) = (from, to) else {
            // A name is whole if a delimiter or a quote ends it, or if it can hide no separator.
            let is_one_word =
                |name: &str| self.header.is_empty() && !name.contains([',', ';', ' ', '|']);
            let is_whole =
                |&name: &&str| name != at.trim() || at.contains('\t') || is_one_word(name);
            let name = from.filter(|it| fields.len() == first_end + 1 && !scalar::is_null(it));
            let name =
                name.filter(is_whole).ok_or_else(|| Error::new("an end of this edge is missing"));
            return name.map(|name| edges.node(name, at));
        };
        let weight = self.columns.weight.and_then(field);
        let attributes = weight.filter(|it| it.starts_with('{')).map(item::written_attributes);
        if !self.header.is_empty() && fields.len() > self.width {
            return Err(self
                .misfit(fields)
                .with_help("put quotes round a name that holds the separator"));
        } else if self.header.is_empty()
            && !is_told
            && edges.options.columns.is_empty()
            && attributes.is_none()
        {
            self.check_bare(fields, [from, to], weight)?;
        }
        let respelt = [from, to].map(spelt_as_float);
        let ends = [respelt[0].as_deref().unwrap_or(from), respelt[1].as_deref().unwrap_or(to)];
        match attributes {
            Some(attributes) => edges.add_with(ends, &attributes?, at),
            None => edges.add(ends, weight, at),
        }
        if let Some(index) = self.columns.way {
            let way = Way::stated(&self.header[index], field(index).unwrap_or_default());
            let unstated = || Error::new("this edge does not say whether it is directed");
            edges.facts.ways.push(way.ok_or_else(unstated)?);
        }
        Ok(())
    }

    /// Refuses a row that may be a list of neighbours, where nothing says that it is an edge.
    fn check_bare(
        &self,
        fields: &[Text<'_>],
        ends: [&str; 2],
        weight: Option<&str>,
    ) -> Result<(), Error> {
        let lists = || Format::Adjacency.choice("lists of neighbours");
        let are_numbers = || ends.into_iter().all(is_number);
        let is_name = |it: &str| {
            !it.starts_with(|c: char| c.is_ascii_digit()) && weight::number(it).is_none()
        };
        if fields.len() != self.width && (fields.len().max(self.width) > 3 || are_numbers()) {
            return Err(self.misfit(fields).asking([lists()]));
        } else if weight.is_some_and(is_name) && !are_numbers() {
            let error = Error::new("this line has three names; a name with spaces goes in quotes");
            return Err(error.asking([lists(), columns::any_two()]));
        }
        Ok(())
    }

    /// Refuses a row that is no edge between numbered `nodes`.
    fn check_numbered(&self, fields: &[Text<'_>], nodes: &Range<u32>) -> Result<(), Error> {
        let is_missing = |&tag: &u8| !fields[0].as_bytes().eq_ignore_ascii_case(&[tag]);
        if let Some(tag) = self.tag.filter(is_missing).map(char::from) {
            return Err(Error::new(format!(
                "expected an edge, which starts with `{tag}` in this file"
            )));
        } else if fields.len() != self.width {
            return Err(self.misfit(fields).with_help("the file may be cut off or damaged"));
        }
        self.columns.ends.iter().try_for_each(|&end| declared_node(&fields[end], nodes).map(drop))
    }

    fn misfit(&self, fields: &[Text<'_>]) -> Error {
        Error::new(format!(
            "this line has {} fields, where an edge has {}",
            fields.len(),
            self.width
        ))
    }
}

impl Rows for Layout {
    fn read<'t>(
        &self,
        row: Line<'t>,
        fields: &mut Fields<'t>,
        edges: &mut Edges<'_>,
    ) -> Result<(), Error> {
        let (mut text, format) = (row.text, edges.options.format);
        if self.is_typed() {
            text = prose::statement(text, self.is_listed);
            let stop = prose::without_full_stop(text).filter(|_| !text.contains(". "));
            text = stop.inspect(|(_, word)| edges.pass(word, row)).map_or(text, |(bare, _)| bare);
        }
        self.separator.split(Line { text, ..row }, fields)?;
        let is_comment =
            prose::has_comment_mark(text) && !matches!(format, Some(Format::Csv | Format::Ncol));
        if is_comment && format.is_none() && !self.is_typed() && fields.len() == self.width {
            let choices = [Format::Csv.choice("a row"), Format::Edges.choice("a comment")];
            return Err(Error::new("this line may be a row or a comment").asking(choices));
        }
        while fields.pop_if(|last| last.is_empty()).is_some() {}
        let is_aside = fields.first().is_none_or(|first| first.starts_with(self.asides));
        if is_comment || is_aside || fields.iter().eq(&self.header) {
            return Ok(());
        }
        self.nodes.iter().try_for_each(|nodes| self.check_numbered(fields, nodes))?;
        self.add(fields, text, edges)
    }

    fn shortcut(&self, level: Level, text: &str, edges: &mut Edges<'_>) -> usize {
        let Self { gap, width, tag, columns: Columns { ends, weight, way }, .. } = *self;
        let may_be_plain = text.starts_with(|c: char| c.is_ascii_alphanumeric());
        if !may_be_plain || way.is_some() || self.is_listed || ends[0].max(ends[1]) >= width {
            return 0;
        }
        let weight = weight.filter(|&column| column < width);
        let kept = weight.filter(|_| edges.options.weighted);
        let fields = quick::Fields { gap, width, ends, tag, weight: kept };
        let nodes = self.nodes.as_ref().unwrap_or(&(0..u32::MAX));
        let bytes = quick::read_rows(level, fields, nodes, text, edges);
        if let Some(first_row) = text[..bytes].lines().next() {
            edges.note_weight(weight.map(|_| first_row), first_row);
        }
        if bytes > 0 || self.nodes.is_some() || !self.asides.is_empty() {
            return bytes;
        }
        let is_edge = |row: &str, ends: [&str; 2], weight: Option<&str>| {
            weight.is_none_or(|it| it.starts_with(|c: char| c.is_ascii_digit()))
                && self.header.get(self.columns.ends[0]).is_none_or(|name| name != ends[0])
                && !ends.into_iter().any(|name| name == "INF" || scalar::is_null(name))
                && !(may_be_heading(row) && heading(row).is_some())
        };
        quick::names::read(level, quick::Fields { weight, ..fields }, text, edges, is_edge)
    }

    fn claims(&self, line: &str, options: &ReadOptions) -> bool {
        matches!(options.format, Some(Format::Csv | Format::Ncol))
            && prose::has_comment_mark(line)
            && (!self.is_typed() || !line.starts_with("# "))
            && self.separator.fields(line).len() == self.width
    }

    fn length(&self, text: &str) -> Option<usize> {
        self.separator.row_length(text)
    }
}

/// The id that `name` is, if it is one of the `nodes` that a header declared.
pub(super) fn declared_node(name: &str, nodes: &Range<u32>) -> Result<u32, Error> {
    small_number(name).filter(|id| nodes.contains(id)).ok_or_else(|| {
        let message = format!("{} is not one of the {} nodes declared", quote(name), nodes.len());
        Error::new(message).with_help(format!("they are numbered from {}", nodes.start))
    })
}
