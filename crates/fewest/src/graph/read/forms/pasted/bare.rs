//! Literals that go by no known name, one after another in constant memory.

use super::call;
use super::literal::Gathering;
use super::shape::{self, Shape};
use super::test_box::{self, Gap, Number};
use crate::Error;
use crate::error::span_of;
use crate::graph::read::{Problem, ReadOptions};
use crate::input::literal::Value;
use crate::input::{Input, Record};

const BRACKETS: [char; 3] = ['[', '{', '('];
/// Brackets tried on one line, enough to pass a type such as `Dict[str, List[str]]`.
const TRIED: usize = 6;
/// How the names end that Python, NumPy and NetworkX print round a graph's data.
const WRAPPERS: [&str; 6] = ["dict(", "Dict(", "dict_items(", "array(", "matrix(", "View("];

/// The literals of an input.
#[derive(Debug)]
pub(in crate::graph::read::forms) struct Literals {
    any_read: bool,
    /// Whether the first list had the number of nodes above it, so that the others may have too.
    are_sized: bool,
    /// The number above the next literal.
    size: Option<Number>,
}

impl Literals {
    /// `None` if `input` has no literal.
    pub(super) fn new(input: &mut Input<'_>) -> Result<Option<Self>, Error> {
        let size = Gap::take(input, true)?.size;
        Ok(is_next(input)?.then_some(Self { any_read: false, are_sized: size.is_some(), size }))
    }

    /// The graph of the next literal, or of all the rest if that is a single edge.
    pub(super) fn next(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
        note: &mut impl FnMut(&str),
    ) -> Option<Record<Problem>> {
        let is_first = !std::mem::replace(&mut self.any_read, true);
        let (line, gathering, size, gap) = loop {
            let size = self.size.take();
            if let Some(record) = self.call(input, options, note).transpose() {
                return Some(record.unwrap_or_else(Record::failed));
            }
            let is_due = is_first || size.is_some();
            let started = take(input, &mut |value, line| Started::of(value, line, is_due, options));
            let (line, gathering) = match started {
                Ok(Some(Started::Edge(line, edge))) => (line, Some(more_edges(input, edge))),
                Ok(Some(Started::Graph(line, graph))) => (line, Some(graph)),
                Ok(Some(Started::Nothing)) => (input.line_number(), None),
                Ok(None) => return None,
                Err(error) => (error.line().unwrap_or(input.line_number()), Some(Err(error))),
            };
            let gap = match Gap::take(input, self.are_sized) {
                Ok(gap) => gap,
                Err(error) => return Some(Record::failed(error)),
            };
            self.size = gap.size;
            if let Some(gathering) = gathering {
                break (line, gathering, size, gap);
            }
        };
        let draft = gathering.and_then(Gathering::into_draft);
        let problem = draft.and_then(|draft| test_box::finish(draft, size, &gap, options, note));
        Some(Record::new(size.map_or(line, |size| size.line), problem))
    }

    /// The graph of the call that comes next, if one does.
    fn call(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
        note: &mut impl FnMut(&str),
    ) -> Result<Option<Record<Problem>>, Error> {
        if !call::is_next(input)? {
            return Ok(None);
        }
        let record = call::take(input, options, note);
        self.size = Gap::take(input, self.are_sized)?.size;
        Ok(record)
    }
}

/// What a literal turns out to be, and on which line.
enum Started<'options> {
    Graph(u64, Result<Gathering<'options>, Error>),
    /// The first of many edges that stand on their own.
    Edge(u64, Result<Gathering<'options>, Error>),
    Nothing,
}

impl<'options> Started<'options> {
    /// Reads `value`, which must be a graph if one `is_due`.
    fn of(value: Value<'_>, line: u64, is_due: bool, options: &'options ReadOptions) -> Self {
        // After its graph, a program has empty and flat lists of its own.
        if !is_due && !shape::is_nested(value) {
            return Self::Nothing;
        }
        let (mut gathering, is_edge) = (Gathering::new(options, line), shape::is_edge(value));
        let read = match Shape::told(options) {
            _ if is_edge => gathering.edge(value),
            Some(shape) => gathering.graph(value, shape),
            None => Shape::of(value, false).and_then(|shape| gathering.graph(value, shape)),
        };
        let read = read.map_err(|(part, error)| error.at(value.raw(), line, part.raw()));
        let read = read.map(|()| gathering);
        if is_edge { Self::Edge(line, read) } else { Self::Graph(line, read) }
    }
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
fn seek(input: &mut Input<'_>) -> Result<bool, Error> {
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

/// Whether a literal opens on the next line, by itself or in a call.
pub(super) fn is_next(input: &mut Input<'_>) -> Result<bool, Error> {
    let text = input.peek()?;
    let opens = text.trim_start_matches([' ', ',']).starts_with(BRACKETS)
        || text.lines().next().and_then(opening).is_some();
    Ok(opens || call::is_next(input)?)
}

/// Whether `text` starts like `{1: [`, so that the inner bracket opens no literal of its own.
fn opens_dict(text: &str) -> bool {
    let entry = text.strip_prefix('{').and_then(|inside| inside.split_once(':'));
    entry.is_some_and(|(key, value)| !key.contains('}') && value.trim_start().starts_with(BRACKETS))
}

/// The bracket that opens `line` or a dict in a call, or follows an `=`, a heading or a wrapper.
fn opening(line: &str) -> Option<&str> {
    if line.trim_start().starts_with(['#', '/']) || line.starts_with("Output") {
        return None;
    }
    let opens = |&(at, bracket): &(usize, &str)| {
        let before = line[..at].trim_matches([' ', '\t', ',', '*', '`']);
        let is_wrapped = bracket != "(" && WRAPPERS.iter().any(|name| before.contains(name));
        let is_argument = before.contains('(') && opens_dict(&line[at..]);
        before.is_empty() || before.ends_with(['=', ':']) || is_wrapped || is_argument
    };
    line.match_indices(BRACKETS).take(TRIED).find(opens).map(|(_, bracket)| bracket)
}
