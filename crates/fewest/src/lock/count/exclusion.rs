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
//! The work is quadratic in the deadends and the slack, whatever the size of the lock.

use num_bigint::BigUint;

use super::walks::Walks;
use crate::Limit;
use crate::limits::Meter;
use crate::lock::Lock;
use crate::lock::ruler::Ruler;
use crate::lock::wheels::Digits;

/// Measuring this many pairs of deadends takes about as long as reaching one state.
const PAIRS_PER_STATE: usize = 64;

/// A deadend or the target: somewhere a live walk ends.
struct Landing<'digits> {
    digits: &'digits Digits,
    from_start: usize,
    /// The live walks to here by spare moves, up to the most that leave the target within reach.
    /// Each starts as all walks, and is final once every earlier deadend has taken its share.
    live: Vec<BigUint>,
}

/// The number of shortest paths, given their `slack` and every deadend within their reach.
pub(super) fn count(
    lock: &Lock,
    obstacles: &[Digits],
    slack: usize,
    meter: &mut Meter,
) -> Result<BigUint, Limit> {
    let ruler = Ruler::new(&lock.wheels);
    let mut walks = Walks::new(&lock.wheels);
    let [start, target] = [lock.start, lock.target].map(|end| lock.wheels.digits(end));
    let length = ruler.between(&start, &target) + slack;

    let mut nearest_first: Vec<_> = obstacles.iter().collect();
    nearest_first.sort_by_cached_key(|digits| ruler.between(&start, digits));
    let mut landings = Vec::with_capacity(obstacles.len() + 1);
    for digits in nearest_first.into_iter().chain([&target]) {
        let from_start = ruler.between(&start, digits);
        let spare = length - from_start - ruler.between(digits, &target);
        let live = walks.between(&start, digits, spare, meter)?.to_vec();
        landings.push(Landing { digits, from_start, live });
    }

    // A walk to a deadend passes only deadends reached with fewer spare moves, or nearer ones.
    for spare in 0..=slack {
        for first in 0..obstacles.len() {
            let Landing { digits, from_start, ref live } = landings[first];
            let Some(arrivals) = live.get(spare).filter(|&live| *live != BigUint::ZERO).cloned()
            else {
                continue;
            };
            meter.spend((landings.len() / PAIRS_PER_STATE) as u64)?;
            for (place, later) in landings.iter_mut().enumerate() {
                let spent =
                    from_start + spare + ruler.between(digits, later.digits) - later.from_start;
                let Some(left) = later.live.len().checked_sub(spent + 1) else { continue };
                meter.spend(1 + left as u64)?;
                let onward = walks.between(digits, later.digits, left, meter)?;
                // The walk of no moves from a deadend to itself is the arrival, not a second visit.
                let shares =
                    later.live[spent..].iter_mut().zip(onward).skip((place == first).into());
                for (live, onward) in shares {
                    *live -= &arrivals * onward;
                }
            }
        }
    }
    Ok(landings.pop().and_then(|mut target| target.live.pop()).unwrap_or_default())
}
