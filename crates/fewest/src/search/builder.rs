//! The entry point: a puzzle, its starts, and what a search of it may spend.

use std::fmt;
use std::hash::Hash;
use std::sync::Arc;

use super::numbered::{MAX_NUMBERS, Numbering};
use super::{Moves, Numbered, Space};
use crate::Limits;
use crate::limits::Meter;

/// A puzzle and its starts, ready for questions. Each question is a breadth-first search.
///
/// ```
/// use fewest::search::Search;
/// use fewest::{Limit, Outcome};
///
/// let search = Search::new([1u64], |&n| [n + 1, n * 2]);
/// assert_eq!(search.solve(|&n| n == 10).found().unwrap().states(), [1, 2, 4, 5, 10]);
/// assert_eq!(search.max_depth(3).solve(|&n| n == 10), Outcome::GaveUp(Limit::Depth));
/// ```
pub struct Search<Puzzle: Space> {
    pub(super) space: Arc<Puzzle>,
    /// The starts that are not blocked.
    pub(super) starts: Vec<Puzzle::State>,
    pub(super) limits: Limits,
    pub(super) max_depth: usize,
    /// The same space again, if it is to be searched on bitsets.
    pub(super) numbering: Option<Arc<dyn Numbering<Puzzle::State>>>,
}

impl<State, Closure, Next> Search<Moves<State, Closure>>
where
    State: Clone + Eq + Hash,
    Closure: Fn(&State) -> Next,
    Next: IntoIterator<Item = State>,
{
    /// A search from `starts`, where `moves` lists the states one move from a state.
    ///
    /// What `moves` returns may not borrow from the state. Copy the state into it, or collect it:
    ///
    /// ```
    /// let drop_a_letter = |word: &String| -> Vec<String> {
    ///     (0..word.len()).map(|at| [&word[..at], &word[at + 1..]].concat()).collect()
    /// };
    /// let search = fewest::search::Search::new(["start".to_owned()], drop_a_letter);
    /// assert_eq!(search.solve(|word| word == "sat").found().unwrap().distance(), 2);
    /// ```
    pub fn new(starts: impl IntoIterator<Item = State>, moves: Closure) -> Self {
        Self::of(starts, Moves::new(moves))
    }
}

impl<Puzzle: Space> Search<Puzzle> {
    /// A search of `space` from those of `starts` that it does not block.
    ///
    /// Pass `&space` to keep the space for other searches. [`Space`] has an example.
    pub fn of(starts: impl IntoIterator<Item = Puzzle::State>, space: Puzzle) -> Self {
        Self {
            starts: starts.into_iter().filter(|start| !space.is_blocked(start)).collect(),
            space: Arc::new(space),
            limits: Limits::new(),
            max_depth: usize::MAX,
            numbering: None,
        }
    }

    /// Sets the states, time and threads that each question may spend, and how to cancel it.
    ///
    /// ```
    /// use fewest::{Limit, Limits, Outcome, search::Search};
    ///
    /// let evens = Search::new([0u64], |n| [n + 2]).limits(&Limits::new().max_states(1000));
    /// assert_eq!(evens.solve(|&n| n == 7), Outcome::GaveUp(Limit::States));
    /// ```
    #[must_use]
    pub fn limits(self, limits: &Limits) -> Self {
        Self { limits: limits.clone(), ..self }
    }

    /// Looks no further than this many moves from the starts.
    ///
    /// [`layers`](Self::layers) and [`distances`](Self::distances) end there. A search for a goal
    /// that ends there with states left beyond gives up with [`Limit::Depth`](crate::Limit::Depth).
    ///
    /// ```
    /// let line = fewest::search::Search::new([0], |&n: &i32| [n - 1, n + 1]);
    /// assert_eq!(line.max_depth(3).distances()?.len(), 7);
    /// # Ok::<(), fewest::Limit>(())
    /// ```
    #[must_use]
    pub fn max_depth(self, moves: usize) -> Self {
        Self { max_depth: moves, ..self }
    }

    /// Keeps states in bitsets instead of a hash table, and shares wide layers among threads.
    ///
    /// Answers are the same at any thread count. Ties between equally short paths go to the lower
    /// number, and there is no limit on states unless one is set. A space of 2³² numbers or more
    /// is still hashed, as are [`distances`](Self::distances) over more than 2²⁸ numbers, and a
    /// search from both ends, which meets few states. [`Numbered`] has an example.
    ///
    /// # Panics
    ///
    /// A later question panics if the space gives a number that is not below its own
    /// [`state_count`](Numbered::state_count), or if a spot check finds that its
    /// [`state`](Numbered::state) does not undo its [`number`](Numbered::number).
    #[must_use]
    pub fn numbered(mut self) -> Self
    where
        Puzzle: Numbered + Send + Sync + 'static,
    {
        if self.space.state_count() <= MAX_NUMBERS {
            self.numbering = Some(self.space.clone());
        }
        self
    }

    /// Starts the count for a search whose memory grows with each state.
    pub(super) fn hashing_meter(&self) -> Meter {
        self.limits.meter_up_to(Limits::DEFAULT_MAX_STATES)
    }
}

impl<Puzzle: Space> Clone for Search<Puzzle> {
    fn clone(&self) -> Self {
        Self {
            space: self.space.clone(),
            starts: self.starts.clone(),
            limits: self.limits.clone(),
            max_depth: self.max_depth,
            numbering: self.numbering.clone(),
        }
    }
}

impl<Puzzle: Space> fmt::Debug for Search<Puzzle> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("limits", &self.limits).finish_non_exhaustive()
    }
}
