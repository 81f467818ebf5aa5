//! Turning a wheel in every state of a set at once.
//!
//! A set has one bit a state, by index. Turning a wheel forward moves each bit up by the wheel's
//! stride, except where the wheel wraps. For the right wheel of a lock with 2 × 4 slots:
//!
//! ```text
//! state            00 01 02 03 10 11 12 13
//! is reached from  03 00 01 02 13 10 11 12
//! offset           +3 -1 -1 -1 +3 -1 -1 -1
//! mask of wraps     1  0  0  0  1  0  0  0
//! ```
//!
//! So a turn is two shifted copies of the set, and a mask that chooses between them.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use crate::lock::Wheels;

/// One wheel turned one way: how far, in bits, each state is from the one that it is reached from.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) offset: isize,
    pub(super) wrapping_offset: isize,
}

/// Every turn of a lock's wheels.
#[derive(Clone)]
pub(super) struct Turns {
    pub(super) each: Vec<Turn>,
    /// For each turn in order, the set of states that it enters by wrapping.
    pub(super) wraps: Vec<u64>,
}

impl Turns {
    /// The turns of `wheels`. Those of the classic lock are worked out only once.
    pub(super) fn of(wheels: &Wheels) -> Cow<'static, Self> {
        static CLASSIC: LazyLock<Turns> = LazyLock::new(|| Turns::new(&Wheels::CLASSIC));
        if wheels.is_classic() { Cow::Borrowed(&CLASSIC) } else { Cow::Owned(Self::new(wheels)) }
    }

    fn new(wheels: &Wheels) -> Self {
        let words = super::words_in_a_set(wheels);
        let mut each = Vec::with_capacity(2 * wheels.count());
        let mut wraps = Vec::with_capacity(2 * wheels.count() * words);
        for (_, wheel) in wheels.right_to_left() {
            let stride = wheel.stride as usize;
            let period = stride * usize::from(wheel.slots);
            let (step, across) = (stride as isize, (period - stride) as isize);
            each.push(Turn { offset: -step, wrapping_offset: across });
            push_stripes(&mut wraps, words, 0..stride, period);
            if wheel.slots > 2 {
                each.push(Turn { offset: step, wrapping_offset: -across });
                push_stripes(&mut wraps, words, period - stride..period, period);
            }
        }
        Self { each, wraps }
    }
}

/// Appends a set of `words` words that holds the bits `stripe` of every `period`.
fn push_stripes(sets: &mut Vec<u64>, words: usize, stripe: Range<usize>, period: usize) {
    let first = sets.len();
    // After this many words the stripes line up with a word's edge again, and the rest are copies.
    let cycle = (period >> period.trailing_zeros().min(u64::BITS.ilog2())).min(words);
    sets.resize(first + cycle, 0);
    for start in (stripe.start..cycle * 64).step_by(period) {
        fill(&mut sets[first..], start..(start + stripe.len()).min(cycle * 64));
    }
    while sets.len() < first + words {
        let written = sets.len() - first;
        sets.extend_from_within(first..first + written.min(words - written));
    }
}

/// Sets the bits of a range that is not empty.
pub(super) fn fill(set: &mut [u64], bits: Range<usize>) {
    let last = bits.end - 1;
    let (from_start, up_to_last) = (u64::MAX << (bits.start % 64), u64::MAX >> (63 - last % 64));
    match &mut set[bits.start / 64..=last / 64] {
        [low, middle @ .., high] => {
            *low |= from_start;
            middle.fill(u64::MAX);
            *high |= up_to_last;
        }
        only => only[0] |= from_start & up_to_last,
    }
}
