//! A rectangle of pixels, and the cells that cover it.

use std::ops::Range;

use super::bitmap::Bitmap;
use crate::maze::{Cell, Grid};

/// Rows and columns of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
}

impl Frame {
    pub(super) fn whole(bitmap: &Bitmap) -> Self {
        Self { rows: 0..bitmap.rows, cols: 0..bitmap.cols }
    }

    pub(super) fn of_pixel(row: usize, col: usize) -> Self {
        Self { rows: row..row + 1, cols: col..col + 1 }
    }

    /// Whether `other` lies within, clear of every side.
    pub(super) fn surrounds(&self, other: &Self) -> bool {
        let spans = [(&self.rows, &other.rows), (&self.cols, &other.cols)];
        spans.iter().all(|(outer, inner)| outer.start < inner.start && inner.end < outer.end)
    }

    pub(super) fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// The middle pixel of `cell`, where `grid` covers this frame.
    pub(super) fn middle_of(&self, cell: Cell, grid: &Grid) -> (usize, usize) {
        let middle = |span: &Range<usize>, index: u32, cells: u32| {
            span.start
                + (u64::from(2 * index + 1) * span.len() as u64 / u64::from(2 * cells)) as usize
        };
        (middle(&self.rows, cell.row, grid.rows()), middle(&self.cols, cell.col, grid.cols()))
    }

    /// The cell at a pixel, where `grid` covers this frame.
    pub(super) fn cell_at(&self, row: usize, col: usize, grid: &Grid) -> Option<Cell> {
        let index = |span: &Range<usize>, pixel: usize, cells: u32| {
            let offset = span.contains(&pixel).then(|| (pixel - span.start) as u64)?;
            Some((offset * u64::from(cells) / span.len() as u64) as u32)
        };
        Some(Cell::new(index(&self.rows, row, grid.rows())?, index(&self.cols, col, grid.cols())?))
    }

    pub(super) fn join(self, other: &Self) -> Self {
        let span = |one: Range<usize>, other: &Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        Self { rows: span(self.rows, &other.rows), cols: span(self.cols, &other.cols) }
    }

    pub(super) fn longer_side(&self) -> usize {
        self.rows.len().max(self.cols.len())
    }
}
