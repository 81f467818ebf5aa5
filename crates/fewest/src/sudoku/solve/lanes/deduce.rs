//! Deduction, one box at a time.
//!
//! A *triad* is the three cells that a box shares with a row or a column. Across the three boxes
//! of a band, a digit takes each row once. So it may stand in a triad only if the other two boxes
//! can put it in the other two rows, one way or the other:
//!
//! ```text
//!   d . .        d . .
//!   . d .   or   . . d
//!   . . d        . d .
//! ```
//!
//! That one test, with its twin for columns, is all that a box needs from its neighbours. It
//! covers the plain row and column rules and both kinds of locked candidates. Inside the box,
//! hidden and naked singles do the rest.

use fearless_simd::prelude::*;

use super::{ALL_DIGITS, Cells, LaneSet};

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

/// The cells of a box, counted from its top left corner.
const OFFSETS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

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
            corner: band * 27 + stack * 3,
            beside: [band * 3 + (stack + 1) % 3, band * 3 + (stack + 2) % 3],
            above_or_below: [(band + 1) % 3 * 3 + stack, (band + 2) % 3 * 3 + stack],
        }
    }
}

/// The digits that may stand in each row and each column of one box.
#[derive(Clone, Copy)]
struct Triads<Vectors: Simd> {
    rows: [Vectors::u16s; 3],
    columns: [Vectors::u16s; 3],
}

impl<Vectors: Simd> Triads<Vectors> {
    #[inline(always)]
    fn of(&[a, b, c, d, e, f, g, h, i]: &[Vectors::u16s; 9]) -> Self {
        Self { rows: [a | b | c, d | e | f, g | h | i], columns: [a | d | g, b | e | h, c | f | i] }
    }
}

/// Where deduction left the lanes. Those in neither set have more to deduce.
pub(super) struct Progress {
    /// The board has no solution.
    pub(super) dead: LaneSet,
    /// No rule strikes out anything more.
    pub(super) stalled: LaneSet,
}

/// What deduction keeps from one sweep to the next.
pub(super) struct Deducer<Vectors: Simd> {
    simd: Vectors,
    triads: [Triads<Vectors>; 9],
}

impl<Vectors: Simd> Deducer<Vectors> {
    #[inline(always)]
    pub(super) fn new(simd: Vectors) -> Self {
        Self { simd, triads: [Triads::of(&[Vectors::u16s::splat(simd, 0); 9]); 9] }
    }

    /// Sweeps the boxes until two thirds of the `busy` lanes are dead or stalled.
    #[inline(always)]
    pub(super) fn deduce(&mut self, cells: &mut Cells<Vectors>, busy: LaneSet) -> Progress {
        let mut before = self.survey(cells);
        loop {
            let (after, dead) = self.sweep(cells);
            let stalled = after.simd_eq(before).to_bitmask() & !dead;
            let working = busy & !(dead | stalled);
            if working.count_ones() * 3 <= busy.count_ones() {
                return Progress { dead: dead & busy, stalled: stalled & busy };
            }
            before = after;
        }
    }

    /// Takes the triads from the cells. Returns the sum of the cells, which fits in a lane and
    /// falls whenever a candidate goes.
    #[inline(always)]
    fn survey(&mut self, cells: &Cells<Vectors>) -> Vectors::u16s {
        let mut sum = Vectors::u16s::splat(self.simd, 0);
        for site in &SWEEP {
            let inside = load::<Vectors>(cells, site);
            self.triads[site.index] = Triads::of(&inside);
            sum += total::<Vectors>(&inside);
        }
        sum
    }

