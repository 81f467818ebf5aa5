//! The check of many 9×9 boards at once, one in each byte lane of a vector.
//!
//! Nine digits do not fit the eight bits of a lane, so a table turns each cell into two bytes:
//!
//! ```text
//!           bits, joined by OR    tally, joined by addition
//! blank     0000_0000             0000_0000
//! 1 to 8    one of eight bits     0000_0001
//! 9         0000_0000             0001_0000
//! ```
//!
//! A unit repeats none of 1 to 8 when it has as many bits as the low half of its tally counts, and
//! the high half counts its nines. The same lookup finds bytes that are no cell. Nothing branches
//! on a board's contents, so valid and broken boards cost the same.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch, u8x16};

use super::lookahead::Lookahead;
use super::transpose::transpose;
use crate::sudoku::model::{CLASSIC_AREA, Classic};

/// The boards checked in one call: the lanes of the widest vector.
pub(crate) const LANES: usize = 64;

/// The lookahead takes a step for each box.
const STEPS: usize = 9;
const TABLE: usize = 16;
const ONE_LOW_DIGIT: u8 = 0x01;
const ONE_NINE: u8 = 0x10;
/// The tally of a byte that is not a cell.
const STRAY: u8 = 0xff;

/// How the cells are stored: lookup tables for the sixteen bytes from `first` on.
pub(crate) struct Coding {
    first: u8,
    bits: [u8; TABLE],
    tallies: [u8; TABLE],
}

impl Coding {
    /// The characters `1` to `9`, with `.` or `0` for a blank.
    pub(crate) const TEXT: Self = Self::new(b'.', b'0');
    /// The numbers 1 to 9, with 0 for a blank.
    pub(super) const NUMBERS: Self = Self::new(0, 0);

    const fn new(blank: u8, zero: u8) -> Self {
        let (mut bits, mut tallies) = ([0; TABLE], [STRAY; TABLE]);
        let zero = (zero - blank) as usize;
        (tallies[0], tallies[zero], tallies[zero + 9]) = (0, 0, ONE_NINE);
        let mut digit = 1;
        while digit <= 8 {
            (bits[zero + digit], tallies[zero + digit]) = (1 << (digit - 1), ONE_LOW_DIGIT);
            digit += 1;
        }
        Self { first: blank, bits, tallies }
    }
}

/// What the check found.
pub(crate) struct Findings {
    /// Whether each board is free of clashes. For a board in `strays` this means nothing.
    pub(crate) valid: [bool; LANES],
    /// A bit for each board with a byte that is not a cell.
    pub(crate) strays: u64,
}

/// Checks a board in each lane, and meanwhile brings `upcoming` into the cache.
pub(crate) fn check(
    level: fearless_simd::Level,
    boards: &[&Classic; LANES],
    coding: &Coding,
    upcoming: &[u8],
) -> Findings {
    dispatch!(level, simd => check_with(simd, boards, coding, upcoming))
}

#[inline(always)]
fn check_with<Vectors: Simd>(
    simd: Vectors,
    boards: &[&Classic; LANES],
    coding: &Coding,
    upcoming: &[u8],
) -> Findings {
    let mut lookahead = Lookahead::new(upcoming, LANES / Vectors::u8s::LEN * STEPS);
    let mut findings = Findings { valid: [false; LANES], strays: 0 };
    for first in (0..LANES).step_by(Vectors::u8s::LEN) {
        let squares = transpose(simd, &boards[first..]);
        let cells = &squares.as_flattened()[..CLASSIC_AREA];
        let (faults, strays) = check_cells(simd, cells, coding, &mut lookahead);
        for (valid, &fault) in findings.valid[first..].iter_mut().zip(faults.as_slice()) {
            *valid = fault == 0;
        }
        findings.strays |= strays << first;
    }
    findings
}

/// Some cells of a unit, on every board.
#[derive(Clone, Copy)]
struct Group<Vectors: Simd> {
    bits: Vectors::u8s,
    tally: Vectors::u8s,
}

impl<Vectors: Simd> Group<Vectors> {
    #[inline(always)]
    fn join(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits, tally: self.tally + other.tally }
    }

    /// What the tally counts beyond the distinct digits 1 to 8: at most one nine, if all is well.
    #[inline(always)]
    fn surplus(self) -> Vectors::u8s {
        self.tally - self.bits.count_ones()
    }
}

/// A lane that is zero for each valid board, and a bit for each board with a stray byte.
#[inline(always)]
fn check_cells<Vectors: Simd>(
    simd: Vectors,
    cells: &[Vectors::u8s],
    coding: &Coding,
    lookahead: &mut Lookahead<'_>,
) -> (Vectors::u8s, u64) {
    let bits = Vectors::u8s::block_splat(u8x16::from_slice(simd, &coding.bits));
    let tallies = Vectors::u8s::block_splat(u8x16::from_slice(simd, &coding.tallies));
    let zero = Vectors::u8s::splat(simd, 0);
    let empty = Group::<Vectors> { bits: zero, tally: zero };

    let (mut surplus, mut largest_tally) = (zero, zero);
    let mut columns = [empty; 9];
    for band in cells.as_chunks::<27>().0 {
        let mut rows = [empty; 3];
        for stack in 0..3 {
            lookahead.step();
            let mut in_box = empty;
            for column in 3 * stack..3 * stack + 3 {
                let mut strip = empty;
                for (row, in_row) in rows.iter_mut().enumerate() {
                    // Bytes outside the table land on its last entry, which is a stray.
                    let entry = (band[9 * row + column] - coding.first).min(TABLE as u8 - 1);
                    let cell = Group {
                        bits: bits.swizzle_dyn_within_blocks(entry.to_bytes()),
                        tally: tallies.swizzle_dyn_within_blocks(entry.to_bytes()),
                    };
                    largest_tally = largest_tally.max(cell.tally);
                    (*in_row, strip) = (in_row.join(cell), strip.join(cell));
                }
                (columns[column], in_box) = (columns[column].join(strip), in_box.join(strip));
            }
            surplus |= in_box.surplus();
        }
        for row in rows {
            surplus |= row.surplus();
        }
    }
    for column in columns {
        surplus |= column.surplus();
    }
    (surplus & !ONE_NINE, largest_tally.simd_eq(STRAY).to_bitmask())
}
