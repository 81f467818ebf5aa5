//! A maze as one value: a list of rows, a string, a flat list, or a frame that pandas wrote.

use super::alphabet::Alphabet;
use super::delimiter::{COMMAS, Delimiter};
use super::sheet::Sheet;
use crate::Error;
use crate::error::{quote, span_of};
use crate::read::input::line::Line;
use crate::read::text::frame::Frame;
use crate::read::text::literal::{Kind, Value};

/// The rows of `maze`, which starts on `line`.
pub(super) fn sheet<'a>(
    maze: Value<'_>,
    line: u64,
    alphabet: &'a Alphabet,
) -> Result<Sheet<'a>, Error> {
    if let Some(text) = maze.text() {
        return sheet_of_text(&text, line, alphabet);
    }
    let first = maze.items().next();
    let delimiter = first.filter(|it| it.kind() == Kind::Quoted).and_then(Value::text);
    let mut sheet =
        Sheet::new(delimiter.map_or(COMMAS, |row| Delimiter::of(&row, alphabet)), alphabet);
    if let Some(frame) = Frame::of(maze) {
        check_order(frame.columns.into_iter()).and(check_order(frame.index.into_iter()))?;
        frame.rows.into_iter().try_for_each(|row| push_items(&mut sheet, row.into_iter(), line))?;
    } else if first.is_some_and(|cell| cell.kind() == Kind::Word) && maze.items().nth(1).is_some() {
        return push_list(&mut sheet, maze, line).map(|()| sheet);
    } else if let Some(first) = first.filter(|row| row.kind() != Kind::Word) {
        let keys = |row| Value::entries(row).map(|(key, _)| key);
        for (row, line) in numbered_items(maze, line) {
            if row.kind() != first.kind() || (row.kind() == Kind::Map && !keys(row).eq(keys(first)))
            {
                return Err(Error::new(format!(
                    "{} is not a row like the first",
                    quote(row.raw())
                ))
                .on_line(line));
            }
            match row.text() {
                Some(text) => push_text(&mut sheet, text.trim_end_matches(['\r', '\n']), line)?,
                None if row.is_list() => push_list(&mut sheet, row, line)?,
                None => push_items(&mut sheet, row.entries().map(|(_, cell)| cell), line)?,
            }
        }
        check_order(keys(first))?;
    } else {
        return Err(Error::new("the maze has no rows").with_help("write it as a list of rows"));
    }
    (sheet.is_bounded, sheet.is_flat) = (true, Some(false));
    Ok(sheet)
}

/// The lines of a string, without empty ones at its ends.
pub(super) fn sheet_of_text<'a>(
    text: &str,
    line: u64,
    alphabet: &'a Alphabet,
) -> Result<Sheet<'a>, Error> {
    let mut rows: Vec<_> = text.trim_matches(['\r', '\n']).lines().collect();
    let first = rows.first().copied().unwrap_or_default();
    // The last line of a long string is often the indentation of its closing quotes.
    rows.pop_if(|last| last.trim().is_empty() && last.len() != first.len());
    let mut sheet = Sheet::new(Delimiter::of(first, alphabet), alphabet);
    rows.into_iter().try_for_each(|row| push_text(&mut sheet, row, line)).map(|()| sheet)
}

pub(super) fn push_text(sheet: &mut Sheet<'_>, text: &str, number: u64) -> Result<(), Error> {
    if sheet.push_like(Line { number, text })? {
        return Ok(());
    }
    sheet.push_cells(Line { number, text }, text).and_then(|()| sheet.end_row(number))
}

pub(super) fn push_list(sheet: &mut Sheet<'_>, row: Value<'_>, line: u64) -> Result<(), Error> {
    match row.raw().get(1..row.raw().len() - 1).filter(|inside| is_plain(inside)) {
        Some(inside) => push_text(sheet, inside, line),
        None => push_items(sheet, row.items(), line),
    }
}

/// Whether the inside of a list is only digits with commas between, which need no scanner.
pub(super) fn is_plain(inside: &str) -> bool {
    let fits = |byte: u8| byte.is_ascii_digit() | (byte == b',') | (byte == b' ');
    let is_digits = inside.bytes().fold(true, |all, byte| all & fits(byte));
    is_digits && inside.contains(',') && !inside.trim_end().ends_with(',')
}

fn push_items<'a>(
    sheet: &mut Sheet<'_>,
    mut cells: impl Iterator<Item = Value<'a>>,
    line: u64,
) -> Result<(), Error> {
    let nested = || Error::new("a cell cannot be a list").with_help("write one maze on each line");
    let pushed = cells.try_for_each(|cell| sheet.push_word(cell.text().ok_or_else(nested)?.trim()));
    pushed.map_err(|error| error.on_line(line)).and_then(|()| sheet.end_row(line))
}

/// Refuses numbered rows or columns that are out of order, as keys that were sorted as text are.
fn check_order<'a>(labels: impl Iterator<Item = Value<'a>>) -> Result<(), Error> {
    let numbers: Option<Vec<u64>> = labels.map(|label| label.text()?.parse().ok()).collect();
    let error = || Error::new("the frame's rows or columns are not in the order of their numbers");
    numbers.is_none_or(|numbers| numbers.is_sorted()).then_some(()).ok_or_else(error)
}

/// The items of a `list` that starts on `line`, each with the line on which it does.
pub(super) fn numbered_items(
    list: Value<'_>,
    mut line: u64,
) -> impl Iterator<Item = (Value<'_>, u64)> {
    let mut counted = if list.raw().contains('\n') { 0 } else { usize::MAX };
    list.items().map(move |item| {
        let start = span_of(item.raw(), list.raw()).unwrap_or_default().start;
        if let Some(passed) = list.raw().as_bytes().get(counted..start) {
            (line, counted) = (line + memchr::memchr_iter(b'\n', passed).count() as u64, start);
        }
        (item, line)
    })
}

pub(super) fn is_cell(value: Value<'_>) -> bool {
    value.items().take(3).map(Value::kind).eq([Kind::Word; 2])
}

/// What a cell is parsed from, whether it is written `[3, 14]`, `(3, 14)`, `"3,14"` or
/// `{"row": 3, "col": 14}`.
pub(super) fn cell_text(value: Value<'_>) -> String {
    let part = |names: [&str; 3]| names.into_iter().find_map(|name| value.get(name));
    let named = [["row", "r", "y"], ["col", "c", "x"]].into_iter().filter_map(part);
    let parts = value.items().take(3).chain(named).map(|part| part.text().unwrap_or_default());
    value.text().map_or_else(|| parts.collect::<Vec<_>>().join(","), Into::into)
}
