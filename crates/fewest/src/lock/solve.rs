//! Opening a lock.

use indexmap::IndexMap;
use num_bigint::BigUint;

use super::{Combination, Lock};
use crate::{Count, Error, Limit, Limits, Outcome, Path};

/// The fewest moves that open a LeetCode 752 lock, or `None` where LeetCode answers -1.
///
/// ```
/// assert_eq!(fewest::lock::open_lock(["8888"], "0009")?, Some(1));
/// assert_eq!(fewest::lock::open_lock(["0000"], "8888")?, None);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn open_lock(
    deadends: impl IntoIterator<Item = impl AsRef<str>>,
    target: &str,
) -> Result<Option<usize>, Error> {
    match Lock::parse(deadends, target)?.solve(&Limits::new()) {
        Outcome::Found(path) => Ok(Some(path.distance())),
        Outcome::NoPath(_) => Ok(None),
        Outcome::GaveUp(limit) => {
            Err(Error::new(limit.to_string()).with_help("call `Lock::solve` with higher limits"))
        }
    }
}

/// The distance, the place of the previous state and the number of shortest paths, by state.
type Seen = IndexMap<Combination, (usize, usize, BigUint)>;

impl Lock {
    /// A shortest path from the start to the target.
    pub fn solve(&self, limits: &Limits) -> Outcome<Path<Combination>> {
        if let Some(reason) = self.blocked_end() {
            return Outcome::NoPath(reason);
        }
        Outcome::of(self.flood(Some(self.target), limits).map(|seen| {
            let last = seen.get_index_of(&self.target)?;
            let places = std::iter::successors(Some(last), |&at| (at > 0).then(|| seen[at].1));
            let mut states: Vec<_> = places.map(|at| seen.keys()[at]).collect();
            states.reverse();
            Some(Path::new(states))
        }))
    }

    /// The number of shortest paths; 0 where there is none.
    pub fn count(&self, limits: &Limits) -> Result<Count, Limit> {
        let seen = self.flood(Some(self.target), limits)?;
        Ok(seen.get(&self.target).map_or_else(Count::default, |found| Count(found.2.clone())))
    }

    /// The number of states at each distance from the start; empty if the start is a deadend.
    pub fn distances(&self, limits: &Limits) -> Result<Vec<u64>, Limit> {
        let distances: Vec<_> = self.flood(None, limits)?.values().map(|seen| seen.0).collect();
        Ok(distances.chunk_by(PartialEq::eq).map(|layer| layer.len() as u64).collect())
    }

    fn flood(&self, until: Option<Combination>, limits: &Limits) -> Result<Seen, Limit> {
        let mut meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
        let mut seen = Seen::new();
        if !self.is_deadend(self.start) {
            seen.insert(self.start, (0, 0, 1u8.into()));
        }
        let mut at = 0;
        while let Some((&state, (distance, _, paths))) = seen.get_index(at) {
            if until == Some(state) {
                break;
            }
            meter.spend(1)?;
            let (distance, paths) = (distance + 1, paths.clone());
            for next in self.wheels.neighbours(state).filter(|&next| !self.is_deadend(next)) {
                let entry = seen.entry(next).or_insert((distance, at, BigUint::ZERO));
                if entry.0 == distance {
                    entry.2 += &paths;
                }
            }
            at += 1;
        }
        Ok(seen)
    }
}
