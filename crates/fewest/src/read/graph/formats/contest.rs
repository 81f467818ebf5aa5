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

use crate::Error;
use crate::read::graph::draft::{Draft, Drafts, Fit};
use crate::read::graph::edges::Edges;
use crate::read::graph::item::whole_numbers;
use crate::read::graph::problem::Ends;
use crate::read::graph::rows::{Layout, Nodes};
use crate::read::graph::source::Source;
use crate::read::graph::stream::{self, Rows, Stop};
use crate::read::graph::way::Way;
use crate::read::graph::{Format, prose};
use crate::read::input::line::Line;

/// With fewer edges than this, a count that nearly fits is chance, as in `3 1`, `1 2`, `2 3`.
const TELLING: u64 = 2;
const CLOSING: [u32; 2] = [0, 0];

/// The lines above the edges.
struct Sizes<'t> {
    lines: &'t [Line<'t>],
    nodes: u64,
    edges: u64,
    ends: Vec<u64>,
    /// The fields of an edge.
    width: usize,
    /// Whether the lines could be edges and lone nodes instead.
    may_be_rows: bool,
}

/// The readings of `source`, which starts with `lines`. `None` if those give no sizes.
pub(super) fn read(
    source: &mut Source<'_, '_>,
    lines: &[Line<'_>],
    plain: &Layout,
) -> Result<Option<Vec<Draft>>, Error> {
    let format = source.options.format;
    let is_told = matches!(format, Some(Format::Contest | Format::EndsFirst | Format::EndsLast));
    let sizes = (is_told || format.is_none()).then(|| Sizes::of(lines, plain, is_told)).flatten();
    match sizes {
        None if is_told => Err(Error::new("expected the numbers of nodes and edges")
            .on_line(source.input.line_number())),
        sizes => sizes.map(|sizes| sizes.read(source, plain)).transpose(),
    }
}

fn numbers(line: &Line<'_>, layout: &Layout) -> Option<Vec<u64>> {
    let fields = layout.separator.fields(prose::statement(line.text, false));
    whole_numbers(&fields.join(" ")).filter(|numbers| !numbers.is_empty())
}

impl<'t> Sizes<'t> {
    fn of(lines: &'t [Line<'t>], layout: &Layout, is_told: bool) -> Option<Self> {
        let width_of =
            |line: &Line<'_>| layout.separator.fields(prose::statement(line.text, false)).len();
        let mut top = lines.iter().map_while(|line| numbers(line, layout)).peekable();
        let (mut sizes, mut height) = (top.next()?, 1);
        // A lone 1 counts the tests.
        let is_counted = sizes == [1]
            && top.peek().is_some_and(|next| {
                next.len() > 1 && next[1] >= TELLING && next[1].min(20) <= lines.len() as u64 - 2
            });
        if is_counted {
            (sizes, height) = (top.next()?, 2);
        }
        let width =
            lines[height..].iter().map(width_of).filter(|&it| it > 1).take(2).max().unwrap_or(2);
        while let Some(more) = top.next_if(|more| {
            more.len() < width
                && (sizes.len() > 1 || more.len() == 1)
                && sizes.len() + more.len() <= 4
        }) {
            sizes.extend(more);
            height += 1;
        }
        let (lines, body) = lines.split_at(height);
        let (nodes, ends) = (sizes[0], sizes.get(2..).unwrap_or_default().to_vec());
        let is_row = |line: &Line<'_>| width_of(line) == width || (width_of(line), width) == (1, 2);
        let may_be_rows = !is_told && lines.iter().all(is_row);
        let fits = |line: &Line<'_>| {
            numbers(line, layout).is_none_or(|it| it.iter().take(2).all(|&id| id <= nodes))
        };
        let is_plausible = width <= 3
            && !body.is_empty()
            && body.iter().take(sizes.get(1).map_or(usize::MAX, |&m| m as usize)).all(fits)
            && ends.iter().all(|&end| end <= nodes);
        let edges = sizes.get(1).copied().unwrap_or(nodes.saturating_sub(1));
        (sizes.len() <= 4 && (is_plausible || !may_be_rows || sizes.len() == 1)).then_some(Self {
            lines,
            nodes,
            edges,
            ends,
            width,
            may_be_rows,
        })
    }

    fn read(mut self, source: &mut Source<'_, '_>, plain: &Layout) -> Drafts {
        let (options, first) = (source.options, self.lines[0]);
        source.take_through(self.lines[self.lines.len() - 1])?;
        let numbered = Layout {
            nodes: Nodes::Numbered,
            width: self.width,
            header: Vec::new(),
            ..plain.clone()
        };
        let plain = Layout { nodes: Nodes::Any, ..numbered.clone() };
        let mut top = Edges::new(options);
        for &line in self.lines.iter().filter(|_| self.may_be_rows) {
            plain.read(line, &mut Vec::new(), &mut top)?;
            top.locate(line);
        }
        let mut rows = Draft::of(top, Way::Unstated)?;
        let above = rows.list.edge_count();
        let stop = stream::read(&numbered, source, &mut rows)?;
        let ahead = source.ahead()?;
        let below = if stop == Stop::Stray { prose::content(&ahead) } else { Vec::new() };
        let (ends, remarks) = self.ends_among(&below, &plain);
        self.ends.extend(&ends);

        let mut drafts = self.readings(&rows, above, options.format);
        // A start, a goal or an example's headings show that the top line gives the sizes.
        let is_shown = !ends.is_empty()
            || self.lines.len() > 1
            || (self.edges >= TELLING && (source.is_example || stop == Stop::Heading));
        let is_numbered = |line: &&Line<'_>| {
            let fields = plain.separator.fields(line.text);
            fields.len() <= 3 && fields.iter().any(|field| field.parse::<u64>().is_ok())
        };
        let more = remarks.iter().find(|line| is_numbered(line) || numbers(line, &plain).is_some());
        if !drafts.is_empty() && (more.is_none() || self.edges >= TELLING || !self.may_be_rows) {
            if let Some(line) = more {
                let message =
                    format!("more than a start and a goal follows the {} edges", self.edges);
                let help = "remove the queries or tests from here on, or start a remark with `# `";
                return Err(line.blame(line.text, Error::new(message).with_help(help)));
            }
            if above > 0 && !is_shown {
                drafts.push(rows.called(Format::Edges, "a first line that is an edge", Fit::Fair));
            }
            return Ok(drafts);
        }
        let has_start = (above > 0 && self.lines.len() > 1) && self.edges >= TELLING;
        if !self.may_be_rows || has_start || self.holds_several_tests(&rows) {
            return Err(self.mismatch(&rows, above, &below));
        }
        if stop == Stop::Stray {
            stream::read(&plain, source, &mut rows)?;
        }
        if rows.list.edge_count() == 0 {
            return Err(Error::new("no line of the input holds an edge").on_line(first.number));
        }
        Ok(vec![rows.called(Format::Edges, "a list of edges", Fit::Fair)])
    }

    /// The start and goal that open the lines `below` the edges, and the lines after them.
    fn ends_among<'b>(
        &self,
        mut below: &'b [Line<'b>],
        layout: &Layout,
    ) -> (Vec<u64>, &'b [Line<'b>]) {
        let mut ends = Vec::new();
        while let Some((line, rest)) = below.split_first() {
            match numbers(line, layout) {
                Some(more) if more == [0, 0] && (rest.is_empty() || !ends.is_empty()) => {}
                Some(more) if self.ends.len() + ends.len() + more.len() <= 2 => ends.extend(more),
                _ => break,
            }
            below = rest;
        }
        (ends, below)
    }

    /// Each way in which the `rows` after the first `above` agree with the sizes.
    fn readings(&self, rows: &Draft, above: usize, format: Option<Format>) -> Vec<Draft> {
        let (all, found) = (rows.list.edge_count(), (rows.list.edge_count() - above) as u64);
        let reading = |edges: std::ops::Range<usize>, ends: &[u64], format, meaning| {
            let mut draft = Draft {
                list: rows.list.part(edges),
                facts: rows.facts.clone(),
                ..Draft::new(rows.way)
            };
            draft.ends = Ends::numbered(ends);
            draft.declare(self.nodes, if ends.contains(&0) { &[0] } else { &[1, 0] }).ok()?;
            Some(draft.called(format, meaning, Fit::Fair))
        };
        let pair = |at| rows.list.edges().nth(at).unwrap_or_default();
        let sizes = "a first line that gives the sizes";
        let has_spare_pair = self.width == 2 && found.checked_sub(1) == Some(self.edges);
        let mut drafts = Vec::new();
        if found == self.edges {
            drafts.push(reading(above..all, &self.ends, Format::Contest, sizes));
        } else if has_spare_pair && pair(all - 1) == CLOSING {
            drafts.push(reading(above..all - 1, &self.ends, Format::Contest, sizes));
        } else if has_spare_pair
            && self.ends.is_empty()
            && self.gives_edges()
            && (self.edges >= TELLING || format.is_some())
        {
            let [first, last] = [above, all - 1].map(|at| pair(at).map(u64::from));
            if format != Some(Format::EndsLast) {
                drafts.push(reading(
                    above + 1..all,
                    &first,
                    Format::EndsFirst,
                    "the sizes, the start and goal, and the edges",
                ));
            }
            if format != Some(Format::EndsFirst) {
                drafts.push(reading(
                    above..all - 1,
                    &last,
                    Format::EndsLast,
                    "the sizes, the edges, and the start and goal",
                ));
            }
        }
        drafts.into_iter().flatten().collect()
    }

    /// Whether the number of edges is written, as it is not for a tree.
    fn gives_edges(&self) -> bool {
        self.lines.len() > 1 || self.lines[0].text.trim().contains([' ', '\t', ','])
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
        tests > 1 && tests == self.nodes && !self.gives_edges()
    }

    fn mismatch(&self, rows: &Draft, above: usize, below: &[Line<'_>]) -> Error {
        let (found, Self { nodes, edges, .. }) = ((rows.list.edge_count() - above) as u64, self);
        let (line, message) = match below.first() {
            _ if self.holds_several_tests(rows) => (
                self.lines[0],
                "this seems to be several tests, and a file may hold only one".to_owned(),
            ),
            Some(&stray) if found < *edges => (
                stray,
                format!(
                    "expected an edge of {} numbers, as line {} promises {edges} edges",
                    self.width, self.lines[0].number
                ),
            ),
            _ if found == *edges => {
                (self.lines[0], format!("the ids of the edges do not fit {nodes} nodes"))
            }
            _ => (
                self.lines[0],
                format!("the header promises {edges} edges, but the file has {found}"),
            ),
        };
        line.blame(
            line.text,
            Error::new(message).asking([
                Format::Edges.choice("edges with no sizes"),
                Format::Adjacency.choice("lists of neighbours"),
            ]),
        )
    }
}
