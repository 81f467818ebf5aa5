//! The bitset wave: a whole layer advances with a few shifts for each wheel.
//!
//! A layer costs the same however many states it holds, which suits small and crowded locks.
//! A wave keeps no `previous` table, only each state's distance modulo 3, as three sets. That is
//! enough to walk back, because a neighbour is at most one layer away. Spreading a set spreads its
//! older layers again, but all their neighbours are seen already.

mod kernel;
mod turns;

use std::borrow::Cow;

use fearless_simd::Level;

use super::{Combination, Lock, Wheels};
use crate::Limit;
use crate::limits::Meter;
use turns::Turns;

/// The greatest product of states and wheels: the masks, two bits for each, then take 64 MB.
const MAX_SIZE: u128 = 1 << 28;
/// What each deadend adds to that size, so that a lock with a wall right across it always fits.
const SIZE_PER_DEADEND: u128 = 512;

/// Whether the sets of `lock` are small, or at least in proportion to its deadends.
pub(super) fn fits(lock: &Lock) -> bool {
    let size = lock.wheels.states() * lock.wheels.count() as u128;
    size <= MAX_SIZE || size <= SIZE_PER_DEADEND * lock.deadends.count() as u128
}

/// A shortest path between two different live ends, by a wave from each. The thinner one advances,
/// so an end that is walled in soon shows.
pub(super) fn path(
    lock: &Lock,
    level: Level,
    meter: &mut Meter,
) -> Result<Option<Vec<Combination>>, Limit> {
    let (mut sets, [mut near, mut far]) = Sets::new(lock, level, [lock.start, lock.target]);
    let meeting = loop {
        let (wave, other) =
            if near.width <= far.width { (&mut near, &far) } else { (&mut far, &near) };
        sets.advance(wave, meter)?;
        if wave.width == 0 {
            return Ok(None);
        }
        if let Some(index) =
            kernel::first_outside(level, sets.get(NEWEST), sets.get(other.unseen()))
        {
            break Combination(index);
        }
    };
    let mut path = Vec::with_capacity(near.distance + far.distance + 1);
    sets.walk_back(&near, meeting, &mut path);
    path.reverse();
    path.push(meeting);
    sets.walk_back(&far, meeting, &mut path);
    Ok(Some(path))
}

/// The number of states at each distance from a live start.
pub(super) fn layers(lock: &Lock, level: Level, meter: &mut Meter) -> Result<Vec<u64>, Limit> {
    let (mut sets, [mut wave]) = Sets::new(lock, level, [lock.start]);
    let mut layers = Vec::new();
    while wave.width > 0 {
        layers.push(wave.width);
        sets.advance(&mut wave, meter)?;
    }
    Ok(layers)
}

fn words_in_a_set(wheels: &Wheels) -> usize {
    (wheels.states().div_ceil(64) as usize).next_multiple_of(kernel::BLOCK)
}

/// The number of the set that holds the layer made last.
const NEWEST: usize = 0;
/// A wave's own sets: the unseen states, then the states at each distance modulo 3.
const SETS_PER_WAVE: usize = 4;

/// How far one wave has come.
struct Wave {
    first_set: usize,
    distance: usize,
    /// The number of states at `distance`.
    width: u64,
}

impl Wave {
    fn unseen(&self) -> usize {
        self.first_set
    }

    fn layer(&self, distance: usize) -> usize {
        self.first_set + 1 + distance % 3
    }
}

/// All the sets of a search, end to end: [`NEWEST`], those of each wave, and a spare one, so that
/// every layer has a set on both sides for shifts to read into.
struct Sets<'lock> {
    wheels: &'lock Wheels,
    level: Level,
    turns: Cow<'static, Turns>,
    memory: Vec<u64>,
    /// Where the first set starts: on a cache line, so that whole blocks never straddle two.
    origin: usize,
    words: usize,
}

impl<'lock> Sets<'lock> {
    fn new<const WAVES: usize>(
        lock: &'lock Lock,
        level: Level,
        sources: [Combination; WAVES],
    ) -> (Self, [Wave; WAVES]) {
        let wheels = &lock.wheels;
        let words = words_in_a_set(wheels);
        let memory = vec![0u64; (2 + WAVES * SETS_PER_WAVE) * words + kernel::BLOCK];
        let origin = (memory.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % kernel::BLOCK;
        let mut sets = Self { wheels, level, turns: Turns::of(wheels), memory, origin, words };
        let waves = std::array::from_fn(|number| {
            let wave = Wave { first_set: 1 + number * SETS_PER_WAVE, distance: 0, width: 1 };
            let (word, bit) = (sources[number].0 as usize / 64, 1 << (sources[number].0 % 64));
            let unseen = sets.get_mut(wave.unseen());
            turns::fill(unseen, 0..wheels.states() as usize);
            lock.deadends.remove_from(unseen);
            unseen[word] &= !bit;
            sets.get_mut(wave.layer(0))[word] = bit;
            wave
        });
        (sets, waves)
    }

    fn get(&self, set: usize) -> &[u64] {
        &self.memory[self.origin + set * self.words..][..self.words]
    }

    fn get_mut(&mut self, set: usize) -> &mut [u64] {
        &mut self.memory[self.origin + set * self.words..][..self.words]
    }

    /// Makes the next layer of `wave`.
    fn advance(&mut self, wave: &mut Wave, meter: &mut Meter) -> Result<(), Limit> {
        let words = self.words;
        let (newest, rest) = self.memory[self.origin..].split_at_mut(words);
        let start_of = |set: usize| (set - 1) * words;
        let around = &rest[start_of(wave.layer(wave.distance) - 1)..][..3 * words];
        kernel::spread(self.level, &self.turns, self.wheels.is_classic(), around, newest);

        wave.distance += 1;
        let (earlier, layer) = rest.split_at_mut(start_of(wave.layer(wave.distance)));
        let unseen = &mut earlier[start_of(wave.unseen())..];
        wave.width = kernel::admit(self.level, newest, unseen, layer);
        // A thin layer of a large lock is much work for few states, so the clock is read anyway.
        meter.check()?;
        meter.spend(wave.width)
    }

    /// Appends the states between `from`, which is in the last layer of `wave`, and its source.
    fn walk_back(&self, wave: &Wave, mut from: Combination, path: &mut Vec<Combination>) {
        for distance in (0..wave.distance).rev() {
            let layer = self.get(wave.layer(distance));
            let mut previous = from;
            self.wheels.each_move(from, |step| {
                let found = layer[step.next.0 as usize / 64] >> (step.next.0 % 64) & 1 == 1;
                previous = std::hint::select_unpredictable(found, step.next, previous);
            });
            from = previous;
            path.push(from);
        }
    }
}
