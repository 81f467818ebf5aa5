//! Ends under names that a pasted solution also gives to its variables: `start_pos`, `sx`, `sy`.
//!
//! Such a value may be a placeholder, so it yields to any other end, and a bad one is only noted.

use super::arguments::{GOAL_VARIABLES, START_VARIABLES, cell};
use super::plan::Plan;
use crate::error::quote;
use crate::input::literal::Value;
use crate::input::paste::Case;
use crate::maze::{Cell, Goal};

const ORIGIN: Cell = Cell::new(0, 0);

/// An end, and whether it was given as x and y.
#[derive(Clone, Copy)]
struct End {
    cell: Cell,
    is_by_axes: bool,
}

impl Plan {
    /// Takes from the variables of `case` the ends that nothing else has given.
    pub(super) fn take_variables(&mut self, case: &Case) {
        let (start, goal) = (self.end(case, START_VARIABLES), self.end(case, GOAL_VARIABLES));
        if [start, goal].iter().all(|end| end.is_some_and(|end| end.cell == ORIGIN)) {
            return self.note("variables that put both ends at 0,0 were taken as placeholders");
        }
        if let Some(start) = start {
            if self.starts.is_empty() {
                self.starts.push(start.cell);
                self.note_axes(start);
            } else if !self.starts.contains(&start.cell) {
                self.note_overruled(start, "--from");
            }
        }
        if let Some(goal) = goal {
            if self.goals.is_empty() {
                self.goals.push(goal.cell.into());
                self.note_axes(goal);
            } else if !self.goals.contains(&Goal::Cell(goal.cell)) {
                self.note_overruled(goal, "--to");
            }
        }
    }

    /// The end in the arguments from `first` on: whole, by row and column, or by y and x.
    fn end(&mut self, case: &Case, first: usize) -> Option<End> {
        let values = [0, 1, 2, 3, 4].map(|offset| case.get(first + offset));
        let number = |value: Option<Value<'_>>| value?.text()?.parse().ok();
        let join = |row, col| Some(Cell::new(number(row)?, number(col)?));
        let [whole, row, col, y, x] = values;
        let plain = whole.and_then(|value| cell(value).ok()).or_else(|| join(row, col));
        let Some(cell) = plain.or_else(|| join(y, x)) else {
            let value = quote(values.into_iter().flatten().next()?.raw());
            self.note(format!("{value} makes no cell, so its variable was not taken as an end"));
            return None;
        };
        Some(End { cell, is_by_axes: plain.is_none() })
    }

    fn note_axes(&mut self, end: End) {
        if end.is_by_axes {
            self.note(
                "x was taken as the column and y as the row, counted from 0; \
                 if x is the row, give the ends with --from and --to",
            );
        }
    }

    fn note_overruled(&mut self, End { cell, .. }: End, flag: &str) {
        self.note(format!(
            "a variable puts an end at {cell}, where the maze has another; to use it, add {flag} {cell}"
        ));
    }
}
