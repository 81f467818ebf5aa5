//! Cases made of named arguments, however they were pasted or saved.
//!
//! A puzzle lists its [`Argument`]s, and [`Cases`] finds them in any of these forms:
//!
//! ```text
//! Input: deadends = ["0201"], target = "0202"      among prose, with `Output:` kept
//! {"deadends": ["0201"], "target": "0202"}         JSON Lines, indented JSON, or an array of them
//! {"cases": [{"deadends": [], "target": "0202"}]}  such an array inside an object
//! assert s.openLock(["0201"], "0202") == 6         a call, with the answer it expects
//! ["0201"]                                         an argument per line
//! "0202"
//! ```
//!
//! Prose is passed over. What looks like data never is in silence: it gets an error or a note.

mod assignment;
mod call;
mod case;
mod cases;
mod lexer;

pub(crate) use call::Call;
pub(crate) use case::Case;
pub(crate) use cases::Cases;
pub(crate) use lexer::{broken_length, has_data, is_conjunction, skip_constructor};

use super::heading;
use super::literal::Value;
use assignment::Assignment;

/// One argument of a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    /// Its name, then other names for it. Letter case does not matter.
    pub(crate) names: &'static [&'static str],
    /// Whether a case without it is an error.
    pub(crate) needed: bool,
    /// Whether a value without a name can be this argument. Such values fill arguments in order.
    pub(crate) fits: fn(Value<'_>) -> bool,
}

impl Argument {
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.eq_ignore_ascii_case(name))
            || (!name.is_ascii() && self.names.contains(&name.to_lowercase().as_str()))
    }
}

/// Whether `text`, the start of an input, holds cases with these arguments.
///
/// That is a line that opens with a bracketed literal, a call of a solver, or an assignment of a
/// literal to any name, or of anything to a needed argument. A Markdown link or a `[Puzzle]` heading
/// is not a literal.
pub(crate) fn is_paste(text: &str, arguments: &[Argument]) -> bool {
    const LINES_TRIED: usize = 2000;
    let mut offset = 0;
    text.split_inclusive('\n').take(LINES_TRIED).any(|line| {
        offset += line.len();
        line_has_case(&text[offset - line.len()..], arguments)
    })
}

/// Whether the first line of `text` opens or holds a case.
fn line_has_case(text: &str, arguments: &[Argument]) -> bool {
    let line = text.trim_start_matches([' ', '\t']);
    if line.starts_with('#') || line.starts_with("//") {
        return false;
    }
    let literal = skip_constructor(line);
    let is_lone = |value| lexer::ends_lone_value(lexer::after(value, literal));
    if lexer::opens_literal(literal) && Value::first_in(literal).map_or(true, is_lone) {
        return true;
    }
    if matches!(Call::first_in(line), Ok(Some(call)) if call.is_written_out()) {
        return true;
    }
    let gives_data = |assignment: Assignment<'_>| {
        let is_needed = |argument: &Argument| argument.needed && argument.is_named(assignment.name);
        let may_name_data = assignment.has_equals || heading::heading(assignment.name).is_some();
        assignment.value().is_some_and(|value| {
            let is_scalar = value.is_ok_and(Value::is_scalar);
            arguments.iter().any(is_needed) || (may_name_data && !is_scalar)
        })
    };
    let first = Assignment::first_in(text);
    std::iter::successors(first, |earlier| Assignment::first_in(earlier.rest)).any(gives_data)
}
