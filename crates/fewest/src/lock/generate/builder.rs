//! What making one lock takes, and the random deadends that finish it.

use hashbrown::HashSet;

use super::options::GenerateOptions;
use crate::Limit;
use crate::limits::Meter;
use crate::lock::{Combination, Lock};
use crate::random::Random;

/// What making one item takes.
pub(super) struct Builder<'options> {
    pub(super) options: &'options GenerateOptions,
    pub(super) random: Random,
    pub(super) meter: Meter,
}

impl Builder<'_> {
    /// Any state but the start.
    pub(super) fn any_target(&mut self) -> Combination {
        Combination(1 + self.random.below((self.options.wheels.states() - 1) as u64))
    }

    /// A lock that keeps the states `live` free and has deadends at `walls`, and more of them at
    /// random until there are as many as wanted. No state is listed twice.
    pub(super) fn lock(
        &mut self,
        target: Combination,
        live: &[Combination],
        mut walls: Vec<Combination>,
    ) -> Result<Lock, Limit> {
        let room = self.options.wheels.states() - live.len() as u128;
        let wanted = (self.options.wanted_deadends() as u128).min(room) as usize;
        let mut taken = HashSet::with_capacity(live.len() + walls.len().max(wanted));
        taken.extend(live.iter().chain(&walls).copied());
        self.meter.spend(wanted as u64)?;
        while walls.len() < wanted {
            // The start is always live, so it need not be drawn.
            let state = self.any_target();
            if taken.insert(state) {
                walls.push(state);
            }
        }
        let lock = Lock::new(self.options.wheels.clone(), Combination::default(), target, walls);
        Ok(lock.expect("every state came from these wheels"))
    }
}
