//! Many queries on one map: a start and a goal on each line, JSON objects, or a Moving AI scenario.

mod lines;
mod query;
mod scenario;

pub use query::Query;
pub(super) use scenario::is_scenario;

use super::literal::{cell_text, is_cell};
use super::names;
use crate::Error;
use crate::maze::Grid;
use crate::read::compete::{Entry, Grammar, Opened, Queue, Records};
use crate::read::input::Input;
use crate::read::record::Record;
use crate::read::text::paste::{Argument, Cases, Role};

const FORMATS: [Entry<Grid, Query>; 2] = [
    Entry {
        names: &["json"],
        meaning: "JSON objects",
        signature: Some(has_objects),
        open: open_objects,
    },
    Entry {
        names: &["lines"],
        meaning: "a query on each line",
        signature: Some(|_| true),
        open: lines::open,
    },
];

const ARGUMENTS: [Argument; 2] = [
    Argument { names: names::START, role: Role::Needed, fits: is_cell },
    Argument { names: names::GOAL, role: Role::Needed, fits: is_cell },
];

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
    first: Option<Record<Query>>,
    rest: Records<'a, Query>,
    grid: Grid,
    is_scenario: bool,
}

impl<'a> Queries<'a> {
    /// Starts reading queries for `grid`.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, has no query, or is a scenario for a map of another size.
    pub fn new(mut input: Input<'a>, grid: &Grid) -> Result<Self, Error> {
        let is_scenario = scenario::opens(&mut input, grid)?;
        let nothing = Error::new("the input has no query")
            .with_help("write a start and a goal on each line, as in `0,0 4,6`");
        let mut rest = Records::open(input, &FORMATS, None, grid, nothing.clone())?;
        match rest.next() {
            Some(first)
                if first.puzzle.as_ref().is_err_and(|it| it.message() == nothing.message()) =>
            {
                Err(nothing)
            }
            first => Ok(Self { first, rest, grid: grid.clone(), is_scenario }),
        }
    }

    /// Whether the queries are a Moving AI scenario, whose lengths are octile.
    pub fn is_scenario(&self) -> bool {
        self.is_scenario
    }

    /// Remarks on the input so far. None of them bears on an answer.
    pub fn notes(&self) -> &[String] {
        self.rest.notes()
    }
}

impl Iterator for Queries<'_> {
    type Item = Record<Query>;

    fn next(&mut self) -> Option<Record<Query>> {
        Some(self.first.take().or_else(|| self.rest.next())?.and_then(|query| {
            self.grid.check_contains(query.start, "start")?;
            self.grid.check_contains(query.goal, "goal")?;
            Ok(query)
        }))
    }
}

/// Whether the first line of `text` with a digit, or one above it, opens an object.
fn has_objects(text: &str) -> bool {
    text[..text.find(|c: char| c.is_ascii_digit()).unwrap_or(0)].contains('{')
}

struct Objects(Cases);

fn open_objects(_: &mut Input<'_>, _: &Grid) -> Opened<Query> {
    Ok(Some(Box::new(Objects(Cases::new(&ARGUMENTS)))))
}

impl Grammar<Query> for Objects {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Query>) -> Result<bool, Error> {
        self.0.read(input, |case| {
            let cell = |index| {
                let value = case.need(index)?;
                cell_text(value).parse().map_err(|error| case.blame(value, error))
            };
            records.push_back(case.record(|| Ok(Query::new(cell(0)?, cell(1)?))));
        })
    }
}
