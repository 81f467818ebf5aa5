//! What stands between the cells of a row, and how the row falls into fields.

use super::alphabet::{Alphabet, Role, value};
use super::options::Format;
use crate::read::text::margin::{is_space, trim, words};
use crate::read::text::scalar;

pub(super) const COMMAS: Delimiter = Delimiter::Byte(b',');
pub(super) const TABS: Delimiter = Delimiter::Byte(b'\t');
pub(super) const BARS: Delimiter = Delimiter::Byte(b'|');

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Delimiter {
    /// Each character is a cell, or a gap that only the whole drawing can tell from one.
    #[default]
    Nothing,
    /// Any number of spaces.
    Spaces,
    /// A comma, a semicolon, a tab, or the bar of a Markdown table.
    Byte(u8),
}

impl Delimiter {
    /// The delimiter of `row`, among the characters that are not cells.
    pub(super) fn of(row: &str, alphabet: &Alphabet) -> Self {
        let (row, options) = (sample(row), &alphabet.options);
        if row.chars().all(|c| alphabet.is_cell(c))
            && !row.starts_with(['0', '1'])
            && !options.costs
        {
            return Self::Nothing;
        }
        let separates = |&delimiter: &char| {
            let body = row.trim_matches([' ', '\t', delimiter]);
            let is_lone_cell = body.chars().count() < 2 && row.contains(delimiter);
            alphabet.role(delimiter).is_none() && (body.contains(delimiter) || is_lone_cell)
        };
        if let Some(delimiter) = [';', '\t', ','].into_iter().find(separates) {
            return Self::Byte(delimiter as u8);
        }
        // A value or an open cell among the words shows that spaces are gaps. `_` may be a wall.
        let is_floor = |word: &str| {
            let role = word.parse().ok().filter(|&c| c != '_').and_then(|c| alphabet.role(c));
            role == Some(Role::Floor) && alphabet.named(' ').is_none()
        };
        let is_one_cell = |word: &str| is_value(word) || word.chars().nth(1).is_none();
        let is_lone_value = |word: &str| word.len() > 2 && matches!(value(word), Some(0 | 1));
        let words = || words(row).map(unquoted);
        let is_spaced = if options.costs {
            let is_run = trim(row).chars().all(|c| c.is_ascii_digit() || c == '#');
            !is_run || options.format == Some(Format::Matrix)
        } else {
            (words().nth(1).is_some() || words().any(is_lone_value))
                && words().all(|word| is_one_cell(word) || word == "...")
                && words().any(|word| is_value(word) || is_floor(word))
        };
        if is_spaced { Self::Spaces } else { Self::Nothing }
    }

    /// The fields of `row`, without the spaces and quotes round each.
    pub(super) fn fields(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = Some(row);
        std::iter::from_fn(move || {
            let text =
                if self == Self::Spaces { rest?.trim_start_matches(is_space) } else { rest? };
            let mut is_quoted = false;
            let end = match self {
                Self::Nothing => Some(text.chars().next()?.len_utf8()),
                Self::Spaces => text.chars().next().map(|_| text.find(is_space))?,
                Self::Byte(between) => text.bytes().position(|byte| {
                    is_quoted ^= byte == b'"';
                    byte == between && !is_quoted
                }),
            };
            rest = end.map(|end| &text[end + usize::from(matches!(self, Self::Byte(_)))..]);
            Some(unquoted(trim(&text[..end.unwrap_or(text.len())])))
        })
    }

    /// The number of cells in `row`, without blank ones at its ends.
    pub(super) fn count(self, row: &str) -> usize {
        self.fields(row.trim_matches([' ', '\t', ',', ';'])).count()
    }
}

/// The start of `text`, which stands for the whole of a long line. It ends between two words.
pub(super) fn sample(text: &str) -> &str {
    const SAMPLE: usize = 256;
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let end = (text.len() > SAMPLE).then(|| start.rfind([' ', '\t', ',', ';', '|'])).flatten();
    &start[..end.filter(|&end| end > SAMPLE / 2).unwrap_or(start.len())]
}

/// Whether `word` is a number or a truth value. `01` and `10` are two cells of a drawing.
pub(super) fn is_value(word: &str) -> bool {
    let is_drawn = word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    let is_number = !is_drawn && !word.starts_with(['.', '+']) && word.parse::<f64>().is_ok();
    is_number || scalar::truth(word).is_some()
}

/// `word` without the quotes, or Markdown's marks for code and bold, that stand round it.
fn unquoted(word: &str) -> &str {
    let within = |mark: &str| word.strip_prefix(mark)?.strip_suffix(mark);
    ["\"", "'", "`", "**"].into_iter().find_map(within).map_or(word, trim)
}
