//! Moving AI's `.scen` files.

use super::Query;
use crate::Error;
use crate::error::quote;
use crate::maze::{Cell, Grid};

/// Whether `head`, the start of an input, is a version line above a scenario.
pub(in crate::maze::read) fn is_scenario(head: &str) -> bool {
    head.starts_with("version") && head.lines().nth(1).and_then(Scenario::parse).is_some()
}

/// The query on one line of a scenario for `grid`.
pub(super) fn read(text: &str, grid: &Grid) -> Result<Query, Error> {
    let scenario = Scenario::parse(text).ok_or_else(|| {
        Error::new(format!("{} is not a line of a scenario", quote(text))).with_help(
            "it needs a bucket, a map, its width and height, x and y of each end, and a length",
        )
    })?;
    scenario.check_size(grid).map(|()| scenario.query)
}

/// One line of a scenario, in which x is the column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scenario {
    width: u32,
    height: u32,
    query: Query,
}

impl Scenario {
    /// Reads from the end of the line, because the name of the map may have spaces in it.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split_ascii_whitespace().rev();
        let published = Some(fields.next()?.replace(',', ".").parse().ok()?);
        let mut number = || fields.next()?.parse::<u32>().ok();
        // Backwards, y comes before x, which is a row before a column.
        let (goal, start) = (Cell::new(number()?, number()?), Cell::new(number()?, number()?));
        let (height, width) = (number()?, number()?);
        fields.nth(1).map(|_| Self { width, height, query: Query { start, goal, published } })
    }

    pub(super) fn check_size(self, grid: &Grid) -> Result<(), Error> {
        if (self.height, self.width) == (grid.rows(), grid.cols()) {
            return Ok(());
        }
        Err(Error::new(format!(
            "the scenario is for a map {} wide and {} high, but this one is {} wide and {} high",
            self.width,
            self.height,
            grid.cols(),
            grid.rows()
        ))
        .with_help("give the map that the scenario names"))
    }
}
