//! The grid at one byte a cell, with a border, for searches that go cell by cell.
//!
//! A cell is a single index and a move is one addition. The border, which is neither open nor a
//! wall, takes the place of every test for the edge.

use super::grid::Passage;
use super::{Cell, Direction, Grid, Moves};

/// The mark of an open cell.
pub(super) const OPEN: u8 = 1;
/// The mark of a wall.
pub(super) const WALL: u8 = 2;

/// Where each cell lies in an array with a border. One column borders both sides.
#[derive(Clone, Copy)]
pub(super) struct Field<'grid> {
    pub(super) grid: &'grid Grid,
    width: usize,
}

impl<'grid> Field<'grid> {
    pub(super) fn of(grid: &'grid Grid) -> Self {
        Self { grid, width: grid.cols() as usize + 1 }
    }

    /// The length of an array, border included.
    pub(super) fn size(self) -> usize {
        (self.grid.rows() as usize + 2) * self.width + 1
    }

    #[inline]
    pub(super) fn index(self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.width + cell.col as usize + 1
    }

    #[inline]
    pub(super) fn cell(self, index: usize) -> Cell {
        let (index, width) = (index as u32 - 1, self.width as u32);
        Cell::new(index / width - 1, index % width)
    }

    /// What a move in `direction` adds to an index.
    #[inline]
    pub(super) fn step(self, direction: Direction) -> isize {
        let (down, right) = direction.offset();
        down as isize * self.width as isize + right as isize
    }

    /// [`OPEN`] or [`WALL`] for each cell, and 0 for the border.
    pub(super) fn marks(self) -> Vec<u8> {
        /// The marks of eight cells, for each byte of open flags.
        static MARKS: [[u8; 8]; 256] = {
            let mut marks = [[WALL; 8]; 256];
            let mut at = 0;
            while at < 256 * 8 {
                if (at / 8) >> (at % 8) & 1 == 1 {
                    marks[at / 8][at % 8] = OPEN;
                }
                at += 1;
            }
            marks
        };
        let mut marks = vec![0; self.size()];
        for row in 0..self.grid.rows() {
            let open = self.grid.open_in_row(row);
            let eight = |at: usize| MARKS[usize::from(open[at / 8].to_le_bytes()[at % 8])];
            let row = &mut marks[self.index(Cell::new(row, 0))..][..self.width - 1];
            let (whole, rest) = row.as_chunks_mut();
            whole.iter_mut().enumerate().for_each(|(at, marks)| *marks = eight(at));
            if !rest.is_empty() {
                rest.copy_from_slice(&eight(whole.len())[..rest.len()]);
            }
        }
        marks
    }

    /// A bit for each of `directions` in which the way from `index` is open or a wall cell. It is
    /// needed only where there is water or there are thin walls.
    pub(super) fn ways_out(self, index: usize, directions: &[Direction], moves: Moves) -> u8 {
        let from = self.cell(index);
        let leads_on = |&direction: &Direction| {
            let way = self.grid.passage(from, direction, moves);
            way.is_some_and(|(to, passage)| passage == Passage::Open || !self.grid.is_open(to))
        };
        directions.iter().rfold(0, |ways, direction| ways << 1 | u8::from(leads_on(direction)))
    }

    /// Closes up an array of this field into plain reading order, in place.
    pub(super) fn without_border<Value: Copy>(self, mut values: Vec<Value>) -> Vec<Value> {
        let cols = self.width - 1;
        for row in 0..self.grid.rows() {
            let first = self.index(Cell::new(row, 0));
            values.copy_within(first..first + cols, row as usize * cols);
        }
        values.truncate(self.grid.area());
        values
    }
}
