//! The number of shortest paths: by formula among few deadends, state by state among many.

mod exclusion;
mod sweep;
mod walks;

use super::Lock;
use super::ruler::Ruler;
use super::solve::shortest_path;
use super::wheels::Digits;
use crate::{Count, Limit, Limits};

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
        let length = path.len() - 1;
        let (obstacles, slack) = obstacles(self, length);
        let products = (obstacles.len() as u128 * (slack as u128 + 1)).pow(2);
        if products <= self.wheels.states() {
            exclusion::count(self, &obstacles, slack, &mut meter).map(Count)
        } else {
            sweep::count(self, length, &mut meter).map(Count)
        }
    }
}

/// The deadends that a walk of `length` moves from start to target could touch, and its *slack*:
/// the moves that it has to spare over the direct distance.
fn obstacles(lock: &Lock, length: usize) -> (Vec<Digits>, usize) {
    let ruler = Ruler::new(&lock.wheels);
    let [start, target] = [lock.start, lock.target].map(|end| lock.wheels.digits(end));
    let deadends = lock.deadends().map(|deadend| lock.wheels.digits(deadend));
    let near =
        deadends.filter(|via| ruler.between(&start, via) + ruler.between(via, &target) <= length);
    (near.collect(), length - ruler.between(&start, &target))
}

#[cfg(test)]
mod tests;
