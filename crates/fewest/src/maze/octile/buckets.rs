//! Octile distances without a heap.
//!
//! No move is shorter than 1, so cells whose lengths share a whole part cannot improve one another
//! and may be taken in any order (Dinitz, 1978). No move is as long as 2, so three buckets do.

use crate::Limit;
use crate::limits::Meter;
use crate::maze::field::{Field, OPEN};
use crate::maze::length::Rank;
use crate::maze::{Cell, Direction, Grid, Moves};

/// Added to the mark of a cell once its moves have been tried.
const TAKEN: u8 = 0x80;

/// The length from the nearest of `starts`, which are open cells, to each cell in reading order.
pub(in crate::maze) fn distances(
    grid: &Grid,
    starts: &[Cell],
    meter: &mut Meter,
) -> Result<Vec<Rank>, Limit> {
    let field = Field::of(grid);
    let steps = Direction::ALL.map(|direction| field.step(direction));
    let (mut marks, mut table) = (field.marks(), vec![Rank::ENDLESS; field.size()]);
    let mut buckets: [Vec<u32>; 3] = Default::default();
    for &start in starts {
        table[field.index(start)] = Rank::ZERO;
        buckets[0].push(field.index(start) as u32);
    }
    // The whole part of the lengths in the third bucket.
    let mut third = Rank::STRAIGHT * 2;
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        let [now, later @ ..] = &mut buckets;
        let mut taken = 0;
        for at in now.drain(..).map(|at| at as usize) {
            if marks[at] & TAKEN != 0 {
                continue;
            }
            marks[at] |= TAKEN;
            taken += 1;
            let around = steps.map(|step| at.wrapping_add_signed(step));
            let mut ways = without_cut_corners(around.map(|to| marks[to] & OPEN));
            if !grid.is_simple() {
                ways &= field.ways_out(at, &Direction::ALL, Moves::Octile);
            }
            let lengths = [Rank::STRAIGHT, Rank::DIAGONAL].map(|cost| table[at] + cost);
            let shorter = |step: usize| u8::from(lengths[step / 4] < table[around[step]]) << step;
            ways &= (0..around.len()).map(shorter).fold(0, |all, one| all | one);
            while ways != 0 {
                let step = ways.trailing_zeros() as usize;
                ways &= ways - 1;
                table[around[step]] = lengths[step / 4];
                later[usize::from(lengths[step / 4] >= third)].push(around[step] as u32);
            }
        }
        meter.spend(taken)?;
        buckets.rotate_left(1);
        third = third + Rank::STRAIGHT;
    }
    Ok(field.without_border(table))
}

/// A bit for each legal move, from a 1 for each open neighbour, in the order of [`Direction::ALL`].
#[inline]
fn without_cut_corners(open: [u8; 8]) -> u8 {
    let [right, left, down, up, ..] = open;
    let beside = [1, 1, 1, 1, down & right, down & left, up & right, up & left];
    (0..open.len()).fold(0, |ways, step| ways | (open[step] & beside[step]) << step)
}
