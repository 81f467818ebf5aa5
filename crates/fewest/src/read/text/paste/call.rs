//! A call of a solver, and the answer that an assertion expects of it.

use super::assignment::{self, Read};
use super::code;
use super::signature::Signature;
use super::statement::{Binding, Short, Statement, Unread};
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{is_quote, starts_list};

/// A solver's name has one of these in it.
const SOLVER: [&str; 13] = [
    "lock", "path", "maze", "sudoku", "solve", "bfs", "dijkstra", "shortest", "search", "exit",
    "distance", "route", "delay",
];

pub(super) fn is_solver(name: &str) -> bool {
    let name = name.split('(').next().unwrap_or(name).to_lowercase();
    SOLVER.iter().any(|part| name.contains(part)) && !name.contains("print")
}

/// Takes the arguments that follow `name`, if it is a solver's.
pub(super) fn call<'a>(
    cursor: &mut Cursor<'a>,
    name: &str,
    signature: Signature,
    has_more: bool,
) -> Result<Option<Statement<'a>>, Short> {
    if cursor.peek() != Some('(') || !is_solver(name) {
        return Ok(None);
    }
    let before = cursor.behind();
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(200))..];
    let before = before.rsplit('\n').next().unwrap_or_default();
    if before.trim_start().starts_with("def ") {
        return Ok(None);
    }
    let mut ahead = *cursor;
    ahead.eat("(");
    let mut arguments = Vec::new();
    while !ahead.skip_comments().eat(")") {
        let keyword = ahead.attempt(|cursor| cursor.name().filter(|_| cursor.eat_spaced("=")));
        let value = argument(ahead.skip_comments(), has_more)?;
        arguments.push(Binding {
            name: keyword.unwrap_or(""),
            argument: keyword.and_then(|it| signature.named(it)),
            value,
        });
        if matches!(value, Err(Unread::Broken(..))) {
            break;
        }
        if !ahead.skip_comments().eat(",") && ahead.peek() != Some(')') {
            return if ahead.is_done() && has_more { Err(Short) } else { Ok(None) };
        }
    }
    *cursor = ahead;
    Ok(Some(Statement::Call(arguments, cursor.attempt(|cursor| expected(cursor, before)))))
}

fn argument<'a>(cursor: &mut Cursor<'a>, has_more: bool) -> Result<Read<'a>, Short> {
    let mut ahead = *cursor;
    while ahead.eat("&") || ahead.eat("mut ") {}
    let is_written_out = starts_list(ahead.rest()) || ahead.peek().is_some_and(is_quote);
    let value = if is_written_out {
        Some(assignment::literal(&mut ahead, has_more)?)
    } else {
        ahead.literal().ok().map(Ok)
    };
    let ends = matches!({ ahead }.skip_comments().peek(), Some(',' | ')') | None);
    match value.filter(|value| ends || matches!(value, Err(Unread::Broken(..)))) {
        Some(value) => {
            *cursor = ahead;
            Ok(value)
        }
        None => Ok(Err(Unread::Computed(code::expression(cursor)))),
    }
}

/// Takes the value after `==`, the second argument of an assertion, or the line under a prompt.
fn expected<'a>(cursor: &mut Cursor<'a>, before: &str) -> Option<&'a str> {
    let is_compared = ["===", "==", "is "].iter().any(|sign| cursor.eat_spaced(sign))
        || (before.contains("assert") && cursor.eat_spaced(","));
    let is_echoed = !is_compared && before.trim_start().starts_with(">>>") && {
        cursor.take_line();
        !cursor.rest().starts_with(">>>")
    };
    let value = (is_compared || is_echoed).then(|| cursor.literal().ok())?;
    value.filter(|value| !value.is_name()).map(|value| value.raw())
}
