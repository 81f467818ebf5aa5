//! Telling cells from the spaces around and between them.
//!
//! Where open cells have a symbol of their own, spaces are only layout. Where spaces are the open
//! cells, editors strip them from the ends of rows and add them as indentation, and the outer wall
//! is what shows which is which.

use super::Format;
use super::ReadOptions;
use super::legend::{Legend, Role};
use super::sheet::{SPACE, Sheet, Symbol};
use crate::Error;

/// Leaves one symbol for each cell. A row may stay short only if spaces are open cells.
pub(super) fn tidy(sheet: &mut Sheet, legend: &Legend, options: &ReadOptions) -> Result<(), Error> {
    let may_have_gaps = !sheet.separated && options.format != Some(Format::Drawing);
    if Role::flagged(' ', options).is_some() {
        if options.format == Some(Format::Matrix) && may_have_gaps {
            drop_gaps(sheet);
        }
        return Ok(());
    }
    if legend.has_visible_floor() {
        if may_have_gaps && !sheet.all_rows().any(has_touching_cells) {
            close_up(sheet);
        }
        trim_rows(sheet);
        legend.check_spaces(sheet, options)?;
        return check_rectangle(sheet);
    }
    let walls = legend.walls();
    if sheet.separated && !sheet.has_no_margin {
        trim_range(sheet, &walls);
    }
    let had_margin = !sheet.separated && !sheet.has_no_margin && trim_margin(sheet);
    let is_numeric = walls[usize::from(b'1')];
    let could_be_spaced =
        walls.contains(&true) && sheet.rows.len() > 1 && (sheet.width() > 3 || is_numeric);
    if may_have_gaps
        && (could_be_spaced || options.format == Some(Format::Matrix))
        && has_gaps(sheet)
    {
        drop_gaps(sheet);
        sheet.note("every second column is blank, so it was taken as the gap between cells; if it is open, add --input-format drawing");
    } else if had_margin && !is_framed(sheet, &walls) {
        sheet.note("the blank columns beside the maze were left out; if they are open cells, add --floor ' '");
    }
    let width = sheet.width();
    if sheet.all_rows().any(|row| row.len() < width) {
        sheet.note("rows that end early were filled with open cells");
    }
    Ok(())
}

/// Halves a walled maze whose cells are two characters wide, as they are drawn to look square.
pub(super) fn narrow(sheet: &mut Sheet, legend: &Legend) {
    const NARROWEST: usize = 6;
    let walls = legend.walls();
    let is_wall = |symbol: Symbol| walls[usize::from(symbol)];
    let is_paired = |row: &[Symbol]| {
        row.chunks(2).all(|pair| is_wall(pair[0]) == pair.get(1).is_some_and(|&next| is_wall(next)))
    };
    let has_thick_top =
        || (0..sheet.width()).all(|col| is_wall(sheet.at(0, col)) == is_wall(sheet.at(1, col)));
    if sheet.separated
        || sheet.width() < NARROWEST
        || sheet.rows.len() < NARROWEST / 2
        || !sheet.all_rows().all(is_paired)
        || !is_framed(sheet, &walls)
        || has_thick_top()
    {
        return;
    }
    let is_floor = |symbol| legend.symbols(Role::Floor).any(|floor| floor == symbol);
    let holds_one = |pair: &[Symbol]| {
        pair.iter().all(|&symbol| symbol == pair[0]) || pair.iter().any(|&symbol| is_floor(symbol))
    };
    if !sheet.all_rows().all(|row| row.chunks(2).all(holds_one)) {
        return;
    }
    sheet.rewrite_rows(|row| {
        for col in 0..row.len().div_ceil(2) {
            row[col] = row
                [if is_floor(row[2 * col]) { (2 * col + 1).min(row.len() - 1) } else { 2 * col }];
        }
        row.len().div_ceil(2)
    });
    sheet.note(
        "each cell was taken to be two characters wide; if it is one, add --input-format drawing",
    );
}

/// Refuses rows of different lengths.
pub(super) fn check_rectangle(sheet: &Sheet) -> Result<(), Error> {
    let length = |row: usize| sheet.rows[row].span.len();
    let rows = sheet.rows.len();
    let usual = if rows > 2 && length(1) == length(2) { length(1) } else { length(0) };
    let Some(row) = (0..rows).find(|&row| length(row) != usual) else { return Ok(()) };
    let cells = if length(row) == 1 { "cell" } else { "cells" };
    let error =
        Error::new(format!("row {row} has {} {cells} where others have {usual}", length(row)))
            .with_help("make every row the same length, and leave a blank line between two mazes");
    Err(sheet.blame(row, usual.min(length(row)), error))
}

fn indentation(row: &[Symbol]) -> Option<usize> {
    row.iter().position(|&symbol| symbol != SPACE)
}

