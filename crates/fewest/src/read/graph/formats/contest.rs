//! A contest's input: the sizes, that many edges, and perhaps a start and a goal.
//!
//! ```text
//! n m        n          n m s t      n m        n m        n
//! edges      m          edges        s t        edges      n - 1 edges
//!            edges                   edges      s t
//! ```
//!
//! The top lines give the sizes only if the counts agree. If they have the shape of rows, the same
//! pass gives the reading as a plain list of edges too.

use std::ops::Range;

use crate::Error;
use crate::read::graph::Format::{self, Adjacency, Contest, EndsFirst, EndsLast};
use crate::read::graph::columns::Columns;
use crate::read::graph::draft::{Draft, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::whole_numbers;
use crate::read::graph::problem::Ends;
use crate::read::graph::prose;
use crate::read::graph::rows::Layout;
use crate::read::graph::source::Source;
use crate::read::graph::stream::{self, Rows, Stop};
use crate::read::input::line::Line;

/// With fewer edges than this, a count that nearly fits is chance, as in `3 1`, `1 2`, `2 3`.
const TELLING: u64 = 2;
const CLOSING: [u32; 2] = [0, 0];

/// The lines above the edges.
pub(super) struct Sizes<'t> {
    lines: &'t [Line<'t>],
    nodes: u64,
    edges: u64,
    /// Whether the number of edges is not written.
    is_tree: bool,
    ends: Vec<u64>,
    layout: Layout,
    /// Whether the lines could be edges and lone nodes instead.
    may_be_rows: bool,
}

/// What the top lines turn out to be.
pub(super) enum Reading {
    /// The counts agree, in each of these ways.
    Sizes(Vec<Draft>),
    Rows(Box<Draft>),
}

fn numbers(line: &Line<'_>, layout: &Layout) -> Option<Vec<u64>> {
    whole_numbers(&layout.fields(line).join(" ")).filter(|numbers| !numbers.is_empty())
}

