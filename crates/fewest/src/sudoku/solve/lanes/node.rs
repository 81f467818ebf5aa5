//! One board's candidates, and its way in and out of a lane.
//!
//! In the lanes, a board's cells lie a whole vector apart, and moving them one by one would cost
//! more than the deduction. So between deductions the cells are *flipped*: each 8×8 square of
//! eight cells by eight lanes is transposed. A board then lies in eleven *pieces* of 16 bytes.
//!
//! ```text
//!   for deduction     flipped          (a, b, c: boards; 0, 1, 2: cells)
//!   a0 b0 c0 ...      a0 a1 a2 ...
//!   a1 b1 c1 ...      b0 b1 b2 ...
//!   a2 b2 c2 ...      c0 c1 c2 ...
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

use crate::sudoku::model::{CLASSIC_AREA, Classic};

/// The candidates of every lane's board, a vector to a cell, padded to whole pieces.
pub(super) type Cells<Vectors> = [<Vectors as Simd>::u16s; PADDED_CELLS];

/// The cells in a piece.
const PIECE: usize = 8;
const PIECES: usize = CLASSIC_AREA.div_ceil(PIECE);
pub(super) const PADDED_CELLS: usize = PIECES * PIECE;
/// The one cell that is left when the others are taken sixteen at a time.
const LAST: usize = CLASSIC_AREA - 1;

/// The low and the high byte of the candidates for a blank and for each digit.
const LOW_BYTES: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
const HIGH_BYTES: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];

/// A de Bruijn sequence: each single bit times this has its own top four bits.
const DE_BRUIJN: u16 = 0x09af;
const HASH_SHIFT: u32 = 12;
const DIGIT_OF_HASH: [u8; 16] = {
    let (mut table, mut digit) = ([0; 16], 1);
    while digit <= 9 {
        table[(DE_BRUIJN << (digit - 1) >> HASH_SHIFT) as usize] = digit;
        digit += 1;
    }
    table
};

/// A point of the search: the candidates of one board, in reading order.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Node([[u16; PIECE]; PIECES]);

impl Node {
    /// The start of the search for a board whose cells are 0 to 9.
    #[inline(always)]
    pub(super) fn of<Vectors: Simd>(simd: Vectors, digits: &Classic) -> Self {
        let mut pieces = [[0; PIECE]; PIECES];
        for pair in 0..PIECES / 2 {
            let sixteen = u8x16::from_slice(simd, &digits[pair * 16..][..16]);
            let low = u8x16::simd_from(simd, LOW_BYTES).swizzle_dyn_within_blocks(sixteen);
            let high = u8x16::simd_from(simd, HIGH_BYTES).swizzle_dyn_within_blocks(sixteen);
            pieces[pair * 2] = *low.zip_low(high).bitcast::<u16x8<Vectors>>();
            pieces[pair * 2 + 1] = *low.zip_high(high).bitcast::<u16x8<Vectors>>();
        }
        let last = usize::from(digits[LAST] & 15);
        pieces[PIECES - 1][0] = u16::from_le_bytes([LOW_BYTES[last], HIGH_BYTES[last]]);
        Self(pieces)
    }

    /// The digits of a board that has one candidate in every cell.
    #[inline(always)]
    pub(super) fn digits<Vectors: Simd>(&self, simd: Vectors) -> Classic {
        let mut digits = [0; CLASSIC_AREA];
        for pair in 0..PIECES / 2 {
            let first = (u16x8::simd_from(simd, self.0[pair * 2]) * DE_BRUIJN) >> HASH_SHIFT;
            let second = (u16x8::simd_from(simd, self.0[pair * 2 + 1]) * DE_BRUIJN) >> HASH_SHIFT;
            let hashes = simd.relaxed_narrow_u16x8(first, second);
            let sixteen = u8x16::simd_from(simd, DIGIT_OF_HASH).swizzle_dyn_within_blocks(hashes);
            sixteen.store_slice(&mut digits[pair * 16..][..16]);
        }
        digits[LAST] = self.0[PIECES - 1][0].trailing_zeros() as u8 + 1;
        digits
    }

    /// Copies the board in a lane of flipped cells.
    #[inline(always)]
    pub(super) fn read<Vectors: Simd>(&mut self, flipped: &Cells<Vectors>, lane: usize) {
        for (piece, square) in self.0.iter_mut().zip(flipped.as_chunks::<PIECE>().0) {
            *piece = square[lane % PIECE].as_slice().as_chunks().0[lane / PIECE];
        }
    }

    /// Puts the board in a lane of flipped cells.
    #[inline(always)]
    pub(super) fn write<Vectors: Simd>(&self, flipped: &mut Cells<Vectors>, lane: usize) {
        for (piece, square) in self.0.iter().zip(flipped.as_chunks_mut::<PIECE>().0) {
            square[lane % PIECE].as_mut_slice().as_chunks_mut().0[lane / PIECE] = *piece;
        }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> &[u16] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub(super) fn cells_mut(&mut self) -> &mut [u16] {
        self.0.as_flattened_mut()
    }
}

/// One lane's candidates for one cell, in flipped cells.
#[inline(always)]
pub(super) fn cell_mut<Vectors: Simd>(
    flipped: &mut Cells<Vectors>,
    lane: usize,
    cell: usize,
) -> &mut u16 {
    &mut flipped[cell / PIECE * PIECE + lane % PIECE][lane / PIECE * PIECE + cell % PIECE]
}

/// Flips the cells, or flips them back. Three perfect shuffles transpose a square of eight.
#[inline(always)]
pub(super) fn flip<Vectors: Simd>(simd: Vectors, cells: &mut Cells<Vectors>) {
    for square in cells.as_chunks_mut::<PIECE>().0 {
        *square = shuffle(simd, shuffle(simd, shuffle(simd, *square)));
    }
}

/// Interleaves the upper four rows of each square with the lower four.
#[inline(always)]
fn shuffle<Vectors: Simd>(simd: Vectors, rows: [Vectors::u16s; PIECE]) -> [Vectors::u16s; PIECE] {
    const FRONT_TWICE: [u8; 16] = [0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7];
    const BACK_TWICE: [u8; 16] = [8, 9, 8, 9, 10, 11, 10, 11, 12, 13, 12, 13, 14, 15, 14, 15];
    let mut mixed = rows;
    for row in 0..PIECE / 2 {
        let (upper, lower) = (rows[row], rows[row + PIECE / 2]);
        (mixed[row * 2], mixed[row * 2 + 1]) = if Vectors::u16s::LEN == PIECE {
            upper.interleave(lower)
        } else {
            (zip(simd, upper, lower, FRONT_TWICE), zip(simd, upper, lower, BACK_TWICE))
        };
    }
    mixed
}

/// Interleaves one half of each piece of two wide vectors. It compiles to a single instruction.
#[inline(always)]
fn zip<Vectors: Simd>(
    simd: Vectors,
    even: Vectors::u16s,
    odd: Vectors::u16s,
    half: [u8; 16],
) -> Vectors::u16s {
    let half = Vectors::u8s::block_splat(u8x16::simd_from(simd, half));
    let evens = Vectors::u16s::block_splat(u16x8::simd_from(simd, [!0, 0, !0, 0, !0, 0, !0, 0]));
    (even.swizzle_dyn_within_blocks(half) & evens) | (odd.swizzle_dyn_within_blocks(half) & !evens)
}
