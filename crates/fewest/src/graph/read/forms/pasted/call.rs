//! Calls that spell out their graph: `validPath(3, [[0, 1], [1, 2]], 0, 2)`.
//!
//! Arguments without a keyword stand as they do in the test box: `n`, the graph, then the ends.

use super::literal::{Blamed, Gathering};
use super::shape::{self, Shape};
use super::{ARGUMENTS, GOAL, SIZE, START, names};
use crate::Error;
use crate::error::{quote, span_of};
use crate::graph::read::problem::Ends;
use crate::graph::read::{Problem, ReadOptions};
use crate::input::literal::{Kind, Value};
use crate::input::paste::{self, Call};
use crate::input::{Input, Record};

/// Whether such a call, whole or broken, is on the next line. If so, all of it has been read ahead.
pub(super) fn is_next(input: &mut Input<'_>) -> Result<bool, Error> {
    loop {
        let text = input.peek()?;
        let line = text.lines().next().unwrap_or_default();
        let fault = match Call::first_in(text) {
            Ok(call) => return Ok(call.is_some_and(|call| graph_place(&call).is_some())),
            Err(fault) => fault,
        };
        let is_data = paste::has_data(line) && !line.contains(" for ");
        if !(fault.is_cut_short() && input.extend()?) {
            return Ok(is_data);
        }
    }
}

/// Consumes the call that [`is_next`].
pub(super) fn take(
    input: &mut Input<'_>,
    options: &ReadOptions,
    note: &mut impl FnMut(&str),
) -> Option<Record<Problem>> {
    let (text, line) = (input.window(), input.line_number());
    let (record, rest) = match Call::first_in(text).transpose()? {
        Ok(call) => {
            let output = call.expected().map(|expected| expected.raw().to_owned());
            let problem = read(&call, graph_place(&call)?, (text, line), options, note);
            (Record { output, ..Record::new(line, problem) }, call.rest)
        }
        Err(fault) => {
            let broken = text[..paste::broken_length(text, 0)].trim_end();
            let rest = &text[broken.len()..];
            (Record::new(line, Err(fault.ending_by(broken.len()).error(broken, line))), rest)
        }
    };
    let used = span_of(rest, text)?.start + rest.find('\n').map_or(rest.len(), |end| end + 1);
    input.advance(used);
    Some(record)
}

/// Which argument is the graph, if one is and none is a variable.
fn graph_place(call: &Call<'_>) -> Option<usize> {
    let is_graph = |(place, &(_, value)): (usize, &(_, Value<'_>))| {
        shape::is_nested(value) || (place == 1 && value.is_list() && value.items().count() == 0)
    };
    call.arguments.iter().enumerate().position(is_graph).filter(|_| !call.has_variables())
}

/// The problem of a call whose argument at `place` is the graph, in a `text` that starts on `line`.
fn read(
    call: &Call<'_>,
    place: usize,
    (text, line): (&str, u64),
    options: &ReadOptions,
    note: &mut impl FnMut(&str),
) -> Result<Problem, Error> {
    let blame = |(value, error): Blamed<'_>| error.at(text, line, value.raw());
    let graph = call.arguments[place].1;
    let roles = Roles::of(call, place, note);
    let shape = Shape::told(options).map_or_else(|| Shape::of(graph, false), Ok).map_err(blame)?;
    let mut gathering = Gathering::new(options, line);
    gathering.graph(graph, shape).map_err(blame)?;
    let starts = names(roles.start, gathering.has_tuple_nodes).map_err(blame)?;
    let goals = names(roles.goal, gathering.has_tuple_nodes).map_err(blame)?;
    let mut draft = gathering.into_draft()?;
    if let Some(size) = roles.size {
        super::declare(&mut draft, size).map_err(blame)?;
    }
    Ok(draft.finish(options, note)?.with_ends(Ends { starts, goals }))
}

/// What the arguments beside the graph stand for.
#[derive(Default)]
struct Roles<'a> {
    size: Option<Value<'a>>,
    start: Option<Value<'a>>,
    goal: Option<Value<'a>>,
}

impl<'a> Roles<'a> {
    fn of(call: &Call<'a>, graph: usize, note: &mut impl FnMut(&str)) -> Self {
        let is_dict = call.arguments[graph].1.kind() == Kind::Map;
        let mut roles = Self::default();
        for (place, &(keyword, value)) in call.arguments.iter().enumerate() {
            let is_number = value.raw().parse::<u64>().is_ok();
            // After a list with no size before it, a number is as likely to be that size.
            let may_be_end = is_dict || roles.size.is_some() || !is_number;
            let role = match keyword {
                _ if place == graph => continue,
                Some(name) => ARGUMENTS.iter().position(|argument| argument.is_named(name)),
                None if place + 1 == graph && is_number => Some(SIZE),
                None if place == graph + 1 && may_be_end => Some(START),
                None if place == graph + 2 && roles.start.is_some() => Some(GOAL),
                None => None,
            };
            match role {
                Some(SIZE) => roles.size = Some(value),
                Some(START) => roles.start = Some(value),
                Some(GOAL) => roles.goal = Some(value),
                _ => note(&format!(
                    "the argument {} was ignored; to use it, name it `n`, `start` or `goal`",
                    keyword.map_or_else(|| format!("in place {}", place + 1), quote)
                )),
            }
            if keyword.is_none() && role == Some(START) {
                note("the arguments after a graph were read as the start, then the goal");
            }
        }
        roles
    }
}
