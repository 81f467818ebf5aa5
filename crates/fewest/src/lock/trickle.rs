//! The search for a classic lock that is mostly deadends: a queue from each end.
//!
//! Layers here are a dozen states, too thin to repay a wave over the whole lock. Whether a neighbour
//! is free is a coin toss that a CPU cannot predict, so neighbours are tested in batches, without a
//! branch, while a word collects a bit for each. Only the free ones are looked at again.

use fearless_simd::{Level, dispatch};

use super::{Combination, Lock};
use crate::Limit;
use crate::limits::Meter;

/// The number of deadends from which this beats the wave.
const CROWDED: usize = 6800;
const MOVES: usize = 8;
/// The states whose neighbours fill a word.
const BATCH: usize = u64::BITS as usize / MOVES;
/// The words of a set of states: a power of two, so that an index needs no bounds check.
const WORDS: usize = 256;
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
    /// A bit for each state that is neither a deadend nor seen.
    free: [u64; WORDS],
}

pub(super) fn suits(lock: &Lock) -> bool {
    lock.wheels.is_classic() && lock.deadends.count() >= CROWDED
}

/// A shortest path between two different live ends of a classic lock.
pub(super) fn path(
    lock: &Lock,
    level: Level,
    meter: &mut Meter,
) -> Result<Option<Vec<Combination>>, Limit> {
    // The higher levels also bring quicker instructions for single bits.
    dispatch!(level, _simd => search(lock, meter))
}

#[inline(always)]
fn search(lock: &Lock, meter: &mut Meter) -> Result<Option<Vec<Combination>>, Limit> {
    let mut live = [u64::MAX; WORDS];
    lock.deadends.remove_from(&mut live);
    let (near, far) = (&mut Queue::new(live, lock.start), &mut Queue::new(live, lock.target));
    let meeting = loop {
        let (queue, other) =
            if near.width() <= far.width() { (&mut *near, &*far) } else { (&mut *far, &*near) };
        let meeting = queue.advance(other);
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
    fn new(free: [u64; WORDS], end: Combination) -> Self {
        let mut queue = Self { visits: Vec::with_capacity(USUAL_VISITS), head: 0, free };
        queue.push(Visit { state: end.0 as u16, previous: 0 });
        queue
    }

    /// The number of states in the last layer.
    fn width(&self) -> usize {
        self.visits.len() - self.head
    }

    #[inline]
    fn is_free(&self, state: u16) -> bool {
        self.free[usize::from(state) / 64 % WORDS] >> (state % 64) & 1 == 1
    }

    #[inline]
    fn push(&mut self, visit: Visit) {
        self.free[usize::from(visit.state) / 64 % WORDS] &= !(1 << (visit.state % 64));
        self.visits.push(visit);
    }

    /// Makes the next layer, or as much of it as leads to a state that `other` has seen.
    #[inline(always)]
    fn advance(&mut self, other: &Self) -> Option<u16> {
        let end = self.visits.len();
        let mut batch = [[0; MOVES]; BATCH];
        for first in (std::mem::replace(&mut self.head, end)..end).step_by(BATCH) {
            for (next, visit) in batch.iter_mut().zip(&self.visits[first..end]) {
                *next = neighbours(visit.state);
            }
            let mut free = 0u64;
            for next in batch[..BATCH.min(end - first)].iter().rev() {
                free = next
                    .iter()
                    .rfold(free, |free, &state| 2 * free + u64::from(self.is_free(state)));
            }
            while free != 0 {
                let bit = free.trailing_zeros() as usize;
                free &= free - 1;
                let state = batch.as_flattened()[bit];
                // Two states of a batch may share a neighbour.
                if self.is_free(state) {
                    self.push(Visit { state, previous: (first + bit / MOVES) as u16 });
                    if !other.is_free(state) {
                        return Some(state);
                    }
                }
            }
        }
        None
    }

    /// The states from `state`, which is in the last layer, back to this queue's end of the lock.
    fn trail(&self, state: u16) -> impl Iterator<Item = Combination> {
        let last = self.visits.iter().rposition(|visit| visit.state == state);
        let back = |&place: &usize| (place > 0).then(|| self.visits[place].previous.into());
        std::iter::successors(last, back).map(|place| Combination(self.visits[place].state.into()))
    }
}
