//! What an answer is worth, and why.

use std::borrow::Cow;
use std::fmt;

/// What an answer is worth.
///
/// ```
/// assert_eq!(fewest::verify::Verdict::Longer.name(), "longer");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// A shortest path, its length, a legal completion, or a true "impossible".
    Correct,
    /// A legal path to a goal that is not a shortest one.
    Longer,
    /// It breaks a rule.
    Illegal,
    /// A wrong number, a false "impossible", a path that stops short, or blanks left.
    Wrong,
    /// No answer can be read in it, or two different ones.
    Malformed,
}

impl Verdict {
    /// The name that the command prints.
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Longer => "longer",
            Self::Illegal => "illegal",
            Self::Wrong => "wrong",
            Self::Malformed => "malformed",
        }
    }
}

/// A verdict with its evidence. It displays as the verdict and the explanation.
///
/// ```
/// let lock = fewest::lock::Lock::parse(["0001"], "0002")?;
/// let grade = lock.verify("2", &fewest::Limits::new())?;
/// assert_eq!(grade.to_string(), "wrong: the answer is 4, not 2");
/// assert_eq!((grade.verdict().name(), grade.explanation()), ("wrong", "the answer is 4, not 2"));
/// assert_eq!((grade.distance(), grade.step(), grade.cell()), (Some(4), None, None));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade<Distance = usize> {
    verdict: Verdict,
    explanation: Cow<'static, str>,
    pub(crate) step: Option<usize>,
    pub(crate) cell: Option<(usize, usize)>,
    pub(crate) distance: Option<Distance>,
}

impl<Distance: Copy> Grade<Distance> {
    pub(crate) fn new(verdict: Verdict, explanation: impl Into<Cow<'static, str>>) -> Self {
        let explanation = match explanation.into() {
            Cow::Owned(text) => crate::input::printable(&text).into_owned().into(),
            fixed => fixed,
        };
        Self { verdict, explanation, step: None, cell: None, distance: None }
    }

    /// What the answer is worth.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why, in a sentence for a person. Its wording may change.
    pub fn explanation(&self) -> &str {
        &self.explanation
    }

    /// The first bad move of an illegal path, counted from 1.
    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// The row and column of the first bad cell of a Sudoku answer.
    pub fn cell(&self) -> Option<(usize, usize)> {
        self.cell
    }

    /// The best distance, if there is a path and the answer was legal enough to compare with it.
    pub fn distance(&self) -> Option<Distance> {
        self.distance
    }
}

impl<Distance> fmt::Display for Grade<Distance> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.name(), self.explanation)
    }
}
