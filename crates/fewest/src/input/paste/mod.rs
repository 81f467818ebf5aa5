//! Cases made of named arguments, however they were pasted or saved.
//!
//! A puzzle lists its [`Argument`]s, and [`Cases`] finds them in any of these forms:
//!
//! ```text
//! Input: deadends = ["0201"], target = "0202"      among prose, with `Output:` kept
//! {"deadends": ["0201"], "target": "0202"}         JSON Lines, indented JSON, or an array of them
//! ["0201"]                                         an argument per line
//! "0202"
//! ```

mod case;
mod cases;
mod lexer;

pub(crate) use case::Case;
pub(crate) use cases::Cases;

use super::literal::Value;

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
/// That is a line that opens with a bracketed literal, or an assignment of a literal to any name, or
/// of anything to a needed argument. A Markdown link or a `[Puzzle]` heading is not a literal.
pub(crate) fn is_paste(text: &str, arguments: &[Argument]) -> bool {
    const LINES_TRIED: usize = 2000;
    let mut offset = 0;
    text.split_inclusive('\n').take(LINES_TRIED).any(|line| {
        offset += line.len();
        lexer::line_has_case(&text[offset - line.len()..], arguments)
    })
}