    /// Revises each box once. Returns the sum of the cells, and the lanes in which a box lacks a
    /// digit or has one twice.
    #[inline(always)]
    fn sweep(&mut self, cells: &mut Cells<Vectors>) -> (Vectors::u16s, LaneSet) {
        let mut sum = Vectors::u16s::splat(self.simd, 0);
        let mut faults = sum;
        for site in &SWEEP {
            let mut inside = load::<Vectors>(cells, site);
            self.obey_neighbours(&mut inside, site);
            place_hidden_singles(self.simd, &mut inside);
            faults |= strike_naked_singles(self.simd, &mut inside);
            for cell in 0..9 {
                cells[site.corner + OFFSETS[cell]] = inside[cell];
            }
            let triads = Triads::of(&inside);
            self.triads[site.index] = triads;
            faults |= (triads.rows[0] | triads.rows[1] | triads.rows[2]) ^ ALL_DIGITS;
            sum += total::<Vectors>(&inside);
        }
        (sum, faults.simd_ne(0).to_bitmask())
    }

    /// Keeps a digit only in the triads that the band and the stack leave open to it.
    #[inline(always)]
    fn obey_neighbours(&self, inside: &mut [Vectors::u16s; 9], site: &Site) {
        let ([left, right], [upper, lower]) = (site.beside, site.above_or_below);
        let rows = left_open::<Vectors>(self.triads[left].rows, self.triads[right].rows);
        let columns = left_open::<Vectors>(self.triads[upper].columns, self.triads[lower].columns);
        for cell in 0..9 {
            inside[cell] &= rows[cell / 3] & columns[cell % 3];
        }
    }
}

/// For each of three lines, the digits that two boxes can put in the other two lines.
#[inline(always)]
fn left_open<Vectors: Simd>(
    one: [Vectors::u16s; 3],
    two: [Vectors::u16s; 3],
) -> [Vectors::u16s; 3] {
    [
        (one[1] & two[2]) | (one[2] & two[1]),
        (one[0] & two[2]) | (one[2] & two[0]),
        (one[0] & two[1]) | (one[1] & two[0]),
    ]
}

/// A digit with one row and one column left in the box takes the cell where they cross.
#[inline(always)]
fn place_hidden_singles<Vectors: Simd>(simd: Vectors, inside: &mut [Vectors::u16s; 9]) {
    let none = Vectors::u16s::splat(simd, 0);
    let Triads::<Vectors> { rows, columns } = Triads::of(inside);
    let lone = !(in_two_or_more::<Vectors>(rows) | in_two_or_more::<Vectors>(columns));
    for cell in inside {
        let placed = *cell & lone;
        *cell = placed.simd_eq(none).select(*cell, placed);
    }
}

/// A cell with one candidate takes that digit from the rest of the box. Returns zero in the
/// lanes where no two cells take the same digit.
#[inline(always)]
fn strike_naked_singles<Vectors: Simd>(
    simd: Vectors,
    inside: &mut [Vectors::u16s; 9],
) -> Vectors::u16s {
    let none = Vectors::u16s::splat(simd, 0);
    let (mut singles, mut taken) = ([none; 9], none);
    for cell in 0..9 {
        let digits = inside[cell];
        singles[cell] = (digits & (digits - 1)).simd_eq(none).select(digits, none);
        taken |= singles[cell];
    }
    for cell in 0..9 {
        inside[cell] = (inside[cell] & !taken) | singles[cell];
    }
    total::<Vectors>(&singles) ^ taken
}

#[inline(always)]
fn in_two_or_more<Vectors: Simd>([a, b, c]: [Vectors::u16s; 3]) -> Vectors::u16s {
    (a & b) | (c & (a | b))
}

#[inline(always)]
fn total<Vectors: Simd>(&[a, b, c, d, e, f, g, h, i]: &[Vectors::u16s; 9]) -> Vectors::u16s {
    (a + b + c) + (d + e + f) + (g + h + i)
}

#[inline(always)]
fn load<Vectors: Simd>(cells: &Cells<Vectors>, site: &Site) -> [Vectors::u16s; 9] {
    let mut inside = [cells[site.corner]; 9];
    for cell in 1..9 {
        inside[cell] = cells[site.corner + OFFSETS[cell]];
    }
    inside
}
