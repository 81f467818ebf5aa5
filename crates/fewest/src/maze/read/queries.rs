//! Many queries on one map: Moving AI scenarios, or a start and a goal on each line.

use crate::Error;
use crate::error::quote;
use crate::input::{Input, Line, Record};
use crate::maze::{Cell, Grid, Length};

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
    /// Where the route starts.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The octile length that a scenario gives. It is rounded, and 0 where there is no route.
    pub published: Option<f64>,
}

impl Query {
    /// Whether `length`, or no route for `None`, is what the scenario published.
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
/// assert!(queries.is_scenario());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Queries<'a> {
    input: Input<'a>,
    grid: Grid,
    is_scenario: bool,
    has_failed: bool,
}

impl<'a> Queries<'a> {
    /// Starts reading queries for `grid`.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, has no query, or is a scenario for a map of another size.
    pub fn new(mut input: Input<'a>, grid: &Grid) -> Result<Self, Error> {
        while let Some(line) = input.peek_line()? {
            if !is_heading(line) {
                let scenario = Scenario::parse(line.text);
                scenario
                    .map(|scenario| scenario.check_size(grid))
                    .transpose()
                    .map_err(|error| line.blame(line.text, error))?;
                let is_scenario = scenario.is_some();
                return Ok(Self { input, grid: grid.clone(), is_scenario, has_failed: false });
            }
            input.next_line()?;
        }
        Err(Error::new("the input has no query")
            .with_help("write a start and a goal on each line, as in `0,0 4,6`"))
    }

    /// Whether the queries are a Moving AI scenario, whose lengths are octile.
    pub fn is_scenario(&self) -> bool {
        self.is_scenario
    }

    /// What has been assumed so far.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }
}

impl Iterator for Queries<'_> {
    type Item = Record<Query>;

    fn next(&mut self) -> Option<Record<Query>> {
        while !self.has_failed {
            match self.input.next_line().transpose()? {
                Ok(line)
                    if line.is_blank()
                        || line.is_comment()
                        || line.is_fence()
                        || line.text.starts_with("version") => {}
                Ok(line) => {
                    let query = read(line.text, self.is_scenario, &self.grid);
                    return Some(Record::new(
                        line.number,
                        query.map_err(|error| line.blame(line.text, error)),
                    ));
                }
                Err(error) => {
                    self.has_failed = true;
                    return Some(Record::failed(error));
                }
            }
        }
        None
    }
}

/// Whether `line` stands above the queries: a title, the names of columns, or a version.
fn is_heading(line: Line<'_>) -> bool {
    let numbers = words(line.text).filter(|word| word.parse::<f64>().is_ok()).count();
    let opens_with_word =
        line.text.trim_start_matches([' ', '\t', '"']).starts_with(char::is_alphabetic);
    line.is_comment() || line.is_fence() || numbers == 0 || (opens_with_word && numbers < 3)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let between = text.split([' ', '\t', ',', ';', '(', ')', '[', ']', '"']);
    between.filter(|word| !matches!(*word, "" | "->" | "→"))
}

fn read(text: &str, is_scenario: bool, grid: &Grid) -> Result<Query, Error> {
    let query = if is_scenario {
        let scenario = Scenario::parse(text).ok_or_else(|| {
            Error::new(format!("{} is not a line of a scenario", quote(text))).with_help(
                "it needs a bucket, a map, its width and height, x and y of each end, and a length",
            )
        })?;
        scenario.check_size(grid)?;
        scenario.query
    } else {
        let numbers =
            words(text.split('#').next().unwrap_or(text)).take(5).map(|word| word.parse().ok());
        let Some(&[row, col, to_row, to_col]) = numbers.collect::<Option<Vec<u32>>>().as_deref()
        else {
            return Err(Error::new(format!("{} is not a query", quote(text)))
                .with_help("write a start and a goal as ROW,COL ROW,COL"));
        };
        Query { start: Cell::new(row, col), goal: Cell::new(to_row, to_col), published: None }
    };
    grid.check_contains(query.start, "start")?;
    grid.check_contains(query.goal, "goal")?;
    Ok(query)
}

/// One line of a scenario, in which x is the column.
#[derive(Clone, Copy, Debug)]
struct Scenario {
    width: u32,
    height: u32,
    query: Query,
}

impl Scenario {
    /// Reads from the end of the line, because the name of the map may have spaces in it.
    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split_ascii_whitespace().rev();
        let published = Some(fields.next()?.replace(',', ".").parse().ok()?);
        let mut number = || fields.next()?.parse::<u32>().ok();
        let (goal, start) = (Cell::new(number()?, number()?), Cell::new(number()?, number()?));
        let (height, width) = (number()?, number()?);
        fields.nth(1).map(|_| Self { width, height, query: Query { start, goal, published } })
    }

    fn check_size(self, grid: &Grid) -> Result<(), Error> {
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
