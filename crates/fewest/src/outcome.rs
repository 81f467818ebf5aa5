//! The answers that every search gives: a path, the reason there is none, or a limit.

use std::fmt;

use num_bigint::BigUint;

use crate::Limit;

/// How a search for a path ended. "There is none" and "gave up" are different answers.
///
/// ```
/// use fewest::{Limit, Limits, Outcome, Reason, lock::Lock};
///
/// let lock = Lock::parse(["0001"], "0003")?;
/// assert_eq!(lock.solve(&Limits::new()).map(|path| path.distance()).found(), Some(5));
/// assert_eq!(lock.solve(&Limits::new().max_states(3)).settled(), Err(Limit::States));
///
/// let dead = Lock::parse(["0000"], "0003")?.solve(&Limits::new());
/// assert_eq!(dead, Outcome::NoPath(Reason::StartBlocked));
/// assert_eq!(dead.settled(), Ok(None));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<Found> {
    /// A shortest path.
    Found(Found),
    /// It is proved that there is no path.
    NoPath(Reason),
    /// The search stopped before it knew.
    GaveUp(Limit),
}

impl<Found> Outcome<Found> {
    /// The path, if one was found.
    pub fn found(self) -> Option<Found> {
        match self {
            Self::Found(path) => Some(path),
            Self::NoPath(_) | Self::GaveUp(_) => None,
        }
    }

    /// Converts the path and keeps the other outcomes.
    pub fn map<Other>(self, convert: impl FnOnce(Found) -> Other) -> Outcome<Other> {
        match self {
            Self::Found(path) => Outcome::Found(convert(path)),
            Self::NoPath(reason) => Outcome::NoPath(reason),
            Self::GaveUp(limit) => Outcome::GaveUp(limit),
        }
    }

    /// The path, `None` if there is proved to be none, or the limit at which the search gave up.
    ///
    /// # Errors
    ///
    /// The search gave up.
    pub fn settled(self) -> Result<Option<Found>, Limit> {
        match self {
            Self::Found(path) => Ok(Some(path)),
            Self::NoPath(_) => Ok(None),
            Self::GaveUp(limit) => Err(limit),
        }
    }

    /// The outcome of a search that looked everywhere a path could be.
    pub(crate) fn of(search: Result<Option<Found>, Limit>) -> Self {
        match search {
            Ok(Some(path)) => Self::Found(path),
            Ok(None) => Self::NoPath(Reason::Unreachable),
            Err(limit) => Self::GaveUp(limit),
        }
    }
}

/// Why there is no path.
///
/// ```
/// assert_eq!(fewest::Reason::StartBlocked.name(), "start_blocked");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Every start is a deadend or a wall.
    StartBlocked,
    /// Every goal is a deadend or a wall.
    TargetBlocked,
    /// No sequence of moves leads from a start to a goal.
    Unreachable,
}

impl Reason {
    /// The name that the command's JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::StartBlocked => "start_blocked",
            Self::TargetBlocked => "target_blocked",
            Self::Unreachable => "unreachable",
        }
    }
}

/// The states from a start to a goal, both included, and the distance between them.
///
/// The distance is a number of moves unless moves have costs.
///
/// ```
/// let doubling = fewest::search::Search::new([1], |&number: &u32| [2 * number]);
/// let path = doubling.solve(|&number| number == 4).found().unwrap();
/// assert_eq!((path.states(), path.distance(), path.moves()), (&[1, 2, 4][..], 2, 2));
/// assert_eq!(path.into_states().pop(), Some(4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path<State, Distance = usize> {
    states: Vec<State>,
    distance: Distance,
}

impl<State> Path<State> {
    /// A path on which every move costs 1. `states` holds at least the start.
    pub(crate) fn new(states: Vec<State>) -> Self {
        Self { distance: states.len() - 1, states }
    }
}

impl<State, Distance: Copy> Path<State, Distance> {
    /// A path whose moves cost `distance` in all. `states` holds at least the start.
    pub(crate) fn with_distance(states: Vec<State>, distance: Distance) -> Self {
        Self { states, distance }
    }

    /// The total cost of the moves.
    pub fn distance(&self) -> Distance {
        self.distance
    }

    /// The number of moves, whatever they cost.
    pub fn moves(&self) -> usize {
        self.states.len() - 1
    }

    /// Every state on the path, in order.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// Every state on the path, as an owned list.
    pub fn into_states(self) -> Vec<State> {
        self.states
    }
}

/// An exact number of paths or states, however large.
///
/// ```
/// let count = fewest::Count::from(58);
/// assert_eq!((count.to_string(), count.to_u64()), ("58".to_owned(), Some(58)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count, if it fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
