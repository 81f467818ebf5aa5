//! The distance to every state, and the `previous` that leads back from it.

use std::fmt;
use std::hash::Hash;
use std::sync::Arc;

use super::numbered::{Numbering, Wave};
use super::plain::Tree;
use super::table::Table;
use super::{Search, Space};
use crate::{Limit, Path};

/// The largest numbered space that gets eight bytes for every number: 2 GiB. Larger ones are hashed.
const MAX_ARRAY: usize = 1 << 28;

impl<Puzzle: Space> Search<Puzzle> {
    /// The distance from the nearest start to every state within the depth limit.
    ///
    /// ```
    /// let ring = fewest::search::Search::new([0, 5], |&n| [(n + 1) % 12]);
    /// assert_eq!(ring.distances()?.distance(&11), Some(6));
    /// # Ok::<(), fewest::Limit>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The limit at which the search gave up, which is never the depth limit.
    pub fn distances(&self) -> Result<Distances<Puzzle::State>, Limit> {
        let store = match self.numbering.as_ref().filter(|space| space.len() <= MAX_ARRAY) {
            Some(space) => Store::Numbered(self.fill_arrays(space)?),
            None => Store::Hashed(self.fill_table()?),
        };
        Ok(Distances(store))
    }

    fn fill_table(&self) -> Result<Table<Puzzle::State>, Limit> {
        let mut meter = self.hashing_meter();
        let mut table = Table::new(self.starts.iter().cloned(), &mut meter)?;
        while !table.frontier().is_empty() && table.depth() < self.max_depth {
            table.advance(&*self.space, &mut meter, |_| false)?;
        }
        Ok(table)
    }

    fn fill_arrays(
        &self,
        space: &Arc<dyn Numbering<Puzzle::State>>,
    ) -> Result<Arrays<Puzzle::State>, Limit> {
        let mut meter = self.limits.meter();
        let mut wave = Wave::new(space, &self.starts, self.limits.thread_count(), &mut meter)?;
        let (mut path_len, mut previous) = (vec![0; space.len()], vec![0; space.len()]);
        wave.frontier().iter().for_each(|start| path_len[start as usize] = 1);
        let mut len = wave.frontier().len();
        for states_on_path in (2..).take(self.max_depth) {
            wave.advance(&mut meter, |moves| {
                for step in moves {
                    if std::mem::replace(&mut path_len[step.to as usize], states_on_path) == 0 {
                        previous[step.to as usize] = step.from;
                    }
                }
            })?;
            match wave.frontier().len() {
                0 => break,
                new => len += new,
            }
        }
        Ok(Arrays { space: space.clone(), path_len, previous, len })
    }
}

/// The distance and a shortest path from the nearest start to each state that a search reached.
///
/// ```
/// let clock = fewest::search::Search::new([0], |hour| [(hour + 4) % 12]);
/// let distances = clock.distances()?;
/// assert_eq!((distances.distance(&8), distances.previous(&8)), (Some(2), Some(4)));
/// assert_eq!(distances.path_to(&8).unwrap().states(), [0, 4, 8]);
/// assert_eq!((distances.distance(&9), distances.len(), distances.is_empty()), (None, 3, false));
/// assert_eq!(distances.iter().collect::<Vec<_>>(), [(0, 0), (4, 1), (8, 2)]);
/// # Ok::<(), fewest::Limit>(())
/// ```
#[derive(Clone)]
pub struct Distances<State>(Store<State>);

#[derive(Clone)]
enum Store<State> {
    Hashed(Table<State>),
    Numbered(Arrays<State>),
    ZeroOne(Tree<State>),
}

/// Tables indexed by number. They start as zeros, so pages that no state touches cost nothing.
#[derive(Clone)]
struct Arrays<State> {
    space: Arc<dyn Numbering<State>>,
    /// The states on a shortest path: the distance plus one, or 0 if there is no path.
    path_len: Vec<u32>,
    previous: Vec<u32>,
    len: usize,
}

impl<State> Arrays<State> {
    fn distance(&self, number: usize) -> Option<usize> {
        (*self.path_len.get(number)? as usize).checked_sub(1)
    }

    fn previous(&self, number: usize) -> Option<State> {
        (self.distance(number)? > 0).then(|| self.space.state_at(self.previous[number]))
    }

    fn iter(&self) -> impl Iterator<Item = (State, usize)> {
        (0..self.path_len.len()).filter_map(|number| {
            self.distance(number).map(|distance| (self.space.state_at(number as u32), distance))
        })
    }
}

impl<State: Clone + Eq + Hash> Distances<State> {
    pub(super) fn of_zero_one(tree: Tree<State>) -> Self {
        Self(Store::ZeroOne(tree))
    }

    /// The distance to `state`, if it was reached.
    pub fn distance(&self, state: &State) -> Option<usize> {
        match &self.0 {
            Store::Hashed(table) => Some(table.distance(table.position(state)?)),
            Store::Numbered(arrays) => arrays.distance(arrays.space.number_of(state)),
            Store::ZeroOne(tree) => tree.distance(state),
        }
    }

    /// The state before `state` on a shortest path; `None` for a start or a state not reached.
    pub fn previous(&self, state: &State) -> Option<State> {
        match &self.0 {
            Store::Hashed(table) => {
                Some(table.state(table.previous(table.position(state)?)?).clone())
            }
            Store::Numbered(arrays) => arrays.previous(arrays.space.number_of(state)),
            Store::ZeroOne(tree) => tree.previous(state).cloned(),
        }
    }

    /// A shortest path to `state`, if it was reached.
    pub fn path_to(&self, state: &State) -> Option<Path<State>> {
        let distance = self.distance(state)?;
        let back = std::iter::successors(Some(state.clone()), |state| self.previous(state));
        let mut states: Vec<State> = back.collect();
        states.reverse();
        Some(Path::with_distance(states, distance))
    }

    /// The number of states reached, the starts included.
    pub fn len(&self) -> usize {
        match &self.0 {
            Store::Hashed(table) => table.len(),
            Store::Numbered(arrays) => arrays.len,
            Store::ZeroOne(tree) => tree.iter().len(),
        }
    }

    /// Whether nothing was reached, as when every start is blocked.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each state with its distance: in the order first reached, or by number where the search
    /// used numbers.
    pub fn iter(&self) -> impl Iterator<Item = (State, usize)> {
        let entries: Box<dyn Iterator<Item = (State, usize)>> = match &self.0 {
            Store::Hashed(table) => {
                Box::new((0..table.len()).map(|at| (table.state(at).clone(), table.distance(at))))
            }
            Store::Numbered(arrays) => Box::new(arrays.iter()),
            Store::ZeroOne(tree) => {
                Box::new(tree.iter().map(|(state, distance)| (state.clone(), distance)))
            }
        };
        entries
    }
}

impl<State: Clone + Eq + Hash + fmt::Debug> fmt::Debug for Distances<State> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
