//! A breadth-first front, kept as a list of the tiles that it touches.
//!
//! A layer costs a few shifts for each such tile, however many of its cells are on the front and
//! however large the grid is. The front first spreads within its tiles, without a branch. That
//! leaves few cells to be won from a neighbouring tile, so the second pass mostly skips.

use super::tiles::{LEFT_COLUMN, OpenTiles, RIGHT_COLUMN, SIDE};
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

impl Tile {
    /// Adds the unseen ones of `cells` to the front, and says whether they are its first.
    #[inline(always)]
    fn reach(&mut self, cells: u64) -> bool {
        let Self { unseen, front } = *self;
        *self = Self { unseen: unseen & !cells, front: front | unseen & cells };
        front == 0 && self.front != 0
    }
}

/// A tile's place, and those of its cells that are in some layer.
pub(super) type Patch = (usize, u64);

/// A search from some starts, with four moves or, with `DIAGONALS`, eight.
///
/// The loops go without bounds checks, on two invariants. A front holds only the grid's cells, and a
/// tile with any of those has all eight neighbours. A tile is listed as active only when its front
/// stops being empty, so at most once.
pub(super) struct Wave<const DIAGONALS: bool> {
    tiles: Vec<Tile>,
    width: usize,
    /// The first `breadth` of these are the tiles with a front. It is longer than `tiles`.
    active: Vec<u32>,
    breadth: usize,
    /// The layer that was last left, and spare room.
    left: Vec<Patch>,
}

impl<const DIAGONALS: bool> Wave<DIAGONALS> {
    /// A wave whose front is the open cells among `starts`.
    #[inline(always)]
    pub(super) fn new(open: &OpenTiles, starts: &[Cell]) -> Self {
        let tiling = open.tiling();
        let mut tiles: Vec<_> =
            open.words().iter().map(|&unseen| Tile { unseen, front: 0 }).collect();
        let (mut active, mut breadth) = (vec![0; tiles.len() + 1], 0);
        for &start in starts {
            let (tile, cell) = tiling.place(start);
            active[breadth] = tile as u32;
            breadth += usize::from(tiles[tile].reach(cell));
        }
        Self { tiles, width: tiling.width, active, breadth, left: Vec::new() }
    }

    /// The number of tiles that the front touches; 0 once it has been everywhere.
    pub(super) fn breadth(&self) -> usize {
        self.breadth
    }

    pub(super) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Adds `patches` to the front, seen or not. Each is from the front of a wave on this grid.
    pub(super) fn join(&mut self, patches: impl Iterator<Item = Patch>) {
        for (place, cells) in patches {
            debug_assert!(cells != 0);
            let tile = &mut self.tiles[place];
            self.active[self.breadth] = place as u32;
            self.breadth += usize::from(tile.front == 0);
            tile.front |= cells;
        }
    }

    /// Gives up the front, which then spreads no further. It must be taken to its end.
    pub(super) fn take_front(&mut self) -> impl Iterator<Item = Patch> {
        let places = self.active[..std::mem::take(&mut self.breadth)].iter();
        places.map(|&place| (place as usize, std::mem::take(&mut self.tiles[place as usize].front)))
    }

    /// Moves the front on by one layer, and returns the layer that it leaves.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> &[Patch] {
        let patches = self.breadth;
        if self.left.len() < patches {
            self.left.resize(2 * patches, (0, 0));
        }
        self.spread_within_tiles();
        self.spread_between_tiles(patches);
        &self.left[..patches]
    }

    #[inline(always)]
    fn spread_within_tiles(&mut self) {
        let (tiles, active, mut breadth) = (&mut self.tiles[..], &mut self.active[..], 0);
        for (slot, left) in self.left[..self.breadth].iter_mut().enumerate() {
            debug_assert!(breadth <= slot && (active[slot] as usize) < tiles.len());
            // SAFETY: `breadth <= slot < self.breadth`, and those slots hold the places of tiles.
            let (place, tile, kept) = unsafe {
                let place = *active.get_unchecked(slot);
                (place, tiles.get_unchecked_mut(place as usize), active.get_unchecked_mut(breadth))
            };
            let Tile { unseen, front } = *tile;
            let within =
                if DIAGONALS { taller(wider(front)) } else { taller(front) | wider(front) };
            *left = (place as usize, front);
            *tile = Tile { unseen: unseen & !within, front: unseen & within };
            breadth += usize::from(tile.front != 0);
            *kept = place;
        }
        self.breadth = breadth;
    }

    #[inline(always)]
    fn spread_between_tiles(&mut self, patches: usize) {
        let (tiles, active, mut breadth) =
            (&mut self.tiles[..], &mut self.active[..], self.breadth);
        for &(place, front) in &self.left[..patches] {
            let spills = Self::spills(place, front, self.width);
            for &(place, cells) in &spills[..if DIAGONALS { 8 } else { 4 }] {
                debug_assert!(place < tiles.len());
                // SAFETY: a tile that had a front has all its neighbours.
                let tile = unsafe { tiles.get_unchecked_mut(place) };
                if tile.unseen & cells != 0 {
                    active[breadth] = place as u32;
                    breadth += usize::from(tile.reach(cells));
                }
            }
        }
        self.breadth = breadth;
    }

    /// The cells of each neighbouring tile that are one move from `front`, the corners last.
    #[inline(always)]
    fn spills(tile: usize, front: u64, width: usize) -> [Patch; 8] {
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
