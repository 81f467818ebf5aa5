//! The `distance` and `previous` tables that a textbook search fills.

use std::hash::Hash;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::{Outcome, Path, Reason};

/// Every state that a search reached, grey or black, and the goal at which it stopped.
#[derive(Clone, Debug)]
pub(crate) struct Tree<State, Distance = usize> {
    reached: IndexMap<State, (Distance, Option<State>), RandomState>,
    pub(super) goal: Option<State>,
}

impl<State: Clone + Eq + Hash, Distance: Copy> Tree<State, Distance> {
    pub(super) fn new() -> Self {
        Self { reached: IndexMap::default(), goal: None }
    }

    pub(super) fn record(&mut self, state: &State, distance: Distance, previous: Option<&State>) {
        self.reached.insert(state.clone(), (distance, previous.cloned()));
    }

    /// The distance from the nearest start; `None` for a white state.
    pub(crate) fn distance(&self, state: &State) -> Option<Distance> {
        self.reached.get(state).map(|&(distance, _)| distance)
    }

    /// The state from which `state` was reached; `None` for a start or a white state.
    pub(crate) fn previous(&self, state: &State) -> Option<&State> {
        self.reached.get(state)?.1.as_ref()
    }

    /// Each state with its distance, in the order in which they were first reached.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&State, Distance)> {
        self.reached.iter().map(|(state, &(distance, _))| (state, distance))
    }

    /// The path that `previous` leads back along.
    pub(crate) fn path_to(&self, state: &State) -> Option<Path<State, Distance>> {
        let distance = self.distance(state)?;
        let back = std::iter::successors(Some(state), |state| self.previous(state));
        let mut states: Vec<State> = back.cloned().collect();
        states.reverse();
        Some(Path::with_distance(states, distance))
    }

    /// The path to the goal, or why there is none. Only the caller can tell a blocked goal.
    pub(crate) fn outcome(&self) -> Outcome<Path<State, Distance>> {
        match self.goal.as_ref().and_then(|goal| self.path_to(goal)) {
            Some(path) => Outcome::Found(path),
            None if self.reached.is_empty() => Outcome::NoPath(Reason::StartBlocked),
            None => Outcome::NoPath(Reason::Unreachable),
        }
    }
}
