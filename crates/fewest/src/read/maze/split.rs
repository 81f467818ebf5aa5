//! The grammar of one row: what stands round its cells, and what stands between them.
//!
//! Large files have one ASCII character in every cell and the same gap after each. One pass that
//! the compiler vectorises proves that of a row, and a strided copy takes its cells.

use super::alphabet::{Alphabet, Role};
use super::sheet::{BLANK, Separator, Sheet, Symbol};
use crate::Error;
use crate::read::text::margin::{is_space, trim, words};
use crate::read::text::scalar;

/// The start of `text`, which stands for the whole of a long line. It ends between two words.
pub(super) fn sample(text: &str) -> &str {
    const SAMPLE: usize = 256;
    if text.len() <= SAMPLE {
        return text;
    }
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let end = start.rfind([' ', '\t', ',', ';', '|']).filter(|&end| end > SAMPLE / 2);
    &start[..end.unwrap_or(start.len())]
}

/// The cells of `line`, without a comment after them, or the brackets or quotes that a program
/// prints round them. A character that is a cell is none of these.
pub(super) fn cells<'a>(line: &'a str, alphabet: &Alphabet) -> &'a str {
    let is_syntax = |c| alphabet.role(c).is_none();
    let line = match memchr::memchr(b'/', line.as_bytes()).map(|at| line.split_at(at)) {
        Some((row, comment)) if comment.starts_with("//") && is_syntax('/') => {
            if row.trim().is_empty() { line } else { row.trim_end() }
        }
        _ => line,
    };
    let text = line.trim().trim_end_matches([',', ';']);
    let within =
        |open, close| text.strip_prefix(open)?.strip_suffix(close).filter(|_| is_syntax(open));
    let string = within('"', '"').or_else(|| within('\'', '\''));
    let string = string.filter(|inside| !inside.is_empty() && !inside.contains(['"', '\'']));
    let list = within('[', ']')
        .or_else(|| within('(', ')').or(within('{', '}')).filter(|it| it.contains(',')));
    list.or(string).unwrap_or(line)
}

impl Separator {
    /// The separator of `row`, among the characters that are not cells.
    pub(super) fn of(row: &str, alphabet: &Alphabet) -> Self {
        let row = sample(row);
        let separates = |&delimiter: &char| {
            let body = row.trim_matches([' ', '\t', delimiter]);
            let is_lone_cell = body.chars().count() < 2 && row.contains(delimiter);
            alphabet.role(delimiter).is_none() && (body.contains(delimiter) || is_lone_cell)
        };
        if let Some(delimiter) = [';', '\t', ','].into_iter().find(separates) {
            return Self::Delimiter(delimiter as u8);
        }
        // A value or an open cell among the words shows that spaces are gaps. `_` may be a wall.
        let is_floor = |word: &str| {
            let role = word.parse().ok().filter(|&c| c != '_').and_then(|c| alphabet.role(c));
            role == Some(Role::Floor) && alphabet.named(' ').is_none()
        };
        let words = words(row).map(unquoted);
        let is_lone_value = |word: &str| word.len() > 2 && matches!(value(word), Some(0 | 1));
        let is_spaced = (words.clone().nth(1).is_some() || words.clone().any(is_lone_value))
            && words
                .clone()
                .all(|word| is_value(word) || word.chars().nth(1).is_none() || word == "...")
            && words.clone().any(|word| is_value(word) || is_floor(word));
        if is_spaced { Self::Spaces } else { Self::Nothing }
    }

    /// The fields of `row`, without the spaces and quotes round each.
    pub(super) fn fields(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let mut is_quoted = false;
        let pieces = row.split_inclusive(move |c: char| match self {
            Self::Nothing => true,
            Self::Spaces => is_space(c),
            Self::Delimiter(between) => {
                is_quoted ^= c == '"';
                !is_quoted && c == char::from(between)
            }
        });
        let (between, is_delimited) = match self {
            Self::Delimiter(between) => (char::from(between), true),
            _ => (' ', false),
        };
        let last = (is_delimited && (row.is_empty() || row.ends_with(between))).then_some("");
        let fields = pieces.map(move |piece| trim(piece.strip_suffix(between).unwrap_or(piece)));
        fields.filter(move |it| self != Self::Spaces || !it.is_empty()).map(unquoted).chain(last)
    }

