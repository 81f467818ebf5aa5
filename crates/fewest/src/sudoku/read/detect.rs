//! Telling the form of an input from its first lines.

use std::borrow::Cow;

use super::bulk::line_end;
use super::grid::Row;
use super::layout::{Layout, is_filler};
use super::notation::side_of;
use super::{Format, ReadOptions, lines, pasted, sdk};
use crate::error::Error;
use crate::input::Line;
use crate::input::literal::Value;
use crate::sudoku::Board;
use crate::sudoku::model::CLASSIC_AREA;
use crate::sudoku::shape::{MAX_SIZE, MIN_SIZE};

/// Lines looked at, not counting blank ones and comments: enough for a few of the largest grids.
const HEAD: usize = 4 * MAX_SIZE;
/// Bytes of a text in memory that its head is looked for in.
const HEAD_BYTES: usize = 256 << 10;

/// The form of an input, and what was assumed to settle it.
pub(super) struct Detected {
    pub format: Format,
    pub note: Option<String>,
}

impl From<Format> for Detected {
    fn from(format: Format) -> Self {
        Self { format, note: None }
    }
}

/// The lines of `text` that detection goes by.
pub(super) fn head(text: &str) -> &str {
    let mut counted = 0;
    let lines = text.split_inclusive('\n').take_while(|text| {
        counted += usize::from(!is_filler(Line { number: 0, text: text.trim_end() }));
        counted <= HEAD
    });
    &text[..lines.map(str::len).sum()]
}

/// The form of the input that starts with `head`. Tables count as [`Format::Lines`] here.
pub(super) fn format(head: &str, options: &ReadOptions) -> Result<Detected, Error> {
    let content: Vec<Line<'_>> = Line::split(head, 1).filter(|&line| !is_filler(line)).collect();
    let is_xml = |line: &Line<'_>| {
        ["<?xml", "<opensudoku", "<game "].iter().any(|tag| line.text.trim_start().starts_with(tag))
    };
    if content.iter().any(is_xml) {
        Ok(Format::OpenSudoku.into())
    } else if content.iter().any(|line| sdk::is_section(line.text)) {
        Ok(Format::Sdk.into())
    } else if pasted::is_pasted(head) && !has_bare_rows(&content) && !has_bare_grid(head, options) {
        Ok(Format::Json.into())
    } else if options.column.is_some() || has_grids_in_fields(&content) {
        Ok(Format::Lines.into())
    } else {
        lines_or_grid(head, options)
    }
}

/// The layout of `text`, which must have a board on each line.
pub(super) fn layout_of(text: &[u8], options: &ReadOptions) -> Result<Layout, Error> {
    let start = &text[..line_end(text, HEAD_BYTES.min(text.len()))];
    // The strict check is several times faster than the lossy one.
    let start = str::from_utf8(start).map_or_else(|_| String::from_utf8_lossy(start), Cow::from);
    let head = head(&start);
    match format(head, options)?.format {
        Format::Lines => Layout::learn(Line::split(head, 1), options),
        other => Err(Error::new(format!(
            "this text is in the `{other}` format, without a board on each line"
        ))
        .with_help("read it with a `Reader`")),
    }
}

/// Whether the first bracket holds one row, as when a program prints a board's rows in turn.
fn has_bare_rows(content: &[Line<'_>]) -> bool {
    let Some(line) = content.iter().find(|line| line.text.contains(['[', '{'])) else {
        return false;
    };
    let is_row = |list: Value<'_>| {
        let is_cell = |item: Value<'_>| {
            item.is_null() || item.text().is_some_and(|text| text.len() < MIN_SIZE)
        };
        let count = list.items().count();
        let is_repeated = || content.iter().filter(|line| line.text.contains('[')).count() == count;
        list.is_list()
            && list.items().all(is_cell)
            && (MIN_SIZE..=MAX_SIZE).contains(&count)
            && (side_of(count).is_none() || is_repeated())
    };
    Value::first_in(line.text).is_ok_and(is_row)
}

/// Whether a grid stands beside lists that have no names, where it would be taken for prose.
fn has_bare_grid(head: &str, options: &ReadOptions) -> bool {
    let is_bare_row = |line: &Line<'_>| {
        !line.text.contains(['[', ']', '{', '}', '(', '"', '\'', ','])
            && Row::read(*line, options).is_some()
    };
    !head.contains([':', '=']) && Line::split(head, 1).filter(is_bare_row).count() >= MIN_SIZE
}

/// Whether this is a table whose quoted fields hold several lines.
pub(super) fn has_grids_in_fields(content: &[Line<'_>]) -> bool {
    let opening = content.iter().position(|line| Layout::runs_on(line.text));
    opening.is_some_and(|at| content[at + 1..].iter().any(|line| line.text.contains('"')))
}

/// Whichever there are more of: lines that are boards, or lines that are rows.
fn lines_or_grid(head: &str, options: &ReadOptions) -> Result<Detected, Error> {
    let (mut boards, mut row_widths) = (Vec::new(), Vec::new());
    for line in Line::split(head, 1).filter(|line| !line.is_comment()) {
        let board = (!is_filler(line)).then(|| lines::record(line, options)?.puzzle.ok()).flatten();
        match board {
            Some(board) => boards.push((board, line)),
            None if lines::has_long_board(line.text, options) => {}
            None => row_widths.extend(Row::read(line, options).map(|row| row.width())),
        }
    }
    let area = boards.first().map_or(0, |(board, _)| board.cells().len());
    let is_also_row = |(board, line): &(Board, Line<'_>)| {
        board.cells().len() == area
            && Row::read(*line, options).is_some_and(|row| row.width() == area)
    };
    if options.size().is_none()
        && (1..CLASSIC_AREA).contains(&area)
        && boards.iter().all(is_also_row)
    {
        let rows_alike = row_widths.iter().filter(|&&width| width == area).count();
        let lines = boards.len() + rows_alike;
        if lines.is_multiple_of(area) && rows_alike * area >= lines {
            return Ok(Format::Grid.into());
        }
        if lines == area {
            return small_boards_or_one(boards.iter().map(|(board, _)| board).collect());
        }
    }
    let has_rows =
        row_widths.len() > boards.len() && (boards.is_empty() || row_widths.len() >= MIN_SIZE);
    Ok(if has_rows { Format::Grid } else { Format::Lines }.into())
}

/// Settles sixteen lines of sixteen cells that use only the symbols of a 4×4 board, and their like.
///
/// They are small boards if they have the clues of puzzles and repeat a symbol, as rows would not.
fn small_boards_or_one(boards: Vec<&Board>) -> Result<Detected, Error> {
    let (size, count) = (boards[0].size(), boards.len());
    let repeats = |board: &&Board| {
        (1..=size as u8)
            .any(|value| board.cells().iter().filter(|&&cell| cell == value).count() > 1)
    };
    let clues: usize = boards.iter().map(|board| board.clues()).sum();
    if clues >= 2 * count && boards.iter().any(repeats) {
        let note = format!(
            "read as {count} boards of {size}×{size}; \
             --input-format grid reads one board of {count}×{count}"
        );
        return Ok(Detected { format: Format::Lines, note: Some(note) });
    }
    Err(Error::new(format!(
        "these {count} lines can be one board of {count}×{count} or {count} boards of {size}×{size}"
    ))
    .with_help("add --input-format grid for one board, or --input-format lines for many"))
}
