//! What a search with costs is asked, and what it finds.

use super::sum::Sum;
use crate::maze::costs::Costs;
use crate::maze::{Cell, Direction, Distances, Grid, Length, Moves};

/// A search of a grid, in which a cell costs 1 if the grid has no costs.
#[derive(Clone, Copy)]
pub(in crate::maze) struct Cheapest<'maze> {
    pub(in crate::maze) grid: &'maze Grid,
    pub(in crate::maze) moves: Moves,
    /// Open cells.
    pub(in crate::maze) starts: &'maze [Cell],
    /// In reading order. The search stops at the first.
    pub(in crate::maze) goals: &'maze [Cell],
    /// The furthest that it goes.
    pub(in crate::maze) within: Option<Length>,
    /// Whether a distance is that of the way *to* the starts.
    pub(in crate::maze) backward: bool,
    /// Whether a start costs as much as entering it would, in a search for goals.
    pub(in crate::maze) pays_for_start: bool,
}

pub(in crate::maze) struct Found {
    /// Final everywhere if no goal was reached, and otherwise along the way to it.
    pub(in crate::maze) distances: Distances,
    pub(in crate::maze) steps: Steps,
    pub(in crate::maze) goal: Option<Cell>,
}

/// For each cell in reading order, 1 + the direction that leads back towards a start, or 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::maze) struct Steps {
    bytes: Vec<u8>,
    cols: usize,
}

impl Steps {
    /// The steps of the cells of `grid`, each by its place in [`Direction::ALL`].
    pub(super) fn of(grid: &Grid, steps: impl Iterator<Item = Option<u8>>) -> Self {
        Self { bytes: steps.map(Self::byte).collect(), cols: grid.cols() as usize }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, step: Option<u8>) {
        self.bytes[index] = Self::byte(step);
    }

    #[inline(always)]
    fn byte(step: Option<u8>) -> u8 {
        step.map_or(0, |step| step + 1)
    }

    /// The step from `cell`, which is on the grid.
    pub(in crate::maze) fn at(&self, cell: Cell) -> Option<Direction> {
        let byte = self.bytes[cell.row as usize * self.cols + cell.col as usize];
        byte.checked_sub(1).map(|step| Direction::ALL[usize::from(step)])
    }

    /// The cells from `cell` to a start.
    pub(in crate::maze) fn way_from(&self, cell: Cell) -> Vec<Cell> {
        std::iter::successors(Some(cell), |&cell| Some(cell.step(self.at(cell)?))).collect()
    }
}

impl<'maze> Cheapest<'maze> {
    /// A search of all that can be reached from `starts`.
    pub(in crate::maze) fn new(grid: &'maze Grid, moves: Moves, starts: &'maze [Cell]) -> Self {
        let (goals, within) = (&[], None);
        Self { grid, moves, starts, goals, within, backward: false, pays_for_start: false }
    }

    /// The decimal places of the unit that sums count in.
    pub(super) fn places(&self) -> u8 {
        self.grid.costs().map_or(0, Costs::places)
    }

    /// Whether `sum` is further than the search goes.
    #[inline]
    pub(super) fn is_beyond(&self, sum: impl Sum) -> bool {
        self.within.is_some_and(|most| Length::of(sum.surd(), self.places()) > most)
    }
}
