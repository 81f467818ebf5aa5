//! How far the goals are at least, for searches that head for them.

use super::{Cell, Moves};

/// The smallest rectangle that holds every goal.
#[derive(Clone, Copy)]
pub(super) struct Target {
    first: Cell,
    last: Cell,
}

impl Target {
    pub(super) fn around(goals: &[Cell]) -> Self {
        let nothing = Self { first: Cell::new(u32::MAX, u32::MAX), last: Cell::new(0, 0) };
        goals.iter().fold(nothing, |Self { first, last }, goal| Self {
            first: Cell::new(first.row.min(goal.row), first.col.min(goal.col)),
            last: Cell::new(last.row.max(goal.row), last.col.max(goal.col)),
        })
    }

    /// The moves of length 1, and of length √2, from `cell` to the rectangle if there were no walls.
    #[inline(always)]
    pub(super) fn moves_from(&self, cell: Cell, moves: Moves) -> [u32; 2] {
        let gap =
            |at: u32, first: u32, last: u32| first.saturating_sub(at) | at.saturating_sub(last);
        let rows = gap(cell.row, self.first.row, self.last.row);
        let cols = gap(cell.col, self.first.col, self.last.col);
        match moves {
            Moves::Four => [rows + cols, 0],
            Moves::Eight => [rows.max(cols), 0],
            Moves::Octile => [rows.abs_diff(cols), rows.min(cols)],
        }
    }
}
