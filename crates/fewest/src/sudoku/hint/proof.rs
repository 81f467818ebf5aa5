//! Why a step holds, in no language: what to say, and what to draw.

use super::grid::{Candidate, Constraint};
use crate::sudoku::units::Digits;

/// What fills a gap in the wording of a reason. Techniques give cells and units by their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Term<Cell = usize, Unit = usize> {
    Digits(Digits),
    Cells(Vec<Cell>),
    Units(Vec<Unit>),
}

/// A link of a chain: because of earlier links, one of some candidates is true, or all are false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) candidates: Vec<Candidate>,
    pub(super) holds: bool,
    /// Indices into the chain. The assumption has none.
    pub(super) causes: Vec<usize>,
    /// The technique that draws the conclusion, if the rules alone do not.
    pub(super) technique: Option<&'static str>,
}

impl Link {
    /// A chain in which each link follows from the one before: false, true, false and so on.
    pub(super) fn by_turns(groups: impl Iterator<Item = Vec<Candidate>>) -> Vec<Self> {
        let link = |(step, candidates): (usize, _)| {
            let causes = Vec::from_iter(step.checked_sub(1));
            Self { candidates, holds: step % 2 == 1, causes, technique: None }
        };
        groups.enumerate().map(link).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Proof {
    /// The key of the phrase that words it.
    pub(super) wording: &'static str,
    pub(super) terms: Vec<(&'static str, Term)>,
    /// The candidates that make the pattern.
    pub(super) pattern: Vec<Candidate>,
    /// The filled cells that take part.
    pub(super) clues: Vec<usize>,
    pub(super) chains: Vec<Vec<Link>>,
    /// The constraints that must have no more candidates than they do, but for any that lie in one
    /// of the `covers`. A chain that uses this step as a link learns from them what it rests on.
    pub(super) bases: Vec<Constraint>,
    pub(super) covers: Vec<Constraint>,
}

impl Proof {
    pub(super) fn new(wording: &'static str, pattern: impl IntoIterator<Item = Candidate>) -> Self {
        Self { wording, pattern: pattern.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn digit(self, gap: &'static str, digit: usize) -> Self {
        self.digits(gap, 1 << digit)
    }

    pub(super) fn digits(self, gap: &'static str, digits: Digits) -> Self {
        self.with(gap, Term::Digits(digits))
    }

    pub(super) fn cells(self, gap: &'static str, cells: impl IntoIterator<Item = usize>) -> Self {
        self.with(gap, Term::Cells(cells.into_iter().collect()))
    }

    pub(super) fn units(self, gap: &'static str, units: impl IntoIterator<Item = usize>) -> Self {
        self.with(gap, Term::Units(units.into_iter().collect()))
    }

    pub(super) fn resting_on(
        self,
        bases: impl IntoIterator<Item = Constraint>,
        covers: impl IntoIterator<Item = Constraint>,
    ) -> Self {
        Self { bases: bases.into_iter().collect(), covers: covers.into_iter().collect(), ..self }
    }

    fn with(mut self, gap: &'static str, term: Term) -> Self {
        self.terms.push((gap, term));
        self
    }
}
