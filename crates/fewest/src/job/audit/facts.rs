//! What an audit asks of a puzzle.

use std::io::Write;

use crate::canonical::Canonical;
use crate::job::json::Object;
use crate::job::verb::Case;
use crate::verify::{Grade, Rubric, Verdict};
use crate::{Error, Limit, Limits};

/// A lock, a maze or a board, as an [`Audit`](super::Audit) sees it. That has an example.
pub trait Auditable: Canonical + Clone + PartialEq + Send + Sync + 'static {
    /// What the difficulty of a puzzle counts.
    const MEASURE: &'static str;
    /// How many puzzles are to be given a [`level`](Self::level).
    const SAMPLE: usize = 0;

    /// Solves each case, and grades the label that it came with by `rubric`.
    fn facts(
        cases: &[Case<'_, Self>],
        rubric: &Rubric,
        limits: &Limits,
    ) -> Vec<Result<Facts, Error>>;

    /// A digest of the puzzle as it lies.
    fn identity(&self) -> u64;

    /// A measure of difficulty that is too slow to take of every item: its rank and its name.
    fn level(&self) -> Option<(usize, &'static str)> {
        None
    }

    /// Adds the puzzle to a JSON row, in the columns of `generate`.
    ///
    /// # Errors
    ///
    /// Those columns cannot hold it.
    fn columns<'a, Out: Write>(&self, row: Object<'a, Out>) -> Result<Object<'a, Out>, Error>;
}

/// What solving one item shows. [`Audit`](super::Audit) has an example of their use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facts {
    pub(in crate::job) answer: Key,
    pub(in crate::job) is_ambiguous: bool,
    /// Whether its label is right, if it has one.
    pub(in crate::job) label: Option<bool>,
    /// `None` if it is unsolvable.
    pub(in crate::job) difficulty: Option<usize>,
}

impl Facts {
    /// The facts of a search, which found a distance and a number of moves, or that there is no path.
    pub(in crate::job) fn of_path(found: Option<(f64, usize)>, label: Option<bool>) -> Self {
        let answer = found.map_or(Key::NONE, |(distance, _)| Key(distance.to_bits()));
        Self { answer, is_ambiguous: false, label, difficulty: found.map(|(_, moves)| moves) }
    }
}

/// Whether `verify` takes the label of a case, if there is one.
pub(in crate::job) fn label<Distance: Copy>(
    stated: Option<&str>,
    verify: impl FnOnce(&str) -> Result<Grade<Distance>, Limit>,
) -> Result<Option<bool>, Limit> {
    let stated = stated.filter(|text| !text.trim().is_empty());
    stated.map(|text| Ok(verify(text)?.verdict() == Verdict::Correct)).transpose()
}

/// The right answer in 64 bits: a distance as a float, or with the sign bit a digest of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::job) struct Key(u64);

impl Key {
    pub(in crate::job) const NONE: Self = Self(f64::INFINITY.to_bits());

    pub(in crate::job) fn of_solution(digest: u128) -> Self {
        Self(digest as u64 | (-0f64).to_bits())
    }

    /// The answer in words.
    pub(super) fn describe(self) -> String {
        match f64::from_bits(self.0) {
            _ if self == Self::NONE => "unsolvable".to_owned(),
            digest if digest.is_sign_negative() => "the commonest solution".to_owned(),
            distance => distance.to_string(),
        }
    }
}
