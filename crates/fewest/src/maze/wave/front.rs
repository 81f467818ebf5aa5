//! A breadth-first front, kept as a list of the tiles that it touches.
//!
//! A layer costs a few shifts for each such tile, however many of its cells are on the front and
//! however large the grid is. The front first spreads within its tiles, without a branch. That
//! leaves few cells to be won from a neighbouring tile, so the second pass mostly skips.

use super::tiles::{LEFT_COLUMN, RIGHT_COLUMN, SIDE, Tiling};
use crate::maze::Cell;

/// The shift from a tile's first column to its last.
const ACROSS: usize = SIDE - 1;
/// The shift from a tile's first row to its last.
const ALONG: usize = SIDE * (SIDE - 1);

/// The cells of a tile that matter to a wave.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// Open, and neither on the front nor behind it.
    pub(super) unseen: u64,
    front: u64,
}

/// A search from some starts, with four moves or, with `DIAGONALS`, eight.
pub(super) struct Wave<const DIAGONALS: bool> {
    tiles: Vec<Tile>,
    width: usize,
    /// The first `breadth` of these are the tiles with a front. One spare slot follows them all.
    active: Vec<u32>,
    breadth: usize,
    /// The front that is being left: each tile with its cells.
    leaving: Vec<(usize, u64)>,
}

impl<const DIAGONALS: bool> Wave<DIAGONALS> {
    /// A wave whose front is `starts`, which are open cells.
    #[inline(always)]
    pub(super) fn new(tiling: Tiling, open: &[u64], starts: &[Cell]) -> Self {
        let mut tiles: Vec<Tile> = open.iter().map(|&unseen| Tile { unseen, front: 0 }).collect();
        let (mut active, mut breadth) = (vec![0; tiles.len() + 1], 0);
        for &start in starts {
            let (tile, cell) = tiling.place(start);
            active[breadth] = tile as u32;
            breadth += usize::from(tiles[tile].front == 0);
            tiles[tile].front |= cell;
            tiles[tile].unseen &= !cell;
        }
        Self { tiles, width: tiling.width, active, breadth, leaving: Vec::new() }
    }

    /// The number of tiles that the front touches; 0 once it has been everywhere.
    pub(super) fn breadth(&self) -> usize {
        self.breadth
    }

    pub(super) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Shows `visit` each tile of the front with its cells, and moves on to the next layer.
    /// Returns the number of cells shown.
    #[inline(always)]
    pub(super) fn advance(&mut self, mut visit: impl FnMut(usize, u64)) -> u64 {
        if self.leaving.len() < self.breadth {
            self.leaving.resize(2 * self.breadth, (0, 0));
        }
        let (tiles, active) = (&mut self.tiles[..], &mut self.active[..]);
        let leaving = &mut self.leaving[..self.breadth];
        let (mut breadth, mut shown) = (0, 0);
        for (slot, leaving) in leaving.iter_mut().enumerate() {
            let tile = active[slot] as usize;
            let Tile { unseen, front } = tiles[tile];
            visit(tile, front);
            shown += u64::from(front.count_ones());
            *leaving = (tile, front);
            let within =
                if DIAGONALS { taller(wider(front)) } else { taller(front) | wider(front) };
            tiles[tile] = Tile { unseen: unseen & !within, front: unseen & within };
            active[breadth] = tile as u32;
            breadth += usize::from(unseen & within != 0);
        }
        for &(tile, front) in &*leaving {
            let spills = Self::spills(tile, front, self.width);
            let spills = &spills[..if DIAGONALS { 8 } else { 4 }];
            if spills.iter().fold(0, |any, &(tile, cells)| any | cells & tiles[tile].unseen) == 0 {
                continue;
            }
            for &(tile, cells) in spills {
                let Tile { unseen, front } = tiles[tile];
                if unseen & cells != 0 {
                    tiles[tile] = Tile { unseen: unseen & !cells, front: front | unseen & cells };
                    active[breadth] = tile as u32;
                    breadth += usize::from(front == 0);
                }
            }
        }
        self.breadth = breadth;
        shown
    }

    /// The cells of each neighbouring tile that are one move from `front`, the corners last.
    #[inline(always)]
    fn spills(tile: usize, front: u64, width: usize) -> [(usize, u64); 8] {
        let (right, left) = (front >> ACROSS & LEFT_COLUMN, front << ACROSS & RIGHT_COLUMN);
        let fan_sideways = |cells| if DIAGONALS { wider(cells) } else { cells };
        let fan_upright = |cells| if DIAGONALS { taller(cells) } else { cells };
        [
            (tile + 1, fan_upright(right)),
            (tile - 1, fan_upright(left)),
            (tile + width, fan_sideways(front) >> ALONG),
            (tile - width, fan_sideways(front) << ALONG),
            (tile + width + 1, right >> ALONG),
            (tile + width - 1, left >> ALONG),
            (tile - width + 1, right << ALONG),
            (tile - width - 1, left << ALONG),
        ]
    }
}

/// `cells` and their left and right neighbours within the tile.
#[inline(always)]
fn wider(cells: u64) -> u64 {
    cells | cells << 1 & !LEFT_COLUMN | cells >> 1 & !RIGHT_COLUMN
}

/// `cells` and their upper and lower neighbours within the tile.
#[inline(always)]
fn taller(cells: u64) -> u64 {
    cells | cells << SIDE | cells >> SIDE
}
