//! The distance to every cell through at most K walls, by a wave for each budget from 0 to K.
//!
//! A wave spreads through open cells by itself. It gets a wall one move after the wave before it,
//! which had a break less, came beside that wall. So only two waves are ever kept.

use super::front::{Patch, Wave};
use super::tiles::OpenTiles;
use crate::Limit;
use crate::limits::Meter;
use crate::maze::table::UNREACHED;
use crate::maze::{Cell, Grid};

/// The moves from the nearest of `starts`, which are open cells, to each cell in reading order.
pub(in crate::maze) fn distances_through_walls<const DIAGONALS: bool>(
    grid: &Grid,
    starts: &[Cell],
    budget: u32,
    meter: &mut Meter,
) -> Result<Vec<i32>, Limit> {
    let open = OpenTiles::of(grid);
    let walls = open.complement(grid);
    let (mut poorer, mut layers) = (Layers::default(), Layers::default());
    for _ in 0..=budget {
        std::mem::swap(&mut poorer, &mut layers);
        let (wave, breaches) = (Wave::<DIAGONALS>::new(&open, starts), Wave::new(&walls, &[]));
        layers.record(wave, breaches, &poorer, meter)?;
        // No distance ever grows, so with the same sum none has changed, and none will.
        if (layers.cells, layers.moves) == (poorer.cells, poorer.moves) {
            break;
        }
    }
    let mut table = vec![UNREACHED; grid.area()];
    for distance in 0..layers.ends.len() {
        for &(tile, mut cells) in layers.at(distance) {
            while cells != 0 {
                table[grid.index(open.tiling().cell(tile, cells))] = distance as i32;
                cells &= cells - 1;
            }
        }
    }
    Ok(table)
}

/// The cells at each distance under one budget.
#[derive(Default)]
struct Layers {
    patches: Vec<Patch>,
    ends: Vec<usize>,
    /// How many cells there are, and the sum of their distances.
    cells: u64,
    moves: u64,
}

impl Layers {
    fn at(&self, distance: usize) -> &[Patch] {
        let start = distance.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.patches[start..self.ends[distance]]
    }

    /// Becomes the layers of `wave`. `breaches` is a wave over the walls, which has no front.
    fn record<const DIAGONALS: bool>(
        &mut self,
        mut wave: Wave<DIAGONALS>,
        mut breaches: Wave<DIAGONALS>,
        poorer: &Self,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        self.patches.clear();
        self.ends.clear();
        (self.cells, self.moves) = (0, 0);
        while wave.breadth() > 0 || self.ends.len() < poorer.ends.len() {
            let (distance, layer) = (self.ends.len(), wave.advance());
            let cells: u64 = layer.iter().map(|(_, cells)| u64::from(cells.count_ones())).sum();
            self.patches.extend_from_slice(layer);
            self.ends.push(self.patches.len());
            (self.cells, self.moves) = (self.cells + cells, self.moves + cells * distance as u64);
            meter.spend(cells)?;
            if distance < poorer.ends.len() {
                breaches.join(poorer.at(distance).iter().copied());
                breaches.advance();
                wave.join(breaches.take_front());
            }
        }
        Ok(())
    }
}
