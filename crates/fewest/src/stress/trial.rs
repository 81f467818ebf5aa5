//! Running cases on the program, with a record of its answers and of its pace.

use std::time::{Duration, Instant};

use super::{Answer, Case, Program, Response};
use crate::Error;

/// A hasty run gets this many times the program's slowest answer so far…
const SLACK: u32 = 4;
/// …and at least one part in this many of the full limit.
const LEAST_SHARE: u32 = 16;

/// A case that the program failed, and how.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) case: Case,
    pub(super) response: Response,
}

/// The program, and what has been seen of it.
pub(super) struct Trial<'program> {
    program: &'program mut dyn Program,
    /// The time that a case may take before the program is blamed.
    pub(super) limit: Duration,
    slowest: Duration,
    /// The answers of the runs that started from nothing.
    pub(super) answers: Vec<(Case, Answer)>,
}

impl<'program> Trial<'program> {
    pub(super) fn new(program: &'program mut dyn Program, limit: Duration) -> Self {
        Self { program, limit, slowest: Duration::ZERO, answers: Vec::new() }
    }

    /// A limit for runs that are worth little waiting. Reaching it proves nothing.
    pub(super) fn hasty_limit(&self) -> Duration {
        (self.slowest * SLACK).clamp(self.limit / LEAST_SHARE, self.limit)
    }

    pub(super) fn spent(&self) -> Option<Duration> {
        self.program.spent()
    }

    /// Runs `case` in whatever state the earlier runs left.
    pub(super) fn next(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        let started = Instant::now();
        let response = self.program.run(case, limit)?;
        if !response.is_stopped() {
            self.slowest = self.slowest.max(started.elapsed());
        }
        Ok(response)
    }

    /// Starts the program from nothing, runs the cases in `after`, and then runs `case`.
    pub(super) fn afresh(
        &mut self,
        after: &[Case],
        case: &Case,
        limit: Duration,
    ) -> Result<Response, Error> {
        self.program.forget();
        for earlier in after {
            self.next(earlier, self.limit)?;
        }
        let response = self.next(case, limit)?;
        if let ([], Some(answer)) = (after, response.answer()) {
            self.answers.push((case.clone(), answer.clone()));
        }
        Ok(response)
    }
}

impl Fault {
    /// The fault, unless `response` is the right answer to `case`.
    pub(super) fn of(case: &Case, response: Response) -> Option<Self> {
        let is_right = response.answer().is_some_and(|answer| case.accepts(answer));
        (!is_right).then(|| Self { case: case.clone(), response })
    }
}
