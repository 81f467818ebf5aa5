//! A table under a header: CSV, Markdown, or a frame as pandas prints it.

use super::margin::trim;
use super::paste::{Argument, Role};
use super::row::{Row, Separator};
use super::spelling::is_same;
use crate::Error;
use crate::error::quote;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::LABELS;

/// Lines of titles that may stand above a header.
const MAX_TITLES: usize = 50;

/// A table whose header, if it has one, has been read.
#[derive(Debug)]
pub(crate) struct Table {
    row: Row,
    /// The fields of the header, without empty ones at its end.
    header: Vec<String>,
    width: usize,
    has_rows: bool,
}

impl Table {
    /// Consumes `input` through the first line that `is_header` under some separator.
    /// Above it may stand comments and titles, but no line that `is_data`.
    pub(crate) fn under_header(
        input: &mut Input<'_>,
        is_header: impl Fn(&Row) -> bool,
        is_data: impl Fn(Line<'_>) -> bool,
    ) -> Result<Option<Self>, Error> {
        let number = input.line_number();
        let mut lines =
            Line::split(input.peek()?, number).filter(|line| !line.is_blank()).peekable();
        let (mut titles, mut found, mut spare) = (0..MAX_TITLES, None, None::<Row>);
        while let Some(line) = lines.next().filter(|_| found.is_none()) {
            let aligned = lines.peek().and_then(|next| Separator::aligned(line.text, next.text));
            found = separators(line).chain(aligned).find_map(|separator| {
                // A new row for each line would build a parser of quotes for each.
                let used = spare.take_if(|row| *row.separator() == separator);
                let mut row = used.unwrap_or_else(|| Row::new(separator));
                if row.split(line).is_ok() && !is_remark(line) && is_header(&row) {
                    return Some(row);
                }
                spare.get_or_insert(row);
                None
            });
            if found.is_none() && !line.is_comment() && (is_data(line) || titles.next().is_none()) {
                return Ok(None);
            }
        }
        drop(lines);
        let Some(row) = found else { return Ok(None) };
        while input.line_number() <= row.line().number && input.next_line()?.is_some() {}
        let header: Vec<_> = row.fields().take(row.width()).map(str::to_owned).collect();
        Ok(Some(Self { row, width: header.len(), header, has_rows: false }))
    }

    /// A table of `width` columns whose first row is next.
    pub(crate) fn without_header(separator: Separator, width: usize) -> Self {
        Self { row: Row::new(separator), header: Vec::new(), width, has_rows: false }
    }

    pub(crate) fn header(&self) -> &[String] {
        &self.header
    }

    /// The column that is called `name`.
    pub(crate) fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|field| is_same(field, name))
    }

    /// The column that labels the rows, if one does.
    pub(crate) fn label_column(&self) -> Option<usize> {
        LABELS.iter().find_map(|name| self.column(name))
    }

    /// The column of each of `arguments`, before any row is read. It is an error if one has
    /// several, or has none and is needed or seems to be misspelt.
    pub(crate) fn columns(&self, arguments: &[Argument]) -> Result<Vec<Option<usize>>, Error> {
        let column = |argument: &Argument| {
            let name = argument.names[0];
            let mut named = (0..self.width).filter(|&index| argument.is_named(&self.header[index]));
            let is_free = |field: &str| !arguments.iter().any(|other| other.is_named(field));
            let slip =
                self.header.iter().position(|field| argument.is_misspelt(field) && is_free(field));
            let missing = Error::new(format!("the table has no `{name}` column"));
            let (at, error) = match (named.next(), named.next(), slip) {
                (_, Some(second), _) => {
                    (second, Error::new(format!("the table has more than one `{name}` column")))
                }
                (None, _, Some(slip)) => (
                    slip,
                    missing.with_help(format!("rename {} to `{name}`", quote(&self.header[slip]))),
                ),
                (None, ..) if argument.role == Role::Needed => (usize::MAX, missing),
                (only, ..) => return Ok(only),
            };
            Err(self.row.blame(at, error))
        };
        arguments.iter().map(column).collect()
    }

    /// The row that was read last, which at first is the header.
    pub(crate) fn row(&self) -> &Row {
        &self.row
    }

    /// The next row of data, or why it is none. The outer error is one of reading.
    ///
    /// Empty rows, fences, a repeated header and remarks are passed over. A line that starts like a
    /// comment is a row if it has the table's fields.
    pub(crate) fn next_row(
        &mut self,
        input: &mut Input<'_>,
    ) -> Result<Option<Result<&Row, Error>>, Error> {
        while let Some(split) = self.row.read(input)? {
            if let Err(error) = split {
                return Ok(Some(Err(error)));
            }
            let (row, line) = (&self.row, self.row.line());
            let width = row.width();
            let is_comment = line.is_comment() && (is_remark(line) || row.len() < self.width);
            let is_header = !self.header.is_empty() && row.fields().take(width).eq(&self.header);
            let is_rule = !self.has_rows && row.is_rule();
            if width == 0 || is_comment || is_header || is_rule || line.is_fence() || is_shape(line)
            {
                continue;
            }
            self.has_rows = true;
            return Ok(Some(self.check(width).map(|()| &self.row)));
        }
        Ok(None)
    }

    fn check(&self, width: usize) -> Result<(), Error> {
        let row = &self.row;
        if width > self.width {
            let error = Error::new(format!(
                "this row has {width} fields, and the table has {} columns",
                self.width
            ));
            return Err(row.blame(
                self.width,
                error.with_help("put a field with a separator in it in double quotes"),
            ));
        }
        if !matches!(row.separator(), Separator::Aligned(_)) {
            return Ok(());
        }
        if row.len() < self.width {
            return Err(row.blame(0, Error::new("this row does not line up with the header")));
        }
        let is_shortened = |field: &str| {
            field == ".." || field.ends_with("...") && !field.trim_end_matches('.').contains('.')
        };
        row.fields().position(is_shortened).map_or(Ok(()), |index| {
            let error = Error::new("pandas left out part of this table");
            Err(row.blame(index, error.with_help("save it with `to_csv`, or print `to_string()`")))
        })
    }
}

/// The separators that `line` may be a row under: those that it has, or any for one field.
pub(crate) fn separators(line: Line<'_>) -> impl Iterator<Item = Separator> {
    let has = move |separator: &Separator| match *separator {
        Separator::Delimiter(byte) => line.text.as_bytes().contains(&byte),
        _ => line.text.contains('|'),
    };
    let found: Vec<_> =
        Separator::DELIMITERS.into_iter().chain([Separator::Bars]).filter(has).collect();
    let for_one_field = found.is_empty().then_some(Separator::Delimiter(b','));
    found.into_iter().chain(for_one_field)
}

/// A comment with a space after its mark, which no field starts with.
fn is_remark(line: Line<'_>) -> bool {
    let text = trim(line.text);
    line.is_comment() && text.trim_start_matches(['#', '/']).starts_with(' ')
}

/// The `[3 rows x 2 columns]` that pandas prints under a table.
fn is_shape(line: Line<'_>) -> bool {
    line.text.starts_with('[') && line.text.ends_with(" columns]") && line.text.contains(" rows x ")
}
