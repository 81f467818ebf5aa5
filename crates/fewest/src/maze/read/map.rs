//! Moving AI's `.map` files.
//!
//! A header gives the height and the width. `.`, `G` and `S` (swamp) are open, `@`, `O` and `T` are
//! walls, and `W` is water.

use super::legend::Role;
use super::plan::Plan;
use super::sheet::Sheet;
use super::split::{Separator, sample};
use super::{Format, ReadOptions};
use crate::Error;
use crate::error::quote;
use crate::input::{Input, Line, Record};
use crate::maze::Grid;

/// Lines in which a header is looked for, which leaves room for a title.
const HEADER_LINES: usize = 24;
const WATER: u8 = b'W';

/// Whether `head`, the start of an input, is a map's header.
pub(super) fn is_map(head: &str) -> bool {
    let has = |key| head.lines().take(HEADER_LINES).any(|line| entry(line, key).is_some());
    has("height") && has("width") && (has("type") || has("map"))
}

/// The value on `line`, if its first word is `key`.
fn entry<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let text = sample(line).trim();
    let (word, value) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    word.eq_ignore_ascii_case(key).then(|| value.trim())
}

/// The next map, or `None` at the end of the input.
pub(super) fn next(
    input: &mut Input<'_>,
    options: &ReadOptions,
) -> Result<Option<Record<Plan>>, Error> {
    let Some((line, rows, cols)) = header(input)? else { return Ok(None) };
    Grid::check_size(rows, cols).map_err(|error| error.on_line(line))?;
    let mut sheet = Sheet::default();
    while let Some(row) = input.peek_line()? {
        let text = row.text.trim();
        if sheet.rows.len() == rows && (text.len() != cols || text.contains(' ')) {
            break;
        }
        if !text.is_empty() {
            sheet.push_row(text, Separator::Nothing, row.number)?;
            let (index, found) = (sheet.rows.len() - 1, text.chars().count());
            if found != cols || index == rows {
                let message = if index == rows {
                    format!("the map has more rows than its height of {rows}")
                } else {
                    format!("row {index} has {found} cells, but the map's width is {cols}")
                };
                return Err(row.blame(text, Error::new(message)));
            }
        }
        input.next_line()?;
    }
    if sheet.rows.len() < rows {
        let error =
            Error::new(format!("the map ends after {} of its {rows} rows", sheet.rows.len()));
        return Err(error.on_line(input.line_number() - 1));
    }
    Ok(Some(Record::new(line, plan(sheet, options))))
}

/// Consumes a header, and returns its first line, the height and the width.
fn header(input: &mut Input<'_>) -> Result<Option<(u64, usize, usize)>, Error> {
    let (mut first_line, mut height, mut width) = (None, None, None);
    while let Some(line) = input.next_line()? {
        height = number(line, "height")?.or(height);
        width = number(line, "width")?.or(width);
        if height.or(width).is_some() || entry(line.text, "type").is_some() {
            first_line.get_or_insert(line.number);
        }
        if let (Some(first_line), Some(height), Some(width), Some("")) =
            (first_line, height, width, entry(line.text, "map"))
        {
            return Ok(Some((first_line, height, width)));
        }
    }
    first_line.map_or(Ok(None), |line| {
        let error = Error::new("the map's header is not complete").on_line(line);
        Err(error.with_help("it needs the lines `height ROWS`, `width COLUMNS` and `map`"))
    })
}

fn number(line: Line<'_>, key: &str) -> Result<Option<usize>, Error> {
    let parse = |value: &str| {
        value
            .parse()
            .map_err(|_| line.blame(value, Error::new(format!("{} is not a {key}", quote(value)))))
    };
    entry(line.text, key).map(parse).transpose()
}

fn plan(mut sheet: Sheet, options: &ReadOptions) -> Result<Plan, Error> {
    let census = sheet.census();
    let (mut walls, mut has_water) = ([false; 256], false);
    for symbol in census.symbols() {
        let flagged = sheet.character(symbol).and_then(|c| Role::flagged(c, options));
        walls[usize::from(symbol)] = match (flagged, symbol.to_ascii_uppercase()) {
            (Some(role), _) => role == Role::Wall,
            (None, b'@' | b'O' | b'T') => options.wall.is_none(),
            (None, b'.' | b'G' | b'S') => false,
            (None, WATER) => {
                has_water = true;
                false
            }
            (None, _) => {
                let error =
                    Error::new(format!("{} is not a terrain of a map", quote(&sheet.name(symbol))));
                return Err(
                    sheet.blame_symbol(symbol, error.with_help("name it with --wall or --floor"))
                );
            }
        };
    }
    let mut grid = sheet.build_grid(&walls)?;
    if has_water {
        grid = grid.with_water(|cell| {
            sheet.at(cell.row as usize, cell.col as usize).to_ascii_uppercase() == WATER
        });
    }
    Ok(Plan::new(grid, Format::Map))
}
