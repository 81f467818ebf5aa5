//! The arguments of a pasted maze: its ends and its breaks.

use super::names::{self, Names};
use super::plan::Plan;
use crate::Error;
use crate::error::quote;
use crate::input::literal::{Kind, Value};
use crate::input::paste::{Argument, Case};
use crate::maze::{Cell, Goal};

pub(super) const MAZE: usize = 0;
const ENTRANCE: usize = 1;
const GOAL: usize = 2;
const BREAKS: usize = 3;
const START: usize = 4;
/// The first of an end's five variables: the whole cell, its row, its column, its y and its x.
pub(super) const START_VARIABLES: usize = 5;
pub(super) const GOAL_VARIABLES: usize = 10;

pub(super) const ARGUMENTS: [Argument; 15] = [
    Argument {
        names: &[
            "maze",
            "grid",
            "mat",
            "matrix",
            "map",
            "board",
            "puzzle",
            "labyrinth",
            "obstacleGrid",
            "лабиринт",
        ],
        needed: true,
        fits: |value| value.kind() == Kind::Quoted || (value.is_list() && !is_cell(value)),
    },
    Argument { names: names::ENTRANCE, needed: false, fits: is_cell },
    Argument { names: names::GOAL, needed: false, fits: is_cell },
    Argument { names: &["k"], needed: false, fits: |value| value.kind() == Kind::Word },
    only_named(names::START),
    only_named(names::START_CELL),
    only_named(names::START_ROW),
    only_named(names::START_COL),
    only_named(names::START_Y),
    only_named(names::START_X),
    only_named(names::GOAL_CELL),
    only_named(names::GOAL_ROW),
    only_named(names::GOAL_COL),
    only_named(names::GOAL_Y),
    only_named(names::GOAL_X),
];

const fn only_named(names: Names) -> Argument {
    Argument { names, needed: false, fits: |_| false }
}

pub(super) fn names_maze(name: &str) -> bool {
    ARGUMENTS[MAZE].is_named(name)
}

/// Whether `name` is that of an end, or of one of its coordinates.
pub(super) fn names_end(name: &str) -> bool {
    let mut ends = [ENTRANCE, GOAL].into_iter().chain(START..ARGUMENTS.len());
    ends.any(|index| ARGUMENTS[index].is_named(name))
}

pub(super) fn is_cell(value: Value<'_>) -> bool {
    value.items().take(3).map(Value::kind).eq([Kind::Word; 2])
}

impl Plan {
    /// The plan with the ends and the breaks that `case` gives.
    pub(super) fn with_arguments(mut self, case: &Case) -> Result<Self, Error> {
        if let Some(goals) = case.get(GOAL) {
            self.goals = if goals.text().is_some_and(|text| text.parse() == Ok(Goal::Exit)) {
                vec![Goal::Exit]
            } else {
                cells(case, goals)?.into_iter().map(Goal::Cell).collect()
            };
        }
        if let Some(starts) = case.get(START).or(case.get(ENTRANCE)) {
            self.starts = cells(case, starts)?;
        }
        self.take_variables(case);
        if case.get(ENTRANCE).is_some() && self.goals.is_empty() {
            self.goals.push(Goal::Exit);
        }
        if let Some(name) = case.strange_pair()
            && (self.starts.is_empty() || self.goals.is_empty())
        {
            self.note(format!(
                "{} was ignored; if it is an end, call it `start` or `goal`",
                quote(name)
            ));
        }
        self.breaks = case.get(BREAKS).map(|value| breaks(case, value)).transpose()?;
        Ok(self)
    }
}

fn breaks(case: &Case, value: Value<'_>) -> Result<u64, Error> {
    value.raw().parse().map_err(|_| {
        let message = format!("`k` is {}, not a number of walls to break", quote(value.raw()));
        case.blame(value, Error::new(message))
    })
}

/// A cell as `[3, 14]`, `(3, 14)` or `"3,14"`.
pub(super) fn cell(value: Value<'_>) -> Result<Cell, Error> {
    let numbers: Vec<_> =
        value.items().take(3).map(|item| item.text().unwrap_or_default()).collect();
    let listed = if numbers.is_empty() { value.raw().to_owned() } else { numbers.join(",") };
    value.text().unwrap_or(listed.into()).parse()
}

/// One cell or a list of them.
fn cells(case: &Case, value: Value<'_>) -> Result<Vec<Cell>, Error> {
    let cells = if value.items().next().is_some_and(Value::is_list) {
        value.items().map(cell).collect()
    } else {
        cell(value).map(|cell| vec![cell])
    };
    cells.map_err(|error| case.blame(value, error))
}
