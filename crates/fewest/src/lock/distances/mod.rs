//! The number of states at each distance from the start.

mod shadow;

use hashbrown::HashSet;

use super::budget::{Budget, Stop, attempt};
use super::solve::{SMALL, WAVE_ADVANTAGE};
use super::{Lock, wave};
use crate::limits::Meter;
use crate::{Limit, Limits, cpu};

/// The states that each method may reach at its first attempt.
const FIRST_BUDGET: u64 = 1 << 16;
/// How the budget grows, so that the attempts that fail cost little beside the last.
const GROWTH: u64 = 8;

impl Lock {
    /// The number of states at each distance from the start. The target plays no part, and a dead
    /// start gives an empty list.
    ///
    /// A lock of any size is answered by formula, unless its deadends lengthen the way to millions
    /// of states. Every state in the answer counts against [`Limits::max_states`] if that is set.
    ///
    /// ```
    /// use fewest::{Limits, lock::Lock};
    /// let lock = Lock::parse(["01"], "00")?;
    /// assert_eq!(lock.distances(&Limits::new()).unwrap()[..3], [1, 3, 7]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it gives up at one of the `limits`.
    pub fn distances(&self, limits: &Limits) -> Result<Vec<u64>, Limit> {
        if self.is_deadend(self.start) {
            return Ok(Vec::new());
        }
        let layers = layers(self, &mut self.meter(limits))?;
        // Whether a limit is met should not depend on which method happened to suit the lock.
        limits.meter().spend(layers.iter().copied().fold(0, u64::saturating_add))?;
        Ok(layers)
    }
}

/// Either the deadends hide few states, or they leave few within reach, or it takes the wave.
/// There is no telling which beforehand, so the first two take turns with a growing budget.
fn layers(lock: &Lock, meter: &mut Meter) -> Result<Vec<u64>, Limit> {
    let states = lock.wheels.states();
    let mut budget = FIRST_BUDGET;
    while !wave::fits(lock) || (states > SMALL && u128::from(budget) < states / WAVE_ADVANTAGE) {
        if let Some(layers) = attempt(meter, budget, |budget| shadow::layers(lock, budget))? {
            return Ok(layers);
        }
        if let Some(layers) = attempt(meter, budget, |budget| flood(lock, budget))? {
            return Ok(layers);
        }
        budget = budget.saturating_mul(GROWTH);
    }
    wave::layers(lock, cpu::level(), meter)
}

/// Visits every state within reach. It keeps two layers, since no neighbour lies further back.
fn flood(lock: &Lock, budget: &mut Budget) -> Result<Vec<u64>, Stop> {
    let mut layers = Vec::new();
    let (mut before, mut layer) = (HashSet::new(), HashSet::from([lock.start]));
    while !layer.is_empty() {
        layers.push(layer.len() as u64);
        let mut next = HashSet::new();
        for &state in &layer {
            let known = next.len();
            lock.wheels.each_move(state, |step| {
                let seen = before.contains(&step.next) || layer.contains(&step.next);
                if !seen && !lock.is_deadend(step.next) {
                    next.insert(step.next);
                }
            });
            budget.spend((next.len() - known) as u64)?;
        }
        before = std::mem::replace(&mut layer, next);
    }
    Ok(layers)
}

#[cfg(test)]
mod tests;
