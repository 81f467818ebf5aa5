//! The number of shortest paths: by formula among few deadends, state by state among many.

mod exclusion;
mod sweep;
mod walks;

use num_bigint::BigUint;

use super::Lock;
use super::ruler::Ruler;
use super::solve::shortest_path;
use crate::limits::Meter;
use crate::{Count, Limit, Limits};
use exclusion::Crossing;
use sweep::Sweeps;

/// The extra moves of one step aside and back at each end.
const SHORT_DETOUR: usize = 4;
/// The most states in a layer that the formula starts from.
const NARROW: usize = 128;

impl Lock {
    /// The exact number of shortest paths, which is 0 where there is none.
    ///
    /// A path is a sequence of states, so the two ways to turn a two-slot wheel are one path.
    ///
    /// ```
    /// use fewest::{Limits, lock::Lock};
    /// let lock = Lock::parse(["0201", "0101", "0102", "1212", "2002"], "0202")?;
    /// assert_eq!(lock.count(&Limits::new()), Ok(58.into()));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn count(&self, limits: &Limits) -> Result<Count, Limit> {
        if self.blocked_end().is_some() {
            return Ok(Count::default());
        }
        let mut meter = self.meter(limits);
        let Some(path) = shortest_path(self, &mut meter)? else { return Ok(Count::default()) };
        count(self, path.len() - 1, &mut meter).map(Count)
    }
}

/// The number of paths of `length` moves, which is the distance from the start to the target.
fn count(lock: &Lock, length: usize, meter: &mut Meter) -> Result<BigUint, Limit> {
    let mut sweeps = Sweeps::new(lock, length);
    let direct = Ruler::new(&lock.wheels).measure(lock.start, &lock.wheels.digits(lock.target));
    // A long detour is costly by formula, but mostly it is a narrow way out of a pocket at one end.
    if length > direct + SHORT_DETOUR {
        sweeps.advance(NARROW, meter)?;
    }
    let crossing = Crossing::new(lock, &sweeps);
    if crossing.cost() <= lock.wheels.states() {
        crossing.count(meter)
    } else {
        sweeps.finish(meter)
    }
}

#[cfg(test)]
mod tests;
