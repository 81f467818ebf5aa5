//! Many queries on one map: a start and a goal on each line, JSON objects, or a Moving AI scenario.

mod columns;
mod scenario;

pub(super) use scenario::is_scenario;

use super::{arguments, names};
use crate::Error;
use crate::input::paste::{Argument, Case, Cases};
use crate::input::{Input, Line, Record};
use crate::maze::{Cell, Grid, Length};
use columns::Columns;
use scenario::Scenario;

const ARGUMENTS: [Argument; 2] = [
    Argument { names: names::START, needed: true, fits: arguments::is_cell },
    Argument { names: names::GOAL, needed: true, fits: arguments::is_cell },
];

/// A start and a goal, both on the grid.
///
/// ```
/// # use fewest::{input::Input, maze::{Cell, Grid, Queries}};
/// let grid = Grid::from_bytes(2, 3, &[0; 6])?;
/// let query = Queries::new(Input::new(&b"0,0 1,2"[..])?, &grid)?.next().unwrap().puzzle?;
/// assert_eq!((query.start, query.goal), (Cell::new(0, 0), Cell::new(1, 2)));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Where the path starts.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The octile length that a scenario gives. It is rounded, and 0 where there is no path.
    pub published: Option<f64>,
}

impl Query {
    fn new(start: Cell, goal: Cell) -> Self {
        Self { start, goal, published: None }
    }

    /// Whether `length`, or no path for `None`, is what the scenario published.
    ///
    /// ```
    /// # use fewest::{input::Input, maze::{Grid, Length, Queries}};
    /// let grid = Grid::from_bytes(2, 3, &[0; 6])?;
    /// let scenario = Input::new(&b"version 1\n0 a.map 3 2 0 0 2 1 2.41"[..])?;
    /// let query = Queries::new(scenario, &grid)?.next().unwrap().puzzle?;
    /// assert!(query.matches(Some(Length::new(1, 1))) && !query.matches(None));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn matches(&self, length: Option<Length>) -> bool {
        /// Scenarios are rounded to two decimals, or to six digits.
        const SLACK: (f64, f64) = (0.011, 1e-5);
        self.published.is_some_and(|published| match length {
            Some(length) => (length.to_f64() - published).abs() <= SLACK.0.max(SLACK.1 * published),
            None => published <= 0.0,
        })
    }
}

/// The queries of an input, one after another in constant memory.
///
/// ```
/// # use fewest::{input::Input, maze::{Grid, Queries}};
/// let grid = Grid::from_bytes(2, 3, &[0; 6])?;
/// let queries = Queries::new(Input::new(&b"version 1\n0 a.map 3 2 0 0 2 1 2.41421"[..])?, &grid)?;
/// assert!(queries.is_scenario() && queries.notes().is_empty());
/// assert_eq!(queries.count(), 1);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Queries<'a> {
    input: Input<'a>,
    grid: Grid,
    form: Form,
    has_failed: bool,
}

#[derive(Debug)]
enum Form {
    Columns(Columns),
    Objects(Box<Cases>),
    Scenario,
}

impl<'a> Queries<'a> {
    /// Starts reading queries for `grid`.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, has no query, or is a scenario for a map of another size.
    pub fn new(mut input: Input<'a>, grid: &Grid) -> Result<Self, Error> {
        let form = Form::of(&mut input, grid)?;
        if matches!(&form, Form::Columns(columns) if columns.are_x_and_y) {
            input.note("x was taken as the column and y as the row");
        }
        Ok(Self { input, grid: grid.clone(), form, has_failed: false })
    }

    /// Whether the queries are a Moving AI scenario, whose lengths are octile.
    pub fn is_scenario(&self) -> bool {
        matches!(self.form, Form::Scenario)
    }

    /// What has been assumed so far.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }

    fn next_unchecked(&mut self) -> Result<Option<Record<Query>>, Error> {
        let Self { input, grid, form, .. } = self;
        if let Form::Objects(cases) = form {
            return Ok(cases.next(input).map(|case| case.record(query_of)));
        }
        while let Some(line) = input.next_line()? {
            // A spreadsheet leaves its separators in an empty row.
            let is_blank = columns::words(line.text).next().is_none();
            if is_blank || line.is_comment() || line.is_fence() {
                continue;
            }
            if let Form::Columns(columns) = form {
                return Ok(Some(columns.read(line)));
            }
            // Scenarios that were joined have a version line each.
            if !line.text.starts_with("version") {
                let query = scenario::read(line.text, grid);
                let query = query.map_err(|error| line.blame(line.text, error));
                return Ok(Some(Record::new(line.number, query)));
            }
        }
        Ok(None)
    }
}

impl Iterator for Queries<'_> {
    type Item = Record<Query>;

    fn next(&mut self) -> Option<Record<Query>> {
        if self.has_failed {
            return None;
        }
        let record = self.next_unchecked().transpose()?;
        self.has_failed = record.is_err();
        Some(record.unwrap_or_else(Record::failed).and_then(|query| {
            self.grid.check_contains(query.start, "start")?;
            self.grid.check_contains(query.goal, "goal")?;
            Ok(query)
        }))
    }
}

impl Form {
    /// Consumes the lines above the first query, and tells the form by them and by it.
    fn of(input: &mut Input<'_>, grid: &Grid) -> Result<Self, Error> {
        let mut columns = Columns::default();
        loop {
            if opens_object(input.peek()?) {
                return Ok(Self::Objects(Box::new(Cases::new(&ARGUMENTS))));
            }
            let Some(line) = input.peek_line()? else { break };
            if is_heading(line) {
                columns = Columns::named_in(line.text).unwrap_or(columns);
            } else if let Some(scenario) = Scenario::parse(line.text) {
                scenario.check_size(grid).map_err(|error| line.blame(line.text, error))?;
                return Ok(Self::Scenario);
            } else {
                return Ok(Self::Columns(columns));
            }
            input.next_line()?;
        }
        Err(Error::new("the input has no query")
            .with_help("write a start and a goal on each line, as in `0,0 4,6`"))
    }
}

/// Whether the first line of `text` opens an object, or a list of them.
fn opens_object(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '\t']);
    text.strip_prefix('[').map_or(text, str::trim_start).starts_with('{')
}

/// Whether `line` stands above the queries: a title, the names of columns, or a version.
fn is_heading(line: Line<'_>) -> bool {
    let numbers = columns::words(line.text).filter(|word| word.parse::<f64>().is_ok()).count();
    let opens_with_word =
        line.text.trim_start_matches([' ', '\t', '"']).starts_with(char::is_alphabetic);
    line.is_comment() || line.is_fence() || numbers == 0 || (opens_with_word && numbers < 3)
}

fn query_of(case: &Case) -> Result<Query, Error> {
    let cell = |index| {
        let value = case.need(index)?;
        arguments::cell(value).map_err(|error| case.blame(value, error))
    };
    Ok(Query::new(cell(0)?, cell(1)?))
}
