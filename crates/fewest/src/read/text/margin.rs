//! What stands around data, and the reasons for which a grammar may pass over it.
//!
//! Space may stand anywhere. The rest stands outside a block of data: inside one, a line that does
//! not parse is a bad record.

use super::scalar;
use crate::read::input::line::Line;

/// Whether `c` shows as a space or as nothing. That includes a byte order mark where files were
/// joined, and the Ctrl-Z that old Windows programs end a file with.
#[inline]
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\x1a' | '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// `text` without the space around it.
#[inline]
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The runs of `text` that space parts.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|word| !word.is_empty())
}

impl Line<'_> {
    pub(crate) fn is_blank(self) -> bool {
        self.text.chars().all(is_space)
    }

    /// Whether the line only opens or closes a Markdown code block.
    pub(crate) fn is_fence(self) -> bool {
        let text = trim(self.text);
        let language = text.strip_prefix("```").map(|rest| rest.trim_start_matches(['`', ' ']));
        text == "~~~" || language.is_some_and(is_language)
    }

    /// Whether the line is a `#` or `//` comment. A spreadsheet's `#N/A` is data.
    /// Not for mazes, where `#` is a wall.
    pub(crate) fn is_comment(self) -> bool {
        let text = self.text.trim_start_matches(is_space);
        text.starts_with("//") || (text.starts_with('#') && !scalar::starts_with_error(text))
    }

    /// Whether the line is plainly a title wherever it stands: `Hard ones:`, `Level 2`, `Puzzle #7`.
    pub(crate) fn is_title(self) -> bool {
        let text = trim(self.text);
        let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = name.len() < text.len() && name.ends_with([' ', '#', '№']);
        let is_worded = !name.contains(|c: char| c.is_ascii_digit());
        (text.ends_with(':') || (is_numbered && is_worded)) && self.is_prose()
    }

    /// Whether the line has a word of three letters that is no value, as `null` and `inf` are.
    pub(crate) fn is_prose(self) -> bool {
        let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
        let is_word = |word: &str| word.chars().nth(2).is_some() && !scalar::is_keyword(word);
        !scalar::starts_with_error(trim(self.text))
            && self.text.split(|c| !is_letter(c)).any(is_word)
    }
}

fn is_language(name: &str) -> bool {
    name.is_empty()
        || (name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "+#-".contains(c)))
}
