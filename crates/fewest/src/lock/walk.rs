//! The direct walk: turn every wheel the short way round, in an order that misses the deadends.
//!
//! No path is shorter than the sum of those turns, so a walk that arrives needs no search to prove
//! it shortest. The wheels take turns, which keeps a choice of moves open until the very end, and
//! the walk backs out of a blind alley for a few steps before it leaves the lock to a real search.

use super::combination::MAX_WHEELS;
use super::wheel::{Wheel, gap};
use super::wheels::MAX_DISTANCE;
use super::{Combination, Lock};

/// Locks of up to this many wheels get a smaller table, which is quicker to set up.
const FEW_WHEELS: usize = 6;
/// The steps back that a walk may take.
const RETREATS: usize = 12;

/// One wheel's way to its target slot. Steps are added to the index and wrap to subtract.
#[derive(Clone, Copy, Default)]
struct Leg {
    step: u64,
    /// The step between the last slot and slot 0.
    wrapping_step: u64,
    /// The value of `left` at which the next step is the wrapping one.
    wraps_at: u8,
    left: u8,
}

impl Leg {
    #[inline]
    fn new(wheel: Wheel, from: u8, to: u8) -> Self {
        let left = gap(wheel.slots, from, to);
        let across = wheel.stride * u64::from(wheel.slots - 1);
        let forward = (from < to) == (from.abs_diff(to) == left);
        let ahead = (wheel.stride, across.wrapping_neg(), to + 1);
        let behind = (wheel.stride.wrapping_neg(), across, wheel.slots - to);
        let (step, wrapping_step, wraps_at) =
            std::hint::select_unpredictable(forward, ahead, behind);
        Self { step, wrapping_step, wraps_at, left }
    }

    #[inline]
    fn next_step(&self) -> u64 {
        std::hint::select_unpredictable(self.left == self.wraps_at, self.wrapping_step, self.step)
    }
}

/// A path as short as the lock would allow with no deadends, if one is easy to find.
pub(super) fn walk(lock: &Lock) -> Option<Vec<Combination>> {
    if lock.wheels.count() <= FEW_WHEELS {
        walk_with::<FEW_WHEELS>(lock)
    } else {
        walk_with::<MAX_WHEELS>(lock)
    }
}

fn walk_with<const WHEELS: usize>(lock: &Lock) -> Option<Vec<Combination>> {
    let mut legs = [Leg::default(); WHEELS];
    // Sets of wheels have bit `place` for the wheel at that place from the left.
    let mut unfinished = 0u64;
    let mut distance = 0;
    let (mut start, mut target) = (lock.start.0, lock.target.0);
    for (place, wheel) in lock.wheels.right_to_left() {
        let leg = Leg::new(wheel, wheel.take_digit(&mut start), wheel.take_digit(&mut target));
        unfinished |= u64::from(leg.left > 0) << place;
        distance += usize::from(leg.left);
        legs[place] = leg;
    }

    let mut path = Vec::with_capacity(distance + 1);
    let mut here = lock.start;
    // For each state on the path, the wheel whose turn it is: the one after the wheel just moved.
    let mut first_choice = [0u8; MAX_DISTANCE + 1];
    let mut first = 0u32;
    // The wheels still to try from `here`, rotated so that bit 0 is `first`.
    let mut untried = unfinished;
    let mut retreats = 0;
    while unfinished != 0 {
        if untried == 0 {
            retreats += 1;
            here = path.pop().filter(|_| retreats <= RETREATS)?;
            let place = first - 1;
            legs[place as usize].left += 1;
            unfinished |= 1 << place;
            first = first_choice[path.len()].into();
            let later = !1 << (place.wrapping_sub(first) % u64::BITS);
            untried = unfinished.rotate_right(first) & later;
            continue;
        }
        let place = (untried.trailing_zeros() + first) % u64::BITS;
        let leg = &mut legs[place as usize];
        let next = Combination(here.0.wrapping_add(leg.next_step()));
        if lock.is_deadend(next) {
            untried &= untried - 1;
            continue;
        }
        leg.left -= 1;
        unfinished ^= u64::from(leg.left == 0) << place;
        first_choice[path.len()] = first as u8;
        path.push(here);
        (here, first) = (next, place + 1);
        untried = unfinished.rotate_right(first);
    }
    path.push(here);
    Some(path)
}
