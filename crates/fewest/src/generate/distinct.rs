//! Leaving out the items of a stream that repeat an earlier one.

use std::fmt;

use hashbrown::HashSet;

use crate::canonical::Form;

/// The repeats in a row that end the search: this many, and some more for each form found, since
/// the last of many forms takes many draws.
const PATIENCE: u64 = 10_000;
const PATIENCE_PER_FORM: u64 = 10;

/// The forms that a stream has given so far. It prints as the reason for ending the search.
///
/// ```
/// use fewest::generate::{Distinct, Generate, Labelled, Novelty};
/// let (mut distinct, limits) = (Distinct::default(), fewest::Limits::new());
/// let form = fewest::lock::Generator::new(Default::default(), 1)?.item(0, &limits)?.form(&limits)?;
/// assert_eq!([distinct.admit(&form), distinct.admit(&form)], [Novelty::New, Novelty::Repeat]);
/// assert_eq!(distinct.batch(5), 5);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Distinct {
    digests: HashSet<u128>,
    /// The repeats since the last new form.
    repeats: u64,
}

/// Whether a form has come up before. [`Distinct`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    /// It has not.
    New,
    /// It has.
    Repeat,
    /// It has, as have so many in a row that hardly any new ones can be left.
    Exhausted,
}

impl Distinct {
    /// Notes the form of the next item.
    pub fn admit(&mut self, form: &Form) -> Novelty {
        self.repeats = if self.digests.insert(form.digest()) { 0 } else { self.repeats + 1 };
        match self.repeats {
            0 => Novelty::New,
            repeats if repeats < self.patience() => Novelty::Repeat,
            _ => Novelty::Exhausted,
        }
    }

    /// How many items to make next, if `wanted` more are to be new, so that few are made in vain.
    pub fn batch(&self, wanted: u64) -> u64 {
        wanted.max(self.repeats).min(self.patience())
    }

    fn patience(&self) -> u64 {
        PATIENCE + PATIENCE_PER_FORM * self.digests.len() as u64
    }
}

impl fmt::Display for Distinct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, repeats) = (self.digests.len(), self.repeats);
        write!(
            f,
            "too few distinct puzzles fit the request: after {found}, the next {repeats} were all repeats"
        )
    }
}
