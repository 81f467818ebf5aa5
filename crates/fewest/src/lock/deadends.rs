//! The set of deadends: a bit for every state where that is small, a sorted list elsewhere.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::combination::Combination;
use super::wheels::Wheels;
use crate::cpu;

/// The most states for which a lock always keeps a bit each: 8 KB, cleared in no time.
const MAX_BITS: u128 = 1 << 16;
/// Past one deadend in this many states, it is quicker to mark bytes and pack them than to set bits.
const CROWDED: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Deadends {
    /// Bit `index % 64` of word `index / 64` is set for a deadend.
    Bits(Vec<u64>),
    /// In order, each once.
    Sorted(Vec<Combination>),
}

impl Deadends {
    /// The set of `deadends`, or the first of them that `wheels` cannot show.
    ///
    /// Inlined into the caller, the check of each one merges with the check that made it.
    #[inline(always)]
    pub(super) fn new(
        wheels: &Wheels,
        deadends: impl Iterator<Item = Combination>,
    ) -> Result<Self, Combination> {
        if wheels.states() > MAX_BITS {
            let checked = deadends.map(|deadend| wheels.combination(deadend.0).ok_or(deadend));
            let mut sorted = checked.collect::<Result<Vec<_>, _>>()?;
            sorted.sort_unstable();
            sorted.dedup();
            return Ok(Self::Sorted(sorted));
        }
        let states = wheels.states() as usize;
        if deadends.size_hint().0 > states / CROWDED {
            return mark_bytes(states, deadends)
                .map(|bytes| Self::Bits(pack(cpu::level(), &bytes)));
        }
        let mut words = vec![0; states.div_ceil(64)];
        for deadend in deadends {
            let index = wheels.combination(deadend.0).ok_or(deadend)?.0;
            words[index as usize / 64] |= 1 << (index % 64);
        }
        Ok(Self::Bits(words))
    }

    #[inline]
    pub(super) fn contains(&self, combination: Combination) -> bool {
        match self {
            Self::Bits(words) => {
                let word = usize::try_from(combination.0 / 64).ok().and_then(|at| words.get(at));
                word.is_some_and(|word| word >> (combination.0 % 64) & 1 == 1)
            }
            Self::Sorted(sorted) => sorted.binary_search(&combination).is_ok(),
        }
    }

    pub(super) fn count(&self) -> usize {
        match self {
            Self::Bits(words) => dispatch!(cpu::level(), _simd => {
                words.iter().map(|word| word.count_ones() as usize).sum()
            }),
            Self::Sorted(sorted) => sorted.len(),
        }
    }

    /// Clears the deadends' bits in a set of all the lock's states.
    pub(super) fn remove_from(&self, set: &mut [u64]) {
        match self {
            Self::Bits(words) => set.iter_mut().zip(words).for_each(|(set, dead)| *set &= !dead),
            Self::Sorted(sorted) => {
                for &Combination(index) in sorted {
                    set[index as usize / 64] &= !(1 << (index % 64));
                }
            }
        }
    }

    /// Each deadend once, in order.
    pub(super) fn iter(&self) -> impl Iterator<Item = Combination> {
        let (words, sorted): (&[u64], &[Combination]) = match self {
            Self::Bits(words) => (words, &[]),
            Self::Sorted(sorted) => (&[], sorted),
        };
        let marked = words.iter().zip((0..).step_by(64)).flat_map(|(&word, first): (_, u64)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let rests = rests.take_while(|&rest| rest != 0);
            rests.map(move |rest| Combination(first + u64::from(rest.trailing_zeros())))
        });
        marked.chain(sorted.iter().copied())
    }
}

/// A byte for each state, not zero for a deadend, padded to whole words' worth.
///
/// Setting a bit has to wait for the last write to its word. Storing a byte waits for nothing.
#[inline(always)]
fn mark_bytes(
    states: usize,
    mut deadends: impl Iterator<Item = Combination>,
) -> Result<Vec<u8>, Combination> {
    /// The compiler unrolls no loop with two ways out, unless it is this short.
    const UNROLLED: usize = 8;
    let mut bytes = vec![0; states.next_multiple_of(64)];
    let marks = &mut bytes[..states];
    loop {
        for _ in 0..UNROLLED {
            let Some(deadend) = deadends.next() else { return Ok(bytes) };
            let mark = usize::try_from(deadend.0).ok().and_then(|index| marks.get_mut(index));
            *mark.ok_or(deadend)? = 1;
        }
    }
}

/// A bit for each byte that is not zero.
fn pack(level: Level, bytes: &[u8]) -> Vec<u64> {
    let mut words = vec![0; bytes.len() / 64];
    dispatch!(level, simd => {
        for (word, bytes) in words.iter_mut().zip(bytes.chunks_exact(64)) {
            *word = !u8x64::from_slice(simd, bytes).simd_eq(0).to_bitmask();
        }
    });
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_pack_into_the_same_bits_at_every_level() {
        let mut random = fastrand::Rng::with_seed(9);
        let words: Vec<u64> = (0..50).map(|_| random.u64(..)).collect();
        let bits = words.iter().flat_map(|word| (0..64).map(move |bit| (word >> bit & 1) as u8));
        let bytes: Vec<_> = bits.collect();
        for level in cpu::all_levels() {
            assert_eq!(pack(level, &bytes), words, "{level:?}");
        }
    }
}
