//! The *direct* distance between two combinations: the moves it would take with no deadends.

use super::combination::{Digits, MAX_WHEELS};
use super::{Combination, Wheels};

/// Measuring this many pairs takes about as long as reaching one state, and is charged as one.
pub(super) const PAIRS_PER_STATE: usize = 64;
/// The wheels measured at once: a vector that every CPU has, so the compiler needs no dispatch.
const LANES: usize = 16;

/// Measures direct distances. Each is a lower bound on the true one.
pub(super) struct Ruler<'wheels> {
    wheels: &'wheels Wheels,
    /// Zero past the last wheel, like the digits, so that the padding measures nothing.
    slots: Digits,
    vectors: usize,
}

impl<'wheels> Ruler<'wheels> {
    pub(super) fn new(wheels: &'wheels Wheels) -> Self {
        let mut slots = [0; MAX_WHEELS];
        slots[..wheels.count()].copy_from_slice(wheels.slots());
        Self { wheels, slots, vectors: wheels.count().div_ceil(LANES) }
    }

    /// The sum of each wheel's shorter way round.
    #[inline]
    pub(super) fn between(&self, from: &Digits, to: &Digits) -> usize {
        let [from, to, slots] = [from, to, &self.slots].map(|bytes| bytes.as_chunks::<LANES>().0);
        let mut sums = [0u8; LANES];
        for ((from, to), slots) in from.iter().zip(to).zip(slots).take(self.vectors) {
            for lane in 0..LANES {
                let apart = from[lane].abs_diff(to[lane]);
                sums[lane] = sums[lane].wrapping_add(apart.min(slots[lane].wrapping_sub(apart)));
            }
        }
        // No direct distance is over `MAX_DISTANCE`, which fits in a byte.
        sums.into_iter().fold(0, u8::wrapping_add).into()
    }

    /// The same, from a combination whose digits are not at hand.
    pub(super) fn measure(&self, from: Combination, to: &Digits) -> usize {
        self.between(&self.wheels.digits(from), to)
    }
}
