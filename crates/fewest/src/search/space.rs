//! How a puzzle describes itself to a search: its states and its moves.

use std::hash::Hash;

/// A puzzle's states and moves. Every move costs 1.
///
/// ```
/// /// The hours of a clock whose hand jumps five at a time and may not rest on 3.
/// struct Clock;
///
/// impl fewest::search::Space for Clock {
///     type State = u8;
///
///     fn moves(&self, hour: &u8, mut visit: impl FnMut(u8)) {
///         visit((hour + 5) % 12);
///     }
///
///     fn is_blocked(&self, hour: &u8) -> bool {
///         *hour == 3
///     }
/// }
/// ```
pub trait Space {
    /// A position of the puzzle. Small states that are cheap to clone search fastest.
    type State: Clone + Eq + Hash;

    /// Calls `visit` with each state one move from `state`, in the same order every time.
    fn moves(&self, state: &Self::State, visit: impl FnMut(Self::State));

    /// Whether `state` may not be entered or started from, like a deadend or a wall.
    fn is_blocked(&self, _state: &Self::State) -> bool {
        false
    }
}

/// The cost of a move in a 0-1 search.
///
/// ```
/// assert_eq!(fewest::search::Toll::Paid.cost(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Toll {
    /// Costs 0, so the state it reaches goes to the front of the deque.
    Free,
    /// Costs 1, so the state it reaches goes to the back.
    Paid,
}

impl Toll {
    /// 0 or 1.
    pub fn cost(self) -> usize {
        usize::from(self == Self::Paid)
    }
}

/// A [`Space`] whose moves have costs.
pub(crate) trait Weighted {
    type State: Clone + Eq + Hash;
    /// A [`Toll`] for the deque search; for the heap search, any sum that is never negative.
    type Cost;

    /// Calls `visit` with each state one move from `state`, and the cost of that move.
    fn moves(&self, state: &Self::State, visit: impl FnMut(Self::State, Self::Cost));

    /// Whether `state` may not be entered or started from.
    fn is_blocked(&self, _state: &Self::State) -> bool {
        false
    }
}
