//! Breadth-first search over hashed states, with one list as its queue and its record.
//!
//! States are listed in the order they were reached, so a layer is a range of the list and
//! `previous` is a position in it. The hash table holds only positions: it stays small enough for
//! the cache, and each state is stored once. Moves are generated a batch ahead of their look-ups,
//! which lets the processor overlap one look-up with the next.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::Space;
use crate::Limit;
use crate::limits::Meter;

/// States expanded between two looks at the clock and the cancel flag.
pub(super) const BATCH: usize = 64;
/// Moves at which a batch ends early, so that states with many moves take little memory.
const BATCH_MOVES: usize = 256;
/// Below this many states the index grows fourfold, as rebuilding costs more than room does.
const SMALL_INDEX: usize = 1 << 16;
/// The `previous` of a start. No state has this position.
const NOWHERE: u32 = u32::MAX;

/// The states reached so far, layer by layer.
#[derive(Clone)]
pub(super) struct Table<State> {
    states: Vec<State>,
    previous: Vec<u32>,
    /// The position at which each layer begins.
    layers: Vec<usize>,
    index: HashTable<u32>,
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
            index: HashTable::new(),
            hasher: RandomState::default(),
        };
        table.admit(starts.into_iter().map(|start| (start, NOWHERE)), meter, |_| false)?;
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
            for from in waiting.by_ref().take(BATCH) {
                space.moves(&self.states[from], |next| {
                    if !space.is_blocked(&next) {
                        moves.push((next, from as u32));
                    }
                });
                if moves.len() >= BATCH_MOVES {
                    break;
                }
            }
            meter.check()?;
            if let Some(goal) = self.admit(moves.drain(..), meter, &mut is_goal)? {
                return Ok(Some(goal));
            }
        }
        Ok(None)
    }

    /// Lists those of `moves` that reach a new state, up to the first goal.
    fn admit(
        &mut self,
        moves: impl Iterator<Item = (State, u32)>,
        meter: &mut Meter,
        mut is_goal: impl FnMut(&State) -> bool,
    ) -> Result<Option<usize>, Limit> {
        for (state, from) in moves {
            let hash = self.hasher.hash_one(&state);
            if self.index.find(hash, |&known| self.states[known as usize] == state).is_some() {
                continue;
            }
            meter.spend(1)?;
            let position = self.states.len();
            if position == self.index.capacity() {
                self.grow_index()?;
            }
            self.index.insert_unique(hash, position as u32, has_room);
            self.states.push(state);
            self.previous.push(from);
            if is_goal(&self.states[position]) {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    /// Builds a larger index from the list, which reads states in order and frees the old one first.
    #[cold]
    fn grow_index(&mut self) -> Result<(), Limit> {
        let growth = if self.len() < SMALL_INDEX { 4 } else { 2 };
        self.index = HashTable::new();
        self.index.try_reserve(self.len().max(1) * growth, has_room).map_err(|_| Limit::States)?;
        if self.index.capacity() > NOWHERE as usize {
            return Err(Limit::States);
        }
        for (state, position) in self.states.iter().zip(0..) {
            self.index.insert_unique(self.hasher.hash_one(state), position, has_room);
        }
        Ok(())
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
        let hash = self.hasher.hash_one(state);
        let found = self.index.find(hash, |&known| self.states[known as usize] == *state);
        found.map(|&position| position as usize)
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

/// The rehashing function for an index that never needs one.
fn has_room(_position: &u32) -> u64 {
    unreachable!("the index is rebuilt before it fills")
}
