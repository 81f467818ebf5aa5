//! The public face of the 0-1 search.

use std::fmt;
use std::hash::Hash;

use super::plain::{self, Tree};
use super::{Distances, Moves, Toll};
use crate::{Limit, Limits, Outcome, Path};

/// A [`Search`](super::Search) in which some moves are free. A distance counts the paid ones.
///
/// It uses both ends of a deque: a free move goes to the front and a paid one to the back.
///
/// ```
/// use fewest::search::{Toll, ZeroOne};
///
/// // Doubling is free, and adding one is not.
/// let search = ZeroOne::new([0u32], |&n| {
///     [(n * 2, Toll::Free), (n + 1, Toll::Paid)].into_iter().filter(|&(n, _)| n <= 100)
/// });
/// let path = search.solve(|&n| n == 20).found().unwrap();
/// assert_eq!((path.distance(), path.states()), (2, &[0, 1, 2, 4, 5, 10, 20][..]));
/// ```
pub struct ZeroOne<State, Closure> {
    space: Moves<State, Closure>,
    starts: Vec<State>,
    limits: Limits,
}

impl<State, Closure, Next> ZeroOne<State, Closure>
where
    State: Clone + Eq + Hash,
    Closure: Fn(&State) -> Next,
    Next: IntoIterator<Item = (State, Toll)>,
{
    /// A search from `starts`, where `moves` lists the states one move from a state, with tolls.
    pub fn new(starts: impl IntoIterator<Item = State>, moves: Closure) -> Self {
        let starts = starts.into_iter().collect();
        Self { space: Moves::new(moves), starts, limits: Limits::new() }
    }

    /// Sets the states and time that each question may spend, and how to cancel it.
    ///
    /// ```
    /// use fewest::search::{Toll, ZeroOne};
    /// use fewest::{Limit, Limits, Outcome};
    ///
    /// // Endless free moves all come before the first paid one.
    /// let search = ZeroOne::new([0], |&n: &i64| [(n + 1, Toll::Free), (n - 1, Toll::Paid)]);
    /// let search = search.limits(&Limits::new().max_states(1000));
    /// assert_eq!(search.solve(|&n| n == -1), Outcome::GaveUp(Limit::States));
    /// ```
    #[must_use]
    pub fn limits(self, limits: &Limits) -> Self {
        Self { limits: limits.clone(), ..self }
    }

    /// A path with the fewest paid moves from any start to any state for which `is_goal` is true.
    pub fn solve(&self, is_goal: impl FnMut(&State) -> bool) -> Outcome<Path<State>> {
        self.run(is_goal).map_or_else(Outcome::GaveUp, |tree| tree.outcome())
    }

    /// The fewest paid moves from the nearest start to every state.
    ///
    /// ```
    /// use fewest::search::{Toll, ZeroOne};
    ///
    /// let clock = ZeroOne::new([0], |&n| [((n + 4) % 12, Toll::Free), ((n + 1) % 12, Toll::Paid)]);
    /// assert_eq!(clock.distances()?.distance(&11), Some(3));
    /// # Ok::<(), fewest::Limit>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The limit at which the search gave up.
    pub fn distances(&self) -> Result<Distances<State>, Limit> {
        self.run(|_| false).map(Distances::of_zero_one)
    }

    fn run(&self, is_goal: impl FnMut(&State) -> bool) -> Result<Tree<State>, Limit> {
        plain::zero_one(&self.space, self.starts.iter().cloned(), is_goal, &self.limits, |_| ())
    }
}

impl<State, Closure> fmt::Debug for ZeroOne<State, Closure> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ZeroOne").field("limits", &self.limits).finish_non_exhaustive()
    }
}
