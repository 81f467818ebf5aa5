//! What a job is: options, a way to read puzzles, and a run.

use super::answer::Answer;
use super::options::Options;
use super::records::Records;
use crate::input::Input;
use crate::{Error, Limits};

/// A puzzle to answer.
///
/// ```
/// use fewest::job::{Answer, Case, Job, lock::Solve};
/// let (solve, puzzle) = (Solve::default(), fewest::lock::Lock::parse(["1"], "2")?);
/// let answer = solve.run(Case { puzzle: &puzzle, stated: Some("2") }, &fewest::Limits::new())?;
/// assert_eq!(answer.note().unwrap().to_string(), "the pasted output is 2, but the distance is 8");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Case<'a, Puzzle> {
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// The answer that came with it, as after `Output:`.
    pub stated: Option<&'a str>,
}

impl<'a, Puzzle> From<&'a Puzzle> for Case<'a, Puzzle> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, stated: None }
    }
}

/// A question that can be put to any number of puzzles. [`Case`] has an example.
pub trait Job: Sync + 'static {
    /// What it is asked about.
    type Puzzle: Send + Sync + 'static;
    /// What it finds, which may borrow names from the puzzle.
    type Answer<'a>: Answer;
    /// What a summary calls a case, as in "14 locks".
    const NOUN: &'static str;

    /// Answers one case.
    ///
    /// # Errors
    ///
    /// The question has no meaning for this puzzle, or the search met a [limit](Error::limit).
    fn run<'a>(
        &'a self,
        case: Case<'a, Self::Puzzle>,
        limits: &Limits,
    ) -> Result<Self::Answer<'a>, Error>;

    /// What [`run`](Self::run) gives for each case. A job that is faster on many at once has its own.
    fn run_each<'a>(
        &'a self,
        cases: impl Iterator<Item = Case<'a, Self::Puzzle>> + Clone,
        limits: &Limits,
    ) -> impl Iterator<Item = Result<Self::Answer<'a>, Error>> {
        cases.map(move |case| self.run(case, limits))
    }
}

/// A job that a user sets up by its options alone. The [module](super) has an example.
pub trait Verb: Job + Options {
    /// Refuses options that contradict each other. Call it once, before the first puzzle.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    /// The puzzle that the options spell out, if they do, so that nothing is to be read.
    fn given(&self) -> Result<Option<Self::Puzzle>, Error> {
        Ok(None)
    }

    /// Starts reading the puzzles of `input`.
    fn read<'a>(
        &self,
        input: Input<'a>,
        limits: &Limits,
    ) -> Result<Records<'a, Self::Puzzle>, Error>;
}
