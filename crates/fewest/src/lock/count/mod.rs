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
    ///
    /// # Errors
    ///
    /// If it gives up at one of the `limits`. Tens of thousands of deadends among the shortest paths
    /// of a huge lock reach the default one.
    pub fn count(&self, limits: &Limits) -> Result<Count, Limit> {
        if self.blocked_end().is_some() {
            return Ok(Count::default());
        }
        // Counting keeps hash tables, so it has the default limit even where the search has none.
        let mut meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
        match shortest_path(self, &mut self.meter(limits))? {
            Some(path) => count(self, path.len() - 1, &mut meter).map(Count),
            None => Ok(Count::default()),
        }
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
    let crossing = Crossing::new(lock, &sweeps, meter)?;
    if crossing.cost() <= sweep::corridor(lock, length - direct) {
        crossing.count(meter)
    } else {
        sweeps.finish(meter)
    }
}

#[cfg(test)]
mod tests;
