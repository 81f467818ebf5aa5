//! What stands between the fields of a row, and splitting a row at it.

use std::borrow::Cow;
use std::cell::Cell;

use super::sample::{is_number, most};
use crate::Error;
use crate::input::Line;
use crate::input::table::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of spaces and tabs.
    Spaces,
    /// One character, with CSV quoting. Fields may be empty and may hold spaces.
    Delimiter(u8),
}

impl Separator {
    /// The separator that most of `lines` use.
    pub(super) fn of(lines: &[Line<'_>]) -> Self {
        // A title can outnumber the edges of a tiny graph, so the last line breaks a tie.
        let lines = [lines, &lines[lines.len().saturating_sub(1)..]].concat();
        let splits = |delimiter: u8| {
            let is_inside = |line: &Line<'_>| {
                // `1 2;` only ends in a semicolon, but `a;` is a row with an empty cell.
                let inner = line.text.trim_matches([char::from(delimiter), ' ']);
                let text = if inner.contains([' ', '\t']) { inner } else { line.text };
                let before_attributes = text.split(" {").next().unwrap_or(text);
                before_attributes
                    .split('"')
                    .step_by(2)
                    .any(|outside| outside.contains(char::from(delimiter)))
            };
            most(&lines, is_inside)
        };
        let spaced_out = |line: &Line<'_>| {
            let words: Vec<_> = line.text.split_whitespace().collect();
            let is_decimal = |word: &&str| is_number(word) && !word.ends_with(',');
            words.iter().all(is_decimal)
                || (words.get(2).is_some_and(is_decimal) && !words[..2].concat().contains(','))
        };
        let has_decimal_commas =
            || most(&lines, |line| spaced_out(line) && line.text.contains(' '));
        match b"\t;,|".iter().copied().find(|&delimiter| splits(delimiter)) {
            Some(b'\t') if !Self::tabs_matter(&lines) => Self::Spaces,
            Some(b',') if has_decimal_commas() => Self::Spaces,
            Some(delimiter) => Self::Delimiter(delimiter),
            None => Self::Spaces,
        }
    }

    /// Whether a name holds a space or a cell is empty, so that tabs are not just white space.
    fn tabs_matter(lines: &[Line<'_>]) -> bool {
        let is_phrase = |cell: &str| {
            let mut words = cell.split_whitespace();
            words.clone().count() > 1 && !words.all(is_number)
        };
        let is_uniform = |count: fn(&str) -> usize| {
            lines.iter().all(|line| count(line.text) == count(lines[0].text))
        };
        let tabbed = lines.iter().filter(|line| line.text.trim().contains('\t'));
        tabbed.flat_map(|line| line.text.split('\t')).any(is_phrase)
            || (is_uniform(|text| text.split('\t').count())
                && !is_uniform(|text| text.split_whitespace().count()))
    }

    /// The fields of `line`, without quotes, surrounding spaces, or empty fields at the end.
    pub(super) fn split<'a>(
        self,
        line: Line<'a>,
        fields: &mut Vec<Cow<'a, str>>,
    ) -> Result<(), Error> {
        fields.clear();
        let closed = match self {
            Self::Spaces => split_words(line.text, fields),
            Self::Delimiter(delimiter) => split_cells(line.text, delimiter, fields),
        };
        while fields.last().is_some_and(|field| field.is_empty()) {
            fields.pop();
        }
        let unclosed =
            || Error::new("a quote is not closed").with_help("close it where its field ends");
        if closed { Ok(()) } else { Err(line.blame(line.text, unclosed())) }
    }
}

/// Splits at white space, keeping `"New York"` and NetworkX's `{'weight': 3}` whole.
fn split_words<'a>(text: &'a str, fields: &mut Vec<Cow<'a, str>>) -> bool {
    let mut rest = text.trim().trim_end_matches([',', ';']);
    while !rest.is_empty() {
        let ends_word = |byte: u8| byte == b' ' || byte == b'\t';
        let (field, after) = match rest.as_bytes() {
            [b'#'] | [b'#' | b'%', b' ', ..] | [b'/', b'/', ..] if !fields.is_empty() => break,
            [b'#', ..] if fields.len() >= 2 => break,
            [b'{', ..] if fields.len() >= 2 => (rest, ""),
            [b'"', ..] => match rest[1..].split_once('"') {
                Some(parts) => parts,
                None => return false,
            },
            _ => rest.split_at(rest.bytes().position(ends_word).unwrap_or(rest.len())),
        };
        fields.push(Cow::Borrowed(field));
        rest = after.trim_ascii_start();
    }
    true
}

fn split_cells<'a>(text: &'a str, delimiter: u8, fields: &mut Vec<Cow<'a, str>>) -> bool {
    let start = fields.len();
    for cell in text.split(char::from(delimiter)).map(str::trim) {
        let inner = cell
            .strip_prefix('"')
            .map_or(Some(cell), |open| open.strip_suffix('"').filter(|inner| !inner.contains('"')));
        let Some(inner) = inner else {
            fields.truncate(start);
            return split_quoted_cells(text, delimiter, fields);
        };
        fields.push(Cow::Borrowed(inner.trim()));
    }
    true
}

/// The slower way, for a row in which quotes hold a delimiter or a quote.
fn split_quoted_cells(text: &str, delimiter: u8, fields: &mut Vec<Cow<'_, str>>) -> bool {
    thread_local! {
        /// A CSV parser takes microseconds to build, which is too long to spend on each row.
        static PARSER: Cell<Option<(u8, Box<Row>)>> = const { Cell::new(None) };
    }
    let kept = PARSER.take().filter(|(kept, _)| *kept == delimiter);
    let mut row = kept.map_or_else(|| Box::new(Row::new(delimiter)), |(_, row)| row);
    // People type `a, "b, c"`, but CSV sees a quote only straight after the delimiter.
    let spaced = format!("{} \"", char::from(delimiter));
    let closed =
        row.split(&text.trim_start_matches(' ').replace(&spaced, &spaced.replace(' ', "")));
    fields.extend(row.fields().map(|field| Cow::Owned(field.to_owned())));
    PARSER.set(Some((delimiter, row)));
    closed
}
