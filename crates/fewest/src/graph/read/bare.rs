//! Literals that go by no known name, one after another in constant memory.

use super::literal::{self, Gathering, Shape};
use super::{Problem, ReadOptions};
use crate::Error;
use crate::error::span_of;
use crate::input::literal::Value;
use crate::input::{Input, Record};

const BRACKETS: [char; 3] = ['[', '{', '('];
/// Brackets tried on one line, enough to pass a type such as `Dict[str, List[str]]`.
const TRIED: usize = 6;

/// The graph of the next literal, or of all the rest if that is a single edge.
pub(super) fn next(
    input: &mut Input<'_>,
    is_first: bool,
    options: &ReadOptions,
    note: &mut impl FnMut(&str),
) -> Option<Record<Problem>> {
    let mut start = |value: Value<'_>, line| {
        // After its graph, a program has empty and flat lists of its own.
        let is_nested =
            value.entries().next().is_some() || value.items().any(|item| !item.is_scalar());
        (is_first || is_nested).then(|| {
            let (mut gathering, is_edge) = (Gathering::new(options, line), literal::is_edge(value));
            let read = match Shape::told(options) {
                _ if is_edge => gathering.edge(value),
                Some(shape) => gathering.graph(value, shape),
                None => Shape::of(value, false).and_then(|shape| gathering.graph(value, shape)),
            };
            let read = read.map_err(|(part, error)| error.at(value.raw(), line, part.raw()));
            (line, is_edge, read.map(|()| gathering))
        })
    };
    let (line, is_edge, gathering) = loop {
        match take(input, &mut start) {
            Ok(Some(Some(started))) => break started,
            Ok(Some(None)) => {}
            Ok(None) => return None,
            Err(error) => return Some(Record::failed(error)),
        }
    };
    let gathering = if is_edge { more_edges(input, gathering) } else { gathering };
    Some(Record::new(
        line,
        gathering.and_then(|gathering| gathering.into_draft()?.finish(options, note)),
    ))
}

/// Adds each literal that is left as an edge. They are all consumed, even after an error.
fn more_edges<'options>(
    input: &mut Input<'_>,
    mut gathering: Result<Gathering<'options>, Error>,
) -> Result<Gathering<'options>, Error> {
    loop {
        let mut add = |value: Value<'_>, line| match &mut gathering {
            Ok(gathering) => gathering
                .edge(value)
                .map_err(|(part, error)| error.at(value.raw(), line, part.raw())),
            Err(_) => Ok(()),
        };
        match take(input, &mut add) {
            Ok(None) => return gathering,
            Ok(Some(Ok(()))) => {}
            Ok(Some(Err(error))) | Err(error) => gathering = gathering.and(Err(error)),
        }
    }
}

/// Consumes the next literal, and returns what `read` makes of it and its line.
fn take<Read>(
    input: &mut Input<'_>,
    read: &mut impl FnMut(Value<'_>, u64) -> Read,
) -> Result<Option<Read>, Error> {
    if !seek(input)? {
        return Ok(None);
    }
    loop {
        let (text, line) = (input.window(), input.line_number());
        let fault = match Value::first_in(text) {
            Ok(value) => {
                let (length, read) = (value.raw().len(), read(value, line));
                input.advance(length);
                return Ok(Some(read));
            }
            Err(fault) => fault,
        };
        let grew = if fault.is_cut_short() { input.extend() } else { Ok(false) };
        if grew != Ok(true) {
            // The broken literal is taken to run until a line opens with the same bracket.
            let text = input.window();
            let length = text.find(&format!("\n{}", &text[..1])).map_or(text.len(), |end| end + 1);
            let error =
                grew.err().unwrap_or_else(|| fault.ending_by(length).error(&text[..length], line));
            input.advance(length);
            return Err(error);
        }
    }
}

/// Consumes the text before the next literal. False if there is none.
pub(super) fn seek(input: &mut Input<'_>) -> Result<bool, Error> {
    loop {
        let text = input.peek()?;
        if text.is_empty() {
            return Ok(false);
        }
        let next = text.trim_start_matches([' ', ',']);
        let found =
            next.starts_with(BRACKETS).then_some(next).or_else(|| text.lines().find_map(opening));
        let start = found.and_then(|found| span_of(found, text)).map(|span| span.start);
        let skipped = start.unwrap_or(text.len());
        input.advance(skipped);
        if start.is_some() {
            return Ok(true);
        }
    }
}

/// The bracket that opens `line`, or that follows an `=` or a heading in it.
fn opening(line: &str) -> Option<&str> {
    if line.trim_start().starts_with(['#', '/']) || line.starts_with("Output") {
        return None;
    }
    let opens = |&(at, _): &(usize, &str)| {
        let before = line[..at].trim_matches([' ', '\t', ',', '*', '`']);
        before.is_empty() || before.ends_with(['=', ':'])
    };
    line.match_indices(BRACKETS).take(TRIED).find(opens).map(|(_, bracket)| bracket)
}
