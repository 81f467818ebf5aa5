//! Splitting one row of text into cells.
//!
//! Large files have one ASCII character in every cell and the same gap after each. One pass that
//! the compiler vectorises proves that of a row, and a strided copy takes its cells.

use super::sheet::{SPACE, Sheet, Symbol};
use crate::Error;

/// Bytes of a row that are enough to tell what it is.
const SAMPLE: usize = 256;

/// The start of `text`, which stands for the whole of a long line. It ends between two words.
pub(super) fn sample(text: &str) -> &str {
    if text.len() <= SAMPLE {
        return text;
    }
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    &start[..start
        .rfind([' ', '\t', ',', ';'])
        .filter(|&end| end > SAMPLE / 2)
        .unwrap_or(start.len())]
}

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// Each character is a cell, or a gap that only the whole drawing can tell from one.
    Nothing,
    /// Any number of spaces.
    Spaces,
    /// A comma, a semicolon, a tab, or the bar of a Markdown table.
    Delimiter(char),
}

impl Separator {
    /// The separator of `row`, among the characters that `is_cell` leaves free.
    pub(super) fn of(row: &str, is_cell: impl Fn(char) -> bool) -> Self {
        let row = sample(row).trim_start_matches([' ', '\t']);
        let separates = |&delimiter: &char| {
            let body = row.trim_end_matches([' ', '\t', delimiter]);
            let is_lone_cell = body.chars().count() == 1 && row.contains(delimiter);
            !is_cell(delimiter) && (body.contains(delimiter) || is_lone_cell)
        };
        if let Some(delimiter) = [';', '\t', ','].into_iter().find(separates) {
            return Self::Delimiter(delimiter);
        }
        let is_value = |word: &str| {
            let is_drawn = word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'0' | b'1'));
            word.starts_with(|c: char| c.is_ascii_digit() || c == '-')
                && !is_drawn
                && !word.contains("..")
                && word.parse::<f64>().is_ok()
        };
        // A mark may stand among the numbers.
        let words = row.split_ascii_whitespace();
        let values = words.clone().filter(|word| is_value(word) || truth(word).is_some()).count();
        let others =
            words.filter(|word| word.len() > 1 && !is_value(word) && truth(word).is_none());
        if values > 1 && others.count() == 0 { Self::Spaces } else { Self::Nothing }
    }

    /// The number of cells in `row`, without blank ones at its ends.
    pub(super) fn count(self, row: &str) -> usize {
        let row = row.trim_matches([' ', '\t', ',', ';']);
        match self {
            Self::Nothing => row.chars().count(),
            Self::Spaces => row.split_ascii_whitespace().count(),
            Self::Delimiter(delimiter) => row.split(delimiter).count(),
        }
    }
}

impl Sheet {
    /// Adds the row `text`, which is on `line`.
    pub(super) fn push_row(
        &mut self,
        text: &str,
        separator: Separator,
        line: u64,
    ) -> Result<(), Error> {
        self.push_cells(text, separator).map_err(|error| error.on_line(line))?;
        self.end_row(line)
    }

    /// Adds the cells of `text` to the row that is under way.
    pub(super) fn push_cells(&mut self, text: &str, separator: Separator) -> Result<(), Error> {
        self.separated |= separator != Separator::Nothing;
        match separator {
            Separator::Nothing => self.push_characters(text),
            Separator::Spaces if self.push_evenly_spaced(text, b' ') => Ok(()),
            Separator::Spaces => {
                text.split_ascii_whitespace().try_for_each(|word| self.push_word(word))
            }
            Separator::Delimiter(between) if self.push_evenly_spaced(text, between as u8) => Ok(()),
            Separator::Delimiter(between) => {
                text.split(between).try_for_each(|word| self.push_word(word))
            }
        }
    }

    /// Adds one cell: a character, a number however it is spelt, a truth value or nothing.
    pub(super) fn push_word(&mut self, word: &str) -> Result<(), Error> {
        let word = unstyled(word.trim());
        let symbol = match word.as_bytes() {
            [] => SPACE,
            &[ascii] => ascii,
            &[digit @ b'0'..=b'9', b'.' | b',', b'0'] => digit,
            _ => match (truth(word), number(word)) {
                (Some(symbol), _) => symbol,
                (None, Some(number)) => self.symbol(itoa::Buffer::new().format(number))?,
                (None, None) => self.symbol(word)?,
            },
        };
        self.symbols.push(symbol);
        Ok(())
    }

    fn push_characters(&mut self, text: &str) -> Result<(), Error> {
        /// Follows a character that is to be shown as an emoji.
        const EMOJI_STYLE: char = '\u{fe0f}';
        let body = text.trim_start_matches([' ', '\t']);
        self.symbols.resize(self.symbols.len() + text.len() - body.len(), SPACE);
        let body = if body.trim_end_matches(' ').ends_with('\t') { body.trim_end() } else { body };
        if body.is_ascii() {
            self.symbols.extend_from_slice(body.as_bytes());
            return Ok(());
        }
        let mut latest = (' ', SPACE);
        for c in body.chars().filter(|&c| c != EMOJI_STYLE) {
            if !c.is_ascii() && c != latest.0 {
                latest = (c, self.symbol(c.encode_utf8(&mut [0; 4]))?);
            }
            self.symbols.push(if c.is_ascii() { c as Symbol } else { latest.1 });
        }
        Ok(())
    }

    fn push_evenly_spaced(&mut self, text: &str, between: u8) -> bool {
        let text = text.trim_matches(' ').as_bytes();
        self.push_strided(text, [0, between]) || self.push_strided(text, [0, between, b' '])
    }

    /// Takes the cells of `text` if it repeats `pattern`, in which the first byte is any cell.
    fn push_strided<const STRIDE: usize>(&mut self, text: &[u8], pattern: [u8; STRIDE]) -> bool {
        let (steps, &[last]) = text.as_chunks::<STRIDE>() else { return false };
        let is_cell = |byte: u8| byte.is_ascii_graphic() & (byte != pattern[1]);
        let fits = |step: &[u8; STRIDE]| {
            is_cell(step[0]) & (step[1] == pattern[1]) & (step[STRIDE - 1] == pattern[STRIDE - 1])
        };
        let is_even = is_cell(last)
            && steps.first().is_none_or(fits)
            && steps.iter().fold(true, |all, step| all & fits(step));
        if is_even {
            self.symbols.extend(steps.iter().map(|step| step[0]));
            self.symbols.push(last);
        }
        is_even
    }
}

/// `word` without the quotes, or Markdown's marks for code and bold, that stand round it.
pub(super) fn unstyled(word: &str) -> &str {
    let within = |mark: &str| word.strip_prefix(mark)?.strip_suffix(mark);
    let inside = (word.len() > 1).then(|| ["\"", "'", "`", "**"].into_iter().find_map(within));
    inside.flatten().map_or(word, str::trim)
}

/// The digit for `True` or `False`.
pub(super) fn truth(word: &str) -> Option<Symbol> {
    let values = [("false", b'0'), ("true", b'1')];
    values.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, symbol)| symbol)
}

/// The whole number that `word` spells, as in `255`, `1.0` or `0.000e+00`. `01` is no number.
pub(super) fn number(word: &str) -> Option<i64> {
    if matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..]) {
        return None;
    }
    let value: f64 = word.parse().ok()?;
    (value.fract() == 0.0).then_some(value as i64)
}
