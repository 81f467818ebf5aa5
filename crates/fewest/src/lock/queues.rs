//! The search for a classic lock that is mostly deadends: a queue from each end.
//!
//! Layers here are a dozen states, too thin to repay a wave over the whole lock. Whether a neighbour
//! is free is a coin toss that a CPU cannot predict, so neighbours are tested in batches, without a
//! branch. Only the free ones are looked at again.
//!
//! Each state has a mark of one byte, with a bit for each queue that has yet to reach it. A deadend
//! has neither. The marks of a state's eight neighbours make a word, and eight such words overlay:
//!
//! ```text
//! byte m, bit i: move m from state i of the batch leads to a free state
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::{Combination, Lock};
use crate::Limit;
use crate::limits::Meter;

/// The number of deadends from which this beats the wave.
const CROWDED: usize = 5500;
const MOVES: usize = 8;
/// The states whose neighbours fill a word.
const BATCH: usize = u64::BITS as usize / MOVES;
/// The words of a set of all the states.
const WORDS: usize = 10_000usize.div_ceil(64);
/// The mark of a state that both queues have yet to reach.
const UNSEEN: u8 = 0b11;
/// Room for a typical search and a typical path, so that they seldom have to grow.
const USUAL_VISITS: usize = 256;
const USUAL_PATH: usize = 64;

/// For the two wheels on the right, then the two on the left, and for each pair of digits: what
/// their four moves add to a state. Each has its own lanes, and a step back wraps.
static STEPS: [[[u16; MOVES]; 100]; 2] = {
    let mut steps = [[[0; MOVES]; 100]; 2];
    let mut entry = 0;
    while entry < 4 * 100 {
        let (wheel, digits) = (entry / 100, entry % 100);
        let digit = if wheel % 2 == 0 { digits % 10 } else { digits / 10 };
        let stride = 10i16.pow(wheel as u32);
        let lanes = &mut steps[wheel / 2][digits];
        lanes[2 * wheel] = (if digit == 9 { -9 * stride } else { stride }) as u16;
        lanes[2 * wheel + 1] = (if digit == 0 { 9 * stride } else { -stride }) as u16;
        entry += 1;
    }
    steps
};

/// A state that has joined a queue, and the place there of the state before it.
#[derive(Clone, Copy)]
struct Visit {
    state: u16,
    previous: u16,
}

/// Every state that one end has reached, in order.
struct Queue {
    visits: Vec<Visit>,
    /// Where the last layer begins.
    head: usize,
    /// Which bit of a mark is this queue's.
    side: u8,
}

pub(super) fn suits(lock: &Lock) -> bool {
    lock.wheels.is_classic() && lock.start != lock.target && lock.deadends.count() >= CROWDED
}

/// A shortest path between two different live ends of a classic lock.
pub(super) fn path(
    lock: &Lock,
    level: Level,
    meter: &mut Meter,
) -> Result<Option<Vec<Combination>>, Limit> {
    dispatch!(level, simd => search(simd, lock, meter))
}

#[inline(always)]
fn search<Vectors: Simd>(
    simd: Vectors,
    lock: &Lock,
    meter: &mut Meter,
) -> Result<Option<Vec<Combination>>, Limit> {
    let mut live = [u64::MAX; WORDS];
    lock.deadends.remove_from(&mut live);
    let (unseen, dead) = (u8x64::splat(simd, UNSEEN), u8x64::splat(simd, 0));
    let mut marks = Vec::with_capacity(WORDS);
    for word in live {
        marks.push(mask8x64::from_bitmask(simd, word).select(unseen, dead).to_array());
    }
    let marks = marks.as_flattened_mut();

    let (near, far) =
        (&mut Queue::new(0, lock.start, marks), &mut Queue::new(1, lock.target, marks));
    let meeting = loop {
        let queue = if near.width() <= far.width() { &mut *near } else { &mut *far };
        let meeting = queue.advance(marks);
        meter.spend(queue.width() as u64)?;
        match meeting {
            Some(state) => break state,
            None if queue.width() == 0 => return Ok(None),
            None => {}
        }
    };
    let mut path = Vec::with_capacity(USUAL_PATH);
    path.extend(near.trail(meeting));
    path.reverse();
    path.extend(far.trail(meeting).skip(1));
    Ok(Some(path))
}

#[inline]
fn neighbours(state: u16) -> [u16; MOVES] {
    let (right, left) = (&STEPS[0][usize::from(state % 100)], &STEPS[1][usize::from(state / 100)]);
    std::array::from_fn(|lane| state.wrapping_add(right[lane] | left[lane]))
}

impl Queue {
    #[inline(always)]
    fn new(side: u8, end: Combination, marks: &mut [u8]) -> Self {
        let mut visits = Vec::with_capacity(USUAL_VISITS);
        visits.push(Visit { state: end.0 as u16, previous: 0 });
        marks[end.0 as usize] &= !(1 << side);
        Self { visits, head: 0, side }
    }

    /// The number of states in the last layer.
    fn width(&self) -> usize {
        self.visits.len() - self.head
    }

    /// Makes the next layer, or as much of it as leads to a state that the other queue has reached.
    #[inline(always)]
    fn advance(&mut self, marks: &mut [u8]) -> Option<u16> {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        let (end, side) = (self.visits.len(), self.side);
        let mut batch = [[0; MOVES]; BATCH];
        for first in (std::mem::replace(&mut self.head, end)..end).step_by(BATCH) {
            let mut free = 0;
            for (next, visit) in batch.iter_mut().zip(&self.visits[first..end]).rev() {
                *next = neighbours(visit.state);
                let mark = |word, &state| word << 8 | u64::from(marks[usize::from(state)]);
                free = free << 1 | (next.iter().rfold(0, mark) >> side & EACH_BYTE);
            }
            while free != 0 {
                let bit = free.trailing_zeros() as usize;
                free &= free - 1;
                let state = batch[bit % BATCH][bit / BATCH];
                let mark = &mut marks[usize::from(state)];
                let mark = std::mem::replace(mark, *mark & !(1 << side));
                // Two states of a batch may share a neighbour, which only the first one keeps.
                let kept = self.visits.len() + usize::from(mark >> side & 1);
                self.visits.push(Visit { state, previous: (first + bit % BATCH) as u16 });
                self.visits.truncate(kept);
                if mark == 1 << side {
                    return Some(state);
                }
            }
        }
        None
    }

    /// The states from `state`, which is in the last layer, back to this queue's end of the lock.
    fn trail(&self, state: u16) -> impl Iterator<Item = Combination> {
        let visits = &self.visits;
        let last = visits.iter().rposition(|visit| visit.state == state);
        let back = |&place: &usize| (place > 0).then(|| visits[place].previous.into());
        std::iter::successors(last, back).map(|place| Combination(visits[place].state.into()))
    }
}
