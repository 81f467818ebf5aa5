//! One path, by waves from both ends until they meet.
//!
//! No `previous` table is kept. The neighbours of a cell lie in its own layer, the one before or
//! the one after, so a layer's number modulo 3 is enough to find the way back.

use fearless_simd::{Level, dispatch};

use super::front::{Patch, Wave};
use super::tiles::{OpenTiles, Tiling};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::{Cell, Direction, Grid};

/// A shortest way from any of `starts` to any of `goals`, all of which are open cells.
pub(in crate::maze) fn path(
    level: Level,
    grid: &Grid,
    diagonals: bool,
    [starts, goals]: [&[Cell]; 2],
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Limit> {
    if diagonals {
        dispatch!(level, _ => meet::<true>(grid, starts, goals, meter))
    } else {
        dispatch!(level, _ => meet::<false>(grid, starts, goals, meter))
    }
}

#[inline(always)]
fn meet<const DIAGONALS: bool>(
    grid: &Grid,
    starts: &[Cell],
    goals: &[Cell],
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Limit> {
    let open = OpenTiles::of(grid);
    let tiling = open.tiling();
    let mut forward = Side::<DIAGONALS>::new(&open, starts);
    let mut backward = Side::<DIAGONALS>::new(&open, goals);
    let meeting = loop {
        let (narrow, wide) = if forward.wave.breadth() <= backward.wave.breadth() {
            (&mut forward, &backward)
        } else {
            (&mut backward, &forward)
        };
        if narrow.wave.breadth() == 0 {
            return Ok(None);
        }
        if let Some((tile, cells)) = narrow.advance(wide, meter)? {
            break tiling.cell(tile, cells);
        }
    };
    let mut cells = Vec::with_capacity(forward.depth + backward.depth + 1);
    forward.walk_back(tiling, meeting, &mut cells);
    cells.reverse();
    cells.push(meeting);
    backward.walk_back(tiling, meeting, &mut cells);
    Ok(Some(cells))
}

/// The wave from one end, and the layers that it has left behind.
struct Side<const DIAGONALS: bool> {
    wave: Wave<DIAGONALS>,
    /// The distance of the wave's front.
    depth: usize,
    /// For each remainder modulo 3, the cells at such a distance, by tile.
    layers: [Vec<u64>; 3],
}

impl<const DIAGONALS: bool> Side<DIAGONALS> {
    #[inline(always)]
    fn new(open: &OpenTiles, ends: &[Cell]) -> Self {
        let layers = std::array::from_fn(|_| vec![0; open.tiling().count]);
        Self { wave: Wave::new(open, ends), depth: 0, layers }
    }

    /// Moves on by a layer, unless the front shares cells with `other`: then returns a tile of them.
    #[inline(always)]
    fn advance(&mut self, other: &Self, meter: &mut Meter) -> Result<Option<Patch>, Limit> {
        let layer = &mut self.layers[self.depth % 3][..];
        let others = &other.wave.tiles()[..layer.len()];
        let shared = |&(tile, cells): &Patch| (tile, cells & !others[tile].unseen);
        let patches = self.wave.advance();
        let (mut states, mut any_shared) = (0, 0);
        for patch @ &(tile, cells) in patches {
            layer[tile] |= cells;
            states += cells.count_ones();
            any_shared |= shared(patch).1;
        }
        meter.spend(states.into())?;
        if any_shared != 0 {
            return Ok(patches.iter().map(shared).find(|&(_, cells)| cells != 0));
        }
        self.depth += 1;
        Ok(None)
    }

    /// Appends the cells that lead from `cell`, which is on the front, back to this side's end.
    #[inline(always)]
    fn walk_back(&self, tiling: Tiling, mut cell: Cell, cells: &mut Vec<Cell>) {
        let directions: &[Direction] = if DIAGONALS { &Direction::ALL } else { &Direction::SIDES };
        for depth in (0..self.depth).rev() {
            let in_layer = |&next: &Cell| {
                let (tile, bit) = tiling.place(next);
                self.layers[depth % 3][tile] & bit != 0
            };
            let mut neighbours = directions.iter().map(|&direction| cell.step(direction));
            cell = neighbours.find(in_layer).expect("each layer touches the one before");
            cells.push(cell);
        }
    }
}
