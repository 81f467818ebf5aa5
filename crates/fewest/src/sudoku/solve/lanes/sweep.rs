//! Deduction with a board in each lane: the rules go round the nine boxes until little changes.
//!
//! Each box sees at once what the boxes before it have struck out, so a typical newspaper puzzle is
//! solved in three sweeps.

use fearless_simd::prelude::*;

use super::node::Cells;
use super::rules::{ALL_DIGITS, Triads, left_open, revise, total, triads_of};
use super::{LaneSet, OFFSETS, box_at, corner_of};

/// The boxes, in an order in which each three share no row or column and so overlap in the
/// processor.
const SWEEP: [Site; 9] = [
    Site::of(0, 0),
    Site::of(1, 1),
    Site::of(2, 2),
    Site::of(0, 1),
    Site::of(1, 2),
    Site::of(2, 0),
    Site::of(0, 2),
    Site::of(1, 0),
    Site::of(2, 1),
];

/// The sum of the cells of a filled board. That of a blank one still fits in a lane.
const FILLED_SUM: u16 = 9 * ALL_DIGITS;

/// Where a box lies, and which boxes share its rows and its columns.
#[derive(Clone, Copy)]
struct Site {
    index: usize,
    corner: usize,
    beside: [usize; 2],
    above_or_below: [usize; 2],
}

impl Site {
    const fn of(band: usize, stack: usize) -> Self {
        Self {
            index: band * 3 + stack,
            corner: corner_of(band, stack),
            beside: [band * 3 + (stack + 1) % 3, band * 3 + (stack + 2) % 3],
            above_or_below: [(band + 1) % 3 * 3 + stack, (band + 2) % 3 * 3 + stack],
        }
    }
}

/// Where deduction left the lanes. Those in none of the sets have more to deduce.
pub(super) struct Progress {
    /// The rules have found a fault.
    pub(super) dead: LaneSet,
    pub(super) solved: LaneSet,
    /// The rules strike out nothing more.
    pub(super) stalled: LaneSet,
}

/// What deduction keeps from one sweep to the next.
pub(super) struct Sweeper<Vectors: Simd> {
    simd: Vectors,
    triads: [Triads<Vectors::u16s>; 9],
}

impl<Vectors: Simd> Sweeper<Vectors> {
    #[inline(always)]
    pub(super) fn new(simd: Vectors) -> Self {
        Self { simd, triads: [triads_of(&[Vectors::u16s::splat(simd, 0); 9]); 9] }
    }

    /// Sweeps until no more than a third of the `busy` lanes have more to deduce.
    #[inline(always)]
    pub(super) fn deduce(&mut self, cells: &mut Cells<Vectors>, busy: LaneSet) -> Progress {
        let mut before = self.survey(cells);
        loop {
            let (after, faults) = self.sweep(cells);
            let dead = busy & faults.simd_ne(0).to_bitmask();
            let maybe_solved = busy & !dead & after.simd_eq(FILLED_SUM).to_bitmask();
            let unchanged = busy & !dead & after.simd_eq(before).to_bitmask();
            if (busy & !(dead | maybe_solved | unchanged)).count_ones() * 3 <= busy.count_ones() {
                // The last box of each band and stack has seen the other two, so no clash is hidden.
                let solved = if maybe_solved == 0 { 0 } else { maybe_solved & self.filled(cells) };
                return Progress { dead, solved, stalled: unchanged & !solved };
            }
            before = after;
        }
    }

    /// The lanes in which every box holds each digit in a cell of its own.
    ///
    /// The sum of all cells is only a hint: a sweep can leave one box short of a digit, for the next
    /// sweep to find, while another has candidates to spare.
    #[inline(always)]
    fn filled(&self, cells: &Cells<Vectors>) -> LaneSet {
        let mut faults = Vectors::u16s::splat(self.simd, 0);
        for site in &SWEEP {
            let inside = box_at::<Vectors>(cells, site.corner);
            faults |= total(&inside) ^ ALL_DIGITS;
            for cell in inside {
                faults |= cell & (cell - 1);
            }
        }
        faults.simd_eq(0).to_bitmask()
    }

    /// Takes the triads from the cells, and returns the sum of the cells.
    #[inline(always)]
    fn survey(&mut self, cells: &Cells<Vectors>) -> Vectors::u16s {
        let mut sum = Vectors::u16s::splat(self.simd, 0);
        for site in &SWEEP {
            let inside = box_at::<Vectors>(cells, site.corner);
            self.triads[site.index] = triads_of(&inside);
            sum += total(&inside);
        }
        sum
    }

    /// Revises each box once. Returns the sum of the cells, and the faults.
    #[inline(always)]
    fn sweep(&mut self, cells: &mut Cells<Vectors>) -> (Vectors::u16s, Vectors::u16s) {
        let zero = Vectors::u16s::splat(self.simd, 0);
        let (mut sum, mut faults) = (zero, zero);
        for site in &SWEEP {
            let ([left, right], [upper, lower]) = (site.beside, site.above_or_below);
            let rows = left_open(self.triads[left].rows, self.triads[right].rows);
            let columns = left_open(self.triads[upper].columns, self.triads[lower].columns);
            let mut inside = box_at::<Vectors>(cells, site.corner);
            faults |= revise(&mut inside, Triads { rows, columns });
            for (cell, offset) in inside.iter().zip(OFFSETS) {
                cells[site.corner + offset] = *cell;
            }
            self.triads[site.index] = triads_of(&inside);
            sum += total(&inside);
        }
        (sum, faults)
    }
}
