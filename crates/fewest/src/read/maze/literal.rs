//! A maze as one value: a list of rows, a string, a flat list, or a frame that pandas wrote.

use super::alphabet::Alphabet;
use super::layout::Layout;
use super::sheet::{Separator, Sheet};
use crate::Error;
use crate::error::quote;
use crate::read::text::frame::Frame;
use crate::read::text::literal::{Kind, Value};

pub(super) const COMMAS: Separator = Separator::Delimiter(b',');

/// The rows of `maze`, which starts on `line`. An error has no place yet but its line.
pub(super) fn sheet(maze: Value<'_>, line: u64, alphabet: &Alphabet) -> Result<Sheet, Error> {
    if let Some(text) = maze.text() {
        return sheet_of_text(&text, line, alphabet);
    }
    let (mut sheet, mut lines) = (Sheet::new(COMMAS), Lines { rest: maze.raw(), line });
    let first = maze.items().next();
    if let Some(frame) = Frame::of(maze) {
        check_order(&frame.columns).and_then(|()| check_order(&frame.index))?;
        frame.rows.iter().try_for_each(|row| push_items(&mut sheet, row.iter().copied(), line))?;
    } else if first.is_some_and(|cell| cell.kind() == Kind::Word) && maze.items().nth(1).is_some() {
        return push_list(&mut sheet, maze, line).map(|()| sheet);
    } else if let Some(first) = first.filter(|row| row.kind() != Kind::Word) {
        let text = first.text();
        sheet.separator = text.map_or(COMMAS, |row| Separator::of(&row, alphabet));
        for row in maze.items() {
            let (line, keys) = (lines.of(row), |row| Value::entries(row).map(|(key, _)| key));
            match row.text() {
                _ if row.kind() != first.kind() || !keys(row).eq(keys(first)) => {
                    let error =
                        Error::new(format!("{} is not a row like the first", quote(row.raw())));
                    return Err(error.on_line(line));
                }
                Some(text) => push_text(&mut sheet, text.trim_end_matches(['\r', '\n']), line)?,
                None if row.is_list() => push_list(&mut sheet, row, line)?,
                None => push_items(&mut sheet, row.entries().map(|(_, cell)| cell), line)?,
            }
        }
        check_order(&first.entries().map(|(key, _)| key).collect::<Vec<_>>())?;
    }
    bounded(sheet)
}

/// `sheet`, whose rows were the items of a list.
pub(super) fn bounded(mut sheet: Sheet) -> Result<Sheet, Error> {
    (sheet.is_bounded, sheet.has_known_height) = (true, true);
    if sheet.rows.is_empty() {
        return Err(Error::new("the maze has no rows").with_help("write it as a list of rows"));
    }
    if sheet.is_separated() {
        Layout::whole(&sheet).check_rectangle()?;
    }
    Ok(sheet)
}

/// The lines of a string, without empty ones at its ends.
pub(super) fn sheet_of_text(text: &str, line: u64, alphabet: &Alphabet) -> Result<Sheet, Error> {
    let text = text.trim_matches(['\r', '\n']);
    let mut sheet = Sheet::new(Separator::of(text.lines().next().unwrap_or_default(), alphabet));
    // The last line of a long string is often the indentation of its closing quotes.
    let is_indentation =
        |row: &&str| row.trim().is_empty() && text.lines().next().map(str::len) != Some(row.len());
    let mut rows = text.lines();
    let last = rows.next_back().filter(|row| !is_indentation(row));
    rows.chain(last).try_for_each(|row| push_text(&mut sheet, row, line)).map(|()| sheet)
}

pub(super) fn push_text(sheet: &mut Sheet, row: &str, line: u64) -> Result<(), Error> {
    sheet.push_cells(row).map_err(|error| error.on_line(line))?;
    sheet.end_row(line)
}

pub(super) fn push_list(sheet: &mut Sheet, row: Value<'_>, line: u64) -> Result<(), Error> {
    let inside = row.raw().get(1..row.raw().len() - 1).unwrap_or_default();
    if is_plain(inside) {
        push_text(sheet, inside, line)
    } else {
        push_items(sheet, row.items(), line)
    }
}

/// Whether the inside of a list is only digits with commas between, which need no scanner.
pub(super) fn is_plain(inside: &str) -> bool {
    let fits = |byte: u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ');
    inside.bytes().fold(true, |all, byte| all & fits(byte))
        && inside.contains(',')
        && !inside.trim_end().ends_with(',')
}

fn push_items<'a>(
    sheet: &mut Sheet,
    mut cells: impl Iterator<Item = Value<'a>>,
    line: u64,
) -> Result<(), Error> {
    let nested = || Error::new("a cell cannot be a list").with_help("write one maze on each line");
    let pushed = cells.try_for_each(|cell| sheet.push_word(cell.text().ok_or_else(nested)?.trim()));
    pushed.map_err(|error| error.on_line(line)).and_then(|()| sheet.end_row(line))
}

/// Refuses numbered rows or columns that are out of order, as keys that were sorted as text are.
fn check_order(labels: &[Value<'_>]) -> Result<(), Error> {
    let numbers: Option<Vec<u64>> = labels.iter().map(|label| label.text()?.parse().ok()).collect();
    match numbers.is_none_or(|numbers| numbers.is_sorted()) {
        true => Ok(()),
        false => {
            Err(Error::new("the frame's rows or columns are not in the order of their numbers"))
        }
    }
}

/// The lines of a value's items, asked for in order.
pub(super) struct Lines<'a> {
    pub(super) rest: &'a str,
    pub(super) line: u64,
}

impl Lines<'_> {
    pub(super) fn of(&mut self, item: Value<'_>) -> u64 {
        let (passed, rest) =
            self.rest.split_at(item.raw().as_ptr().addr() - self.rest.as_ptr().addr());
        self.line += memchr::memchr_iter(b'\n', passed.as_bytes()).count() as u64;
        self.rest = rest;
        self.line
    }
}