    /// The number of cells in `row`, without blank ones at its ends.
    pub(super) fn count(self, row: &str) -> usize {
        self.fields(row.trim_matches([' ', '\t', ',', ';'])).count()
    }
}

impl Sheet {
    /// Adds the cells of `text` to the row that is under way.
    pub(super) fn push_cells(&mut self, text: &str) -> Result<(), Error> {
        let between = match self.separator {
            Separator::Nothing => return self.push_characters(text),
            Separator::Spaces => b' ',
            Separator::Delimiter(between) => between,
        };
        let even = text.trim_matches(' ').as_bytes();
        if self.push_strided(even, [0, between]) || self.push_strided(even, [0, between, b' ']) {
            return Ok(());
        }
        self.push_fields(text)
    }

    /// The plain twin of the strided copies.
    pub(super) fn push_fields(&mut self, text: &str) -> Result<(), Error> {
        self.separator.fields(text).try_for_each(|word| self.push_word(word))
    }

    /// Adds one cell: a character, a number however it is spelt, a truth value or nothing.
    pub(super) fn push_word(&mut self, word: &str) -> Result<(), Error> {
        let symbol = match word.as_bytes() {
            [] => BLANK,
            &[ascii] => ascii,
            _ => match value(word) {
                Some(digit @ 0..=9) => b'0' + digit as u8,
                Some(number) => self.symbol(itoa::Buffer::new().format(number))?,
                None => self.symbol(word.trim_end_matches(EMOJI_STYLE))?,
            },
        };
        self.symbols.push(symbol);
        Ok(())
    }

    fn push_characters(&mut self, text: &str) -> Result<(), Error> {
        let is_unseen = |c: char| c == EMOJI_STYLE || (is_space(c) && !c.is_whitespace());
        let body = text.trim_start_matches([' ', '\t']);
        self.symbols.resize(self.symbols.len() + text.len() - body.len(), BLANK);
        let body = if body.trim_end_matches(' ').ends_with('\t') { body.trim_end() } else { body };
        if body.is_ascii() && !body.ends_with(is_unseen) {
            self.symbols.extend_from_slice(body.as_bytes());
            return Ok(());
        }
        let mut latest = (' ', BLANK);
        for c in body.chars().filter(|&c| !is_unseen(c)) {
            if !c.is_ascii() && c != latest.0 {
                let symbol =
                    if is_space(c) { BLANK } else { self.symbol(c.encode_utf8(&mut [0; 4]))? };
                latest = (c, symbol);
            }
            self.symbols.push(if c.is_ascii() { c as Symbol } else { latest.1 });
        }
        Ok(())
    }

    /// Takes the cells of `text` if it repeats `pattern`, in which the first byte is any cell.
    fn push_strided<const STRIDE: usize>(&mut self, text: &[u8], pattern: [u8; STRIDE]) -> bool {
        let (steps, &[last]) = text.as_chunks::<STRIDE>() else { return false };
        let is_cell = |byte: u8| byte.is_ascii_graphic() & (byte != pattern[1]) & (byte != b'"');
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

/// Follows a character that is to be shown as an emoji.
const EMOJI_STYLE: char = '\u{fe0f}';

/// `word` without the quotes, or Markdown's marks for code and bold, that stand round it.
fn unquoted(word: &str) -> &str {
    let within = |mark: &str| word.strip_prefix(mark)?.strip_suffix(mark);
    let inside = (word.len() > 1).then(|| ["\"", "'", "`", "**"].into_iter().find_map(within));
    inside.flatten().map_or(word, |inside| if trim(inside).is_empty() { "" } else { inside })
}

/// The whole number that `word` spells, as in `255`, `1.0`, `0.000e+00` or `True`. `01` is none.
pub(super) fn value(word: &str) -> Option<i64> {
    match word.as_bytes() {
        [b'0', b'0'..=b'9', ..] | [b'+', ..] => None,
        &[digit @ b'0'..=b'9', b'.' | b',', b'0'] => Some((digit - b'0').into()),
        _ => scalar::truth(word).map(i64::from).or_else(|| scalar::whole(word)),
    }
}

/// Whether `word` is a number or a truth value. `01` and `10` are two cells of a drawing.
pub(super) fn is_value(word: &str) -> bool {
    let is_drawn = word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    let is_number = !is_drawn && !word.starts_with(['.', '+']) && word.parse::<f64>().is_ok();
    is_number || scalar::truth(word).is_some()
}
