//! Counting layer by layer: the paths to a state are the sum of those to the states before it.
//!
//! Only states from which the target is still within reach are kept, and only the last two layers,
//! since no neighbour of a state lies further back.

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::Limit;
use crate::limits::Meter;
use crate::lock::ruler::Ruler;
use crate::lock::{Combination, Lock};

/// The number of paths of `length` moves, which is the distance from the start to the target.
pub(super) fn count(lock: &Lock, length: usize, meter: &mut Meter) -> Result<BigUint, Limit> {
    let ruler = Ruler::new(&lock.wheels);
    let target = lock.wheels.digits(lock.target);
    let mut before = HashMap::new();
    let mut layer = HashMap::from([(lock.start, BigUint::from(1u8))]);
    for moves_left in (0..length).rev() {
        let mut next: HashMap<Combination, BigUint> = HashMap::with_capacity(layer.len());
        for (&state, paths) in &layer {
            let (direct, known) = (ruler.measure(state, &target), next.len());
            lock.wheels.each_move(state, |step| {
                let within_reach = direct.wrapping_add_signed(step.change(&target)) <= moves_left;
                let seen = || before.contains_key(&step.next) || layer.contains_key(&step.next);
                if within_reach && !lock.is_deadend(step.next) && !seen() {
                    *next.entry(step.next).or_default() += paths;
                }
            });
            meter.spend((next.len() - known) as u64)?;
        }
        before = std::mem::replace(&mut layer, next);
    }
    Ok(layer.remove(&lock.target).unwrap_or_default())
}
