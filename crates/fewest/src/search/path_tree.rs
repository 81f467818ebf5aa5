//! The least cost of every state that a search with costs reached, and the way back from it.

use std::hash::Hash;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::Path;

/// The least cost and a cheapest path from a start to each state that was reached.
///
/// ```
/// let clock = fewest::search::Dijkstra::new([0], |hour| [((hour + 4) % 12, 1), ((hour + 8) % 12, 5)]);
/// let tree = clock.distances()?;
/// assert_eq!((tree.distance(&8), tree.previous(&8), tree.distance(&9)), (Some(2), Some(&4), None));
/// assert_eq!(tree.path_to(&8).unwrap().states(), [0, 4, 8]);
/// assert_eq!(tree.iter().collect::<Vec<_>>(), [(&0, 0), (&4, 1), (&8, 2)]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PathTree<State, Sum> {
    /// Each state's cost, and the position in this map of the state before it.
    pub(super) reached: IndexMap<State, (Sum, Option<usize>), RandomState>,
}

impl<State: Clone + Eq + Hash, Sum: Copy> PathTree<State, Sum> {
    pub(super) fn new() -> Self {
        Self { reached: IndexMap::default() }
    }

    /// The least cost of `state`, if it was reached.
    pub fn distance(&self, state: &State) -> Option<Sum> {
        self.reached.get(state).map(|&(cost, _)| cost)
    }

    /// The state before `state` on a cheapest path; `None` for a start or a state not reached.
    pub fn previous(&self, state: &State) -> Option<&State> {
        self.reached.get_index(self.reached.get(state)?.1?).map(|(previous, _)| previous)
    }

    /// A cheapest path to `state`, if it was reached.
    pub fn path_to(&self, state: &State) -> Option<Path<State, Sum>> {
        self.reached.get_index_of(state).map(|position| self.path_at(position))
    }

    /// Each state with its least cost, in the order first reached.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&State, Sum)> {
        self.reached.iter().map(|(state, &(cost, _))| (state, cost))
    }

    pub(super) fn path_at(&self, position: usize) -> Path<State, Sum> {
        let back = std::iter::successors(Some(position), |&position| self.reached[position].1);
        let entries = back.filter_map(|position| self.reached.get_index(position));
        let mut states: Vec<State> = entries.map(|(state, _)| state.clone()).collect();
        states.reverse();
        Path::with_distance(states, self.reached[position].0)
    }
}
