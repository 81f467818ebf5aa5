//! Reading a form whose lines do not depend on each other, a block on each thread.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use fearless_simd::Level;

use super::draft::Draft;
use super::edges::Edges;
use super::prose;
use super::source::Source;
use crate::read::input::line::{Block, Line};
use crate::{Error, cpu, parallel};

/// The most bytes that a row may span before its opening quote is taken to be a slip.
const LONGEST_ROW: usize = 1 << 20;

/// The grammar of one row.
pub(super) trait Rows: Sync {
    /// Adds what `row` holds. False if it is none of this grammar's, and is left to the caller.
    fn read<'t>(
        &self,
        row: Line<'t>,
        scratch: &mut Vec<Cow<'t, str>>,
        edges: &mut Edges<'_>,
    ) -> Result<bool, Error>;

    /// Adds what [`read`](Self::read) would for some rows at the start of `text`, one edge each.
    /// Returns their length.
    fn shortcut(&self, _: Level, _text: &str, _: &mut Edges<'_>) -> usize {
        0
    }

    /// The length of the row that `text` starts with, unless it goes on beyond `text`.
    fn length(&self, text: &str) -> Option<usize> {
        memchr::memchr(b'\n', text.as_bytes()).map(|end| end + 1)
    }

    /// Whether `line`, which looks like a heading, is a row all the same.
    fn owns(&self, _line: &str) -> bool {
        false
    }
}

/// Why the rows end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    End,
    /// The next line is the heading of an answer, or of another test.
    Heading,
    /// The next line is a sentence and no row.
    Remark,
    /// The grammar left the next line.
    Stray,
    /// The next row goes on in another block.
    OpenRow,
}

/// Adds the rows of `source` to `draft`, up to its end, a heading or a stray line.
pub(super) fn read(
    rows: &impl Rows,
    source: &mut Source<'_, '_>,
    draft: &mut Draft,
) -> Result<Stop, Error> {
    let mut headings = Some(source.is_example);
    loop {
        let stop = read_blocks(rows, headings, source, draft)?;
        if matches!(stop, Stop::End | Stop::Stray) {
            return Ok(stop);
        }
        let ahead = source.ahead()?;
        let Some(first) = ahead.lines().next() else { return Ok(Stop::End) };
        let fault = |message| Err(first.blame(first.text, Error::new(message)));
        if stop == Stop::OpenRow {
            let is_open = rows.length(source.input.window()).is_none();
            if is_open && (source.input.window().len() > LONGEST_ROW || !source.extend()?) {
                return fault("a quote is not closed");
            }
        } else if stop == Stop::Remark {
            let is_last = ahead.text.len() == source.input.window().len();
            if is_last
                && draft.list.edge_count() > 0
                && prose::content(&ahead).iter().all(|line| prose::is_sentence(line.text))
            {
                return Ok(Stop::End);
            }
            headings = None;
        } else if names_node(first.text, &ahead, draft) {
            headings = None;
        } else if prose::is_case_heading(first.text) {
            return fault("another test starts here, and a file may hold only one");
        } else {
            return Ok(stop);
        }
    }
}

/// Whether the first word of `heading` is a node, above it or in the rows just below.
fn names_node(heading: &str, below: &Block, draft: &Draft) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
    }
    let is_row = |line: &&str| !is_heading(line, true) && words(line).count() <= 3;
    let mut mentioned = below.text.lines().filter(is_row).flat_map(words);
    words(heading)
        .next()
        .is_some_and(|name| draft.list.has_word(name) || mentioned.any(|it| it == name))
}

fn is_heading(line: &str, is_example: bool) -> bool {
    prose::is_answer_heading(line, is_example) || (is_example && prose::is_case_heading(line))
}

/// Headings end the rows unless `headings` is `None`; it says whether this is a problem's example.
fn read_blocks(
    rows: &impl Rows,
    headings: Option<bool>,
    source: &mut Source<'_, '_>,
    draft: &mut Draft,
) -> Result<Stop, Error> {
    // A trial takes one thread, so that it asks for a block only when the last one has fitted.
    let (options, threads) =
        (source.options, if source.input.is_cut() { 1 } else { source.options.thread_count() });
    let (source, stop, mut unread) = (RefCell::new(source), Cell::new(Stop::End), Block::default());
    let next =
        || (stop.get() == Stop::End).then(|| source.borrow_mut().next_block().transpose())?;
    let parse = |block: Result<Block, Error>| {
        let (block, mut edges) = (block?, Edges::new(options));
        let read = read_block(rows, cpu::level(), headings, &block, &mut edges);
        Ok::<_, Error>((block, read, edges))
    };
    parallel::in_order(threads, std::iter::from_fn(next), parse, |parsed| {
        let (block, read, edges) = parsed?;
        if stop.get() == Stop::End {
            let (why, rest) = read?;
            draft.append(edges)?;
            stop.set(why);
            unread = rest;
        } else {
            // Blocks that were under way at the stop are given back unread.
            unread.text.push_str(&block.text);
        }
        source.borrow_mut().input.recycle(block);
        Ok::<(), Error>(())
    })?;
    if unread.first_line > 0 {
        source.borrow_mut().input.unread(unread);
    }
    Ok(stop.get())
}

/// Returns why the rows of `block` end, and what is left of it.
pub(super) fn read_block(
    rows: &impl Rows,
    level: Level,
    headings: Option<bool>,
    block: &Block,
    edges: &mut Edges<'_>,
) -> Result<(Stop, Block), Error> {
    let (mut rest, mut number, mut scratch) = (block.text.as_str(), block.first_line, Vec::new());
    let stop = loop {
        let before = edges.batch.ends.len();
        rest = &rest[rows.shortcut(level, rest, edges)..];
        number += (edges.batch.ends.len() - before) as u64;
        let Some(length) = rows.length(rest) else {
            break if rest.is_empty() { Stop::End } else { Stop::OpenRow };
        };
        let row = Line { number, text: rest[..length].trim_end_matches(['\r', '\n']) };
        if headings.is_some_and(|example| is_heading(row.text, example)) && !rows.owns(row.text) {
            break Stop::Heading;
        }
        if prose::is_ignored(row.text) {
            // `#go` is no comment if it is a node.
            let mark = row
                .text
                .split_whitespace()
                .next()
                .filter(|word| word.contains(char::is_alphanumeric));
            mark.inspect(|word| edges.pass(word, row));
        } else {
            match rows.read(row, &mut scratch, edges) {
                Ok(true) => {}
                Ok(false) => break Stop::Stray,
                Err(_) if headings.is_some() && prose::is_sentence(row.text) => break Stop::Remark,
                Err(error) => return Err(error),
            }
        }
        number += 1 + memchr::memchr_iter(b'\n', row.text.as_bytes()).count() as u64;
        rest = &rest[length..];
    };
    edges.locate(block.whole());
    Ok((stop, Block { text: rest.to_owned(), first_line: number }))
}
