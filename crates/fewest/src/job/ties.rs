//! Answering records, among them those that can be read in several ways.

use super::verb::{Case, Job};
use crate::input::Record;
use crate::{Error, Limits};

/// What `job` makes of each record, in order. The [module](super) has an example.
///
/// A record with several [readings](Record::readings) is answered once for each. If `shown`, which
/// is all that the user will see of an answer, is the same for all, that answer stands. Otherwise
/// the record's question is its error.
pub fn answers<'a, Asked: Job, Shown: PartialEq>(
    job: &'a Asked,
    records: &'a [Record<Asked::Puzzle>],
    limits: &Limits,
    mut shown: impl FnMut(&Asked::Answer<'a>) -> Shown,
) -> impl Iterator<Item = Result<Asked::Answer<'a>, Error>> {
    let case = |record: &'a Record<_>, puzzle| Case { puzzle, stated: record.output.as_deref() };
    let clear = records.iter().filter_map(move |it| Some(case(it, it.puzzle.as_ref().ok()?)));
    let mut clear = job.run_each(clear, limits);
    records.iter().map(move |record| match &record.puzzle {
        Ok(_) => clear.next().expect("a job answers each case"),
        Err(question) => {
            let answers = record.readings.iter().map(|it| job.run(case(record, it), limits));
            agreed(answers, &mut shown).unwrap_or_else(|| Err(question.clone()))
        }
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
