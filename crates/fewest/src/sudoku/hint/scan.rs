//! The one interface of the techniques: look at a grid, and report to a [`Scan`].

use super::bits::ones;
use super::grid::{Candidate, Changes, Grid};
use super::proof::Proof;
use super::rating::Rating;
use crate::Limit;
use crate::limits::Meter;
use crate::sudoku::Unit;
use crate::sudoku::units::Units;

/// A technique, or a family of them.
pub(super) type Find = fn(&Grid, &mut Scan<'_>) -> Flow;

/// Whether a scan is to go on.
pub(super) type Flow = Result<(), Stop>;

pub(super) enum Stop {
    /// Nothing more is wanted.
    Found,
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// What a step does to the grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Effect {
    pub(super) place: Option<Candidate>,
    pub(super) eliminate: Vec<Candidate>,
}

impl Effect {
    pub(super) fn place(candidate: Candidate) -> Self {
        Self { place: Some(candidate), eliminate: Vec::new() }
    }

    pub(super) fn eliminate(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        Self { place: None, eliminate: candidates.into_iter().collect() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.place.is_none() && self.eliminate.is_empty()
    }

    pub(super) fn apply(&self, grid: &mut Grid) {
        self.eliminate.iter().for_each(|&candidate| grid.eliminate(candidate));
        self.place.into_iter().for_each(|candidate| grid.place(candidate));
    }
}

/// How a step compares with others of its family: by rating, then by `order`, the lower the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) rating: Rating,
    /// For a chain, its nodes.
    pub(super) order: usize,
}

impl Rank {
    /// Among equal ratings, the step that eliminates most comes first.
    pub(super) fn by_yield(rating: Rating, effect: &Effect) -> Self {
        Self { rating, order: usize::MAX - effect.eliminate.len() }
    }
}

/// A step that a technique has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub(super) technique: &'static str,
    pub(super) rank: Rank,
    pub(super) effect: Effect,
    pub(super) proof: Option<Box<Proof>>,
}

/// What the caller of a technique wants of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wish {
    /// Every step, rather than the easiest.
    pub(super) every: bool,
    pub(super) proofs: bool,
}

/// One look at a grid with one technique.
pub(super) struct Scan<'a> {
    /// The technique's name and lowest rating, from the table.
    pub(super) technique: &'static str,
    pub(super) rating: Rating,
    /// What has changed since the technique last found nothing. It need not look elsewhere.
    pub(super) changes: Changes,
    /// The solution, if there is exactly one. Only trial and error may take a digit from it.
    pub(super) solution: Option<&'a [u8]>,
    pub(super) wish: Wish,
    pub(super) meter: &'a mut Meter,
    pub(super) found: &'a mut Vec<Finding>,
}

impl Scan<'_> {
    /// Looks with `find`, which leaves its steps in `found`.
    pub(super) fn run(mut self, find: Find, grid: &Grid) -> Result<(), Limit> {
        match find(grid, &mut self) {
            Ok(()) | Err(Stop::Found) => Ok(()),
            Err(Stop::Limit(limit)) => Err(limit),
        }
    }

    /// The digits that are worth a look.
    #[inline]
    pub(super) fn digits(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.changes.digits)
    }

    /// The units of a kind that are worth a look.
    #[inline]
    pub(super) fn units_of(
        &self,
        kind: Unit,
        units: &Units,
    ) -> impl Iterator<Item = usize> + use<> {
        let first = units.first(kind);
        ones(self.changes.units[kind as usize]).map(move |index| first + index)
    }

    /// All the units that are worth a look. Boxes come first, since people see them best.
    #[inline]
    pub(super) fn units(&self, units: &Units) -> impl Iterator<Item = usize> + use<> {
        let of = |kind| self.units_of(kind, units);
        of(Unit::Box).chain(of(Unit::Column)).chain(of(Unit::Row))
    }

    /// Reports a step of a technique whose steps are all as easy, so that the first will do.
    #[inline]
    pub(super) fn report(&mut self, effect: Effect, proof: impl FnOnce() -> Proof) -> Flow {
        self.offer(self.technique, Rank { rating: self.rating, order: 0 }, effect, proof);
        if self.wish.every || self.found.is_empty() { Ok(()) } else { Err(Stop::Found) }
    }

    /// Reports a step of a family whose steps differ. One that changes nothing is passed over.
    #[inline]
    pub(super) fn offer(
        &mut self,
        technique: &'static str,
        rank: Rank,
        effect: Effect,
        proof: impl FnOnce() -> Proof,
    ) {
        if !effect.is_empty() && self.wants(rank) {
            if !self.wish.every {
                self.found.clear();
            }
            let proof = self.wish.proofs.then(|| Box::new(proof()));
            self.found.push(Finding { technique, rank, effect, proof });
        }
    }

    /// The rank that a step must beat to be kept.
    #[inline]
    pub(super) fn best(&self) -> Option<Rank> {
        self.found.first().filter(|_| !self.wish.every).map(|finding| finding.rank)
    }

    #[inline]
    pub(super) fn wants(&self, rank: Rank) -> bool {
        self.best().is_none_or(|best| rank < best)
    }
}
