//! The number of walks between two combinations when there are no deadends.
//!
//! A walk may visit a state twice. It is a walk on each wheel, shuffled together, and walks of `a`
//! and `b` moves shuffle in C(a + b, a) ways. With no move to spare this is the multinomial
//! coefficient of the wheels' gaps, doubled for each wheel that is as near one way as the other.

use hashbrown::HashMap;
use num_bigint::BigUint;

use crate::Limit;
use crate::limits::Meter;
use crate::lock::Wheels;
use crate::lock::combination::Digits;
use crate::lock::wheel::gap;

/// The gaps of some wheels in sorted order: all that a number of walks depends on.
type Gaps = Vec<Gap>;

/// A wheel's slots in the high byte and the gap to cross in the low one. Bare numbers sort and
/// hash several times faster than pairs, and that is most of the time that a count takes.
type Gap = u16;

/// Numbers of walks, remembered by their gaps, since most pairs of deadends look alike.
pub(super) struct Walks<'wheels> {
    wheels: &'wheels Wheels,
    /// For each list of gaps, the walks with 0, 1, 2... moves to spare, as far as they were needed.
    known: HashMap<Gaps, Vec<BigUint>>,
    /// Pascal's triangle, as far as it was needed.
    binomials: Vec<Vec<BigUint>>,
    gaps: Gaps,
}

impl<'wheels> Walks<'wheels> {
    pub(super) fn new(wheels: &'wheels Wheels) -> Self {
        Self { wheels, known: HashMap::new(), binomials: Vec::new(), gaps: Gaps::new() }
    }

    /// The number of walks with each number of spare moves from 0 to `slack`.
    pub(super) fn between(
        &mut self,
        from: &Digits,
        to: &Digits,
        slack: usize,
        meter: &mut Meter,
    ) -> Result<&[BigUint], Limit> {
        let mut gaps = std::mem::take(&mut self.gaps);
        gaps.clear();
        let wheels = self.wheels.slots().iter().zip(from.iter().zip(to));
        gaps.extend(
            wheels.map(|(&slots, (&from, &to))| Gap::from_be_bytes([slots, gap(slots, from, to)])),
        );
        gaps.sort_unstable();
        self.work_out(&gaps, slack, meter)?;
        self.gaps = gaps;
        Ok(&self.known[&self.gaps][..=slack])
    }

    /// Makes `gaps` known up to `slack`, by shuffling its last wheel into the others.
    fn work_out(&mut self, gaps: &[Gap], slack: usize, meter: &mut Meter) -> Result<(), Limit> {
        if self.known.get(gaps).is_some_and(|walks| walks.len() > slack) {
            return Ok(());
        }
        meter.spend((1 + slack + slack * slack / 4) as u64)?;
        let (others, last) = gaps.split_at(gaps.len() - 1);
        let walks = if others.is_empty() {
            on_one_wheel(last[0], slack)
        } else {
            self.work_out(others, slack, meter)?;
            self.work_out(last, slack, meter)?;
            self.extend_binomials(direct(gaps) + slack);
            (0..=slack).map(|spare| self.shuffles(others, last, spare)).collect()
        };
        self.known.insert(gaps.to_vec(), walks);
        Ok(())
    }

    /// The walks on two known sets of wheels together that have `spare` moves to spare.
    fn shuffles(&self, left: &[Gap], right: &[Gap], spare: usize) -> BigUint {
        let ways = &self.binomials[direct(left) + direct(right) + spare][direct(left)..];
        let shares = self.known[left].iter().zip(self.known[right][..=spare].iter().rev());
        shares.zip(ways).map(|((left, right), ways)| left * right * ways).sum()
    }

    fn extend_binomials(&mut self, moves: usize) {
        while self.binomials.len() <= moves {
            let mut row = vec![BigUint::from(1u8)];
            if let Some(above) = self.binomials.last() {
                row.extend(above.windows(2).map(|pair| &pair[0] + &pair[1]));
                row.push(BigUint::from(1u8));
            }
            self.binomials.push(row);
        }
    }
}

fn direct(gaps: &[Gap]) -> usize {
    gaps.iter().map(|gap| usize::from(gap.to_be_bytes()[1])).sum()
}

/// The walks across a gap on a single wheel, with 0 to `slack` moves to spare.
fn on_one_wheel(gap: Gap, slack: usize) -> Vec<BigUint> {
    let [slots, gap] = gap.to_be_bytes().map(usize::from);
    let mut walks_to = vec![BigUint::ZERO; slots];
    walks_to[0] = BigUint::from(1u8);
    let by_moves = std::iter::successors(Some(walks_to), |walks_to| {
        let arrivals = |slot: usize| match slots {
            2 => walks_to[1 - slot].clone(),
            _ => &walks_to[(slot + 1) % slots] + &walks_to[(slot + slots - 1) % slots],
        };
        Some((0..slots).map(arrivals).collect())
    });
    by_moves.skip(gap).take(slack + 1).map(|mut walks_to| walks_to.swap_remove(gap)).collect()
}
