//! The test: run the cases, and make the first failure small and clear.

use std::sync::Arc;
use std::time::Duration;

use super::contest::{ContestGraph, ContestMaze};
use super::growth::{self, Finding};
use super::shrink::shrink;
use super::table::Arguments;
use super::trial::{Fault, Trial};
use super::{Answer, Case, Contest, Failure, Mistake, Problem, Program, Report, Shrunk};
use crate::Error;
use crate::random::Random;

/// How many of the latest cases are each tried as the one call that spoils the program's state.
const SUSPECTS: u64 = 30;
/// To tell the known mistakes apart, the cases go on past a failure for one part in this many of
/// their default number, but never past the number that was asked for.
const DIAGNOSIS_SHARE: usize = 6;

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
        Run { stress: self, case: &|index| self.problem.case(self.seed, index) }.test(program)
    }

    /// The same for one of the two contest problems, by the rules of `contest`.
    pub(crate) fn run_contest(
        &self,
        contest: &Contest,
        program: &mut dyn Program,
    ) -> Result<Report, Error> {
        let contest = Arc::new(contest.clone());
        let case = |index| {
            let (contest, random) = (contest.clone(), &mut Random::new(self.seed, index));
            Case(match self.problem == Problem::ContestMaze {
                true => Arguments::ContestMaze(ContestMaze::under(contest, index, random)),
                false => Arguments::ContestGraph(ContestGraph::under(contest, index, random)),
            })
        };
        Run { stress: self, case: &case }.test(program)
    }
}

/// A test, with the source of its cases.
struct Run<'a> {
    stress: &'a Stress,
    case: &'a dyn Fn(u64) -> Case,
}

impl Run<'_> {
    fn test(&self, program: &mut dyn Program) -> Result<Report, Error> {
        let &Stress { problem, cases, timeout, .. } = self.stress;
        let mut trial = Trial::new(program, timeout);
        for index in 0..cases {
            let case = self.case(index);
            if let Some(fault) = Fault::of(&case, trial.next(&case, timeout)?) {
                return self.investigate(&mut trial, fault, index);
            }
        }
        // Whoever asks for fewer cases wants a quick test.
        let is_full = cases >= problem.default_cases();
        match if is_full { growth::measure(&mut trial, problem)? } else { None } {
            Some(Finding::Wrong(fault)) => self.investigate(&mut trial, fault, cases),
            Some(Finding::Slow(cause)) => Ok(Report { cases, failure: None, slow: Some(cause) }),
            None => Ok(Report { cases, failure: None, slow: None }),
        }
    }

    fn case(&self, index: u64) -> Case {
        (self.case)(index)
    }

    /// Explains `fault`, which came of case number `index`.
    fn investigate(
        &self,
        trial: &mut Trial<'_>,
        fault: Fault,
        index: u64,
    ) -> Result<Report, Error> {
        let (Fault { case, response }, after, shrunk) = match self.repeat(trial, &fault, index)? {
            Some((again, after)) => {
                let (simplest, shrunk) = shrink(trial, &after, again)?;
                (simplest, after, shrunk)
            }
            None => (fault, Vec::new(), Shrunk::Unrepeatable),
        };
        let is_plainly_wrong = response.answer().is_some_and(|answer| *answer != Answer::Nothing)
            && after.is_empty()
            && shrunk != Shrunk::Unrepeatable;
        let mistake = if is_plainly_wrong { self.diagnose(trial, index)? } else { None };
        let failure = Some(Failure { case, response, after, shrunk, mistake });
        Ok(Report { cases: index + 1, failure, slow: None })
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
            let response = trial.afresh(&after, &fault.case, trial.limit)?;
            if let Some(again) = Fault::of(&fault.case, response) {
                return Ok(Some((again, after)));
            }
        }
        Ok(None)
    }

    /// The known mistake that explains every answer, the first `passed` right ones among them.
    fn diagnose(&self, trial: &mut Trial<'_>, passed: u64) -> Result<Option<Mistake>, Error> {
        let &Stress { problem, cases, .. } = self.stress;
        let right = (0..passed).map(|index| self.case(index)).map(|case| {
            let answer = case.expected();
            (case, answer)
        });
        for index in (passed + 1..cases).take(problem.default_cases() as usize / DIAGNOSIS_SHARE) {
            if trial.afresh(&[], &self.case(index), trial.hasty_limit())?.is_stopped() {
                break;
            }
        }
        trial.answers.extend(right);
        Ok(problem.likely_mistake(&trial.answers))
    }
}