impl<'t> Sizes<'t> {
    /// The sizes that `lines` open with, if they may give any.
    pub(super) fn of(lines: &'t [Line<'t>], layout: &Layout, is_told: bool) -> Option<Self> {
        let width_of = |line: &Line<'_>| layout.fields(line).len();
        let top: Vec<_> = lines.iter().map_while(|line| numbers(line, layout)).collect();
        // A lone 1 counts the tests.
        let has_edges = |&edges: &u64| edges >= TELLING && edges.min(20) + 2 <= lines.len() as u64;
        let is_counted =
            *top.first()? == [1] && top.get(1).and_then(|it| it.get(1)).is_some_and(has_edges);
        let (mut sizes, mut height) =
            (top[usize::from(is_counted)].clone(), 1 + usize::from(is_counted));
        let width =
            lines[height..].iter().map(width_of).filter(|&it| it > 1).take(2).max().unwrap_or(2);
        while let Some(more) = top.get(height).filter(|more| more.len() < width)
            && ((sizes.len() > 1 || more.len() == 1) && sizes.len() + more.len() <= 4)
        {
            sizes.extend(more);
            height += 1;
        }
        let (nodes, is_tree, ends) =
            (sizes[0], sizes.len() == 1, sizes.get(2..).unwrap_or_default());
        let edges = sizes.get(1).copied().unwrap_or(nodes.saturating_sub(1));
        let is_row = |line: &Line<'_>| width_of(line) == width || (width_of(line), width) == (1, 2);
        let may_be_rows = !is_told && lines[..height].iter().all(is_row);
        let ids = top[height..].iter().take(edges as usize).flat_map(|row| row.iter().take(2));
        let is_plausible =
            width <= 3 && lines.len() > height && ids.chain(ends).all(|&id| id <= nodes);
        let (lines, ends) = (&lines[..height], ends.to_vec());
        let columns =
            Columns { weight: layout.columns.weight.or(Some(2)), way: None, ..layout.columns };
        let layout = Layout { width, header: Vec::new(), columns, ..layout.clone() };
        (sizes.len() <= 4 && (is_plausible || !may_be_rows || is_tree)).then_some(Self {
            lines,
            nodes,
            edges,
            is_tree,
            ends,
            layout,
            may_be_rows,
        })
    }

    pub(super) fn read(mut self, source: &mut Source<'_, '_>) -> Result<Reading, Error> {
        let mut rows = Draft::default();
        for &line in self.lines {
            let mut edges = Edges::new(line, source.options);
            self.may_be_rows
                .then(|| self.layout.read(line, &mut Vec::new(), &mut edges))
                .transpose()?;
            rows.append(edges.batch, edges.facts).and_then(|()| source.take_through(line))?;
        }
        let above = rows.list.edge_count();
        let numbered = Layout { nodes: Some(0..u32::MAX), ..self.layout.clone() };
        let stop = stream::read_to_stop(&numbered, source, &mut rows)?;
        let (is_stray, ahead) = (matches!(stop, Some(Stop::Fault(_))), source.ahead()?);
        let below: Vec<_> = prose::content(ahead.whole()).filter(|_| is_stray).collect();
        let has_edge_above = above > 0;

        // A start, a goal or an example's headings show that the top line gives the sizes. So does
        // `n m s` with more edges than nodes, which as an edge would lead beyond all the others.
        let (own_ends, is_telling) = (self.ends.len(), self.edges >= TELLING);
        let remarks = self.take_ends(&below);
        let is_shown = self.ends.len() > own_ends
            || self.lines.len() > 1
            || (own_ends > 0 && self.edges > self.nodes.max(3))
            || (is_telling && (source.is_example || stop == Some(Stop::Heading)));
        let more = remarks.iter().find(|line| {
            let fields = self.layout.fields(line);
            let numbers = fields.iter().filter(|field| field.parse::<u64>().is_ok()).count();
            numbers > 0 && (fields.len() <= 3 || numbers == fields.len())
        });
        let mut drafts = self.readings(&rows, above, source.options.format);
        if !drafts.is_empty() && more.is_none() {
            let as_edge = rows.called(Format::Edges, "a first line that is an edge", Fit::Fair);
            drafts.extend((has_edge_above && !is_shown).then_some(as_edge));
            return Ok(Reading::Sizes(drafts));
        } else if let Some(line) =
            more.filter(|_| !drafts.is_empty() && (is_telling || !self.may_be_rows))
        {
            let message = format!("more than a start and a goal follows the {} edges", self.edges);
            let help = "remove the queries or tests from here on, or start a remark with `# `";
            return Err(line.fault(message).with_help(help));
        }
        let is_one_of_many = self.holds_several_tests(&rows);
        if !self.may_be_rows
            || is_one_of_many
            || (has_edge_above && self.lines.len() > 1 && is_telling)
        {
            let choices = [
                Format::Edges.choice("edges with no sizes"),
                Adjacency.choice("lists of neighbours"),
            ];
            let found = rows.edge_count() - above as u64;
            return Err(self.mismatch(found, is_one_of_many, below.first()).asking(choices));
        }
        let rows = if is_stray { stream::read(&self.layout, source, rows)? } else { rows };
        Ok(Reading::Rows(rows.into()))
    }

    /// Takes the start and goal that open the lines `below` the edges, and returns the other lines.
    fn take_ends<'b>(&mut self, mut below: &'b [Line<'b>]) -> &'b [Line<'b>] {
        let before = self.ends.len();
        while let [line, rest @ ..] = below {
            match numbers(line, &self.layout) {
                Some(more) if more == [0, 0] && (rest.is_empty() || self.ends.len() > before) => {}
                Some(more) if self.ends.len() + more.len() <= 2 => self.ends.extend(more),
                _ => break,
            }
            below = rest;
        }
        below
    }

    /// Each way in which the `rows` after the first `above` agree with the sizes.
    fn readings(&self, rows: &Draft, above: usize, format: Option<Format>) -> Vec<Draft> {
        let reading = |edges: Range<usize>, ends: &[u64], format, meaning| {
            let (list, facts) = (rows.list.part(edges), rows.facts.clone());
            let mut draft = Draft { list, facts, ends: Ends::numbered(ends), ..Draft::default() };
            draft.declare(self.nodes, if ends.contains(&0) { &[0] } else { &[1, 0] }).ok()?;
            Some(draft.called(format, meaning, Fit::Fair))
        };
        let pair = |at| rows.list.edges().nth(at).unwrap_or_default();
        let spare = (rows.edge_count() - above as u64).checked_sub(self.edges);
        let (end, has_spare_pair) =
            (above.saturating_add(self.edges as usize), spare == Some(1) && self.layout.width == 2);
        if spare == Some(0) || has_spare_pair && pair(end) == CLOSING {
            return Vec::from_iter(reading(
                above..end,
                &self.ends,
                Contest,
                "a first line that gives the sizes",
            ));
        } else if !has_spare_pair
            || !self.ends.is_empty()
            || self.is_tree
            || self.edges < TELLING && format.is_none()
        {
            return Vec::new();
        }
        let placings = [
            (
                EndsFirst,
                EndsLast,
                above,
                above + 1..end + 1,
                "the sizes, the start and goal, and the edges",
            ),
            (EndsLast, EndsFirst, end, above..end, "the sizes, the edges, and the start and goal"),
        ];
        let allowed = placings.into_iter().filter(|&(_, other, ..)| format != Some(other));
        allowed
            .filter_map(|(own, _, at, edges, meaning)| {
                reading(edges, &pair(at).map(u64::from), own, meaning)
            })
            .collect()
    }

    /// Whether `rows` are one test after another, below their number or above `0 0`.
    fn holds_several_tests(&self, rows: &Draft) -> bool {
        let (mut pairs, mut tests) = (rows.list.edges(), 0);
        while let Some([nodes, edges]) = pairs.next() {
            if [nodes, edges] == CLOSING {
                return tests > 1 && pairs.next().is_none();
            }
            let test = pairs.by_ref().take(edges as usize);
            if test.take_while(|ends| ends[0].max(ends[1]) <= nodes).count() != edges as usize {
                return false;
            }
            tests += 1;
        }
        tests > 1 && tests == self.nodes && self.is_tree
    }

    fn mismatch(&self, found: u64, is_one_of_many: bool, stray: Option<&Line<'_>>) -> Error {
        let (top, width, Self { nodes, edges, .. }) = (self.lines[0], self.layout.width, self);
        match stray {
            _ if is_one_of_many => {
                top.fault("this seems to be several tests, and a file may hold only one")
            }
            Some(stray) if found < *edges => {
                let promise = format!("line {} promises {edges} edges", top.number);
                stray.fault(format!("expected an edge of {width} numbers, as {promise}"))
            }
            _ if found == *edges => {
                top.fault(format!("the ids of the edges do not fit {nodes} nodes"))
            }
            _ => top.fault(format!("the header promises {edges} edges, but the file has {found}")),
        }
    }
}
