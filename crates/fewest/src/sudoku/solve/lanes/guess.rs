//! Which cell to guess, chosen for every lane at once.
//!
//! Of the cells with the fewest candidates, it is the one whose row, column and box hold the most
//! candidates, because a digit placed there strikes out the most. That halves the search on hard
//! boards. Each cell gets a key, and the least key wins:
//!
//! ```text
//!  15         12 11                              4 3         0
//! | candidates - 2 | 255 - candidates in its units |  column  |
//! ```
//!
//! A filled cell's first field wraps round to 15, so it wins only on a solved board.

use fearless_simd::prelude::*;

use super::{Cells, LaneSet};

const COUNT_SHIFT: u32 = 12;
const CROWD_SHIFT: u32 = 4;
const COLUMN_MASK: u16 = (1 << CROWD_SHIFT) - 1;
/// The key of a cell in column 0, before its own candidates are added and its units' are taken off.
const BASE_KEY: u16 = (255_u16 << CROWD_SHIFT).wrapping_sub(2 << COUNT_SHIFT);
/// The least key of a filled cell.
const FILLED_KEY: u16 = 15 << COUNT_SHIFT;

/// What the lanes that have stalled do next.
pub(super) struct Guesses<Vectors: Simd> {
    /// The cell to guess in each lane.
    pub(super) cells: Vectors::u16s,
    /// Some cell has no candidate.
    pub(super) dead: LaneSet,
    /// No cell has two.
    pub(super) filled: LaneSet,
}

#[inline(always)]
pub(super) fn choose<Vectors: Simd>(simd: Vectors, cells: &Cells<Vectors>) -> Guesses<Vectors> {
    let zero = Vectors::u16s::splat(simd, 0);
    let mut counts = [[zero; 9]; 9];
    let (mut in_row, mut in_column, mut in_box) = ([zero; 9], [zero; 9], [[zero; 3]; 3]);
    let mut least = !zero;
    for row in 0..9 {
        for stack in 0..3 {
            let mut in_triad = zero;
            for column in stack * 3..stack * 3 + 3 {
                let count = cells[row * 9 + column].count_ones();
                counts[row][column] = count;
                least = least.min(count);
                in_column[column] += count;
                in_triad += count;
            }
            in_row[row] += in_triad;
            in_box[row / 3][stack] += in_triad;
        }
    }

    let (mut best, mut best_cell) = (!zero, zero);
    for band in 0..3 {
        let mut bases = [zero; 9];
        for column in 0..9 {
            let crowd = in_column[column] + in_box[band][column / 3];
            bases[column] = zero + (BASE_KEY + column as u16) - (crowd << CROWD_SHIFT);
        }
        for row in band * 3..band * 3 + 3 {
            let mut key = !zero;
            for column in 0..9 {
                key = key.min(bases[column] + (counts[row][column] << COUNT_SHIFT));
            }
            key -= in_row[row] << CROWD_SHIFT;
            best_cell = key.simd_lt(best).select((key & COLUMN_MASK) + row as u16 * 9, best_cell);
            best = best.min(key);
        }
    }
    Guesses {
        cells: best_cell,
        dead: least.simd_eq(zero).to_bitmask(),
        filled: best.simd_ge(FILLED_KEY).to_bitmask(),
    }
}
