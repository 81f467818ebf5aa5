//! The states of the problem's lock as digits, and the walls and paths that are laid out among them.

use std::collections::BTreeSet;
use std::fmt;

use crate::random::Random;

pub(in crate::stress) const WHEELS: usize = 4;
pub(in crate::stress) const SLOTS: i8 = 10;
/// The deadends that one more state of a tunnel can add.
const LINING: usize = 6;

/// What each wheel shows, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::stress) struct State(pub(in crate::stress) [i8; WHEELS]);

impl State {
    pub(in crate::stress) const START: Self = Self([0; WHEELS]);
    const COUNT: u16 = 10_000;

    /// The state that shows `number`.
    pub(in crate::stress) fn showing(number: u16) -> Self {
        Self([1000, 100, 10, 1].map(|place| (number / place % 10) as i8))
    }

    pub(in crate::stress) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::showing)
    }

    pub(in crate::stress) fn any(random: &mut Random) -> Self {
        Self::showing(random.below(Self::COUNT.into()) as u16)
    }

    pub(in crate::stress) fn turned(mut self, wheel: usize, turns: i8) -> Self {
        self.0[wheel] = (self.0[wheel] + turns).rem_euclid(SLOTS);
        self
    }

    pub(in crate::stress) fn neighbours(self) -> [Self; 2 * WHEELS] {
        std::array::from_fn(|way| self.turned(way / 2, [1, -1][way % 2]))
    }

    /// The turns that bring `wheel` from zero to here by the shorter way: -4 to 5.
    pub(in crate::stress) fn offset(self, wheel: usize) -> i8 {
        if self.0[wheel] > SLOTS / 2 { self.0[wheel] - SLOTS } else { self.0[wheel] }
    }

    /// The moves to `other` if nothing is in the way.
    pub(in crate::stress) fn distance(self, other: Self) -> usize {
        let gaps = self.0.into_iter().zip(other.0).map(|(one, other)| (one - other).abs());
        gaps.map(|gap| gap.min(SLOTS - gap) as usize).sum()
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

/// Continues `path` to `end` in exactly `moves` without touching it. Returns false if it got stuck.
pub(in crate::stress) fn extend(
    path: &mut Vec<State>,
    end: State,
    moves: usize,
    random: &mut Random,
) -> bool {
    for left in (0..moves).rev() {
        let Some((last, earlier)) = path.split_last() else { return false };
        let mut ahead = last.neighbours();
        random.shuffle(&mut ahead);
        let fits = |next: &State| {
            let is_on_time = (left.min(2)..=left).contains(&next.distance(end));
            let touches = |&state: &State| state != end && state.distance(*next) < 2;
            is_on_time && (left == 0 || !earlier.iter().any(touches))
        };
        let Some(next) = ahead.into_iter().find(fits) else { return false };
        path.push(next);
    }
    true
}

/// A walk from `first` that never touches itself, of `moves` or as many as `deadends` can line.
pub(in crate::stress) fn winding(
    first: State,
    moves: usize,
    deadends: usize,
    random: &mut Random,
) -> Vec<State> {
    let (mut path, mut last) = (vec![first], first);
    let mut beside = BTreeSet::new();
    while path.len() <= moves && beside.len() + 2 * (LINING + 1) <= deadends + path.len() {
        let mut ahead = last.neighbours();
        random.shuffle(&mut ahead);
        let is_free = |state: &State| *state != first && !beside.contains(state);
        let Some(next) = ahead.into_iter().find(is_free) else { break };
        beside.extend(ahead);
        path.push(next);
        last = next;
    }
    path
}

/// The states beside `inside` that are not `open`.
pub(in crate::stress) fn lining(inside: &[State], open: &[State]) -> Vec<State> {
    let beside: BTreeSet<_> = inside.iter().flat_map(|state| state.neighbours()).collect();
    beside.into_iter().filter(|state| !open.contains(state)).collect()
}

pub(in crate::stress) fn ring(centre: State, radius: usize) -> impl Iterator<Item = State> {
    State::all().filter(move |state| state.distance(centre) == radius)
}

pub(in crate::stress) fn on_ring(centre: State, radius: usize, random: &mut Random) -> State {
    let states: Vec<_> = ring(centre, radius).collect();
    states[random.index(states.len())]
}

pub(in crate::stress) fn all_but(
    wall: impl IntoIterator<Item = State>,
    gaps: usize,
    random: &mut Random,
) -> Vec<State> {
    let mut wall: Vec<_> = wall.into_iter().collect();
    random.shuffle(&mut wall);
    wall.truncate(wall.len().saturating_sub(gaps));
    wall
}
