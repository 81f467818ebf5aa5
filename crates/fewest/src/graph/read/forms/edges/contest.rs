//! Reading the edges below a contest's [`Sizes`], and the start and goal that may follow them.
//!
//! The top lines give the sizes only if exactly m edges follow and their ids fit n nodes. Otherwise
//! they are rows like the rest, if they have the shape for it.

use std::ops::Range;

use super::sizes::{Sizes, TELLING};
use crate::graph::Direction;
use crate::graph::read::doubt::Doubt;
use crate::graph::read::forms::ends::NumberedEnds;
use crate::graph::read::gather::{Draft, Edges, declared_nodes};
use crate::graph::read::problem::Ends;
use crate::graph::read::rows::Layout;
use crate::graph::read::sample::{content_ahead, is_ignored, skip_to};
use crate::graph::read::{Format, ReadOptions, item};
use crate::input::{Block, Input, Line};
use crate::{Error, cpu};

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
        // The count stops where more rows follow than were promised.
        let mut rows_left = Some(self.promised());
        let cut = |input: &mut Input<'_>| match &mut rows_left {
            Some(0) if self.take_ends_below(input, options)? => Ok(None),
            Some(0) | None => {
                rows_left = None;
                input.next_block()
            }
            Some(rows_left) => next_rows(input, rows_left),
        };
        let mut draft = Draft::of_blocks(input, cut, options, direction, |block, edges| {
            layout.read_block(cpu::level(), block, edges)
        })?;
        let counted = draft.check_count(self.promised(), self.line());
        match counted.and_then(|()| self.ids(&draft)) {
            Ok(ids) => {
                let ends = self.read_as_sizes(ids, &mut draft, options, input);
                Ok((draft, ends))
            }
            Err(error) => {
                let has_unread_ends = content_ahead(input).next().is_some();
                if self.several_tests.is_some() || !self.could_be_rows || has_unread_ends {
                    return Err(self.several_tests.unwrap_or(error));
                }
                self.read_as_rows(&mut draft, layout, options, input)?;
                Ok((draft, Ends::default()))
            }
        }
    }

    fn line(&self) -> Line<'a> {
        self.rows[0].line
    }

    fn promised(&self) -> u64 {
        self.edges.unwrap_or(self.nodes.saturating_sub(1))
    }

    /// Looks at what follows the promised edges. False if it is to be read as more rows.
    fn take_ends_below(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Result<bool, Error> {
        let ends = NumberedEnds::left_in(input)?.filter(|_| self.ends.is_empty());
        let Some(next) = content_ahead(input).next() else { return Ok(true) };
        let fields = item::content(next.text).split_whitespace().count();
        let could_be_edge = fields == self.width && options.format != Some(Format::EndsLast);
        let is_telling = !self.could_be_rows || self.edges.is_some_and(|edges| edges >= TELLING);
        match ends {
            Some(ends) if !could_be_edge => {
                self.ends = ends;
                Ok(true)
            }
            Some(_) if !self.could_be_rows && self.edges.is_some() => Err(self.first_or_last()),
            None if is_telling && item::content(next.text).parse::<u64>().is_ok() => {
                let message =
                    format!("more than a start and a goal follow the {} edges", self.promised());
                let help = "remove the queries or tests from here on, and ask with --from and --to";
                Err(next.blame(next.text, Error::new(message).with_help(help)))
            }
            _ => Ok(false),
        }
    }

    fn first_or_last(&self) -> Error {
        let (line, edges) = (self.line(), self.promised());
        let message = format!(
            "one pair more than {edges} edges follows, \
             so the first or the last may be the start and the goal"
        );
        let help = "add --input-format ends-first or ends-last";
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
        if self.could_be_rows && first.fields.len() == self.width {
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
            found >= TELLING && (edges / 2..=edges.saturating_add(1)).contains(&found)
        };
        if let Some(edges) = self.edges.filter(is_near).filter(|_| self.ids(draft).is_ok()) {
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
        for row in self.rows.iter().rev() {
            let mut edges = Edges::new(options);
            layout.read_row(row.line, &mut Vec::new(), &mut edges)?;
            draft.append(edges, options)?;
            draft.list.move_last_to_front();
        }
        Ok(())
    }
}

/// The next block of `input`, cut short after `rows_left` lines with content, which it counts down.
fn next_rows(input: &mut Input<'_>, rows_left: &mut u64) -> Result<Option<Block>, Error> {
    let first_line = input.line_number();
    let text = input.peek()?;
    // This thread alone counts every line, so a block of plain rows is counted in vectors.
    let pairs = text.as_bytes().iter().zip(text.as_bytes().get(1..).unwrap_or_default());
    let is_odd =
        |odd, (&before, byte): (&u8, &u8)| odd | ((before == b'\n') & !byte.is_ascii_digit());
    if text.starts_with(|c: char| c.is_ascii_digit()) && !pairs.fold(false, is_odd) {
        let rows = memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        if rows < *rows_left {
            *rows_left -= rows;
            return input.next_block();
        }
    }
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        length += line.len();
        *rows_left -= u64::from(!is_ignored(Line { number: first_line, text: line.trim_end() }));
        if *rows_left == 0 {
            let block = Block { text: text[..length].to_owned(), first_line };
            input.advance(length);
            return Ok(Some(block));
        }
    }
    input.next_block()
}
