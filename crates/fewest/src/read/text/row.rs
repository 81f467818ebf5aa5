//! One row of a table, split into fields.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cursor::Cursor;
use super::margin::{is_space, trim};
use crate::Error;
use crate::error::span_of;
use crate::read::input::Input;
use crate::read::input::line::{Line, blame, decoded};
use crate::read::record::{Id, Record};

/// The most bytes in a row that spans lines.
const MAX_SPANNING: usize = 1 << 20;

/// What parts the fields of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    /// A comma, a semicolon or a tab, with CSV's quoting.
    Delimiter(u8),
    /// The bars of a Markdown table.
    Bars,
    /// Columns that are flush right, as pandas prints them: the character at which each ends.
    /// Where the header is indented, the first field is the row's label.
    Aligned(Vec<usize>),
}

impl Separator {
    /// A tab comes before a semicolon and that before a comma, since each is data under the former.
    pub(crate) const DELIMITERS: [Self; 3] =
        [Self::Delimiter(b'\t'), Self::Delimiter(b';'), Self::Delimiter(b',')];

    /// A label, and then a column for each word of `header`.
    pub(crate) fn under(header: &str) -> Self {
        Self::Aligned([vec![0], word_ends(header)].concat())
    }

    /// The columns of a printed table with this `header` and this `first` row.
    pub(crate) fn aligned(header: &str, first: &str) -> Option<Self> {
        let (mut columns, cells) = (word_ends(header), word_ends(first));
        (columns.last()? == cells.last()?).then_some(())?;
        // A name of several words ends where its cells do.
        columns.retain(|end| cells.binary_search(end).is_ok());
        let indent = header.chars().take_while(|&c| c == ' ').count();
        let has_label =
            !first.starts_with(' ') && cells[0] < indent && !first.starts_with(['[', '(']);
        columns.splice(..0, has_label.then_some(0));
        Some(Self::Aligned(columns))
    }
}

/// The character at which each word of `text` ends, counted from 1.
fn word_ends(text: &str) -> Vec<usize> {
    let pairs = text.chars().zip(text.chars().skip(1).chain([' '])).zip(1..);
    pairs.filter(|&((c, next), _)| c != ' ' && next == ' ').map(|(_, end)| end).collect()
}

/// A row's text and its fields. The memory is reused from row to row.
#[derive(Debug)]
pub(crate) struct Row {
    separator: Separator,
    /// Built for the first field in quotes, since that takes longer than most rows.
    parser: Option<Box<csv_core::Reader>>,
    number: u64,
    text: String,
    /// The fields without their quotes, end to end.
    unquoted: Vec<u8>,
    /// Where each field is in `text` and in `unquoted`.
    fields: Vec<(Range<usize>, Range<usize>)>,
}

/// A quote that does not end its field.
struct BadQuote {
    at: usize,
    is_open: bool,
}

impl Row {
    pub(crate) fn new(separator: Separator) -> Self {
        Self {
            separator,
            parser: None,
            number: 0,
            text: String::new(),
            unquoted: Vec::new(),
            fields: Vec::new(),
        }
    }

    /// Splits `line`, or the lines from it on where a quoted field spans them.
    pub(crate) fn split(&mut self, line: Line<'_>) -> Result<(), Error> {
        self.split_first(line.text, line.number)
            .map(drop)
            .map_err(|quote| quote.error(line.text, line.number))
    }

    /// Consumes and splits the next row. A bad quote costs only the line that it is on.
    /// `Ok(None)` is the end of the input, and the outer error is one of reading.
    pub(crate) fn read(
        &mut self,
        input: &mut Input<'_>,
    ) -> Result<Option<Result<(), Error>>, Error> {
        while !input.peek()?.is_empty() {
            let number = input.line_number();
            match self.split_first(input.window(), number) {
                Ok(length) => {
                    input.advance(length);
                    return Ok(Some(Ok(())));
                }
                Err(quote)
                    if quote.is_open
                        && input.window().len() < MAX_SPANNING
                        && input.extend()? => {}
                Err(quote) => {
                    let error = quote.error(input.window(), number);
                    return input.next_line().map(|_| Some(Err(error)));
                }
            }
        }
        Ok(None)
    }

    /// The row as it is written.
    pub(crate) fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    pub(crate) fn separator(&self) -> &Separator {
        &self.separator
    }

    pub(crate) fn len(&self) -> usize {
        self.fields.len()
    }

    /// The number of fields up to the last one that holds something.
    pub(crate) fn width(&self) -> usize {
        (0..self.len()).rfind(|&index| !self.get(index).is_empty()).map_or(0, |last| last + 1)
    }

