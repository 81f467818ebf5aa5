//! Trying a method for a while, when another may suit the lock better.

use crate::Limit;
use crate::limits::Meter;

/// What one attempt may spend. All of it also counts against the caller's limits.
pub(super) struct Budget<'meter> {
    meter: &'meter mut Meter,
    left: u64,
}

/// Why an attempt ended without an answer.
pub(super) enum Stop {
    Limit(Limit),
    OverBudget,
}

impl Budget<'_> {
    #[inline]
    pub(super) fn spend(&mut self, states: u64) -> Result<(), Stop> {
        self.left = self.left.checked_sub(states).ok_or(Stop::OverBudget)?;
        self.meter.spend(states).map_err(Stop::Limit)
    }
}

/// The answer of `method`, or `None` if it needs more than `states`.
pub(super) fn attempt<Answer>(
    meter: &mut Meter,
    states: u64,
    method: impl FnOnce(&mut Budget) -> Result<Answer, Stop>,
) -> Result<Option<Answer>, Limit> {
    match method(&mut Budget { meter, left: states }) {
        Ok(answer) => Ok(Some(answer)),
        Err(Stop::OverBudget) => Ok(None),
        Err(Stop::Limit(limit)) => Err(limit),
    }
}

/// The answer of `method`, which only the caller's limits may stop.
pub(super) fn insist<Answer>(
    meter: &mut Meter,
    method: impl FnOnce(&mut Budget) -> Result<Answer, Stop>,
) -> Result<Answer, Limit> {
    attempt(meter, u64::MAX, method)?.ok_or(Limit::States)
}
