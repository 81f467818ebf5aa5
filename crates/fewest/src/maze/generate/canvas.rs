//! The grid that a maze is drawn on: a flag for each cell, within a ring of walls.
//!
//! The ring stands in for bounds tests. It is a corridor maze's own border, and is left out of a
//! scattered maze.

use crate::maze::{Cell, Grid};

/// A cell's place on the canvas, in reading order.
pub(super) type Spot = usize;

#[derive(Clone)]
pub(super) struct Canvas {
    pub(super) height: usize,
    pub(super) width: usize,
    /// 1 if the ring is outside the maze, and 0 if it is the maze's border.
    margin: usize,
    pub(super) open: Vec<bool>,
}

impl Canvas {
    /// A solid maze of this size whose outermost cells stay walls.
    pub(super) fn bordered(rows: usize, cols: usize) -> Self {
        Self { height: rows, width: cols, margin: 0, open: vec![false; rows * cols] }
    }

    /// A solid maze of this size, any cell of which may be opened.
    pub(super) fn borderless(rows: usize, cols: usize) -> Self {
        Self { margin: 1, ..Self::bordered(rows + 2, cols + 2) }
    }

    /// The cells within the ring, in reading order.
    pub(super) fn inside(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (1..self.height - 1).flat_map(move |row| row * width + 1..(row + 1) * width - 1)
    }

    /// The first and the last cell within the ring.
    pub(super) fn corners(&self) -> (Spot, Spot) {
        (self.width + 1, self.open.len() - self.width - 2)
    }

    /// The cells to the right of `spot`, to its left, below it and above it.
    #[inline]
    pub(super) fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot + 1, spot - 1, spot + self.width, spot - self.width]
    }

    /// The open cells among those around `spot`.
    pub(super) fn ways_from(&self, spot: Spot) -> usize {
        self.around(spot).into_iter().filter(|&next| self.open[next]).count()
    }

    /// The cells strictly between two in one row or one column.
    #[inline]
    pub(super) fn between(
        &self,
        one: Spot,
        other: Spot,
    ) -> impl Iterator<Item = Spot> + Clone + use<> {
        let stride = if one.abs_diff(other) < self.width { 1 } else { self.width };
        (one.min(other) + stride..one.max(other)).step_by(stride)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        let (row, col) = (spot / self.width - self.margin, spot % self.width - self.margin);
        Cell::new(row as u32, col as u32)
    }

    pub(super) fn grid(&self) -> Grid {
        let (rows, cols) = (self.height - 2 * self.margin, self.width - 2 * self.margin);
        let lines = self.open.chunks(self.width).skip(self.margin).take(rows);
        let open = lines.map(|line| &line[self.margin..][..cols]).collect::<Vec<_>>().concat();
        Grid::from_items(rows, cols, &open, |&open| !open).expect("the options checked the size")
    }
}
