//! A quick try at a path that never leads away from the goal.
//!
//! Such a path is as short as it would be with no walls at all, so finding one proves it shortest.
//! On open maps there usually is one, and it costs about its own length, whatever the map's size.

use foldhash::HashSet;

use super::{Cell, Grid};
use crate::Limit;
use crate::limits::Meter;

/// The try is given up once it has backed out of this many cells.
const MOST_DEAD_ENDS: usize = 32;

/// A shortest way between two open cells of a simple grid. `None` proves nothing.
pub(super) fn path(
    grid: &Grid,
    diagonals: bool,
    [start, goal]: [Cell; 2],
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Limit> {
    let (mut cells, mut dead_ends) = (vec![start], HashSet::default());
    while let Some(&cell) = cells.last().filter(|_| dead_ends.len() < MOST_DEAD_ENDS) {
        meter.spend(1)?;
        if cell == goal {
            return Ok(Some(cells));
        }
        let is_free = |next: &Cell| grid.is_open(*next) && !dead_ends.contains(next);
        let next = if diagonals {
            let left = |cell: &Cell| cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col));
            fan(cell, goal).into_iter().find(|next| left(next) < left(&cell) && is_free(next))
        } else {
            sides(cell, goal).into_iter().find(|next| *next != cell && is_free(next))
        };
        match next {
            Some(next) => cells.push(next),
            None => dead_ends.extend(cells.pop()),
        }
    }
    Ok(None)
}

/// `at`, moved by one towards `goal` unless it is there.
fn nearer(at: u32, goal: u32) -> u32 {
    at + u32::from(at < goal) - u32::from(at > goal)
}

fn is_farther_in_rows(cell: Cell, goal: Cell) -> bool {
    cell.row.abs_diff(goal.row) > cell.col.abs_diff(goal.col)
}

/// The two straight moves towards `goal`. The longer gap comes first, which keeps both in hand.
fn sides(cell: Cell, goal: Cell) -> [Cell; 2] {
    let upright = Cell::new(nearer(cell.row, goal.row), cell.col);
    let sideways = Cell::new(cell.row, nearer(cell.col, goal.col));
    if is_farther_in_rows(cell, goal) { [upright, sideways] } else { [sideways, upright] }
}

/// The moves that narrow the longer gap to `goal`, the most direct first. One may come twice.
fn fan(cell: Cell, goal: Cell) -> [Cell; 4] {
    let (row, col) = (nearer(cell.row, goal.row), nearer(cell.col, goal.col));
    let choices = |best: u32, at: u32| [best, at, at + 1, at.wrapping_sub(1)];
    if is_farther_in_rows(cell, goal) {
        choices(col, cell.col).map(|col| Cell::new(row, col))
    } else {
        choices(row, cell.row).map(|row| Cell::new(row, col))
    }
}
