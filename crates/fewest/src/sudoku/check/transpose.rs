//! Turns boards on their side, so that a vector holds one cell of many boards.
//!
//! Sixteen vectors are loaded with sixteen cells of one board in each 16-byte block. Four rounds of
//! interleaving then transpose every block's 16×16 square at once:
//!
//! ```text
//!            block 0        block 1                    block 0        block 1
//! vector 0   board 0        board 16         cell 0    boards 0-15    boards 16-31
//! vector 1   board 1        board 17   ->    cell 1    boards 0-15    boards 16-31
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u8x16};

use crate::sudoku::model::{CLASSIC_AREA, Classic};

/// The bytes that the cheapest shuffles work within.
const BLOCK: usize = 16;

/// The squares that cover a board: five of sixteen cells, and one for the last cell.
const SQUARES: usize = CLASSIC_AREA.div_ceil(BLOCK);

/// The cells of `boards`: flattened, vector `i` holds cell `i` of `boards[lane]` in that lane.
#[inline(always)]
pub(super) fn transpose<Vectors: Simd>(
    simd: Vectors,
    boards: &[&Classic],
) -> [[Vectors::u8s; BLOCK]; SQUARES] {
    let boards = &boards[..Vectors::u8s::LEN];
    // The last square overlaps the one before, and only its last cell is worked out.
    let last = square(simd, boards, CLASSIC_AREA - BLOCK)[BLOCK - 1];
    // Spelt out, because filling an array in a loop would clear it first.
    [
        square(simd, boards, 0),
        square(simd, boards, BLOCK),
        square(simd, boards, 2 * BLOCK),
        square(simd, boards, 3 * BLOCK),
        square(simd, boards, 4 * BLOCK),
        [last; BLOCK],
    ]
}

/// Sixteen cells of every board, starting at cell `first`.
#[inline(always)]
fn square<Vectors: Simd>(
    simd: Vectors,
    boards: &[&Classic],
    first: usize,
) -> [Vectors::u8s; BLOCK] {
    let mut rows = [Vectors::u8s::splat(simd, 0); BLOCK];
    for (row, vector) in rows.iter_mut().enumerate() {
        *vector = gather(simd, &boards[row..], first);
    }
    riffle(simd, riffle(simd, riffle(simd, riffle(simd, rows))))
}

/// A block of cells from every sixteenth board, starting at cell `first`.
#[inline(always)]
fn gather<Vectors: Simd>(simd: Vectors, boards: &[&Classic], first: usize) -> Vectors::u8s {
    let one = |block: usize| u8x16::from_slice(simd, &boards[block * BLOCK][first..first + BLOCK]);
    match Vectors::u8s::LEN / BLOCK {
        1 => Vectors::u8s::from_slice(simd, one(0).as_slice()),
        2 => Vectors::u8s::from_slice(simd, one(0).combine(one(1)).as_slice()),
        _ => {
            let four = one(0).combine(one(1)).combine(one(2).combine(one(3)));
            Vectors::u8s::from_slice(simd, four.as_slice())
        }
    }
}

/// Interleaves the first eight rows with the last eight, which moves one bit of a byte's row
/// number into its column number.
#[inline(always)]
fn riffle<Vectors: Simd>(simd: Vectors, rows: [Vectors::u8s; BLOCK]) -> [Vectors::u8s; BLOCK] {
    let mut mixed = rows;
    for row in 0..BLOCK / 2 {
        (mixed[2 * row], mixed[2 * row + 1]) =
            interleave_blocks(simd, rows[row], rows[row + BLOCK / 2]);
    }
    mixed
}

/// Interleaves the bytes of two vectors within each block.
#[inline(always)]
fn interleave_blocks<Vectors: Simd>(
    #[allow(unused_variables, reason = "only x86 needs it")] simd: Vectors,
    left: Vectors::u8s,
    right: Vectors::u8s,
) -> (Vectors::u8s, Vectors::u8s) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if Vectors::u8s::LEN > BLOCK {
        let (mut low, mut high) = (left, right);
        x86::interleave_blocks(simd.level(), low.as_mut_slice(), high.as_mut_slice());
        return (low, high);
    }
    debug_assert_eq!(Vectors::u8s::LEN, BLOCK, "only x86 has vectors of several blocks");
    left.interleave(right)
}

/// Wide vectors interleave all their blocks in one instruction, which has no portable name.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    #[cfg(target_arch = "x86")]
    use std::arch::x86 as arch;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64 as arch;

    use fearless_simd::prelude::*;
    use fearless_simd::{Level, kernel, u8x32, u8x64};

    /// Interleaves two whole vectors in place.
    #[inline(always)]
    pub(super) fn interleave_blocks(level: Level, low: &mut [u8], high: &mut [u8]) {
        match level {
            Level::Avx512(avx512) => four_blocks(avx512, low, high),
            Level::Avx2(avx2) => two_blocks(avx2, low, high),
            _ => unreachable!("narrower vectors are one block"),
        }
    }

    kernel!(
        #[inline(always)]
        fn two_blocks(avx2: Avx2, low: &mut [u8], high: &mut [u8]) {
            let left = u8x32::from_slice(avx2, low).into();
            let right = u8x32::from_slice(avx2, high).into();
            u8x32::simd_from(avx2, arch::_mm256_unpacklo_epi8(left, right)).store_slice(low);
            u8x32::simd_from(avx2, arch::_mm256_unpackhi_epi8(left, right)).store_slice(high);
        }
    );

    kernel!(
        #[inline(always)]
        fn four_blocks(avx512: Avx512, low: &mut [u8], high: &mut [u8]) {
            let left = u8x64::from_slice(avx512, low).into();
            let right = u8x64::from_slice(avx512, high).into();
            u8x64::simd_from(avx512, arch::_mm512_unpacklo_epi8(left, right)).store_slice(low);
            u8x64::simd_from(avx512, arch::_mm512_unpackhi_epi8(left, right)).store_slice(high);
        }
    );
}
