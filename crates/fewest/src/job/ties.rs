//! Answering records, among them those that can be read in several ways.

use super::verb::{Case, Job};
use crate::input::Record;
use crate::{Error, Limits};

/// What `job` makes of `record`, given the answer that is `stated` for it.
///
/// A record with several [readings](Record::readings) is answered once for each. If `shown`, which
/// is all that the user will see of an answer, is the same for all, that answer stands. Otherwise
/// the record's question is its error.
///
/// ```
/// use fewest::job::{self, maze::Solve};
/// let mut record = fewest::input::Record::new(1, Err(fewest::Error::new("which way?")));
/// record.readings = vec!["S.E".parse()?, "E.S".parse()?];
/// let (solve, limits) = (Solve::default(), fewest::Limits::new());
/// assert!(job::answer(&solve, &record, None, &limits, |it| it.distance()).is_ok());
/// assert!(job::answer(&solve, &record, None, &limits, |it| it.solved.clone()).is_err());
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn answer<'a, Asked: Job, Shown: PartialEq>(
    job: &'a Asked,
    record: &'a Record<Asked::Puzzle>,
    stated: Option<&'a str>,
    limits: &Limits,
    shown: impl FnMut(&Asked::Answer<'a>) -> Shown,
) -> Result<Asked::Answer<'a>, Error> {
    let run = |puzzle| job.run(Case { puzzle, stated }, limits);
    match &record.puzzle {
        Ok(puzzle) => run(puzzle),
        Err(question) => {
            // Whoever gives no start means a reading that has its own.
            let lacks_start = |it: &Result<_, Error>| it.as_ref().is_err_and(Error::lacks_start);
            let mut answers =
                record.readings.iter().map(run).filter(|it| !lacks_start(it)).peekable();
            if answers.peek().is_none() && !record.readings.is_empty() {
                return Err(Error::no_start());
            }
            agreed(answers, shown).unwrap_or_else(|| Err(question.clone()))
        }
    }
}

/// The [`answer`] to each record, in order, with its `output` as what is stated for it. The
/// [module](super) has an example.
pub fn answers<'a, Asked: Job, Shown: PartialEq>(
    job: &'a Asked,
    records: &'a [Record<Asked::Puzzle>],
    limits: &Limits,
    mut shown: impl FnMut(&Asked::Answer<'a>) -> Shown,
) -> impl Iterator<Item = Result<Asked::Answer<'a>, Error>> {
    let clear = records.iter().filter_map(|record| {
        Some(Case { puzzle: record.puzzle.as_ref().ok()?, stated: record.output.as_deref() })
    });
    let mut clear = job.run_each(clear, limits);
    records.iter().map(move |record| match record.puzzle {
        Ok(_) => clear.next().expect("a job answers each case"),
        Err(_) => answer(job, record, record.output.as_deref(), limits, &mut shown),
    })
}

/// The answer or the error that all of `answers` are, or the limit that leaves it unknown.
fn agreed<Answer, Shown: PartialEq>(
    mut answers: impl Iterator<Item = Result<Answer, Error>>,
    mut shown: impl FnMut(&Answer) -> Shown,
) -> Option<Result<Answer, Error>> {
    let gave_up = |answer: &Result<_, Error>| answer.as_ref().is_err_and(|it| it.limit().is_some());
    let first = answers.next()?;
    if gave_up(&first) {
        return Some(first);
    }
    let seen = first.as_ref().map(&mut shown);
    for answer in answers {
        if gave_up(&answer) {
            return Some(answer);
        }
        if answer.as_ref().map(&mut shown) != seen {
            return None;
        }
    }
    Some(first)
}