fn has_touching_cells(row: &[Symbol]) -> bool {
    row.windows(2).any(|pair| pair[0] != SPACE && pair[1] != SPACE)
}

/// Whether every second column is blank.
fn has_gaps(sheet: &Sheet) -> bool {
    sheet.width() > 2
        && sheet.all_rows().all(|row| row.iter().skip(1).step_by(2).all(|&symbol| symbol == SPACE))
}

fn drop_gaps(sheet: &mut Sheet) {
    sheet.rewrite_rows(|row| {
        (0..row.len().div_ceil(2)).for_each(|col| row[col] = row[2 * col]);
        row.len().div_ceil(2)
    });
}

/// Drops every space.
fn close_up(sheet: &mut Sheet) {
    sheet.rewrite_rows(|row| {
        (0..row.len()).fold(0, |kept, col| {
            row[kept] = row[col];
            kept + usize::from(row[col] != SPACE)
        })
    });
}

/// Drops the spaces at both ends of each row, unless that moves cells out of their columns.
fn trim_rows(sheet: &mut Sheet) {
    trim_margin(sheet);
    let lengths = || sheet.all_rows().map(|row| row.len() - indentation(row).unwrap_or(0));
    if !sheet.separated && lengths().min() == lengths().max() {
        for row in &mut sheet.rows {
            row.span.start += indentation(&sheet.symbols[row.span.clone()]).unwrap_or(0);
        }
    }
}

/// Drops the columns that are blank in every row, on the left and the right. True if there were any.
fn trim_margin(sheet: &mut Sheet) -> bool {
    let end =
        |row: &[Symbol]| row.iter().rposition(|&symbol| symbol != SPACE).map_or(0, |last| last + 1);
    let right = sheet.all_rows().map(end).max().unwrap_or(0);
    let left = sheet.all_rows().filter_map(indentation).min().unwrap_or(0);
    let had_margin = left > 0 || right < sheet.width();
    for row in &mut sheet.rows {
        let (start, length) = (row.span.start, row.span.len());
        row.span = start + left.min(length)..start + right.min(length);
    }
    had_margin
}

/// Drops the empty cells round an outer wall. Without one, they are as open as any others.
fn trim_range(sheet: &mut Sheet, walls: &[bool; 256]) {
    let is_filled = |row: &[Symbol]| indentation(row).is_some();
    let Some(top) = sheet.all_rows().position(is_filled) else { return };
    let bottom = (0..sheet.rows.len()).rfind(|&row| is_filled(sheet.row(row))).unwrap_or(top);
    let inner = sheet.rows[top..=bottom].to_vec();
    let whole = std::mem::replace(&mut sheet.rows, inner);
    if !trim_margin(sheet) && sheet.rows.len() == whole.len() {
        return;
    }
    let openings = open_border_cells(sheet, walls);
    if openings > 0 && !is_framed(sheet, walls) {
        sheet.rows = whole;
        sheet.note("the empty rows or columns at the edge of the range were taken as open cells");
    } else if openings > 1 {
        sheet.note(
            "the empty cells round the outer wall were left out; if they are open, add --floor ' '",
        );
    }
}

/// Indents a first row that was copied without its indentation, as a selection often is.
pub(super) fn restore_first_indent(sheet: &mut Sheet) {
    let length = |row: &[Symbol]| row.trim_ascii_end().len();
    let others = || sheet.all_rows().skip(1);
    let Some(indent) = others().filter_map(indentation).min().filter(|&indent| indent > 0) else {
        return;
    };
    let first = sheet.row(0);
    if !(sheet.separated || sheet.has_no_margin)
        && indentation(first) == Some(0)
        && length(first) > 2
        && others().len() > 1
        && first.len() != sheet.row(1).len()
        && others().filter(|row| indentation(row) != Some(indent)).count() <= others().len() / 3
        && others().map(length).max() == Some(indent + length(first))
    {
        for row in &mut sheet.rows[1..] {
            row.span.start = row.span.end.min(row.span.start + indent);
        }
    }
}

/// Whether the border is wall but for a few openings.
fn is_framed(sheet: &Sheet, walls: &[bool; 256]) -> bool {
    let (rows, cols) = (sheet.rows.len(), sheet.width());
    rows.min(cols) >= 3 && open_border_cells(sheet, walls) <= (rows + cols) / 2
}

fn open_border_cells(sheet: &Sheet, walls: &[bool; 256]) -> usize {
    let (rows, cols) = (sheet.rows.len(), sheet.width());
    let across = (0..cols).flat_map(|col| [(0, col), (rows - 1, col)]);
    let border = across.chain((1..rows - 1).flat_map(|row| [(row, 0), (row, cols - 1)]));
    border.filter(|&(row, col)| !walls[usize::from(sheet.at(row, col))]).count()
}
