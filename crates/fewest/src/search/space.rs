//! How a puzzle describes itself to a search: its states and its moves.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;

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
///
/// let hours = fewest::search::Search::of([0], &Clock).distances()?;
/// assert_eq!(hours.iter().collect::<Vec<_>>(), [(0, 0), (5, 1), (10, 2)]);
/// # Ok::<(), fewest::Limit>(())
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

/// A search owns its space, so this is how several searches share one.
impl<Puzzle: Space> Space for &Puzzle {
    type State = Puzzle::State;

    fn moves(&self, state: &Self::State, visit: impl FnMut(Self::State)) {
        Puzzle::moves(self, state, visit);
    }

    fn is_blocked(&self, state: &Self::State) -> bool {
        Puzzle::is_blocked(self, state)
    }
}

/// A [`Space`] that gives each state a number, so that a search needs only a bit for it.
///
/// Numbers may go unused, at the cost of their bits. See [`Search::numbered`](super::Search::numbered).
///
/// ```
/// use fewest::search::{Numbered, Search, Space};
///
/// /// Twenty lamps in a row. A move switches one of them.
/// struct Lamps;
///
/// impl Space for Lamps {
///     type State = u32;
///
///     fn moves(&self, lit: &u32, visit: impl FnMut(u32)) {
///         (0..20).map(|lamp| lit ^ (1 << lamp)).for_each(visit);
///     }
/// }
///
/// impl Numbered for Lamps {
///     fn state_count(&self) -> usize {
///         1 << 20
///     }
///
///     fn number(&self, lit: &u32) -> usize {
///         *lit as usize
///     }
///
///     fn state(&self, number: usize) -> u32 {
///         number as u32
///     }
/// }
///
/// let orders = Search::of([0], Lamps).numbered().count(|&lit| lit == 0b1111)?;
/// assert_eq!(orders.to_u64(), Some(24));
/// # Ok::<(), fewest::Limit>(())
/// ```
pub trait Numbered: Space {
    /// One more than the highest number.
    fn state_count(&self) -> usize;

    /// The number of `state`, which no other state has.
    fn number(&self, state: &Self::State) -> usize;

    /// The state with this number: the inverse of [`number`](Self::number).
    fn state(&self, number: usize) -> Self::State;
}

/// The [`Space`] that [`Search::new`](super::Search::new) makes of a closure.
///
/// ```
/// use fewest::search::{Moves, Search};
///
/// fn countdown(from: u8) -> Search<Moves<u8, impl Fn(&u8) -> Option<u8>>> {
///     Search::new([from], |n: &u8| n.checked_sub(1))
/// }
/// assert_eq!(countdown(3).layers().count(), 4);
/// ```
pub struct Moves<State, Closure> {
    closure: Closure,
    state: PhantomData<fn(&State)>,
}

impl<State, Closure> Moves<State, Closure> {
    pub(super) fn new(closure: Closure) -> Self {
        Self { closure, state: PhantomData }
    }
}

impl<State, Closure> fmt::Debug for Moves<State, Closure> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Moves").finish_non_exhaustive()
    }
}

impl<State, Closure, Next> Space for Moves<State, Closure>
where
    State: Clone + Eq + Hash,
    Closure: Fn(&State) -> Next,
    Next: IntoIterator<Item = State>,
{
    type State = State;

    fn moves(&self, state: &State, visit: impl FnMut(State)) {
        (self.closure)(state).into_iter().for_each(visit);
    }
}

/// The cost of a move in a 0-1 search.
///
/// ```
/// use fewest::search::{Toll, ZeroOne};
/// let steps = |&n: &u8| [(n.saturating_mul(2), Toll::Free), (n.saturating_add(1), Toll::Paid)];
/// assert_eq!(ZeroOne::new([1], steps).solve(|&n| n == 9).found().unwrap().distance(), 1);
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
    pub(crate) fn cost(self) -> usize {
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

impl<State, Closure, Next> Weighted for Moves<State, Closure>
where
    State: Clone + Eq + Hash,
    Closure: Fn(&State) -> Next,
    Next: IntoIterator<Item = (State, Toll)>,
{
    type State = State;
    type Cost = Toll;

    fn moves(&self, state: &State, mut visit: impl FnMut(State, Toll)) {
        (self.closure)(state).into_iter().for_each(|(next, toll)| visit(next, toll));
    }
}
