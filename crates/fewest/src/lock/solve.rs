//! Opening a lock: the direct walk where it may arrive, else the search that suits the lock.

use super::budget::{attempt, insist};
use super::{Combination, Lock, meet, queues, walk, wave};
use crate::limits::Meter;
use crate::{Error, Limit, Limits, Outcome, Path, cpu};

/// Up to this many states, the wave takes less time than setting up any other search.
pub(super) const SMALL: u128 = 1 << 16;
/// A wave crosses about this many states in the time that a hash table takes to reach one.
pub(super) const WAVE_ADVANTAGE: u128 = 64;

/// The fewest moves that open a LeetCode 752 lock, or `None` where LeetCode answers -1.
///
/// ```
/// assert_eq!(fewest::lock::open_lock(["8888"], "0009")?, Some(1));
/// assert_eq!(fewest::lock::open_lock(["0000"], "8888")?, None);
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
///
/// A code cannot be read, or a lock of many wheels reaches the default [limit](Error::limit).
pub fn open_lock(
    deadends: impl IntoIterator<Item = impl AsRef<str>>,
    target: &str,
) -> Result<Option<usize>, Error> {
    match Lock::parse(deadends, target)?.solve(&Limits::new()) {
        Outcome::Found(path) => Ok(Some(path.distance())),
        Outcome::NoPath(_) => Ok(None),
        Outcome::GaveUp(limit) => {
            Err(Error::from(limit).with_help("call `Lock::solve` with higher limits"))
        }
    }
}

impl Lock {
    /// A shortest path from the start to the target.
    ///
    /// The work depends on how the deadends lie, and hardly on the number of states.
    ///
    /// ```
    /// use fewest::{Limits, lock::Lock};
    /// let lock = Lock::parse(["000000000000000001"], "000000000000000003")?;
    /// assert_eq!(lock.solve(&Limits::new()).found().unwrap().distance(), 5);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Outcome<Path<Combination>> {
        match self.blocked_end() {
            Some(reason) => Outcome::NoPath(reason),
            None => Outcome::of(shortest_path(self, &mut self.meter(limits))).map(Path::new),
        }
    }

    /// The count for one call. Only a lock too large for the wave has a default limit.
    pub(super) fn meter(&self, limits: &Limits) -> Meter {
        if wave::fits(self) {
            limits.meter()
        } else {
            limits.meter_up_to(Limits::DEFAULT_MAX_STATES)
        }
    }
}

/// A shortest path between two live ends.
pub(super) fn shortest_path(
    lock: &Lock,
    meter: &mut Meter,
) -> Result<Option<Vec<Combination>>, Limit> {
    // Among so many deadends a direct walk seldom arrives.
    if queues::suits(lock) {
        return queues::path(lock, cpu::level(), meter);
    }
    if let Some(path) = walk::walk(lock) {
        meter.spend(path.len() as u64)?;
        return Ok(Some(path));
    }
    if !wave::fits(lock) {
        return insist(meter, |budget| meet::path(lock, budget));
    }
    if lock.wheels.states() > SMALL {
        let as_long_as_a_wave = (lock.wheels.states() / WAVE_ADVANTAGE) as u64;
        if let Some(path) = attempt(meter, as_long_as_a_wave, |budget| meet::path(lock, budget))? {
            return Ok(path);
        }
    }
    wave::path(lock, cpu::level(), meter)
}
