//! The list that objects may stand in, and the objects around that: `{"cases": [{..}, {..}]}`.
//!
//! These brackets are entered rather than scanned whole, so that a large file streams and a broken
//! case costs no other.

use std::mem;

use super::{Ahead, Cases, Opening, Step};
use crate::Error;
use crate::error::quote;
use crate::input::literal::{Kind, Value};
use crate::input::paste::lexer;

/// How many objects deep a list of cases is looked for, as in `{"data": {"cases": [..]}}`.
const MAX_WRAPPERS: usize = 3;

/// The brackets that are open around the cases.
#[derive(Debug, Default)]
pub(super) struct Nesting {
    in_list: bool,
    /// The objects around the list.
    wrappers: usize,
    /// The line of the bracket that was opened last.
    line: u64,
    /// Whether a broken value was skipped, and with it perhaps a closing bracket.
    pub(super) is_damaged: bool,
}

impl Nesting {
    pub(super) fn is_in_list(&self) -> bool {
        self.in_list
    }

    /// Moves past the `[` or `{` that `rest`, an end of the text ahead, starts with.
    pub(super) fn enter(&mut self, rest: &str, ahead: Ahead<'_>) -> Step {
        self.in_list = rest.starts_with('[');
        self.wrappers += usize::from(!self.in_list);
        self.line = ahead.line;
        Step::Used(ahead.before(rest) + 1)
    }

    /// Forgets the open brackets. It is an error if there are any, unless another error explains it.
    pub(super) fn finish(&mut self) -> Result<(), Error> {
        match mem::take(self) {
            Self { is_damaged: true, .. } | Self { in_list: false, wrappers: 0, .. } => Ok(()),
            Self { line, .. } => {
                Err(Error::new("this list of cases is never closed").on_line(line))
            }
        }
    }
}

impl Cases {
    /// Takes the bracket or the wrapper's entry ahead. `None` if there is neither.
    pub(super) fn around_cases(&mut self, ahead: Ahead<'_>) -> Option<Step> {
        let nesting = &mut self.nesting;
        match ahead.text.as_bytes().first()? {
            b']' if nesting.in_list || self.opening == Some(Opening::Object) => {
                nesting.in_list = false;
            }
            b'}' if nesting.wrappers > 0 => {
                (nesting.in_list, nesting.wrappers) = (false, nesting.wrappers - 1);
            }
            _ if nesting.wrappers > 0 && !nesting.in_list => {
                return Some(self.wrapper_entry(ahead));
            }
            b'[' if first_object(ahead.text).is_some() => {
                return Some(nesting.enter(ahead.text, ahead));
            }
            _ => return None,
        }
        Some(Step::Used(1))
    }

    /// Enters the entry ahead if it leads to cases, and otherwise skips it.
    fn wrapper_entry(&mut self, ahead: Ahead<'_>) -> Step {
        let Some((key, rest)) = split_key(ahead.text) else {
            if let Err(error) = self.nesting.finish() {
                self.case.fail(ahead.line, error);
            }
            return Step::Done(0);
        };
        let name = key.text().unwrap_or_default();
        if self.names_cases(&name, rest) {
            return self.nesting.enter(rest, ahead);
        }
        let value = match Value::first_in(rest) {
            Ok(value) => value,
            Err(fault) => return self.broken(ahead, rest, fault),
        };
        let entry = &ahead.text[..ahead.through(value.raw())];
        if self.case.index_of(&name).is_some() {
            let error = Error::new(format!("{} stands outside the list of cases", quote(&name)))
                .with_help("move it into each case");
            self.case.fail(ahead.line, error.at(entry, ahead.line, key.raw()));
        } else if first_object(rest).is_some() {
            self.leave(entry, ahead);
        }
        Step::Done(entry.len())
    }

    /// Whether `text`, the value of `name`, opens a list of cases or an object around one.
    pub(super) fn names_cases(&self, name: &str, text: &str) -> bool {
        self.leads_to_cases(name, text, MAX_WRAPPERS)
    }

    /// Whether `text` opens an object around a list of cases.
    pub(super) fn wraps_cases(&self, text: &str) -> bool {
        self.leads_to_cases("", text, MAX_WRAPPERS)
    }

    fn leads_to_cases(&self, name: &str, text: &str, wrappers: usize) -> bool {
        // One of the first argument's other names may be a plural, as `puzzles` is.
        let is_plural =
            name.ends_with('s') && !name.eq_ignore_ascii_case(self.arguments[0].names[0]);
        let argument = self.case.index_of(name).filter(|&index| index > 0 || !is_plural);
        match (argument, first_object(text)) {
            (None, Some(first)) => {
                // The second has a say too, so that a misspelt first case costs no other.
                let second = || Some(after_value(first)?.trim_start_matches(is_gap));
                self.is_case(first) || second().is_some_and(|second| self.is_case(second))
            }
            (None, None) if wrappers > 0 => {
                let first = text.strip_prefix('{').and_then(split_key);
                std::iter::successors(first, |&(_, rest)| split_key(after_value(rest)?)).any(
                    |(key, rest)| {
                        self.leads_to_cases(&key.text().unwrap_or_default(), rest, wrappers - 1)
                    },
                )
            }
            _ => false,
        }
    }

    /// Whether `text` opens an object with the substance of a case, and not just a `start` or an `n`.
    pub(super) fn is_case(&self, text: &str) -> bool {
        let mut is_case = false;
        let mut visit = |key: Value<'_>, value: Value<'_>| {
            let name = key.text().unwrap_or_default();
            is_case |= match self.case.index_of(&name) {
                Some(index) => index == 0 || self.arguments[index].needed || value.is_list(),
                None => name.eq_ignore_ascii_case("input") && value.kind() == Kind::Map,
            };
        };
        // The keys before a fault tell as much as those of a sound object.
        _ = text.starts_with('{').then(|| Value::visit_first_in(text, &mut visit));
        is_case
    }
}

/// The text from the first object on, if `text` opens a list of objects.
pub(super) fn first_object(text: &str) -> Option<&str> {
    Some(text.strip_prefix('[')?.trim_start()).filter(|inside| inside.starts_with('{'))
}

/// The key of the entry that `text` starts with, and the text from its value on.
fn split_key(text: &str) -> Option<(Value<'_>, &str)> {
    let text = text.trim_start_matches(is_gap);
    let key = Value::first_in(text).ok().filter(|key| key.is_scalar())?;
    Some((key, lexer::after(key, text).trim_start().strip_prefix(':')?.trim_start()))
}

fn after_value(text: &str) -> Option<&str> {
    Value::first_in(text).ok().map(|value| lexer::after(value, text))
}

fn is_gap(c: char) -> bool {
    c == ',' || c.is_whitespace()
}
