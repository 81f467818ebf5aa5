//! What a stress test found.

use super::evidence::Voice;
use super::{Case, Mistake, Response};
use crate::Language;

/// The result of a stress test.
///
/// ```
/// use fewest::stress::{Case, Problem, Stress};
/// let report = Stress::new(Problem::Lock).cases(20).run(&mut |case: &Case| case.expected())?;
/// assert_eq!((report.verdict(), report.cases), ("passed", 20));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The cases tried, up to and including the one that failed.
    pub cases: u64,
    /// The failure. Having none is evidence that the program is right, not proof.
    pub failure: Option<Failure>,
    /// Why a program that passed takes longer than its input needs, if it does.
    pub slow: Option<Mistake>,
}

impl Report {
    /// `passed`, `failed` (a wrong answer), `crashed` (an error, or too much memory), or
    /// `timeout` (it would not end).
    pub fn verdict(&self) -> &'static str {
        match self.failure.as_ref().map(|failure| &failure.response) {
            None => "passed",
            Some(Response::Answered(_)) => "failed",
            Some(Response::Crashed(_) | Response::OutOfMemory) => "crashed",
            Some(Response::TimedOut | Response::Flooded) => "timeout",
        }
    }
}

/// An input on which the program failed.
///
/// ```
/// use fewest::stress::{Answer, Case, Problem, Response, Stress};
/// let report = Stress::new(Problem::Lock).run(&mut |_: &Case| Answer::Number(0))?;
/// let failure = report.failure.unwrap();
/// assert_eq!(failure.case.expected(), Answer::Number(1));
/// assert_eq!(failure.response, Response::Answered(Answer::Number(0)));
/// assert!(failure.after.is_empty() && failure.mistake.is_none());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The input.
    pub case: Case,
    /// What the program did on it.
    pub response: Response,
    /// The calls that must come first, if the program keeps state and is right on `case` alone.
    pub after: Vec<Case>,
    /// How far the input was shrunk.
    pub shrunk: Shrunk,
    /// The known mistake that gives the program's answer on every case tried, if there is one.
    pub mistake: Option<Mistake>,
}

impl Failure {
    /// Lines that show why the expected answer is right: a path, a table or a drawing, with ANSI
    /// colours if `colour`.
    ///
    /// ```
    /// use fewest::stress::{Answer, Case, Problem, Stress};
    /// let report = Stress::new(Problem::Lock).run(&mut |_: &Case| Answer::Number(0))?;
    /// let evidence = report.failure.unwrap().evidence(fewest::Language::English, false);
    /// assert_eq!(evidence, "A shortest path, of 1 move:\n0000 → 0001\n");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn evidence(&self, language: Language, colour: bool) -> String {
        let answer = self.response.answer();
        let objection = answer.and_then(|answer| self.case.objection(answer, language));
        let objection = objection.map(|sentence| sentence + "\n\n").unwrap_or_default();
        objection + &self.case.evidence(Voice { language, colour })
    }
}

/// How far a [`Failure`] was shrunk.
///
/// ```
/// use fewest::stress::{Answer, Case, Problem, Shrunk, Stress};
/// let report = Stress::new(Problem::Sudoku).run(&mut |_: &Case| Answer::Truth(true))?;
/// assert_eq!(report.failure.unwrap().shrunk, Shrunk::Fully);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shrunk {
    /// No single simplification still fails. A smaller failing input may yet exist.
    Fully,
    /// Some simplifications were not settled in the time allowed.
    Partly,
    /// Not at all: the program was right when the same calls were made again.
    Unrepeatable,
}
