//! Reading the edges below a contest's [`Sizes`], and the start and goal that may follow them.
//!
//! The top lines give the sizes only if exactly m edges follow and their ids fit n nodes. Otherwise
//! they are rows like the rest, if they have the shape for it.

use std::ops::Range;

use super::sizes::{Sizes, TELLING};
use crate::Error;
use crate::graph::Direction;
use crate::graph::read::doubt::Doubt;
use crate::graph::read::forms::ends::{NumberedEnds, is_closing, last_rows};
use crate::graph::read::forms::prose;
use crate::graph::read::gather::{Draft, Edges, declared_nodes};
use crate::graph::read::problem::Ends;
use crate::graph::read::rows::Layout;
use crate::graph::read::sample::{content_ahead, is_ignored, skip_to};
use crate::graph::read::{Format, ReadOptions, item};
use crate::input::{Block, Input, Line};

impl<'a> Sizes<'a> {
    /// Reads the rest of `input`, and then decides what the top rows are.
    pub(super) fn read(
        mut self,
        input: &mut Input<'_>,
        layout: &Layout,
        options: &ReadOptions,
        direction: Direction,
    ) -> Result<(Draft, Ends), Error> {
        skip_to(input, self.rows[self.rows.len() - 1].line.number + 1)?;
        let mut draft = Draft::new(direction);
        let mut rows_left = self.promised();
        layout.read_into(&mut draft, input, |input| next_rows(input, &mut rows_left), options)?;
        let has_ends_below = self.take_ends_below(input, &draft, options)?;
        let mut no_limit = u64::MAX;
        layout.read_into(&mut draft, input, |input| next_rows(input, &mut no_limit), options)?;

        let may_be_rows = self.could_be_rows && self.several_tests.is_none() && !has_ends_below;
        let is_chance = may_be_rows && !self.is_telling() && prose::could_go_on(input)?;
        match draft.check_count(self.promised(), self.line()).and_then(|()| self.ids(&draft)) {
            Ok(ids) if !is_chance => {
                let ends = self.read_as_sizes(ids, &mut draft, options, input);
                prose::leave_rest(input)?;
                Ok((draft, ends))
            }
            Err(error) if !may_be_rows => {
                let stray = content_ahead(input).next().filter(|_| rows_left > 0);
                let error = stray.map_or(error, |line| self.no_edge(line));
                Err(self.several_tests.unwrap_or(error))
            }
            _ => {
                self.read_as_rows(&mut draft, layout, options, input)?;
                Ok((draft, Ends::default()))
            }
        }
    }

    /// Consumes the rows below the promised edges if they are ends or a closing `0 0`, and says so.
    fn take_ends_below(
        &mut self,
        input: &mut Input<'_>,
        draft: &Draft,
        options: &ReadOptions,
    ) -> Result<bool, Error> {
        let fits = draft.list.edge_count() as u64 == self.promised() && self.ids(draft).is_ok();
        let is_told_last = options.format == Some(Format::EndsLast);
        let mut rows = last_rows(input)?;
        let Some(after) = rows.last().map(|last| last.number + 1) else { return Ok(false) };
        let may_close = fits && self.edges.is_some() && rows.len() > usize::from(is_told_last);
        let closing =
            rows.pop_if(|last| may_close && is_closing(last.text)).map(|last| last.number);
        if let Some(&next) = rows.first() {
            let ends = NumberedEnds::of(rows.into_iter()).filter(|_| self.ends.is_empty());
            let fields = item::content(next.text).split_whitespace().count();
            let is_contest = !self.could_be_rows || (self.is_example && fits);
            match ends {
                Some(ends) if fields != self.width || is_told_last => self.ends = ends,
                Some(_) if is_contest && self.edges.is_some() => return Err(self.first_or_last()),
                None if self.is_telling() && fields == 1 => return Err(self.queries(next)),
                _ => return Ok(false),
            }
        }
        if let Some(number) = closing {
            input.note(format!("the zeros on line {number} were read as the end of the input"));
        }
        skip_to(input, after)?;
        Ok(true)
    }

    fn first_or_last(&self) -> Error {
        let (line, edges) = (self.line(), self.promised());
        let message = format!(
            "one pair more than {edges} edges follows, \
             so the first or the last may be the start and the goal"
        );
        let or_edges = if self.could_be_rows { ", or edges if this line is an edge" } else { "" };
        let help = format!("add --input-format ends-first or ends-last{or_edges}");
        line.blame(line.text, Error::new(message).with_help(help))
    }

    fn queries(&self, line: Line<'_>) -> Error {
        let message = format!("more than a start and a goal follow the {} edges", self.promised());
        let help = "remove the queries or tests from here on, and ask with --from and --to";
        line.blame(line.text, Error::new(message).with_help(help))
    }

