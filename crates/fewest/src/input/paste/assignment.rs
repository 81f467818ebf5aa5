//! Finding `target = "0202"` and `target: 0202` in a line of prose or code.

use super::lexer::{self, opens_literal, skip_constructor};
use crate::error::span_of;
use crate::input::heading::DECORATION;
use crate::input::literal::{Fault, Kind, Value, opens_constructor};

/// A value, or the text that should have been one and why it is not.
pub(super) type Scanned<'a> = Result<Value<'a>, (&'a str, Fault)>;

/// A name followed by `=` or `:`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assignment<'a> {
    pub(super) name: &'a str,
    /// Whether only decoration stands before the name.
    pub(super) leads: bool,
    /// Everything after the sign.
    pub(super) rest: &'a str,
    pub(super) has_equals: bool,
}

impl<'a> Assignment<'a> {
    /// The first assignment on the first line of `text`.
    pub(super) fn first_in(text: &'a str) -> Option<Self> {
        let bytes = text.as_bytes();
        let signs = memchr::memchr3_iter(b'=', b':', b'\n', bytes);
        signs.take_while(|&at| bytes[at] != b'\n').find_map(|at| {
            let sign = if declares_literal(&text[at..]) { ":=" } else { &text[at..=at] };
            let (has_equals, rest) = (sign != ":", &text[at + sign.len()..]);
            let before = text[..at].trim_end_matches([' ', '\t', '*', '`', '"', '\'']);
            let before = without_dimensions(before, rest);
            let name = lexer::last_name(before);
            let lead = before[..before.len() - name.len()].trim_end_matches(DECORATION);
            let leads = lead.trim_end_matches([',', ';', '"']).is_empty();
            let rest = if has_equals { rest } else { after_type(rest) };
            let is_assignment = name.starts_with(char::is_alphabetic) && !rest.starts_with('=');
            is_assignment.then_some(Self { name, leads, rest, has_equals })
        })
    }

    /// The assignments on the first line of `text`, without those inside another's value.
    pub(super) fn all_in(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        let line = text.lines().next().unwrap_or_default();
        std::iter::successors(Self::first_in(line), |earlier| match earlier.value() {
            Some(Ok(value)) => Self::first_in(lexer::after(value, earlier.rest)),
            Some(Err(_)) => None,
            None => Self::first_in(earlier.rest),
        })
        // A value may stand on the line below its name.
        .map(move |found| Self { rest: &text[line.len() - found.rest.len()..], ..found })
    }

    /// The value assigned: `None` if what follows is prose.
    pub(super) fn value(self) -> Option<Scanned<'a>> {
        let on_its_line = self.rest.trim_start_matches([' ', '\t', '*', '`']);
        let text = skip_constructor(on_its_line.trim_start());
        if opens_literal(text) || text.starts_with(['"', '\'']) || opens_constructor(text) {
            return Some(Value::first_in(text).map_err(|fault| (text, fault)));
        }
        let below = on_its_line.starts_with(['\r', '\n']);
        let words = bare_words(text);
        let first = words.split([' ', ',', ';']).next()?;
        let is_data = first.contains(|c: char| c.is_ascii_digit()) && !(below && first != words);
        let is_lone_word = self.has_equals && !below && first == words && !words.is_empty();
        (words.is_ascii() && (is_data || is_lone_word))
            .then_some(Ok(Value::known(words, Kind::Word)))
    }

    /// Whether the value might start in text that has not been read yet.
    pub(super) fn is_cut_short(self) -> bool {
        self.rest.trim_start().is_empty()
    }
}

/// Whether `text` starts with Go's `:=` and a list or a string.
fn declares_literal(text: &str) -> bool {
    let value = text.strip_prefix(":=").map(|rest| skip_constructor(rest.trim_start_matches(' ')));
    value.is_some_and(|value| value.starts_with(['{', '"']))
}

/// `text` up to the next assignment or the end of the line.
pub(super) fn before_assignment(text: &str) -> &str {
    let next_name = Assignment::first_in(text).and_then(|next| span_of(next.name, text));
    let line = text[..next_name.map_or(text.len(), |name| name.start)].lines().next();
    line.unwrap_or_default().split(" #").next().unwrap_or_default()
}

/// The text without quotes that `text` starts with.
fn bare_words(text: &str) -> &str {
    let words = before_assignment(text)
        .trim_end_matches([' ', '\t', ',', ';', '`', '*', ')'])
        .trim_end_matches(" and");
    words.strip_suffix('.').filter(|sentence| !sentence.contains('.')).unwrap_or(words)
}

/// `before` without the sizes of a C array, as in `int board[9][9] = {...}`.
fn without_dimensions<'a>(before: &'a str, rest: &str) -> &'a str {
    let without_last = |text: &&'a str| {
        text.strip_suffix(']')?.trim_end_matches(char::is_alphanumeric).strip_suffix('[')
    };
    if !rest.trim_start().starts_with('{') {
        return before;
    }
    std::iter::successors(Some(before), without_last).last().unwrap_or(before)
}

/// `rest` after a Python annotation, as in `deadends: List[str] = [...]`.
fn after_type(rest: &str) -> &str {
    const TYPES: [&str; 4] = ["str", "int", "List[", "list["];
    let is_in_type = |c: char| c.is_ascii_alphabetic() || matches!(c, ' ' | '[' | ']');
    let is_type = TYPES.iter().any(|name| rest.trim_start().starts_with(name));
    rest.trim_start_matches(is_in_type).strip_prefix('=').filter(|_| is_type).unwrap_or(rest)
}
