//! What stands between the fields of a row, and splitting a row at it.

use std::borrow::Cow;
use std::cell::Cell;

use super::item::{self, is_number, pieces, unquoted};
use super::prose;
use crate::Error;
use crate::read::input::line::Line;
use crate::read::text::margin::trim;
use crate::read::text::row::{self, Row};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of white space outside quotes and brackets.
    Spaces,
    /// One character, with CSV quoting. Fields may be empty and may hold spaces.
    Delimiter(u8),
    /// The columns of a printed table, whose names hold spaces.
    Aligned(row::Separator),
}

impl Separator {
    /// The separator that most of `lines` use. The last counts twice, as titles come first.
    pub(super) fn of(lines: &[Line<'_>]) -> Self {
        let most = |holds: &dyn Fn(&str) -> bool| {
            let all =
                lines.iter().chain(lines.last()).filter(|line| !prose::is_one_word(line.text));
            2 * all.clone().filter(|line| holds(line.text)).count() > all.count()
        };
        let has_numbers_apart = |text: &str| {
            let words: Vec<_> = text.split_whitespace().collect();
            let is_decimal = |word: &&str| is_number(word) && !word.ends_with(',');
            words.len() > 1
                && words.iter().skip(2.min(words.len() - 1)).all(is_decimal)
                && !words[0].contains(',')
        };
        let splits = |delimiter: u8, text: &str| {
            let is_spaced = || match delimiter {
                b',' => has_numbers_apart(text),
                // `1 2;` only ends in a semicolon, and tabs may just line numbers up.
                b';' => text.trim().strip_suffix(';').is_some_and(|rest| !rest.contains(';')),
                b'\t' => {
                    text.split_whitespace().all(is_number)
                        && (text.contains(' ') || text.contains("\t\t"))
                }
                _ => false,
            };
            let inner = text.trim();
            pieces(inner, |c| c == char::from(delimiter)).nth(1).is_some() && !is_spaced()
        };
        let found = b"\t;,|".iter().find(|&&delimiter| most(&|text| splits(delimiter, text)));
        found.map_or(Self::Spaces, |&delimiter| Self::Delimiter(delimiter))
    }

    /// Fills `fields` from `row`, without their quotes or the spaces round them.
    pub(super) fn split<'t>(
        &self,
        row: Line<'t>,
        fields: &mut Vec<Cow<'t, str>>,
    ) -> Result<(), Error> {
        fields.clear();
        let text = row.text;
        match *self {
            Self::Delimiter(b'\t') if !text.contains('\t') => Self::Spaces.split(row, fields)?,
            Self::Spaces
                if text
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || b" \t._-".contains(&byte)) =>
            {
                fields.extend(text.split_ascii_whitespace().map(Cow::from));
            }
            Self::Spaces => fields.extend(item::words(text).map(|word| unquoted(word).into())),
            Self::Delimiter(b'|') => split_as_table(&row::Separator::Bars, row, fields)?,
            Self::Delimiter(byte) if text.contains('"') => {
                split_as_table(&row::Separator::Delimiter(byte), row, fields)?
            }
            // NetworkX does not quote the commas among an edge's attributes.
            Self::Delimiter(byte) if text.ends_with('}') => {
                fields.extend(pieces(text, |c| c == char::from(byte)).map(Cow::from))
            }
            Self::Delimiter(byte) => {
                fields.extend(text.split(char::from(byte)).map(|field| trim(field).into()))
            }
            Self::Aligned(ref columns) => split_as_table(columns, row, fields)?,
        }
        Ok(())
    }

    /// The fields of a row of the first lines. One that does not split has none.
    pub(super) fn fields<'t>(&self, text: &'t str) -> Vec<Cow<'t, str>> {
        let mut fields = Vec::new();
        self.split(Line { number: 1, text }, &mut fields).map(|()| fields).unwrap_or_default()
    }

    /// The length of the row that `text` starts with, unless it goes on beyond `text`.
    pub(super) fn row_length(&self, text: &str) -> Option<usize> {
        let (first, mut length, mut quotes) = (text.split_inclusive('\n').next()?, 0, 0);
        // Only a quote that opens its field, unlike the one in `5" disk`, may span lines.
        let opens_field = |before: &str| match *self {
            Self::Delimiter(byte) => {
                before.trim_end_matches(' ').bytes().last().is_none_or(|last| last == byte)
            }
            _ => false,
        };
        if !first.split_once('"').is_some_and(|(before, _)| opens_field(before)) {
            return Some(first.len());
        }
        text.split_inclusive('\n').find_map(|line| {
            (length, quotes) = (length + line.len(), quotes + line.matches('"').count());
            (quotes % 2 == 0).then_some(length)
        })
    }
}

/// A line break inside quotes is read as a space.
fn split_as_table(
    separator: &row::Separator,
    line: Line<'_>,
    fields: &mut Vec<Cow<'_, str>>,
) -> Result<(), Error> {
    thread_local! {
        /// A CSV parser takes far longer to make than a row takes to split.
        static SPARE: Cell<Option<Row>> = const { Cell::new(None) };
    }
    let spare = SPARE.take().filter(|row| row.separator() == separator);
    let mut row = spare.unwrap_or_else(|| Row::new(separator.clone()));
    row.split(line)?;
    fields.extend(row.fields().map(|field| {
        field.split(['\r', '\n']).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ").into()
    }));
    SPARE.set(Some(row));
    Ok(())
}
