//! What stands between the fields of a row, and splitting a row at it.

use std::cell::Cell;

use super::item::{self, Fields, Text, is_number, pieces, unquoted};
use super::prose;
use crate::Error;
use crate::read::input::line::Line;
use crate::read::text::margin::trim;
use crate::read::text::row::Separator::{Bars, Delimiter};
use crate::read::text::row::{self, Row};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of white space outside quotes and brackets.
    #[default]
    Spaces,
    /// That of a table, whose fields may be empty and may hold spaces.
    Table(row::Separator),
}

impl Separator {
    /// The separator that most of `lines` use. The last counts twice, as titles come first.
    pub(super) fn of(lines: &[Line<'_>]) -> Self {
        let rows = lines.iter().chain(lines.last()).filter(|line| !prose::is_one_word(line.text));
        let parts = |delimiter| rows.clone().filter(move |it| is_parted(it.text.trim(), delimiter));
        match b"\t;,|".iter().find(|&&it| 2 * parts(it).count() > rows.clone().count()) {
            Some(b'|') => Self::Table(Bars),
            Some(&delimiter) => Self::Table(Delimiter(delimiter)),
            None => Self::Spaces,
        }
    }

    /// Fills `fields` from `row`, without their quotes or the spaces round them.
    pub(super) fn split<'t>(&self, row: Line<'t>, fields: &mut Fields<'t>) -> Result<(), Error> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b" \t._-".contains(&byte);
        let text = row.text;
        fields.clear();
        match *self {
            Self::Table(Delimiter(b'\t')) if !text.contains('\t') => {
                Self::Spaces.split(row, fields)?
            }
            Self::Spaces if text.bytes().all(is_plain) => {
                fields.extend(text.split_ascii_whitespace().map(Text::from));
            }
            Self::Spaces => fields.extend(item::words(text).map(|word| unquoted(word).into())),
            // NetworkX does not quote the commas among an edge's attributes.
            Self::Table(Delimiter(byte)) if !text.contains('"') && text.ends_with('}') => {
                fields.extend(pieces(text, |c| c == char::from(byte)).map(Text::from));
            }
            Self::Table(Delimiter(byte)) if !text.contains('"') => {
                fields.extend(text.split(char::from(byte)).map(|field| trim(field).into()));
            }
            Self::Table(ref separator) => {
                thread_local! {
                    /// A CSV parser takes far longer to make than a row takes to split.
                    static SPARE: Cell<Option<Row>> = const { Cell::new(None) };
                }
                let spare = SPARE.take().filter(|spare| spare.separator() == separator);
                let mut table = spare.unwrap_or_else(|| Row::new(separator.clone()));
                table.split(row)?;
                let on_one_line = |field: &str| field.replace('\r', "").replace('\n', " ").into();
                fields.extend(table.fields().map(on_one_line));
                SPARE.set(Some(table));
            }
        }
        Ok(())
    }

    /// The fields of a row of the first lines. One that does not split has none.
    pub(super) fn fields<'t>(&self, text: &'t str) -> Fields<'t> {
        let mut fields = Vec::new();
        self.split(Line { number: 1, text }, &mut fields).map(|()| fields).unwrap_or_default()
    }

    /// The length of the row that `text` starts with, unless it goes on beyond `text`.
    pub(super) fn row_length(&self, text: &str) -> Option<usize> {
        let (first, mut length, mut quotes) = (text.split_inclusive('\n').next()?, 0, 0);
        let Self::Table(Delimiter(delimiter)) = *self else { return Some(first.len()) };
        // Only a quote that opens its field, unlike the one in `5" disk`, may span lines.
        let before = first.split_once('"').map(|it| it.0.trim_end_matches(' ').bytes().last());
        let opens_field = before == Some(None) || before == Some(Some(delimiter));
        if !opens_field || first.starts_with("# ") {
            return Some(first.len());
        }
        text.split_inclusive('\n').find_map(|line| {
            (length, quotes) = (length + line.len(), quotes + line.matches('"').count());
            (quotes % 2 == 0).then_some(length)
        })
    }
}

/// Whether `delimiter` parts the fields of `row`.
fn is_parted(row: &str, delimiter: u8) -> bool {
    let words: Vec<_> = row.split_whitespace().collect();
    let is_decimal = |word: &&str| is_number(word) && !word.ends_with(',');
    // `1 2 0,5` has a decimal comma, `1 2;` only ends in a semicolon, and tabs may line numbers up.
    let is_spaced = match (delimiter, &words[..]) {
        (b',', [first, last]) => !first.contains(',') && is_decimal(last),
        (b',', [first, _, rest @ ..]) => !first.contains(',') && rest.iter().all(is_decimal),
        (b';', _) => row.strip_suffix(';').is_some_and(|rest| !rest.contains(';')),
        (b'\t', _) => words.iter().all(is_decimal) && (row.contains(' ') || row.contains("\t\t")),
        _ => false,
    };
    !is_spaced && pieces(row, |c| c == char::from(delimiter)).nth(1).is_some()
}
