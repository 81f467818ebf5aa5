//! Counting without visiting states: all walks, less those that touch a deadend.
//!
//! A live walk as long as the distance is a shortest path. Every other walk of that length has a
//! *first* deadend, which it reaches by a live walk and leaves by any walk at all. So, at the target
//! and at each deadend alike,
//!
//! ```text
//! live(v, n) = all(start, v, n) - Σ live(d, k) × all(d, v, n - k)    over deadends d and k < n
//! ```
//!
//! Lengths are kept as *spare* moves over the direct distance, of which a shortest path has few.
//! The work is quadratic in the deadends and the spare moves, whatever the size of the lock.
//! The start and the target may be whole layers, where sweeps have already come part of the way.

use num_bigint::BigUint;

use super::sweep::{Layer, Sweeps};
use super::walks::Walks;
use crate::Limit;
use crate::limits::Meter;
use crate::lock::Lock;
use crate::lock::combination::Digits;
use crate::lock::ruler::{PAIRS_PER_STATE, Ruler};

/// A state of one of the two layers, with its number of paths.
type End<'sweeps> = (Digits, &'sweeps BigUint);

/// A deadend or a target: somewhere a live walk ends.
struct Landing {
    digits: Digits,
    /// The direct distance from the nearest start.
    direct: usize,
    /// The live walks to here by spare moves, up to the most that leave a target within reach.
    /// Each starts as all walks, and is final once every earlier deadend has taken its share.
    live: Vec<BigUint>,
}

/// The part of the shortest paths that lies between two layers.
pub(super) struct Crossing<'sweeps> {
    lock: &'sweeps Lock,
    starts: Vec<End<'sweeps>>,
    targets: Vec<End<'sweeps>>,
    /// The deadends within reach, the nearest first, and then those of `targets`.
    landings: Vec<Landing>,
    /// The most spare moves that any walk has.
    slack: usize,
}

impl<'sweeps> Crossing<'sweeps> {
    pub(super) fn new(
        lock: &'sweeps Lock,
        sweeps: &'sweeps Sweeps,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let ruler = Ruler::new(&lock.wheels);
        let [starts, mut targets] = sweeps.layers().map(|layer| in_order(lock, layer));
        let nearest =
            |ends: &[End], to: &Digits| ends.iter().map(|(end, _)| ruler.between(end, to)).min();
        let landing = |digits, to_target: Option<usize>| {
            let direct = nearest(&starts, &digits)?;
            let spare = sweeps.moves_between.checked_sub(direct + to_target?)?;
            Some(Landing { digits, direct, live: vec![BigUint::ZERO; spare + 1] })
        };
        targets.retain(|&(digits, _)| landing(digits, Some(0)).is_some());
        let mut landings = Vec::new();
        for digits in lock.deadends().map(|deadend| lock.wheels.digits(deadend)) {
            meter.spend(((starts.len() + targets.len()) / PAIRS_PER_STATE) as u64)?;
            landings.extend(landing(digits, nearest(&targets, &digits)));
        }
        landings.sort_by_key(|landing| landing.direct);
        landings.extend(targets.iter().filter_map(|&(digits, _)| landing(digits, Some(0))));
        let slack = landings.iter().map(|landing| landing.live.len() - 1).max().unwrap_or(0);
        Ok(Self { lock, starts, targets, landings, slack })
    }

    /// The number of shortest paths.
    pub(super) fn count(mut self, meter: &mut Meter) -> Result<BigUint, Limit> {
        let mut walks = Walks::new(&self.lock.wheels);
        for (start, paths) in std::mem::take(&mut self.starts) {
            self.spread(&start, 0, &mut walks, meter, |live, onward| *live += paths * onward)?;
        }
        let deadends = self.landings.len() - self.targets.len();
        // A walk to a deadend passes only deadends reached with fewer spare moves, or nearer ones.
        for spare in 0..=self.slack {
            for first in 0..deadends {
                let Landing { digits, direct, ref live } = self.landings[first];
                let arrivals = live.get(spare).cloned().unwrap_or_default();
                if arrivals == BigUint::ZERO {
                    continue;
                }
                // These walks are also taken from their own count, which nothing reads again.
                let exclude = |live: &mut BigUint, onward: &BigUint| *live -= &arrivals * onward;
                self.spread(&digits, direct + spare, &mut walks, meter, exclude)?;
            }
        }
        let arrivals = self.landings[deadends..].iter().filter_map(|target| target.live.last());
        Ok(arrivals.zip(&self.targets).map(|(arrivals, &(_, paths))| arrivals * paths).sum())
    }

    /// Calls `tally` with each count that a walk can still reach after `moves` moves to `from`,
    /// and with the number of ways in which it does.
    fn spread(
        &mut self,
        from: &Digits,
        moves: usize,
        walks: &mut Walks,
        meter: &mut Meter,
        tally: impl Fn(&mut BigUint, &BigUint),
    ) -> Result<(), Limit> {
        let ruler = Ruler::new(&self.lock.wheels);
        // A deadend this much nearer to the start could only be reached with too many spare moves.
        let deadends = &self.landings[..self.landings.len() - self.targets.len()];
        let behind = deadends.partition_point(|landing| landing.direct + self.slack < moves);
        let ahead = &mut self.landings[behind..];
        meter.spend((ahead.len() / PAIRS_PER_STATE) as u64)?;
        for landing in ahead {
            let spare = moves + ruler.between(from, &landing.digits) - landing.direct;
            if let Some(counts @ [_, ..]) = landing.live.get_mut(spare..) {
                meter.spend(counts.len() as u64)?;
                let onward = walks.between(from, &landing.digits, counts.len() - 1, meter)?;
                let possible =
                    counts.iter_mut().zip(onward).filter(|&(_, ways)| *ways != BigUint::ZERO);
                possible.for_each(|(live, ways)| tally(live, ways));
            }
        }
        Ok(())
    }

    /// About how many states a sweep visits in the time that [`Self::count`] takes.
    ///
    /// Most pairs are only measured, but the more slack there is, the more are multiplied too.
    pub(super) fn cost(&self) -> u128 {
        let counts: u128 = self.landings.iter().map(|landing| landing.live.len() as u128).sum();
        counts.pow(2) * (self.slack as u128 + 1) / PAIRS_PER_STATE as u128
    }
}

/// A layer in a fixed order, so that the work, and with it any limit, is the same on every run.
fn in_order<'sweeps>(lock: &Lock, layer: &'sweeps Layer) -> Vec<End<'sweeps>> {
    let mut ends: Vec<_> =
        layer.iter().map(|(&state, paths)| (lock.wheels.digits(state), paths)).collect();
    ends.sort_unstable();
    ends
}
