//! The set of deadends: a bit for every state where that is small, a sorted list elsewhere.

use super::wheels::{Combination, Wheels};

/// The most states for which a lock always keeps a bit each: 8 KB, cleared in no time.
const MAX_BITS: u128 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Deadends {
    /// Bit `index % 64` of word `index / 64` is set for a deadend.
    Bits(Vec<u64>),
    /// In order, each once.
    Sorted(Vec<Combination>),
}

impl Deadends {
    /// The set of `deadends`, or the first of them that `wheels` cannot show.
    #[inline]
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
        let mut words = vec![0; wheels.states().div_ceil(64) as usize];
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
            Self::Bits(words) => words.iter().map(|word| word.count_ones() as usize).sum(),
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
