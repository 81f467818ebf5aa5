//! The top of a table of edges, parted into titles, a header and the first rows.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use crate::Error;
use crate::error::quote;
use crate::graph::read::sample::{Sample, is_number, is_title};
use crate::graph::read::separator::Separator;
use crate::graph::read::{Format, ReadOptions};
use crate::input::table::is_separator_hint;
use crate::input::{Line, case_heading};

/// A line of the sample, split.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) fields: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// The field in `column`; empty if the row is shorter.
    pub(super) fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| field)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|field| &**field).filter(|field| !field.is_empty())
    }

    fn starts_with_numbers(&self) -> bool {
        self.filled().take(2).all(is_number)
    }
}

pub(super) struct Table<'a> {
    pub(super) separator: Separator,
    pub(super) header: Option<Row<'a>>,
    /// The sampled rows below the titles and the header.
    pub(super) body: Vec<Row<'a>>,
    /// The number of fields in most rows.
    pub(super) width: usize,
    pub(super) notes: Vec<String>,
}

impl<'a> Table<'a> {
    /// The table in these `lines` of `sample`, whose body has at least one row.
    pub(super) fn of(
        sample: &'a Sample,
        lines: &[Line<'a>],
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let mut lines = lines.to_vec();
        lines.retain(|&line| !is_separator_hint(line));
        let separator = match (Separator::of(&lines), options.format) {
            (Separator::Spaces, Some(Format::Csv)) if sample.text().contains('\t') => {
                Separator::Delimiter(b'\t')
            }
            (separator, _) => separator,
        };
        let split = |line| {
            let mut fields = Vec::new();
            separator.split(line, &mut fields).map(|()| Row { line, fields })
        };
        if let (Separator::Delimiter(delimiter), Some(first)) = (separator, lines.first()) {
            // A header whose first column is called `#` was taken for a comment.
            let is_header = |line: &Line<'_>| line.text.as_bytes().starts_with(&[b'#', delimiter]);
            lines.splice(..0, sample.above(first.number).last().filter(is_header));
        }
        let body: Vec<Row<'a>> = lines.into_iter().map(split).collect::<Result<_, _>>()?;
        let width = usual_width(&body);
        let mut table = Self { separator, header: None, body, width, notes: Vec::new() };
        while table.body.len() > 1 && table.starts_with_title(options) {
            let title = table.body.remove(0).line;
            table.note_title(title);
        }
        if !table.body.is_empty()
            && options.header.unwrap_or_else(|| table.starts_with_header(options))
        {
            table.header = Some(table.body.remove(0));
        }
        if table.body.is_empty() {
            return Err(Error::new("the input has no edges").on_line(sample.first().number));
        }
        Ok(table)
    }

    pub(super) fn note_title(&mut self, Line { number, text }: Line<'_>) {
        self.notes.push(format!("line {number}, {}, was skipped as a title", quote(text)));
    }

    /// Whether the nodes are numbers, going by the rows that are too low to be titles.
    pub(super) fn has_numbered_nodes(&self) -> bool {
        let edges: Vec<_> = self.body.iter().filter(|row| row.filled().count() > 1).collect();
        !edges.is_empty() && edges[edges.len() / 2..].iter().all(|row| row.starts_with_numbers())
    }

    /// How many fields of the first row come up again below it.
    pub(super) fn recurring(&self) -> usize {
        let below: HashSet<&str> = self.body[1..].iter().flat_map(Row::filled).collect();
        self.body[0].filled().filter(|field| below.contains(field)).count()
    }

    fn starts_with_title(&self, options: &ReadOptions) -> bool {
        let (first, is_spaced) = (&self.body[0], self.separator == Separator::Spaces);
        let (text, words) = (first.line.text, first.filled().count());
        if first.starts_with_numbers() || first.named_ends().is_some() {
            false
        } else if is_title(text) || text.ends_with(':') || self.starts_with_case() {
            true
        } else if first.fields.len() == self.width {
            is_spaced
                && options.header.is_none()
                && first.filled().any(is_title)
                && self.recurring() == 0
        } else if self.has_numbered_nodes() {
            is_spaced || first.fields.len() < self.width
        } else if is_spaced {
            // Lists of neighbours have short names that mostly come up again; a sentence has not.
            3 * self.recurring() < words && text.len() > 3 * words
        } else {
            words == 1 && self.recurring() == 0
        }
    }

    /// Whether the first row is like `Тест 1`, and its first word is no node below.
    fn starts_with_case(&self) -> bool {
        let (first, mut below) = (&self.body[0], self.body[1..].iter().flat_map(Row::filled));
        case_heading(first.line.text) == Some("") && !below.any(|name| name == first.field(0))
    }

    fn starts_with_header(&self, options: &ReadOptions) -> bool {
        let (first, rest) = (&self.body[0], &self.body[1..]);
        if options.columns.iter().any(|column| column.parse::<usize>().is_err()) {
            return true;
        }
        if first.filled().any(is_number) {
            return false;
        }
        if let Some(ends) = first.named_ends() {
            // `start end` is an edge if either is a node below, and so is `u v` with nothing below.
            let is_node =
                |name| rest.iter().any(|row| ends.iter().any(|&end| row.field(end) == name));
            let is_lone_edge = rest.is_empty() && first.field(ends[0]).len() == 1;
            return !is_lone_edge && !ends.iter().any(|&end| is_node(first.field(end)));
        }
        let labels_numbers = |column: usize| {
            !first.field(column).is_empty() && rest.iter().all(|row| is_number(row.field(column)))
        };
        let looks_like_labels = (0..first.fields.len()).any(labels_numbers) || self.names_a_pair();
        !rest.is_empty() && looks_like_labels && self.recurring() == 0
    }

    /// Whether the first row is like `city1, city2` or `Person A, Person B`, and no other is.
    fn names_a_pair(&self) -> bool {
        let mut names = self.body[0].filled();
        let one = names.next().and_then(|name| name.strip_suffix(['1', 'a', 'A']));
        let other = names.next().and_then(|name| name.strip_suffix(['2', 'b', 'B']));
        one.filter(|stem| stem.len() > 2 && one == other).is_some_and(|stem| {
            !self.body[1..].iter().flat_map(Row::filled).any(|name| name.starts_with(stem))
        })
    }
}

/// The commonest number of fields among rows that have several; the latest among equals.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let mut counts: HashMap<usize, usize> = HashMap::default();
    let widths = rows.iter().map(|row| row.fields.len()).filter(|&width| width > 1);
    widths.clone().for_each(|width| *counts.entry(width).or_default() += 1);
    widths.max_by_key(|width| counts[width]).unwrap_or(2)
}
