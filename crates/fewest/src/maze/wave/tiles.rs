//! The grid cut into tiles of 8 × 8 cells, one word each.
//!
//! ```text
//!  0  1 ..  7     A move right is a shift by 1 and a move down a shift by 8,
//!  8  9 .. 15     for all the cells of a tile at once.
//!  :  :     :
//! 56 57 .. 63
//! ```
//!
//! Empty tiles surround the grid, so each tile that holds a cell has all eight neighbours.

use crate::maze::bits::transpose;
use crate::maze::{Cell, Grid};

/// The cells along each side of a tile.
pub(super) const SIDE: usize = 8;
pub(super) const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT_COLUMN: u64 = LEFT_COLUMN << (SIDE - 1);

/// Where each cell of a grid lies among the tiles.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// The tiles in a row. The last is empty, and also serves as the next row's left border.
    pub(super) width: usize,
    /// The tiles in all.
    pub(super) count: usize,
}

impl Tiling {
    fn of(grid: &Grid) -> Self {
        let width = (grid.cols() as usize).div_ceil(SIDE) + 1;
        Self { width, count: ((grid.rows() as usize).div_ceil(SIDE) + 2) * width + 1 }
    }

    /// The tile of the top left cell.
    fn first(self) -> usize {
        self.width + 1
    }

    /// The tile of `cell` and its bit there. The cell may be one step off the grid.
    #[inline(always)]
    pub(super) fn place(self, cell: Cell) -> (usize, u64) {
        let [row, col] = [cell.row, cell.col].map(|at| at.wrapping_add(SIDE as u32) as usize);
        (row / SIDE * self.width + col / SIDE, 1 << (row % SIDE * SIDE + col % SIDE))
    }

    /// The first of `cells` in `tile`.
    #[inline(always)]
    pub(super) fn cell(self, tile: usize, cells: u64) -> Cell {
        let (tile, bit) = (tile - self.first(), cells.trailing_zeros() as usize);
        let (row, col) = (tile / self.width * SIDE, tile % self.width * SIDE);
        Cell::new((row + bit / SIDE) as u32, (col + bit % SIDE) as u32)
    }
}

/// The open cells of each tile. The tiles of the border have none.
pub(super) struct OpenTiles {
    tiling: Tiling,
    words: Vec<u64>,
}

impl OpenTiles {
    pub(super) fn tiling(&self) -> Tiling {
        self.tiling
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The tiles in which the walls of `grid` are open, and its open cells are not.
    pub(super) fn complement(&self, grid: &Grid) -> Self {
        let mut words = vec![0; self.tiling.count];
        for (tile, cell) in grid.cells().map(|cell| self.tiling.place(cell)) {
            words[tile] |= cell & !self.words[tile];
        }
        Self { tiling: self.tiling, words }
    }

    pub(super) fn of(grid: &Grid) -> Self {
        let tiling = Tiling::of(grid);
        let mut tiles = vec![0; tiling.count];
        let bands = tiles[tiling.first()..].chunks_exact_mut(tiling.width);
        for (top, band) in (0..grid.rows()).step_by(SIDE).zip(bands) {
            let rows: [&[u64]; SIDE] = std::array::from_fn(|down| match top + down as u32 {
                row if row < grid.rows() => grid.open_in_row(row),
                _ => &[],
            });
            // Eight rows of 64 cells are a square of bytes, whose transpose is eight tiles.
            let block = |word| {
                let mut block = rows.map(|row| row.get(word).copied().unwrap_or(0));
                transpose(&mut block);
                block
            };
            let (whole, rest) = band[..tiling.width - 1].as_chunks_mut::<SIDE>();
            whole.iter_mut().enumerate().for_each(|(word, tiles)| *tiles = block(word));
            if !rest.is_empty() {
                rest.copy_from_slice(&block(whole.len())[..rest.len()]);
            }
        }
        Self { tiling, words: tiles }
    }
}