    /// The field at `index` without the space around it: empty if the row is shorter.
    pub(crate) fn get(&self, index: usize) -> &str {
        let bytes = self.fields.get(index).map(|(_, unquoted)| &self.unquoted[unquoted.clone()]);
        trim(bytes.and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default())
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Whether this is the `|---|---|` under the header of a Markdown table.
    pub(crate) fn is_rule(&self) -> bool {
        let is_dashes = |field: &str| {
            field.contains('-') && field.len() > 1 && field.chars().all(|c| matches!(c, '-' | ':'))
        };
        self.separator == Separator::Bars && self.fields().all(is_dashes)
    }

    /// `error`, pointing at the field at `index`, or at the row if it has none.
    pub(crate) fn blame(&self, index: usize, error: Error) -> Error {
        let written =
            self.fields.get(index).map_or(0..self.text.len(), |(written, _)| written.clone());
        blame(&self.text, self.number, &self.text[written], error)
    }

    /// The record of this row, with the id in the field at `id`. An error points at the row.
    pub(crate) fn record<Puzzle>(
        &self,
        id: Option<usize>,
        puzzle: Result<Puzzle, Error>,
    ) -> Record<Puzzle> {
        let id = id.map(|index| self.get(index)).filter(|id| !id.is_empty());
        let puzzle =
            id.map_or(Ok(""), decoded).and(puzzle).map_err(|error| self.blame(usize::MAX, error));
        Record { id: id.map(Id::bare), ..Record::new(self.number, puzzle) }
    }

    /// Splits the first row of `text`, and returns its length with its line end.
    fn split_first(&mut self, text: &str, number: u64) -> Result<usize, BadQuote> {
        let mut cursor = Cursor::new(text, number);
        let line = cursor.rest_of_line();
        self.number = number;
        self.fields.clear();
        self.unquoted.clear();
        let mut keep = |field: &str| {
            let start = self.unquoted.len();
            self.unquoted.extend(field.as_bytes());
            self.fields
                .push((span_of(field, text).unwrap_or_default(), start..self.unquoted.len()));
        };
        match &self.separator {
            Separator::Bars => {
                let inside = trim(line).strip_prefix('|').unwrap_or(line);
                inside.strip_suffix('|').unwrap_or(inside).split('|').for_each(keep);
            }
            Separator::Aligned(ends) => aligned_fields(line, ends).into_iter().for_each(&mut keep),
            &Separator::Delimiter(delimiter) => {
                while self.delimited_field(&mut cursor, delimiter)? {}
            }
        }
        let length = cursor.offset() + cursor.take_line().len();
        text[..length].clone_into(&mut self.text);
        Ok(cursor.offset())
    }

    /// Takes a field, and the delimiter after it if there is one.
    fn delimited_field(
        &mut self,
        cursor: &mut Cursor<'_>,
        delimiter: u8,
    ) -> Result<bool, BadQuote> {
        cursor.take_while(|c| is_space(c) && !matches!(c, '\t' | '\r' | '\n'));
        let (at, start) = (cursor.offset(), self.unquoted.len());
        if cursor.peek() == Some('"') {
            self.quoted_field(cursor, delimiter)?;
        } else {
            let rest = cursor.rest().as_bytes();
            let length = memchr::memchr3(delimiter, b'\r', b'\n', rest).unwrap_or(rest.len());
            self.unquoted.extend(cursor.take(length).as_bytes());
        }
        self.fields.push((at..cursor.offset(), start..self.unquoted.len()));
        Ok(cursor.peek() == Some(delimiter.into()) && !cursor.take(1).is_empty())
    }

    fn quoted_field(&mut self, cursor: &mut Cursor<'_>, delimiter: u8) -> Result<(), BadQuote> {
        let (at, rest, start) = (cursor.offset(), cursor.rest(), self.unquoted.len());
        let build = || Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        let parser = self.parser.get_or_insert_with(build);
        let (mut read, mut result) = (0, ReadFieldResult::OutputFull);
        parser.reset();
        while result == ReadFieldResult::OutputFull {
            let filled = self.unquoted.len();
            self.unquoted.resize(filled + (filled - start).max(128), 0);
            let (progress, taken, written) =
                parser.read_field(&rest.as_bytes()[read..], &mut self.unquoted[filled..]);
            self.unquoted.truncate(filled + written);
            (read, result) = (read + taken, progress);
        }
        let has_end = matches!(result, ReadFieldResult::Field { .. })
            && rest[..read].ends_with([char::from(delimiter), '\r', '\n']);
        let written = cursor.take(read - usize::from(has_end));
        let is_closed =
            trim(written).ends_with('"') && written.matches('"').count().is_multiple_of(2);
        if is_closed { Ok(()) } else { Err(BadQuote { at, is_open: !has_end }) }
    }
}

impl BadQuote {
    fn error(&self, text: &str, number: u64) -> Error {
        blame(
            text,
            number,
            &text[self.at..=self.at],
            Error::new("this quote is not closed at the end of its field"),
        )
    }
}

/// The fields of `line` under columns that end at `ends`. A line that does not keep to them is one field.
fn aligned_fields<'a>(line: &'a str, ends: &[usize]) -> Vec<&'a str> {
    let (mut fields, mut cursor, mut column) = (Vec::new(), Cursor::new(line, 1), 0);
    for &end in ends {
        // A label is flush left, and runs to the first space.
        let mut left = column..end;
        let field = cursor.take_while(|c| if end == 0 { c != ' ' } else { left.next().is_some() });
        column += field.chars().count();
        if cursor.peek().is_some_and(|next| next != ' ')
            || (end > 0 && field.ends_with(' ') && !trim(field).is_empty())
        {
            return vec![line];
        }
        fields.push(field);
    }
    fields.push(cursor.rest());
    fields.pop_if(|rest| trim(rest).is_empty());
    fields
}
