//! Rows of a spreadsheet saved as text: commas, semicolons or tabs, with CSV quoting.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::{Input, Line};
use crate::Error;

/// The most lines that a quoted field may span.
const MAX_QUOTED_LINES: usize = 10_000;
/// The fields that a row has room for at first.
const FIRST_FIELDS: usize = 16;

/// The delimiter of `line`, going by what stands outside quotes and brackets.
///
/// A tab wins over a semicolon and that over a comma, since each appears as data under the former.
pub(crate) fn delimiter(line: &str) -> Option<u8> {
    let (mut quoted, mut depth) = (false, 0_usize);
    let mut found = [(b'\t', false), (b';', false), (b',', false)];
    for byte in line.bytes() {
        match byte {
            b'"' => quoted = !quoted,
            b'[' if !quoted => depth += 1,
            b']' if !quoted => depth = depth.saturating_sub(1),
            _ if !quoted && depth == 0 => {
                found.iter_mut().for_each(|(delimiter, seen)| *seen |= *delimiter == byte)
            }
            _ => {}
        }
    }
    found.into_iter().find_map(|(delimiter, seen)| seen.then_some(delimiter))
}

/// Whether `line` is the `sep=;` that Excel writes above a table.
pub(crate) fn is_separator_hint(line: Line<'_>) -> bool {
    line.text.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() == 1)
}

/// One row at a time, split into fields. Its memory is reused from row to row.
#[derive(Debug)]
pub(crate) struct Row {
    parser: csv_core::Reader,
    /// The fields without their quotes, end to end.
    fields: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
}

impl Row {
    pub(crate) fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            fields: Vec::new(),
            ends: Vec::new(),
            count: 0,
        }
    }

    /// Splits `text`. False if it ends inside quotes.
    pub(crate) fn split(&mut self, text: &str) -> bool {
        self.fields.resize(text.len() + 1, 0);
        self.parser.reset();
        let (mut written, mut result) = (0, ReadRecordResult::InputEmpty);
        self.count = 0;
        for mut part in [text.as_bytes(), b"\n"] {
            while !part.is_empty() {
                if self.ends.len() == self.count {
                    self.ends.resize(2 * self.count + FIRST_FIELDS, 0);
                }
                let (fields, ends) = (&mut self.fields[written..], &mut self.ends[self.count..]);
                let (progress, read, bytes, ended) = self.parser.read_record(part, fields, ends);
                (result, part) = (progress, &part[read..]);
                written += bytes;
                self.count += ended;
            }
        }
        result == ReadRecordResult::Record || text.is_empty()
    }

    /// Consumes and splits the next row, which spans lines where a quoted field does. Returns its
    /// first line and its text. An unclosed quote costs only the line that it is on.
    pub(crate) fn read(&mut self, input: &mut Input<'_>) -> Result<Option<(u64, String)>, Error> {
        let Some(line) = input.next_line()? else { return Ok(None) };
        let (number, mut text) = (line.number, line.text.to_owned());
        if self.split(&text) {
            return Ok(Some((number, text)));
        }
        let unclosed = Error::new("a quoted field is not closed").at(&text, number, &text);
        let window = input.peek()?;
        if quote_end(window).is_none() && window.lines().nth(MAX_QUOTED_LINES).is_none() {
            input.extend()?;
        }
        let length = quote_end(input.window()).ok_or_else(|| unclosed.clone())?;
        text = format!("{text}\n{}", input.window()[..length].trim_end());
        if !self.split(&text) {
            return Err(unclosed);
        }
        input.advance(length);
        Ok(Some((number, text)))
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    /// The field at `index`, without surrounding spaces.
    pub(crate) fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends[..self.count].get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.fields[start..end]).ok().map(str::trim)
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.count).filter_map(|index| self.get(index))
    }

    /// Whether every field is empty, as in the rows that a spreadsheet leaves under a table.
    pub(crate) fn is_blank(&self) -> bool {
        self.fields().all(str::is_empty)
    }
}

/// The length of `text` through the line that closes a quote which was open before it.
fn quote_end(text: &str) -> Option<usize> {
    let mut end = 0;
    text.split_inclusive('\n').take(MAX_QUOTED_LINES).find_map(|line| {
        end += line.len();
        (line.matches('"').count() % 2 == 1).then_some(end)
    })
}
