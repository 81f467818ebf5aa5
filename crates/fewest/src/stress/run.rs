//! The test: run the cases, and make the first failure small and clear.

use std::time::Duration;

use super::shrink::shrink;
use super::trial::{Fault, Trial};
use super::{Case, Failure, Mistake, Problem, Program, Report, Shrunk, mistake};
use crate::Error;

/// How many of the latest cases are each tried as the one call that spoils the program's state.
const SUSPECTS: u64 = 30;
/// To tell the known mistakes apart, the cases go on past a failure to one part in this many of
/// their default number.
const PROBE_SHARE: u64 = 6;

/// A search for a small input on which a program fails.
///
/// ```
/// use fewest::stress::{Answer, Case, Problem, Puzzle, Stress};
/// use fewest::sudoku::Unit;
///
/// let mut rows_and_columns = |case: &Case| {
///     let Puzzle::Sudoku(board) = case.puzzle() else { return Answer::Nothing };
///     Answer::Truth(board.conflicts().iter().all(|conflict| conflict.unit() == Unit::Box))
/// };
/// let failure = Stress::new(Problem::Sudoku).run(&mut rows_and_columns)?.failure.unwrap();
/// assert_eq!(failure.case.expected(), Answer::Truth(false));
/// assert_eq!(failure.mistake.unwrap().name(), "no_boxes");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Stress {
    problem: Problem,
    seed: u64,
    cases: u64,
    timeout: Duration,
}

impl Stress {
    /// The time that one case may take unless told: a hundred times what plain Python needs.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(4);

    /// A test with seed 0, the problem's default number of cases and the default timeout.
    pub fn new(problem: Problem) -> Self {
        Self { problem, seed: 0, cases: problem.default_cases(), timeout: Self::DEFAULT_TIMEOUT }
    }

    /// Sets which cases follow the edge cases.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many cases to try.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// Sets the time that one case may take.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Runs the cases until one fails. As on LeetCode, the program keeps its state between them.
    ///
    /// # Errors
    ///
    /// If the program cannot be run.
    ///
    /// ```
    /// use std::time::Duration;
    /// use fewest::stress::{Case, Problem, Stress};
    /// let stress = Stress::new(Problem::Maze).seed(7).cases(200).timeout(Duration::from_secs(1));
    /// assert_eq!(stress.run(&mut |case: &Case| case.expected())?.failure, None);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn run(&self, program: &mut dyn Program) -> Result<Report, Error> {
        let mut trial = Trial::new(program, self.timeout);
        for index in 0..self.cases {
            let case = self.case(index);
            if let Some(fault) = Fault::of(&case, trial.next(&case, self.timeout)?) {
                let failure = self.investigate(&mut trial, fault, index)?;
                return Ok(Report { cases: index + 1, failure: Some(failure) });
            }
        }
        Ok(Report { cases: self.cases, failure: None })
    }

    fn case(&self, index: u64) -> Case {
        self.problem.case(self.seed, index)
    }

    /// Explains `fault`, which came of case number `index`.
    fn investigate(
        &self,
        trial: &mut Trial<'_>,
        fault: Fault,
        index: u64,
    ) -> Result<Failure, Error> {
        let (Fault { case, response }, after, shrunk) = match self.repeat(trial, &fault, index)? {
            Some((again, after)) => {
                let (simplest, shrunk) = shrink(trial, &after, again)?;
                (simplest, after, shrunk)
            }
            None => (fault, Vec::new(), Shrunk::Unrepeatable),
        };
        let is_plainly_wrong =
            response.answer().is_some() && after.is_empty() && shrunk != Shrunk::Unrepeatable;
        let mistake = if is_plainly_wrong { self.diagnose(trial, index)? } else { None };
        Ok(Failure { case, response, after, shrunk, mistake })
    }

    /// Brings `fault` about again from a fresh start, with the earlier calls that this takes.
    fn repeat(
        &self,
        trial: &mut Trial<'_>,
        fault: &Fault,
        index: u64,
    ) -> Result<Option<(Fault, Vec<Case>)>, Error> {
        if fault.response.is_stopped() {
            return Ok(Some((fault.clone(), Vec::new())));
        }
        let latest = (index.saturating_sub(SUSPECTS)..index).rev().map(|one| one..one + 1);
        for history in std::iter::once(0..0).chain(latest).chain(std::iter::once(0..index)) {
            let after: Vec<_> = history.map(|earlier| self.case(earlier)).collect();
            let response = trial.afresh(&after, &fault.case, self.timeout)?;
            if let Some(again) = Fault::of(&fault.case, response) {
                return Ok(Some((again, after)));
            }
        }
        Ok(None)
    }

    /// The known mistake that explains every answer, the first `passed` right ones among them.
    fn diagnose(&self, trial: &mut Trial<'_>, passed: u64) -> Result<Option<Mistake>, Error> {
        for index in passed + 1..self.problem.default_cases() / PROBE_SHARE {
            if trial.afresh(&[], &self.case(index), trial.hasty_limit())?.is_stopped() {
                break;
            }
        }
        let right = (0..passed).map(|index| self.case(index)).map(|case| {
            let answer = case.expected();
            (case, answer)
        });
        trial.answers.extend(right);
        Ok(mistake::likely(&trial.answers))
    }
}
