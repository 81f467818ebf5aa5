//! How cases turn out, one at a time and in all.

/// The kinds of ending, in the order in which they win over each other. [`Tally`] has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// A path, a valid board, a correct answer.
    #[default]
    Yes,
    /// There is none, or it is not.
    No,
    /// A limit was met first.
    GaveUp,
    /// The input or the request was bad.
    Bad,
}

/// How one case turned out: its status, and its words in a summary, as in "7 solved".
/// [`Tally`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending(pub Status, pub &'static str);

impl Ending {
    pub(super) const SOLVED: Self = Self(Status::Yes, "solved");
    pub(super) const NO_PATH: Self = Self(Status::No, "without a path");
    pub(super) const MEASURED: Self = Self(Status::Yes, "measured");
    pub(super) const VALID: Self = Self(Status::Yes, "valid");
    pub(super) const INVALID: Self = Self(Status::No, "invalid");

    /// The ending of a case that has `error` for an answer.
    pub fn of_error(error: &crate::Error) -> Self {
        match error.limit() {
            Some(_) => Self(Status::GaveUp, "unknown"),
            None => Self(Status::Bad, "with an error"),
        }
    }
}

/// How the cases of a batch turned out.
///
/// ```
/// use fewest::job::{Ending, Status, Tally};
/// let mut tally = Tally::default();
/// tally.add(Ending(Status::No, "invalid"), 1);
/// tally.add(Ending(Status::Yes, "valid"), 7);
/// assert_eq!((tally.cases(), tally.status()), (8, Status::No));
/// assert_eq!(tally.endings()[0], (Ending(Status::Yes, "valid"), 7));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    endings: Vec<(Ending, u64)>,
    /// The answers that came with the puzzles and were right.
    pub confirmed: u64,
    /// Those that were wrong.
    pub refuted: u64,
}

impl Tally {
    /// Counts `cases` more with this ending.
    #[inline]
    pub fn add(&mut self, ending: Ending, cases: u64) {
        match self.endings.iter_mut().find(|(known, _)| *known == ending) {
            Some((_, count)) => *count += cases,
            None if cases > 0 => {
                self.endings.push((ending, cases));
                self.endings.sort_unstable();
            }
            None => {}
        }
    }

    /// Counts all the cases of `other`.
    pub fn merge(&mut self, other: &Self) {
        other.endings.iter().for_each(|&(ending, cases)| self.add(ending, cases));
        self.confirmed += other.confirmed;
        self.refuted += other.refuted;
    }

    /// The number of cases with each ending, the mildest first.
    pub fn endings(&self) -> &[(Ending, u64)] {
        &self.endings
    }

    /// The number of cases.
    pub fn cases(&self) -> u64 {
        self.endings.iter().map(|(_, cases)| cases).sum()
    }

    /// The gravest status of any case.
    pub fn status(&self) -> Status {
        self.endings.last().map(|(Ending(status, _), _)| *status).unwrap_or_default()
    }
}
