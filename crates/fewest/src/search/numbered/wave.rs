//! The step from one layer of numbers to the next.
//!
//! Threads do the costly part: they turn a share of the layer into states, make the moves, number
//! the results and drop those of earlier layers. The calling thread marks what is left, share by
//! share in order. Nothing is written by two threads, so there are no atomics, and the result does
//! not depend on how many there are. Neither side branches on whether a state is new, which a
//! processor cannot predict.

use std::sync::Arc;

use super::{Bits, Move, Numbering, Numbers, checked};
use crate::limits::Meter;
use crate::{Limit, parallel};

/// States in one thread's share of a layer.
const SHARE: usize = 4096;
/// States expanded at a time, so that their moves are still in the cache when they are sifted.
const BATCH: usize = 128;
/// The narrowest layer that repays starting threads.
const WIDE: usize = 4 * SHARE;
/// Sorting one number costs about as much as scanning this many bits for it.
const BITS_PER_SORTED: usize = 1024;

/// A search in progress over a numbered space.
pub(in crate::search) struct Wave<State> {
    space: Arc<dyn Numbering<State>>,
    threads: usize,
    frontier: Arc<Numbers>,
    /// The frontier and the layers before it. Threads read it while a layer is built.
    settled: Bits,
    /// The same, and as much of the next layer as is known.
    seen: Bits,
}

impl<State> Wave<State> {
    /// A wave whose frontier is `starts`.
    pub(in crate::search) fn new(
        space: &Arc<dyn Numbering<State>>,
        starts: &[State],
        threads: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let numbers = starts.iter().map(|start| checked(space.number_of(start), space.len()));
        let frontier = Numbers::from_list(numbers.collect());
        meter.spend(frontier.len() as u64)?;
        let (mut settled, mut seen) = (Bits::new(space.len()), Bits::new(space.len()));
        for number in frontier.iter() {
            settled.insert(number);
            seen.insert(number);
        }
        Ok(Self { space: space.clone(), threads, frontier: Arc::new(frontier), settled, seen })
    }

    pub(in crate::search) fn space(&self) -> &Arc<dyn Numbering<State>> {
        &self.space
    }

    /// The last layer.
    pub(in crate::search) fn frontier(&self) -> &Arc<Numbers> {
        &self.frontier
    }

    /// Makes the next layer, which may be empty, the frontier. `observe` is shown every move into
    /// it, those from lower numbers first.
    pub(in crate::search) fn advance(
        &mut self,
        meter: &mut Meter,
        mut observe: impl FnMut(&[Move]),
    ) -> Result<(), Limit> {
        let threads = if self.frontier.len() < WIDE { 1 } else { self.threads };
        let most_sorted = self.space.len() / BITS_PER_SORTED;
        // A narrow layer is also listed, so that a long thin space is not scanned at every step.
        let mut listed = Some(Vec::new());
        let mut len = 0;
        let (space, settled, clock) = (&*self.space, &self.settled, meter.clone());
        let expand = |share: Vec<u32>| moves_beyond(space, &share, settled, &clock);
        parallel::in_order(threads, shares(&self.frontier), expand, |moves| {
            let moves = moves?;
            observe(&moves);
            let new: usize = moves.iter().map(|step| usize::from(self.seen.insert(step.to))).sum();
            len += new;
            listed.take_if(|listed| listed.len() + moves.len() > most_sorted);
            if let Some(listed) = &mut listed {
                listed.extend(moves.iter().map(|step| step.to));
            }
            meter.spend(new as u64)
        })?;
        self.frontier = Arc::new(self.settle(listed, len));
        Ok(())
    }

    /// Brings `settled` level with `seen`, and returns the `len` numbers by which they differed.
    fn settle(&mut self, listed: Option<Vec<u32>>, len: usize) -> Numbers {
        let Some(listed) = listed else {
            return Numbers::from_bits(self.settled.catch_up(&self.seen), len);
        };
        for &number in &listed {
            self.settled.insert(number);
        }
        Numbers::from_list(listed)
    }

    /// Whether one more layer would hold anything.
    pub(in crate::search) fn has_more(&self, meter: &Meter) -> Result<bool, Limit> {
        for share in shares(&self.frontier) {
            if !moves_beyond(&*self.space, &share, &self.settled, meter)?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn shares(layer: &Numbers) -> impl Iterator<Item = Vec<u32>> {
    let mut numbers = layer.iter();
    (0..layer.len()).step_by(SHARE).map(move |first| {
        let mut share = Vec::with_capacity(SHARE.min(layer.len() - first));
        numbers.by_ref().take(SHARE).for_each(|number| share.push(number));
        share
    })
}

/// The moves from `share` to states that are not `settled`.
fn moves_beyond<State>(
    space: &dyn Numbering<State>,
    share: &[u32],
    settled: &Bits,
    meter: &Meter,
) -> Result<Vec<Move>, Limit> {
    let mut moves = Vec::new();
    for batch in share.chunks(BATCH) {
        let sifted = moves.len();
        space.moves_from(batch, &mut moves);
        meter.check()?;
        let kept = sift(&mut moves[sifted..], settled);
        moves.truncate(sifted + kept);
    }
    Ok(moves)
}

/// Gathers the moves to states that are not `settled` at the front, and counts them.
fn sift(moves: &mut [Move], settled: &Bits) -> usize {
    let mut kept = 0;
    for index in 0..moves.len() {
        let step = moves[index];
        moves[kept] = step;
        kept += usize::from(!settled.contains(step.to));
    }
    kept
}
