//! Which cells are connected, as more and more are joined (union and find).

use super::canvas::Spot;

pub(super) struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    /// Each of `spots` cells in a set of its own.
    pub(super) fn new(spots: usize) -> Self {
        Self { parents: (0..spots as u32).collect() }
    }

    /// The cell that stands for the set of `spot`. The way to it is halved for next time.
    pub(super) fn find(&mut self, mut spot: Spot) -> Spot {
        while self.parents[spot] as Spot != spot {
            self.parents[spot] = self.parents[self.parents[spot] as Spot];
            spot = self.parents[spot] as Spot;
        }
        spot
    }

    /// Joins two sets.
    pub(super) fn union(&mut self, one: Spot, other: Spot) {
        let (one, other) = (self.find(one), self.find(other));
        self.parents[one.max(other)] = one.min(other) as u32;
    }
}
