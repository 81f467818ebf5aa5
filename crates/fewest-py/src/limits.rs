//! Running a call without the interpreter lock, within its limits, and so that Ctrl-C stops it.

use std::ops::Range;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use fewest::job::{self, Runner};
use fewest::{Cancel, Limit, Limits};
use pyo3::prelude::*;

use crate::failure::{Failure, Fallible};
use crate::keywords::{self, Keywords};

/// How long a small call may run on the caller's thread, where it cannot notice Ctrl-C.
const BRIEFLY: Duration = Duration::from_millis(10);
/// How often a long call looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(20);
/// The cells, edges or items from which a call is sure to be worth a thread.
const LARGE: usize = 50_000;
const MAX_THREADS: usize = 1024;

/// The limits of a call.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bounds {
    pub(crate) limits: Limits,
    /// Whether they give up sooner than a brief try would.
    is_brief: bool,
}

impl Bounds {
    pub(crate) fn new(mut bounds: job::Bounds) -> Fallible<Self> {
        bounds.threads = bounds.threads.map(|threads| threads.min(MAX_THREADS));
        let is_brief = bounds.timeout.is_some_and(|timeout| timeout <= BRIEFLY.as_secs_f64());
        Ok(Self { limits: bounds.limits()?, is_brief })
    }

    /// The limits of a call that has no other options.
    pub(crate) fn of(keywords: &Keywords<'_>) -> Fallible<Self> {
        Self::new(keywords::options::<_, job::Bounds>(keywords)?.0)
    }

    /// Runs `work` on a puzzle of `size`.
    ///
    /// A thread costs more than most calls do, so a small one is first tried here, and only starts
    /// again on a thread if it turns out to be slow.
    pub(crate) fn run<Done: Send>(
        &self,
        py: Python<'_>,
        size: usize,
        work: impl Fn(&Limits) -> Fallible<Done> + Sync,
    ) -> Fallible<Done> {
        if size < LARGE && !self.is_brief {
            match py.detach(|| work(&self.limits.clone().timeout(BRIEFLY))) {
                Err(Failure::Limit(Limit::Time)) => {}
                done => return done,
            }
        }
        let cancel = Cancel::new();
        watched(py, &cancel, || work(&self.limits.clone().cancel_on(&cancel)))
    }

    /// Runs `work` on each of `items`, on all the threads allowed. Each has the limits to itself.
    pub(crate) fn run_each<'a, Item: Sync, Done: Send>(
        &self,
        py: Python<'_>,
        items: &'a [Item],
        work: impl Fn(&'a Item, &Limits) -> Fallible<Done> + Sync,
    ) -> Fallible<Vec<Done>> {
        self.run_shares(py, items.len(), |share, limits| {
            let one = |index| work(&items[index], limits).map_err(|failure| failure.of_item(index));
            share.map(one).collect()
        })
    }

    /// Joins what `work` makes of each share of the indices below `count`.
    pub(crate) fn run_shares<Done: Send>(
        &self,
        py: Python<'_>,
        count: usize,
        work: impl Fn(Range<usize>, &Limits) -> Fallible<Vec<Done>> + Sync,
    ) -> Fallible<Vec<Done>> {
        let cancel = Cancel::new();
        let runner = Runner::new(&self.limits.clone().cancel_on(&cancel));
        watched(py, &cancel, || {
            let mut all = Vec::new();
            runner.range(
                0..count as u64,
                |share, limits| work(share.start as usize..share.end as usize, limits),
                |done| done.map(|done| all.extend(done)),
            )?;
            Ok(all)
        })
    }
}

/// Runs `work` on another thread, and raises `cancel` if a signal handler raises an exception.
pub(crate) fn watched<Done: Send>(
    py: Python<'_>,
    cancel: &Cancel,
    work: impl FnOnce() -> Fallible<Done> + Send,
) -> Fallible<Done> {
    let (mut work, mut done) = (Some(work), None);
    watch(py, cancel, &mut || done = work.take().map(|work| work()))?;
    done.expect("the work has run")
}

/// It is not generic, so that the thread and its channel are compiled once for all callers.
fn watch(py: Python<'_>, cancel: &Cancel, work: &mut (dyn FnMut() + Send)) -> PyResult<()> {
    py.detach(|| {
        std::thread::scope(|scope| {
            // Nothing is sent: the channel hangs up when the work ends, even by a panic.
            let (running, ended) = channel::<()>();
            std::thread::Builder::new().spawn_scoped(scope, move || (work(), drop(running)))?;
            while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.raise())?;
            }
            Ok(())
        })
    })
}
