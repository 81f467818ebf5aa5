//! Counting layer by layer: the paths to a state are the sum of those to the states before it.
//!
//! A sweep starts at each end, and the thinner one advances. Each keeps only the states from which
//! the other end is still within reach, and only two layers, since no neighbour lies further back.

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::Limit;
use crate::limits::Meter;
use crate::lock::combination::Digits;
use crate::lock::ruler::Ruler;
use crate::lock::wheel::gap;
use crate::lock::wheels::MAX_DISTANCE;
use crate::lock::{Combination, Lock};

/// States at one distance from an end, each with its number of shortest paths from there.
pub(super) type Layer = HashMap<Combination, BigUint>;

/// The shortest paths from both ends, as far as they have been followed.
pub(super) struct Sweeps<'lock> {
    lock: &'lock Lock,
    /// From the start, then from the target.
    sweeps: [Sweep; 2],
    /// The moves of a shortest path that lie between the two layers.
    pub(super) moves_between: usize,
}

struct Sweep {
    before: Layer,
    layer: Layer,
    far_end: Digits,
    moves_left: usize,
    /// Whether the next layer was found to be wider than wanted.
    stopped: bool,
}

impl<'lock> Sweeps<'lock> {
    /// Sweeps at the two ends of a lock whose shortest paths have `length` moves.
    pub(super) fn new(lock: &'lock Lock, length: usize) -> Self {
        let sweep = |end, far_end| Sweep {
            before: Layer::new(),
            layer: Layer::from([(end, BigUint::from(1u8))]),
            far_end: lock.wheels.digits(far_end),
            moves_left: length,
            stopped: false,
        };
        let sweeps = [sweep(lock.start, lock.target), sweep(lock.target, lock.start)];
        Self { lock, sweeps, moves_between: length }
    }

    pub(super) fn layers(&self) -> [&Layer; 2] {
        self.sweeps.each_ref().map(|sweep| &sweep.layer)
    }

    /// Advances until the sweeps meet, or both would have more than `widest` states in a layer.
    pub(super) fn advance(&mut self, widest: usize, meter: &mut Meter) -> Result<(), Limit> {
        self.sweeps.iter_mut().for_each(|sweep| sweep.stopped = false);
        while self.moves_between > 0 {
            let moving = self.sweeps.iter_mut().filter(|sweep| !sweep.stopped);
            let Some(sweep) = moving.min_by_key(|sweep| sweep.layer.len()) else { break };
            let next = sweep.next_layer(self.lock, meter)?;
            sweep.stopped = next.len() > widest;
            if !sweep.stopped {
                sweep.before = std::mem::replace(&mut sweep.layer, next);
                sweep.moves_left -= 1;
                self.moves_between -= 1;
            }
        }
        Ok(())
    }

    /// The number of shortest paths, by sweeping all the way.
    pub(super) fn finish(mut self, meter: &mut Meter) -> Result<BigUint, Limit> {
        self.advance(usize::MAX, meter)?;
        let [near, far] = self.layers();
        Ok(near.iter().filter_map(|(state, paths)| Some(paths * far.get(state)?)).sum())
    }
}

impl Sweep {
    fn next_layer(&self, lock: &Lock, meter: &mut Meter) -> Result<Layer, Limit> {
        let ruler = Ruler::new(&lock.wheels);
        let mut next = Layer::with_capacity(self.layer.len());
        for (&state, paths) in &self.layer {
            let (direct, known) = (ruler.measure(state, &self.far_end), next.len());
            lock.wheels.each_move(state, |step| {
                let within_reach =
                    direct.wrapping_add_signed(step.change(&self.far_end)) < self.moves_left;
                let seen =
                    || self.before.contains_key(&step.next) || self.layer.contains_key(&step.next);
                if within_reach && !lock.is_deadend(step.next) && !seen() {
                    *next.entry(step.next).or_default() += paths;
                }
            });
            meter.spend((next.len() - known) as u64)?;
        }
        Ok(next)
    }
}

/// The most states that the sweeps visit: those on some walk from the start to the target with at
/// most `spare` moves over the direct distance. On a huge lock with near ends they are few.
pub(super) fn corridor(lock: &Lock, spare: usize) -> u128 {
    let (start, target) = (lock.wheels.digits(lock.start), lock.wheels.digits(lock.target));
    // The states of the wheels so far, by the spare moves that it takes to pass through them.
    let mut states = vec![0; spare.min(2 * MAX_DISTANCE) + 1];
    states[0] = 1;
    for ((&slots, start), target) in lock.wheels.slots().iter().zip(start).zip(target) {
        let mut with_wheel = vec![0; states.len()];
        for slot in 0..slots {
            let aside =
                gap(slots, start, slot) + gap(slots, slot, target) - gap(slots, start, target);
            for (sum, states) in with_wheel.iter_mut().skip(aside.into()).zip(&states) {
                *sum += states;
            }
        }
        states = with_wheel;
    }
    states.into_iter().sum()
}
