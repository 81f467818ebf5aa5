//! Canonical forms: one line of text for all the puzzles that are the same up to symmetry.
//!
//! Forms decide [splits](Split), so they stay the same between releases, as a seed's items do.

pub(crate) mod search;

use std::fmt;

use twox_hash::XxHash3_128;

use crate::named::named;
use crate::{Error, Limits};

/// A puzzle that has symmetries.
///
/// ```
/// use fewest::{Limits, canonical::Canonical, maze::Maze};
/// let form = |text: &str| text.parse::<Maze>()?.canonical(&Limits::new());
/// assert_eq!(form("S.#\n..E")?, form("#E\n..\nS.")?);
/// assert_ne!(form("S.#\n..E")?, form("E.#\n..S")?);
/// # Ok::<(), fewest::Error>(())
/// ```
pub trait Canonical {
    /// The form that this puzzle shares with its images under every symmetry, and with no other.
    ///
    /// # Errors
    ///
    /// The search met a [limit](Error::limit), or the puzzle is a board of pencil marks.
    fn canonical(&self, limits: &Limits) -> Result<Form, Error>;
}

/// The canonical form of a puzzle. It prints as one line.
///
/// ```
/// use fewest::canonical::{Canonical, Split};
/// let form = fewest::lock::Lock::parse(["90"], "70")?.canonical(&fewest::Limits::new())?;
/// assert_eq!(form.as_str(), "10,10 03 01");
/// assert!(Split::ALL.contains(&form.split()));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(pub(crate) String);

impl Form {
    /// The line.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The split that the puzzle belongs to: of ten forms, eight are for training.
    pub fn split(&self) -> Split {
        match self.digest() % 10 {
            8 => Split::Validation,
            9 => Split::Test,
            _ => Split::Train,
        }
    }

    pub(crate) fn digest(&self) -> u128 {
        digest(self.0.as_bytes())
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A part of a data set. No two parts share a puzzle, even up to symmetry.
///
/// ```
/// assert_eq!("test".parse(), Ok(fewest::canonical::Split::Test));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Split {
    /// Eight tenths of all forms.
    Train,
    /// One tenth.
    Validation,
    /// One tenth.
    Test,
}

named!(Split, "split", [Train = "train", Validation = "validation", Test = "test"]);

/// XXH3, which is the same on every machine and in every release.
pub(crate) fn digest(bytes: &[u8]) -> u128 {
    XxHash3_128::oneshot(bytes)
}
