//! The distance to every cell, by one wave that stamps each layer's number on its cells.
//!
//! A stamp is a byte, so one vector holds a whole tile and one masked store stamps it. The bytes
//! count from a base that the tile keeps. They are widened into the table at the end, or sooner if
//! the wave comes back to the tile too late for a byte.

use fearless_simd::{Level, Simd, dispatch, mask8x64, prelude::*, u8x64};

use super::front::Wave;
use super::tiles::{OpenTiles, SIDE};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::table::UNREACHED;
use crate::maze::{Cell, Grid};

/// The moves from the nearest of `starts`, which are open cells, to each cell in reading order.
pub(in crate::maze) fn distances(
    level: Level,
    grid: &Grid,
    diagonals: bool,
    starts: &[Cell],
    meter: &mut Meter,
) -> Result<Vec<i32>, Limit> {
    if diagonals {
        dispatch!(level, simd => flood::<_, true>(simd, grid, starts, meter))
    } else {
        dispatch!(level, simd => flood::<_, false>(simd, grid, starts, meter))
    }
}

/// For each cell of a tile, its distance less the tile's base, or 0 if it has no stamp.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Stamps([u8; SIDE * SIDE]);

const BLANK: Stamps = Stamps([0; SIDE * SIDE]);
/// The base of a tile that has no stamps, too far back for any layer to count from.
const NO_BASE: i32 = i32::MIN / 2;

#[inline(always)]
fn flood<Vectors: Simd, const DIAGONALS: bool>(
    simd: Vectors,
    grid: &Grid,
    starts: &[Cell],
    meter: &mut Meter,
) -> Result<Vec<i32>, Limit> {
    let open = OpenTiles::of(grid);
    let (tiling, mut wave) = (open.tiling(), Wave::<DIAGONALS>::new(&open, starts));
    let mut table = vec![UNREACHED; grid.area()];
    let (mut stamps, mut bases) = (vec![BLANK; tiling.count], vec![NO_BASE; tiling.count]);
    let mut distance = 0;
    while wave.breadth() > 0 {
        let mut states = 0;
        for &(tile, cells) in wave.advance() {
            let (stamps, base) = (&mut stamps[tile], &mut bases[tile]);
            if distance - *base > u8::MAX.into() {
                if *base != NO_BASE {
                    widen(stamps, *base, tiling.cell(tile, 1), grid, &mut table);
                }
                (*stamps, *base) = (BLANK, distance - 1);
            }
            let stamp = u8x64::splat(simd, (distance - *base) as u8);
            let old = u8x64::from_slice(simd, &stamps.0);
            mask8x64::from_bitmask(simd, cells).select(stamp, old).store_slice(&mut stamps.0);
            states += cells.count_ones();
        }
        meter.spend(states.into())?;
        distance += 1;
    }
    for (tile, (stamps, &base)) in stamps.iter().zip(&bases).enumerate() {
        if base != NO_BASE {
            widen(stamps, base, tiling.cell(tile, 1), grid, &mut table);
        }
    }
    Ok(table)
}

/// Writes the stamped cells of the tile at `corner` into the table.
#[inline(always)]
fn widen(stamps: &Stamps, base: i32, corner: Cell, grid: &Grid, table: &mut [i32]) {
    // A row that overhangs the right edge has no stamps there, so it leaves the next row alone.
    let rows = (grid.index(corner)..).step_by(grid.cols() as usize);
    for (first, stamps) in rows.zip(stamps.0.as_chunks::<SIDE>().0) {
        // Keeping `old` by an `if` would make a masked store, which AMD's AVX2 does slowly.
        let merged = |old: i32, stamp: u8| {
            old.max(if stamp == 0 { UNREACHED } else { base + i32::from(stamp) })
        };
        let rest = table.get_mut(first..).unwrap_or_default();
        if let Some(row) = rest.first_chunk_mut::<SIDE>() {
            *row = std::array::from_fn(|col| merged(row[col], stamps[col]));
        } else {
            rest.iter_mut().zip(stamps).for_each(|(old, &stamp)| *old = merged(*old, stamp));
        }
    }
}
