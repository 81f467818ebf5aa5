//! Words above and below a graph that is written in numbers: titles, answers, pleas for help.
//!
//! A line of two words could be an edge. One that has no number for an end cannot change the way
//! between two numbers, so it is safe to skip.

use std::ops::Range;

use crate::Error;
use crate::error::quote;
use crate::graph::read::sample::{content_ahead, is_ignored, is_number};
use crate::input::{Input, Line, case_heading};

/// More lines than this below a graph are no remark.
const LONGEST_REMARK: usize = 200;
/// The most words in an edge: its ends and a weight.
const EDGE_WORDS: usize = 3;

/// Whether `text` opens with two numbers, or has only one. A lone `-1` is an answer, and no row.
pub(super) fn is_row(text: &str) -> bool {
    let is_id = |word: &str| word.trim_start_matches(['-', '"']).starts_with(char::is_numeric);
    let mut words = text.split_ascii_whitespace();
    match (words.next(), words.next()) {
        (Some(one), Some(other)) => {
            is_id(one) && (is_id(other) || other.starts_with(['#', '%', '/']))
        }
        (only, _) => only.is_some_and(|only| only.starts_with(char::is_numeric)),
    }
}

/// Whether `text` could be an edge with a number for an end.
pub(super) fn could_join(text: &str) -> bool {
    let before_attributes = text.split('{').next().unwrap_or_default();
    let words = before_attributes.split_whitespace();
    (2..=EDGE_WORDS).contains(&words.clone().count()) && words.take(2).any(is_number)
}

/// Where the first run of rows is among `lines`.
pub(super) fn first_rows(lines: &[Line<'_>]) -> Range<usize> {
    let start = lines.iter().take_while(|line| !is_row(line.text)).count();
    start..start + lines[start..].iter().take_while(|line| is_row(line.text)).count()
}

/// The rows that `input` has read ahead, up to any prose.
pub(super) fn rows_ahead<'a>(input: &'a Input<'_>) -> impl Iterator<Item = Line<'a>> + Clone {
    content_ahead(input).take_while(|line| is_row(line.text))
}

/// Whether the rest of `input`, up to any `Output`, could hold more of the graph.
pub(super) fn could_go_on(input: &mut Input<'_>) -> Result<bool, Error> {
    while content_ahead(input).nth(LONGEST_REMARK).is_none() && input.extend()? {}
    let mut lines = content_ahead(input);
    let joins = |line: Line<'_>| is_row(line.text) || could_join(line.text);
    Ok(lines.by_ref().take(LONGEST_REMARK).any(joins) || lines.next().is_some())
}

/// Notes that the rest of `input` is left unread, or refuses it if the graph [`could_go_on`].
pub(super) fn leave_rest(input: &mut Input<'_>) -> Result<(), Error> {
    let goes_on = could_go_on(input)?;
    let next = Line::split(input.window(), input.line_number()).find(|&line| !is_ignored(line));
    let Some(line) = next else { return Ok(()) };
    if goes_on {
        return Err(line.blame(line.text, more_than_a_remark(line.text)));
    }
    let note = skipped_from(line);
    input.note(note);
    Ok(())
}

/// The note that the graph ends above `line`.
pub(super) fn skipped_from(line: Line<'_>) -> String {
    let (number, text) = (line.number, quote(line.text.trim()));
    format!("the text from line {number} on, {text}, was skipped as no part of the graph")
}

fn more_than_a_remark(text: &str) -> Error {
    if case_heading(text).is_some() {
        return Error::new("another test starts here, and a contest file may hold only one")
            .with_help("keep one test");
    }
    Error::new("the graph seems to end above this line, but what follows could be edges")
        .with_help("remove the text from here on, or add --input-format edges if it holds edges")
}
