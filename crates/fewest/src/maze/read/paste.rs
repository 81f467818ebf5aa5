//! Mazes written as values: JSON, Python literals and pasted problems.

use std::collections::VecDeque;

use super::arguments::{MAZE, names_maze};
use super::plan::Plan;
use super::sheet::Sheet;
use super::split::{Separator, sample};
use super::{ReadOptions, flat, layout};
use crate::Error;
use crate::error::quote;
use crate::input::Record;
use crate::input::literal::{Kind, Value};
use crate::input::paste::{self, Case};

/// Whether `head`, the start of an input, holds values rather than rows of text.
pub(super) fn is_paste(head: &str) -> bool {
    if memchr::memchr3(b'[', b'{', b'"', head.as_bytes()).is_none() && !head.contains(['(', '\'']) {
        return false;
    }
    let mut lines = head.lines().map(str::trim).filter(|line| !line.is_empty());
    // Rows that a loop printed one by one, with no list round them, are text.
    let is_printed_row = |line: &str| {
        let row =
            line.strip_prefix('[').and_then(|row| row.trim_end_matches(',').strip_suffix(']'));
        let is_cell = |cell: &str| cell.trim().trim_matches(['"', '\'']).chars().count() <= 1;
        row.is_some_and(|row| {
            let between = if row.contains([',', '"', '\'']) { ',' } else { ' ' };
            !row.contains('[') && row.split(between).all(is_cell)
        })
    };
    let bracketed: Vec<_> =
        lines.clone().filter(|line| line.contains(['[', '{'])).take(2).collect();
    if bracketed.len() == 2 && bracketed.into_iter().all(is_printed_row) {
        return false;
    }
    let is_string = |line: &str| {
        let start = sample(line);
        let is_assigned = start.split_once('=').is_some_and(|(name, value)| {
            let name = name.trim_end().rsplit(' ').next().unwrap_or_default();
            names_maze(name) && value.trim_start().starts_with(['"', '\''])
        });
        (is_assigned || (start.starts_with('"') && line.contains("\\n")))
            && !start.contains("\"\"\"")
            && !start.contains("'''")
    };
    paste::is_paste(head, &[]) || lines.any(is_string)
}

/// Adds the maze of `case` to `records`, or each maze if it has a list of matrices.
pub(super) fn read(case: &Case, options: &ReadOptions, records: &mut VecDeque<Record<Plan>>) {
    let starts_with_list = |value: Value<'_>| value.items().next().is_some_and(Value::is_list);
    match case.get(MAZE).filter(|value| value.items().next().is_some_and(starts_with_list)) {
        Some(mazes) => {
            let mut lines = LineFinder::new(case, mazes);
            records.extend(mazes.items().map(|maze| {
                let line = lines.of(maze);
                Record { line, ..case.record(|case| plan(case, maze, &mut lines, options)) }
            }));
        }
        None => records.push_back(case.record(|case| {
            let maze = case.need(MAZE)?;
            plan(case, maze, &mut LineFinder::new(case, maze), options)
        })),
    }
}

fn plan(
    case: &Case,
    maze: Value<'_>,
    lines: &mut LineFinder<'_>,
    options: &ReadOptions,
) -> Result<Plan, Error> {
    Plan::of(sheet(case, maze, lines, options)?, options)?.with_arguments(case)
}

/// The rows of a list of lists, a list of strings, a flat list or one string.
fn sheet(
    case: &Case,
    maze: Value<'_>,
    lines: &mut LineFinder<'_>,
    options: &ReadOptions,
) -> Result<Sheet, Error> {
    let mut sheet = Sheet::default();
    let push_text = |sheet: &mut Sheet, row: &str, line| {
        sheet.push_row(row, Separator::of(row, |_| false), line)
    };
    if let Some(text) = maze.text() {
        let line = lines.of(maze);
        text.lines()
            .filter(|row| !row.is_empty())
            .try_for_each(|row| push_text(&mut sheet, row, line))?;
        flat::fold(&mut sheet, options)?;
        return Ok(sheet);
    }
    let Some(first) = maze.items().next() else {
        return Err(case.blame(
            maze,
            Error::new("the maze has no rows").with_help("write it as a list of rows"),
        ));
    };
    if first.kind() == Kind::Word {
        push_list(&mut sheet, case, maze, lines.of(maze))?;
        flat::fold(&mut sheet, options)?;
        return Ok(sheet);
    }
    sheet.has_no_margin = true;
    for row in maze.items() {
        match row.text() {
            Some(text) if row.kind() == first.kind() => {
                push_text(&mut sheet, text.trim_end_matches(['\r', '\n']), lines.of(row))?
            }
            None if row.is_list() && first.is_list() => {
                push_list(&mut sheet, case, row, lines.of(row))?
            }
            _ => {
                return Err(case.blame(
                    row,
                    Error::new(format!("{} is not a row like the first", quote(row.raw()))),
                ));
            }
        }
    }
    if sheet.separated {
        layout::check_rectangle(&sheet)?;
    }
    Ok(sheet)
}

fn push_list(sheet: &mut Sheet, case: &Case, row: Value<'_>, line: u64) -> Result<(), Error> {
    let inside = &row.raw()[1..row.raw().len() - 1];
    if inside.bytes().all(|byte| matches!(byte, b'0' | b'1' | b',' | b' '))
        && inside.contains(',')
        && !inside.trim_end().ends_with(',')
    {
        return sheet.push_row(inside, Separator::Delimiter(','), line);
    }
    for cell in row.items() {
        let word = cell.text().ok_or_else(|| {
            case.blame(
                cell,
                Error::new("a cell cannot be a list").with_help("write one maze on each line"),
            )
        })?;
        if word == "..." && cell.kind() == Kind::Word {
            return Err(case.blame(cell, Error::new("the maze was printed with cells left out")));
        }
        sheet.push_word(&word).map_err(|error| case.blame(cell, error))?;
    }
    sheet.separated = true;
    sheet.end_row(line)
}

/// The lines of a value's items, asked for in order.
struct LineFinder<'a> {
    rest: &'a str,
    line: u64,
}

impl<'a> LineFinder<'a> {
    fn new(case: &Case, value: Value<'a>) -> Self {
        Self { rest: value.raw(), line: case.blame(value, Error::new("")).line().unwrap_or(1) }
    }

    fn of(&mut self, item: Value<'_>) -> u64 {
        let (passed, rest) =
            self.rest.split_at(item.raw().as_ptr().addr() - self.rest.as_ptr().addr());
        self.line += memchr::memchr_iter(b'\n', passed.as_bytes()).count() as u64;
        self.rest = rest;
        self.line
    }
}
