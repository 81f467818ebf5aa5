//! What an answer is worth, and why.

use std::borrow::Cow;
use std::fmt;

use super::extract::Unclear;
use crate::Language;
use crate::printable::printable;

/// Progress is kept in ten-thousandths, so that it is the same on every machine.
const WHOLE: u16 = 10_000;
/// The most that an answer which is not correct can get.
const ALMOST: f64 = 0.99;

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
    pub(super) verdict: Verdict,
    pub(super) explanation: Cow<'static, str>,
    pub(super) progress: u16,
    pub(super) mistakes: Vec<(usize, usize)>,
    pub(super) step: Option<usize>,
    pub(super) cell: Option<(usize, usize)>,
    pub(super) distance: Option<Distance>,
}

impl<Distance: Copy> Grade<Distance> {
    pub(super) fn new(verdict: Verdict, explanation: impl Into<Cow<'static, str>>) -> Self {
        let explanation = match explanation.into() {
            Cow::Owned(text) => printable(&text).into_owned().into(),
            fixed => fixed,
        };
        let progress = if verdict == Verdict::Correct { WHOLE } else { 0 };
        Self {
            verdict,
            explanation,
            progress,
            mistakes: Vec::new(),
            step: None,
            cell: None,
            distance: None,
        }
    }

    pub(super) fn unclear(unclear: Unclear, language: Language) -> Self {
        let (english, russian) = match unclear {
            Unclear::Unreadable => {
                ("it cannot be read as one answer", "это нельзя прочитать как один ответ")
            }
            Unclear::Unfinished => ("its thinking never ends", "рассуждение не закончено"),
            Unclear::NoTags => ("it has no <answer> tags", "нет тегов <answer>"),
            Unclear::TwoAnswers => ("it gives two different answers", "даны два разных ответа"),
        };
        Self::new(Verdict::Malformed, language.pick(english, russian))
    }

    /// The same grade, for an answer that gets this `share` of the way.
    pub(super) fn partly(self, share: f64) -> Self {
        Self { progress: (share.clamp(0.0, ALMOST) * f64::from(WHOLE)).round() as u16, ..self }
    }

    /// How far the legal part of the answer gets, from 0 to 1. It is 1 only for a correct answer.
    /// Loops, detours and wrong entries take from it.
    pub fn progress(&self) -> f64 {
        f64::from(self.progress) / f64::from(WHOLE)
    }

    /// The row and column of each entry of a Sudoku answer that differs from the only solution.
    pub fn mistakes(&self) -> &[(usize, usize)] {
        &self.mistakes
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
