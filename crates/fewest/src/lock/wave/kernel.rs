//! One step of the wave, a block of 512 states at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::turns::{Turn, Turns};

/// The words in one vector. Every set is a whole number of blocks.
pub(super) const BLOCK: usize = 8;

/// The words in a set of the classic lock's states.
const CLASSIC_WORDS: usize = 10_000usize.div_ceil(64).next_multiple_of(BLOCK);
/// The classic lock's turns. As constants they unroll, and neighbouring shifts share their loads.
const CLASSIC_TURNS: [Turn; 8] = {
    let mut turns = [Turn { offset: 0, wrapping_offset: 0 }; 8];
    let mut wheel = 0;
    while wheel < 4 {
        let stride = 10isize.pow(wheel as u32);
        turns[2 * wheel] = Turn { offset: -stride, wrapping_offset: 9 * stride };
        turns[2 * wheel + 1] = Turn { offset: stride, wrapping_offset: -9 * stride };
        wheel += 1;
    }
    turns
};

/// Writes to `reached` every state one move from a set, deadends included.
///
/// The set is the middle third of `around`. Shifts read into the other two thirds, but the masks
/// choose no bit from there, so what they hold does not matter.
pub(super) fn spread(
    level: Level,
    turns: &Turns,
    classic: bool,
    around: &[u64],
    reached: &mut [u64],
) {
    if classic {
        dispatch!(level, simd => spread_classic(simd, &turns.wraps, around, reached));
    } else {
        dispatch!(level, simd => spread_any(simd, turns, around, reached));
    }
}

#[inline(always)]
fn spread_classic<Vectors: Simd>(
    simd: Vectors,
    wraps: &[u64],
    around: &[u64],
    reached: &mut [u64],
) {
    let wraps = &wraps[..CLASSIC_TURNS.len() * CLASSIC_WORDS];
    let (around, reached) = (&around[..3 * CLASSIC_WORDS], &mut reached[..CLASSIC_WORDS]);
    for block in 0..CLASSIC_WORDS / BLOCK {
        let word = block * BLOCK;
        let mut states = u64x8::splat(simd, 0);
        macro_rules! turn {
            ($($number:literal)*) => {$(
                let mask = load(simd, wraps, $number * CLASSIC_WORDS + word);
                states |= turned(CLASSIC_TURNS[$number], mask, around, CLASSIC_WORDS + word);
            )*};
        }
        turn!(0 1 2 3 4 5 6 7);
        states.store_slice(&mut reached[word..word + BLOCK]);
    }
}

#[inline(always)]
fn spread_any<Vectors: Simd>(simd: Vectors, turns: &Turns, around: &[u64], reached: &mut [u64]) {
    let words = reached.len();
    reached.fill(0);
    for (&turn, wraps) in turns.each.iter().zip(turns.wraps.chunks_exact(words)) {
        for word in (0..words).step_by(BLOCK) {
            let states = turned(turn, load(simd, wraps, word), around, words + word);
            (states | load(simd, reached, word)).store_slice(&mut reached[word..word + BLOCK]);
        }
    }
}

/// The states of the block at `word` that `turn` reaches.
#[inline(always)]
fn turned<Vectors: Simd>(
    turn: Turn,
    wraps: u64x8<Vectors>,
    around: &[u64],
    word: usize,
) -> u64x8<Vectors> {
    let plain = shifted(wraps.simd, around, word, turn.offset);
    let wrapped = shifted(wraps.simd, around, word, turn.wrapping_offset);
    plain & !wraps | wrapped & wraps
}

/// The block that starts `offset` bits after `word`.
#[inline(always)]
fn shifted<Vectors: Simd>(
    simd: Vectors,
    set: &[u64],
    word: usize,
    offset: isize,
) -> u64x8<Vectors> {
    let (word, bit) =
        (word.wrapping_add_signed(offset.div_euclid(64)), offset.rem_euclid(64) as u32);
    // Two shifts, because one of 64 would be out of range.
    load(simd, set, word) >> bit | load(simd, set, word + 1) << 1 << (63 - bit)
}

#[inline(always)]
fn load<Vectors: Simd>(simd: Vectors, set: &[u64], word: usize) -> u64x8<Vectors> {
    u64x8::from_slice(simd, &set[word..word + BLOCK])
}

/// Keeps only the `unseen` states in `reached`, moves them from there to `layer`, and counts them.
pub(super) fn admit(
    level: Level,
    reached: &mut [u64],
    unseen: &mut [u64],
    layer: &mut [u64],
) -> u64 {
    dispatch!(level, _simd => {
        let mut count = 0;
        for ((reached, unseen), layer) in reached.iter_mut().zip(unseen).zip(layer) {
            *reached &= *unseen;
            *unseen ^= *reached;
            *layer |= *reached;
            count += u64::from(reached.count_ones());
        }
        count
    })
}

/// The first state of `set` that is not in `other`.
pub(super) fn first_outside(level: Level, set: &[u64], other: &[u64]) -> Option<u64> {
    let outside = || set.iter().zip(other).map(|(set, other)| set & !other);
    // There is one only once in a search, so first ask the question that needs no branches.
    if dispatch!(level, _simd => outside().fold(0, |any, word| any | word)) == 0 {
        return None;
    }
    let (word, first) = outside().zip((0u64..).step_by(64)).find(|&(word, _)| word != 0)?;
    Some(first + u64::from(word.trailing_zeros()))
}
