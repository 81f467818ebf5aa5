//! Reading a form whose lines do not depend on each other, a block on each thread.

use std::cell::RefCell;

use fearless_simd::Level;

use super::draft::Draft;
use super::edges::Edges;
use super::item::Fields;
use super::source::Source;
use super::{ReadOptions, prose};
use crate::read::input::line::{Block, Line};
use crate::{Error, cpu, parallel};

/// The most bytes that a row may span before its opening quote is taken to be a slip.
const LONGEST_ROW: usize = 1 << 20;

/// The grammar of one row.
pub(super) trait Rows: Sync {
    /// Adds what `row` holds.
    fn read<'t>(
        &self,
        row: Line<'t>,
        spare: &mut Fields<'t>,
        edges: &mut Edges<'_>,
    ) -> Result<(), Error>;

    /// Adds what [`read`](Self::read) would for some rows at the start of `text`, one edge each.
    /// Returns their length.
    fn shortcut(&self, _: Level, _text: &str, _: &mut Edges<'_>) -> usize {
        0
    }

    /// The length of the row that `text` starts with, unless it goes on beyond `text`.
    fn length(&self, text: &str) -> Option<usize> {
        memchr::memchr(b'\n', text.as_bytes()).map(|end| end + 1)
    }

    /// Whether `line`, which looks like a comment, is a row in the format that was named.
    fn claims(&self, _line: &str, _: &ReadOptions) -> bool {
        false
    }

    /// Whether `line`, which looks like a heading, is a row all the same.
    fn owns(&self, _line: &str) -> bool {
        false
    }
}

/// Why the rows end before the next line.
#[derive(Debug, PartialEq)]
pub(super) enum Stop {
    /// It is the heading of an answer, or of another test.
    Heading,
    Fault(Error),
    /// Its row goes on in another block.
    OpenRow,
}

/// Adds all the rows of `source` to `draft`.
pub(super) fn read(
    rows: &impl Rows,
    source: &mut Source<'_, '_>,
    mut draft: Draft,
) -> Result<Draft, Error> {
    match read_to_stop(rows, source, &mut draft)? {
        Some(Stop::Fault(error)) => Err(error),
        _ => Ok(draft),
    }
}

/// Adds the rows of `source` to `draft`, up to a heading, a fault, or the sentences that end it.
pub(super) fn read_to_stop(
    rows: &impl Rows,
    source: &mut Source<'_, '_>,
    draft: &mut Draft,
) -> Result<Option<Stop>, Error> {
    let mut headings = Some(source.is_example);
    while let Some(stop) = read_blocks(rows, headings, source, draft)? {
        let ahead = source.ahead()?;
        let (first, input) = (ahead.lines().next().unwrap_or(ahead.whole()), &mut *source.input);
        let are_sentences = || prose::content(ahead.whole()).all(|it| prose::is_sentence(it.text));
        let is_last = ahead.text.len() == input.window().len();
        match stop {
            Stop::OpenRow if rows.length(input.window()).is_some() => {}
            Stop::OpenRow if input.window().len() <= LONGEST_ROW && input.extend()? => {}
            Stop::OpenRow => return Err(first.fault("a quote is not closed")),
            Stop::Fault(_) if is_last && draft.edge_count() > 0 && are_sentences() => break,
            Stop::Heading if names_node(first.text, &ahead, draft) => headings = None,
            Stop::Heading if prose::is_case_heading(first.text) => {
                return Err(first.fault("another test starts here, and a file may hold only one"));
            }
            stop => return Ok(Some(stop)),
        }
    }
    Ok(None)
}

/// Whether the first word of `heading` is a node, above it or in the rows just below.
fn names_node<'t>(heading: &'t str, below: &'t Block, draft: &Draft) -> bool {
    let words = |text| str::split(text, |c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let is_row = |&line: &&'t str| !is_heading(line, true) && words(line).count() <= 3;
    let mut mentioned = below.text.lines().filter(is_row).flat_map(words);
    words(heading)
        .next()
        .is_some_and(|it| draft.list.has_word(it) || mentioned.any(|other| other == it))
}

fn is_heading(line: &str, is_example: bool) -> bool {
    prose::is_answer_heading(line, is_example) || (is_example && prose::is_case_heading(line))
}

/// Headings end the rows unless `headings` is `None`; it says whether this is a problem's example.
fn read_blocks(
    rows: &impl Rows,
    headings: Option<bool>,
    Source { input, options, .. }: &mut Source<'_, '_>,
    draft: &mut Draft,
) -> Result<Option<Stop>, Error> {
    // A trial takes one thread, so that it asks for a block only when the last one has fitted.
    let (threads, options) = (if input.is_cut() { 1 } else { options.thread_count() }, *options);
    let (input, stopped) = (RefCell::new(input), RefCell::new(None::<(Stop, Block)>));
    let next =
        || stopped.borrow().is_none().then(|| input.borrow_mut().next_block().transpose())?;
    let parse = |block: Result<Block, Error>| {
        let block = options.check_cancel().and(block)?;
        let mut edges = Edges::new(block.whole(), options);
        let stop = read_block(rows, cpu::level(), headings, &mut edges);
        Ok::<_, Error>((edges.batch, edges.facts, stop, block))
    };
    parallel::in_order(threads, std::iter::from_fn(next), parse, |parsed| {
        let (batch, facts, stop, block) = parsed?;
        match &mut *stopped.borrow_mut() {
            // Blocks that were under way at the stop are given back unread.
            Some((_, unread)) => unread.text.push_str(&block.text),
            stopped => *stopped = draft.append(batch, facts).map(|()| stop)?,
        }
        input.borrow_mut().recycle(block);
        Ok::<(), Error>(())
    })?;
    let (stop, unread) = stopped.into_inner().unzip();
    unread.into_iter().for_each(|block| input.borrow_mut().unread(block));
    Ok(stop)
}

/// Reads the text of `edges`. If the rows end inside it, returns why, and what is left.
pub(super) fn read_block(
    rows: &impl Rows,
    level: Level,
    headings: Option<bool>,
    edges: &mut Edges<'_>,
) -> Option<(Stop, Block)> {
    let (Line { text: mut rest, mut number }, mut spare) = (edges.text, Vec::new());
    let stop = loop {
        let before = edges.batch.ends.len();
        rest = Some(&rest[rows.shortcut(level, rest, edges)..]).filter(|it| !it.is_empty())?;
        number += (edges.batch.ends.len() - before) as u64;
        let Some(length) = rows.length(rest) else { break Stop::OpenRow };
        let row = Line { number, text: rest[..length].trim_end_matches(['\r', '\n']) };
        if headings.is_some_and(|example| is_heading(row.text, example)) && !rows.owns(row.text) {
            break Stop::Heading;
        } else if prose::is_ignored(row.text) && !rows.claims(row.text, edges.options) {
            // `#go` is no comment if it is a node.
            let mark = row.text.split_whitespace().next();
            mark.filter(|it| it.contains(char::is_alphanumeric)).inspect(|it| edges.pass(it, row));
        } else if let Err(error) = rows.read(row, &mut spare, edges) {
            break Stop::Fault(row.blame(row.text, error));
        }
        number += 1 + memchr::memchr_iter(b'\n', row.text.as_bytes()).count() as u64;
        rest = &rest[length..];
    };
    Some((stop, Block { text: rest.to_owned(), first_line: number }))
}