    fn no_edge(&self, line: Line<'_>) -> Error {
        let (edges, number) = (self.promised(), self.line().number);
        let message = format!("expected two numbers, as line {number} promises {edges} edges");
        let help = format!("correct line {number}, or remove it if the nodes have names");
        line.blame(line.text, Error::new(message).with_help(help))
    }

    /// The nodes, counted from 1 unless an edge or an end is 0.
    fn ids(&self, draft: &Draft) -> Result<Range<u32>, Error> {
        let blame = |error| self.line().blame(self.line().text, error);
        for first in if self.ends.numbers.contains(&0) { [0, 1] } else { [1, 0] } {
            let ids = declared_nodes(first, self.nodes, self.promised()).map_err(blame)?;
            if draft.list.fits(&ids) {
                return Ok(ids);
            }
        }
        let error = Error::new(format!("the ids of the edges do not fit {} nodes", self.nodes));
        let help = "correct the sizes, or add --input-format edges if this line is an edge";
        Err(blame(error.with_help(help)))
    }

    fn read_as_sizes(
        &self,
        ids: Range<u32>,
        draft: &mut Draft,
        options: &ReadOptions,
        input: &mut Input<'_>,
    ) -> Ends {
        let (first, nodes) = (&self.rows[0], self.nodes);
        let number = first.line.number;
        let reading = match self.edges {
            None => format!("line {number} was read as the size of a tree, n = {nodes}"),
            Some(edges) if first.fields.len() == 1 => {
                let next = self.rows[1].line.number;
                format!("lines {number} and {next} were read as the sizes n = {nodes}, m = {edges}")
            }
            Some(edges) => format!("line {number} was read as the sizes n = {nodes}, m = {edges}"),
        };
        if options.format.is_none() {
            input.note(format!("{reading}; ids run from {}", ids.start));
        }
        if self.could_be_rows && !self.is_example && first.fields.len() == self.width {
            draft.doubt = Some(Doubt::new(first.line, [first.field(0), first.field(1)]));
        }
        draft.list.declare(ids.clone());
        self.ends.among(&ids, input)
    }

    fn read_as_rows(
        &self,
        draft: &mut Draft,
        layout: &Layout,
        options: &ReadOptions,
        input: &mut Input<'_>,
    ) -> Result<(), Error> {
        let found = draft.list.edge_count() as u64;
        let is_near = |edges: &u64| {
            found >= TELLING && (edges / 2..=edges.saturating_add(2)).contains(&found)
        };
        let nearly_promised = self.edges.filter(is_near).filter(|_| self.ids(draft).is_ok());
        if let Some(edges) = nearly_promised {
            let (number, first) = (self.line().number, &self.rows[0]);
            let what = if first.fields.len() == 1 { "a node" } else { "an edge" };
            let hint = match found > edges {
                true => {
                    "; if one pair is the start and the goal, add --input-format ends-first or ends-last"
                }
                false => "",
            };
            input.note(format!(
                "line {number} was read as {what}, as {found} edges follow and not {edges}{hint}"
            ));
        }
        if nearly_promised.is_some() && !prose::could_go_on(input)? {
            prose::leave_rest(input)?;
        } else {
            layout.read_into(draft, input, Input::next_block, options)?;
        }
        for row in self.rows.iter().rev() {
            let mut edges = Edges::new(options);
            layout.read_row(row.line, &mut Vec::new(), &mut edges)?;
            draft.append(edges, options)?;
            draft.list.move_last_to_front();
        }
        Ok(())
    }
}

/// The next block of `input`, cut short at prose or after `rows_left` rows, which it counts down.
fn next_rows(input: &mut Input<'_>, rows_left: &mut u64) -> Result<Option<Block>, Error> {
    let first_line = input.line_number();
    let text = input.peek()?;
    // This thread alone counts every line, so a block of plain rows is counted in vectors.
    let pairs = text.as_bytes().iter().zip(text.as_bytes().get(1..).unwrap_or_default());
    let is_odd =
        |odd, (&before, byte): (&u8, &u8)| odd | ((before == b'\n') & !byte.is_ascii_digit());
    if text.lines().next().is_some_and(prose::is_row) && !pairs.fold(false, is_odd) {
        let rows = memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        if rows < *rows_left {
            *rows_left -= rows;
            return input.next_block();
        }
    }
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        let is_row = prose::is_row(line);
        if *rows_left == 0
            || !(is_row || is_ignored(Line { number: first_line, text: line.trim_end() }))
        {
            let block = Block { text: text[..length].to_owned(), first_line };
            input.advance(length);
            return Ok(Some(block).filter(|_| length > 0));
        }
        length += line.len();
        *rows_left -= u64::from(is_row);
    }
    input.next_block()
}
