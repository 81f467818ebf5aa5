//! Breadth-first search over hashed states, with one list as its queue and its record.
//!
//! States are listed in the order they were reached, so a layer is a range of the list and
//! `previous` is a position in it. The hash table holds only positions, so each state is stored
//! once. Moves are handled in batches, and most of those that lead back to known states are sifted
//! out without a branch, as a processor cannot predict which they are.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use foldhash::quality::RandomState;

use super::Space;
use super::index::Index;
use crate::Limit;
use crate::limits::Meter;

/// States expanded between two looks at the clock and the cancel flag.
pub(super) const BATCH: usize = 64;
/// Moves at which a batch ends early, so that states with many moves take little memory.
const BATCH_MOVES: usize = 256;
/// The `previous` of a start. No state has this position.
const NOWHERE: u32 = u32::MAX;

/// A move on its way into the table. [`Table::sift`] fills in `hash` and `guess`.
struct Move<State> {
    to: State,
    from: u32,
    hash: u64,
    guess: u32,
}

/// The states reached so far, layer by layer.
#[derive(Clone)]
pub(super) struct Table<State> {
    states: Vec<State>,
    previous: Vec<u32>,
    /// The position at which each layer begins.
    layers: Vec<usize>,
    index: Index,
    /// The well-mixed kind, as an index that probes slot after slot suffers from any clustering.
    hasher: RandomState,
}

impl<State: Clone + Eq + Hash> Table<State> {
    /// A table whose only layer is `starts`.
    pub(super) fn new(
        starts: impl IntoIterator<Item = State>,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let mut table = Self {
            states: Vec::new(),
            previous: Vec::new(),
            layers: vec![0],
            index: Index::new(),
            hasher: RandomState::default(),
        };
        for start in starts {
            table.admit(table.hasher.hash_one(&start), start, NOWHERE, meter)?;
        }
        Ok(table)
    }

    /// Adds the next layer, which may be empty, or as much of it as leads up to a goal.
    /// Returns the position of that goal.
    pub(super) fn advance(
        &mut self,
        space: &impl Space<State = State>,
        meter: &mut Meter,
        mut is_goal: impl FnMut(&State) -> bool,
    ) -> Result<Option<usize>, Limit> {
        let mut waiting = self.last_layer();
        self.layers.push(self.states.len());
        let mut moves = Vec::new();
        while !waiting.is_empty() {
            self.expand_batch(space, &mut waiting, &mut moves);
            meter.check()?;
            self.sift(&mut moves);
            for Move { to, from, hash, .. } in moves.drain(..) {
                let position = self.len();
                if self.admit(hash, to, from, meter)? && is_goal(&self.states[position]) {
                    return Ok(Some(position));
                }
            }
        }
        Ok(None)
    }

    /// Takes a batch of positions from `waiting`, and lists their moves.
    fn expand_batch(
        &self,
        space: &impl Space<State = State>,
        waiting: &mut Range<usize>,
        moves: &mut Vec<Move<State>>,
    ) {
        for from in waiting.take(BATCH) {
            space.moves(&self.states[from], |to| {
                if !space.is_blocked(&to) {
                    moves.push(Move { to, from: from as u32, hash: 0, guess: 0 });
                }
            });
            if moves.len() >= BATCH_MOVES {
                break;
            }
        }
    }

    /// Hashes the moves, and drops those whose state is where the index guesses. Keeps their order.
    fn sift(&self, moves: &mut Vec<Move<State>>) {
        // Short loops put more of their cache misses in flight at once than one long loop would.
        moves.iter_mut().for_each(|step| step.hash = self.hasher.hash_one(&step.to));
        moves.iter_mut().for_each(|step| step.guess = self.index.guess(step.hash));
        let mut kept = 0;
        for at in 0..moves.len() {
            let is_known = self.states[moves[at].guess as usize] == moves[at].to;
            moves.swap(kept, at);
            kept += usize::from(!is_known);
        }
        moves.truncate(kept);
    }

    /// Lists `state` if it is new, and says whether it was.
    #[inline(always)]
    fn admit(
        &mut self,
        hash: u64,
        state: State,
        from: u32,
        meter: &mut Meter,
    ) -> Result<bool, Limit> {
        let Err(vacancy) = self.index.find(hash, |known| self.states[known] == state) else {
            return Ok(false);
        };
        meter.spend(1)?;
        self.index.fill(vacancy, hash, self.states.len());
        self.states.push(state);
        self.previous.push(from);
        if self.len() == self.index.capacity() {
            self.index.grow(self.states.iter().map(|state| self.hasher.hash_one(state)))?;
        }
        Ok(true)
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    /// The distance of the last layer.
    pub(super) fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    fn last_layer(&self) -> Range<usize> {
        self.layers[self.depth()]..self.len()
    }

    /// The states of the last layer.
    pub(super) fn frontier(&self) -> &[State] {
        &self.states[self.last_layer()]
    }

    /// Whether one more layer would hold anything.
    pub(super) fn has_more(
        &self,
        space: &impl Space<State = State>,
        meter: &Meter,
    ) -> Result<bool, Limit> {
        let mut more = false;
        for batch in self.frontier().chunks(BATCH) {
            for state in batch {
                space.moves(state, |next| {
                    more |= !space.is_blocked(&next) && self.position(&next).is_none();
                });
            }
            meter.check()?;
            if more {
                break;
            }
        }
        Ok(more)
    }

    pub(super) fn position(&self, state: &State) -> Option<usize> {
        self.index.find(self.hasher.hash_one(state), |known| self.states[known] == *state).ok()
    }

    pub(super) fn state(&self, position: usize) -> &State {
        &self.states[position]
    }

    pub(super) fn distance(&self, position: usize) -> usize {
        self.layers.partition_point(|&first| first <= position) - 1
    }

    pub(super) fn previous(&self, position: usize) -> Option<usize> {
        let previous = self.previous[position];
        (previous != NOWHERE).then_some(previous as usize)
    }

    /// The states from a start to the one at `position`.
    pub(super) fn path_to(&self, position: usize) -> Vec<State> {
        let back = std::iter::successors(Some(position), |&position| self.previous(position));
        let mut states: Vec<State> = back.map(|position| self.states[position].clone()).collect();
        states.reverse();
        states
    }
}
