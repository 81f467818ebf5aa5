//! Locks as a table with a case per row.

use super::pasted::{DEADENDS, SLOTS, START, TARGET, WITH_TARGET};
use super::{ReadOptions, codes};
use crate::Error;
use crate::error::quote;
use crate::input::paste::Argument;
use crate::input::table::{self, Row};
use crate::input::{Id, Input, Line, Record, nearest};
use crate::lock::Lock;

/// Lines of titles and comments that may stand above a table.
const PREAMBLE: usize = 50;

/// A table whose header, if it has one, has been read.
#[derive(Debug)]
pub(super) struct Table {
    row: Row,
    /// The column of each argument.
    columns: [Option<usize>; 4],
    id: Option<usize>,
    /// The fields of the header, empty ones at its end left out.
    header: Vec<String>,
    width: usize,
    /// The most wheels of any row so far.
    wheels: usize,
}

/// Whether a line near the start names both needed columns.
pub(super) fn has_full_header(text: &str) -> bool {
    find_header(text).is_some_and(|(_, row)| {
        [DEADENDS, TARGET].iter().all(|&index| column(&row, index).is_some())
    })
}

/// Whether `text` starts like a table of locks, with or without a header.
pub(super) fn is_table(text: &str) -> bool {
    find_header(text).or_else(|| first_row(text)).is_some()
}

impl Table {
    /// Consumes everything above the first case.
    pub(super) fn open(input: &mut Input<'_>, arguments: &[Argument]) -> Result<Self, Error> {
        let text = input.peek()?;
        let first_codes = first_codes(text);
        let (table, first_case, notes) = if let Some((line, row)) = find_header(text) {
            let table = Self::with_header(line, row, arguments)?;
            let above = first_codes.filter(|&number| number < line.number).map(|number| {
                format!(
                    "line {number} looks like data, but stands above the header and was ignored"
                )
            });
            let notes = table.misspelt_columns().chain(above).collect();
            (table, line.number + 1, notes)
        } else {
            let (line, row) =
                first_row(text).ok_or_else(|| needs_header("the input has no table of locks"))?;
            let table = Self::without_header(text, line, row)?;
            let is_reversed = table.columns[TARGET] == Some(0);
            let order = if is_reversed { "target, deadends" } else { "deadends, target" };
            let note = format!("the table has no header, so its columns were read as {order}");
            (table, first_codes.unwrap_or(line.number).min(line.number), vec![note])
        };
        notes.into_iter().for_each(|note| input.note(note));
        while input.line_number() < first_case && input.next_line()?.is_some() {}
        Ok(table)
    }

    fn with_header(line: Line<'_>, row: Row, arguments: &[Argument]) -> Result<Self, Error> {
        let columns = [DEADENDS, TARGET, START, SLOTS].map(|index| column(&row, index));
        for (argument, column) in arguments.iter().zip(columns) {
            let name = argument.names[0];
            let error = match row.fields().filter(|field| argument.is_named(field)).count() {
                0 if argument.needed => Error::new(format!("the table has no `{name}` column")),
                0 | 1 => continue,
                _ => Error::new(format!("the table has more than one `{name}` column")),
            };
            let slip = nearest(name, row.fields()).filter(|_| column.is_none());
            let help = slip.map_or(format!("keep one column named `{name}`"), |slip| {
                format!("rename {} to `{name}`", quote(slip))
            });
            return Err(line.blame(line.text, error.with_help(help)));
        }
        let id = row.fields().position(|field| field.eq_ignore_ascii_case("id"));
        let header: Vec<_> = row.fields().take(filled_width(&row)).map(str::to_owned).collect();
        Ok(Self { row, columns, id, width: header.len(), header, wheels: codes::USUAL_WHEELS })
    }

    /// A note for each column that looks meant for an optional argument.
    fn misspelt_columns(&self) -> impl Iterator<Item = String> {
        let absent = [START, SLOTS].into_iter().filter(|&index| self.columns[index].is_none());
        absent.filter_map(|index| {
            let name = WITH_TARGET[index].names[0];
            let slip = nearest(name, self.header.iter().map(String::as_str))?;
            Some(format!("the column {} was ignored; did you mean `{name}`?", quote(slip)))
        })
    }

    /// Two columns, in LeetCode's order unless only the second ever holds a list.
    fn without_header(text: &str, first: Line<'_>, mut row: Row) -> Result<Self, Error> {
        if filled_width(&row) > 2 {
            let error = needs_header("the table has no header to say which column is which");
            return Err(first.blame(first.text, error));
        }
        let mut holds_list = [false; 2];
        for line in Line::split(text, 1).filter(|line| line.number >= first.number) {
            if row.split(line.text) && row.len() >= 2 && !row.is_blank() {
                for (holds_list, field) in holds_list.iter_mut().zip(row.fields()) {
                    *holds_list |= codes::split(field).count() != 1;
                }
            }
        }
        let target = usize::from(holds_list != [false, true]);
        let columns = [Some(1 - target), Some(target), None, None];
        Ok(Self {
            row,
            columns,
            id: None,
            header: Vec::new(),
            width: 2,
            wheels: codes::USUAL_WHEELS,
        })
    }

