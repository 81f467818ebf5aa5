//! Several arguments in one assignment: `start, end = (0, 1), (2, 0)`.

use super::{Ahead, Behind, Cases, Step};
use crate::Error;
use crate::input::literal::{Fault, Value};
use crate::input::paste::case::Entry;
use crate::input::paste::lexer;

impl Cases {
    /// Takes the assignment to several names ahead. `None` unless one of them is an argument's.
    pub(super) fn unpacking(&mut self, ahead: Ahead<'_>) -> Option<Step> {
        let (names, rest) = targets(ahead.text)?;
        let indexes: Vec<_> = names.iter().map(|name| self.argument_named(name)).collect();
        let given: Vec<usize> = indexes.iter().flatten().copied().collect();
        // `So, target = "0202"` is a sentence.
        if given.is_empty() || (indexes[0].is_none() && is_capitalised(names[0])) {
            return None;
        }
        // `i, j, k = 0, 1, 2` sets a loop's counters.
        if 2 * given.len() < names.len() {
            return Some(self.prose(ahead));
        }
        let (values, rest) = match values(rest) {
            Ok(Some(found)) => found,
            Err(fault) if self.may_go_on(fault) => return Some(Step::NeedMore),
            Ok(None) | Err(_) => return Some(self.prose(ahead)),
        };
        if given.iter().any(|&index| self.case.has(index)) {
            return Some(Step::Done(0));
        }
        let text = &ahead.text[..ahead.before(rest)];
        let values = match values[..] {
            [tuple] if given.len() == names.len() => tuple.items().collect(),
            _ => values,
        };
        if values.len() != names.len() {
            if given.len() < names.len() {
                return None;
            }
            let error = Error::new(format!("{} names need as many values", names.len()))
                .with_help("assign each on a line of its own");
            self.case.fail(ahead.line, error.at(text, ahead.line, names[0]));
        }
        let entry = |(index, value): (Option<usize>, _)| Entry::new(index?, value, text);
        self.case.fill(text, ahead.line, indexes.into_iter().zip(values).filter_map(entry));
        (self.in_passing, self.behind) = (false, Behind::Text);
        Some(Step::Used(text.len()))
    }
}

/// The two or more names that `text` starts with, and what follows their `=`.
fn targets(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut names, mut rest) = (Vec::new(), text.strip_prefix('(').unwrap_or(text));
    loop {
        let (name, after) = lexer::split_name(rest.trim_start_matches(' '));
        names.push(Some(name).filter(|name| !name.is_empty())?);
        rest = after.trim_start_matches([' ', ')']);
        let Some(next) = rest.strip_prefix(',') else { break };
        rest = next;
    }
    let rest = rest.strip_prefix('=').filter(|rest| !rest.starts_with('='))?;
    (names.len() > 1).then_some((names, rest))
}

/// The literals that `text` starts with, and what follows them. `None` if code stands among them.
fn values(mut text: &str) -> Result<Option<(Vec<Value<'_>>, &str)>, Fault> {
    let mut values = Vec::new();
    loop {
        let value = Value::first_in(text)?;
        if lexer::is_variable(value) || value.items().any(lexer::is_variable) {
            return Ok(None);
        }
        values.push(value);
        text = lexer::after(value, text);
        match text.trim_start_matches(' ').strip_prefix(',') {
            Some(next) => text = next,
            None => return Ok((!lexer::continues_expression(text)).then_some((values, text))),
        }
    }
}

fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}
