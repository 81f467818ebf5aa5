//! The states of the problem's lock as digits, in which shapes are easy to lay out.

use std::fmt;

use crate::random::Random;

pub(super) const WHEELS: usize = 4;
pub(super) const SLOTS: i8 = 10;

/// What each wheel shows, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct State(pub(super) [i8; WHEELS]);

impl State {
    pub(super) const START: Self = Self([0; WHEELS]);
    const COUNT: u16 = 10_000;

    /// The state that shows `number`.
    pub(super) fn showing(number: u16) -> Self {
        Self([1000, 100, 10, 1].map(|place| (number / place % 10) as i8))
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::showing)
    }

    pub(super) fn any(random: &mut Random) -> Self {
        Self::showing(random.below(Self::COUNT.into()) as u16)
    }

    pub(super) fn turned(mut self, wheel: usize, turns: i8) -> Self {
        self.0[wheel] = (self.0[wheel] + turns).rem_euclid(SLOTS);
        self
    }

    pub(super) fn neighbours(self) -> [Self; 2 * WHEELS] {
        std::array::from_fn(|way| self.turned(way / 2, [1, -1][way % 2]))
    }

    /// The turns that bring `wheel` from zero to here by the shorter way: -4 to 5.
    pub(super) fn offset(self, wheel: usize) -> i8 {
        if self.0[wheel] > SLOTS / 2 { self.0[wheel] - SLOTS } else { self.0[wheel] }
    }

    /// The moves to `other` if nothing is in the way.
    pub(super) fn distance(self, other: Self) -> usize {
        let gaps = self.0.into_iter().zip(other.0).map(|(one, other)| (one - other).abs());
        gaps.map(|gap| gap.min(SLOTS - gap) as usize).sum()
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
