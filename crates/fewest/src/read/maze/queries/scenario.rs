//! Moving AI's `.scen` files.
//!
//! A line has a bucket, a map, its width and height, x and y of each end, and a length. Version 0
//! has no width and height, and no line that gives the version.

use super::query::Query;
use crate::Error;
use crate::error::quote;
use crate::maze::{Cell, Grid};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::text::margin::words;

/// Whether `text` opens with a version line above a scenario.
pub(in crate::read::maze) fn is_scenario(text: &str) -> bool {
    text.starts_with("version") && text.lines().nth(1).and_then(parse).is_some()
}

/// Whether one of the first lines of `input` is a scenario's, which must then be for `grid`.
pub(super) fn opens(input: &mut Input<'_>, grid: &Grid) -> Result<bool, Error> {
    const FIRST_LINES: usize = 8;
    let mut lines = Line::split(input.peek()?, 1).take(FIRST_LINES);
    lines
        .find(|line| parse(line.text).is_some())
        .map_or(Ok(false), |line| read(line, grid).map(|_| true))
}

/// The query on one line of a scenario for `grid`.
pub(super) fn read(line: Line<'_>, grid: &Grid) -> Result<Query, Error> {
    let error = match parse(line.text) {
        Some((_, Some(size))) if size != Cell::new(grid.rows(), grid.cols()) => Error::new(format!(
            "the scenario is for a map {} wide and {} high, but this one is {} wide and {} high",
            size.col,
            size.row,
            grid.cols(),
            grid.rows()
        ))
        .with_help("give the map that the scenario names"),
        Some((query, _)) => return Ok(query),
        None => Error::new(format!("{} is not a line of a scenario", quote(line.text))).with_help(
            "it needs a bucket, a map, its width and height, x and y of each end, and a length",
        ),
    };
    Err(line.blame(line.text, error))
}

/// A query, and the size of its map. The line is read from its end, because the name of the map
/// may have spaces in it. Backwards, y comes before x, which is a row before a column.
fn parse(text: &str) -> Option<(Query, Option<Cell>)> {
    let fields: Vec<_> = words(text).take(32).collect();
    let [bucket, rest @ .., length] = &fields[..] else { return None };
    let published = Some(length.replace(',', ".").parse().ok()?);
    let numbers: Vec<u32> = rest.iter().rev().map_while(|field| field.parse().ok()).collect();
    let mut cells = numbers.as_chunks().0.iter().map(|&[row, col]| Cell::new(row, col));
    let (goal, start, size) = (cells.next()?, cells.next()?, cells.next());
    let has_map = numbers.len() < rest.len() && numbers.len() != 5 && bucket.parse::<u32>().is_ok();
    has_map.then_some((Query { start, goal, published }, size))
}