    pub(super) fn next(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Option<Record<Lock>> {
        loop {
            let (number, text) = match self.row.read(input) {
                Ok(row) => row?,
                Err(error) => return Some(Record::failed(error)),
            };
            let line = Line { number, text: &text };
            let repeats_header =
                !self.header.is_empty() && self.row.fields().take(self.width).eq(&self.header);
            // Ids such as `#1` make every row look like a comment.
            if line.is_comment() && self.row.len() >= self.width && self.lock(options).is_ok() {
                input.note(format!("line {number} looks like a case, but was taken for a comment"));
            }
            if self.row.is_blank() || line.is_comment() || line.is_fence() || repeats_header {
                continue;
            }
            let lock = self.lock(options).map_err(|error| line.blame(&text, error));
            self.wheels = self.wheels.max(lock.as_ref().map_or(0, |lock| lock.wheels().count()));
            let id =
                self.id.and_then(|at| self.row.get(at)).filter(|id| !id.is_empty()).map(Id::bare);
            return Some(Record { id, ..Record::new(number, lock) });
        }
    }

    fn lock(&self, options: &ReadOptions) -> Result<Lock, Error> {
        let (fields, width) = (filled_width(&self.row), self.width);
        if fields > width {
            let message = format!("this row has {fields} fields, and the table has {width}");
            let help = "put a list of deadends in double quotes, or spaces between its codes";
            return Err(Error::new(message).with_help(help));
        }
        let field =
            |index: usize| self.columns[index].and_then(|at| self.row.get(at)).unwrap_or_default();
        let code = |index| {
            Some(field(index).trim_matches(['=', '"', '\''])).filter(|code| !code.is_empty())
        };
        let deadends = || codes::split(field(DEADENDS));
        let start = options.start.as_deref().or(code(START));
        let slots = if options.slots.is_empty() {
            codes::slots(field(SLOTS))?
        } else {
            options.slots.clone()
        };
        let target = match code(TARGET) {
            Some(target) => target,
            None if options.target_is_optional => {
                &codes::stand_in(start, &slots, deadends().next())
            }
            None => return Err(Error::new("this row has no `target`")),
        };
        // The row's own start may have lost its zeros too, so it does not show the number of wheels.
        let known = codes::known_wheels(options.start.as_deref(), &slots);
        codes::check_zeros(deadends().chain([target]).chain(code(START)), known, self.wheels)?;
        Lock::parse_with(deadends(), target, start, &slots)
    }
}

fn needs_header(fault: &str) -> Error {
    Error::new(fault).with_help("add a first line such as `deadends,target`")
}

/// The first line that names a needed column.
fn find_header(text: &str) -> Option<(Line<'_>, Row)> {
    let names_column = |row: &Row| column(row, DEADENDS).or(column(row, TARGET)).is_some();
    // A column may be called `time (ms)`, but `f(self, deadends, target)` is code.
    let is_name = |field: &str| {
        field.contains('(') == field.contains(')') && !field.contains(['[', '{', '=', ':'])
    };
    rows(text).find(|(_, row)| row.fields().all(is_name) && names_column(row))
}

fn is_code(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_alphanumeric()) && word.contains(|c: char| c.is_ascii_digit())
}

/// The number of the first line that lists codes, even if it is cut short or its quote is open.
fn first_codes(text: &str) -> Option<u64> {
    let lists_codes = |line: &Line<'_>| {
        let mut words = codes::split(line.text);
        words.clone().all(is_code) && words.any(|code| code.len() >= codes::USUAL_WHEELS)
    };
    Line::split(text, 1).find(lists_codes).map(|line| line.number)
}

/// The first line whose fields hold nothing but codes.
fn first_row(text: &str) -> Option<(Line<'_>, Row)> {
    rows(text).find(|(_, row)| !row.is_blank() && row.fields().flat_map(codes::split).all(is_code))
}

fn rows(text: &str) -> impl Iterator<Item = (Line<'_>, Row)> {
    let lines = Line::split(text, 1).filter(|line| !line.is_blank() && !line.is_comment());
    lines.take(PREAMBLE).filter_map(|line| {
        let mut row = Row::new(table::delimiter(line.text)?);
        row.split(line.text).then_some((line, row))
    })
}

fn column(row: &Row, argument: usize) -> Option<usize> {
    row.fields().position(|field| WITH_TARGET[argument].is_named(field))
}

fn filled_width(row: &Row) -> usize {
    (0..row.len())
        .rfind(|&at| row.get(at).is_some_and(|field| !field.is_empty()))
        .map_or(0, |last| last + 1)
}
