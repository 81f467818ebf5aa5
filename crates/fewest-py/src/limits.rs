//! Running a call without the interpreter lock, within its limits, and so that Ctrl-C stops it.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use fewest::{Cancel, Error, Limit, Limits, parallel};
use pyo3::prelude::*;

use crate::failure::{Failure, Fallible};

/// How long a small call may run on the caller's thread, where it cannot notice Ctrl-C.
const BRIEFLY: Duration = Duration::from_millis(10);
/// How often a long call looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(20);
/// The cells, edges or items from which a call is sure to be worth a thread.
const LARGE: usize = 50_000;
/// The most items of a batch that a thread takes at a time.
const SHARE: usize = 64;

/// The limits of a call, as the named tuple of the same name gives them.
#[derive(Clone, Copy, Debug, Default, FromPyObject)]
pub(crate) struct Bounds {
    max_states: Option<u64>,
    timeout: Option<f64>,
    threads: usize,
}

impl Bounds {
    pub(crate) fn limits(self) -> Fallible<Limits> {
        let mut limits = Limits::new().threads(self.threads);
        if let Some(states) = self.max_states {
            limits = limits.max_states(states);
        }
        if let Some(seconds) = self.timeout.filter(|&seconds| seconds != f64::INFINITY) {
            let timeout = Duration::try_from_secs_f64(seconds)
                .map_err(|_| Error::new(format!("timeout cannot be {seconds}")))?;
            limits = limits.timeout(timeout);
        }
        Ok(limits)
    }

    /// Runs `work` on a puzzle of `size`.
    ///
    /// A thread costs more than most calls do, so a small one is first tried here, and only starts
    /// again on a thread if it turns out to be slow.
    pub(crate) fn run<Done: Send>(
        self,
        py: Python<'_>,
        size: usize,
        work: impl Fn(&Limits) -> Fallible<Done> + Sync,
    ) -> Fallible<Done> {
        let limits = self.limits()?;
        if size < LARGE && self.timeout.is_none_or(|timeout| timeout > BRIEFLY.as_secs_f64()) {
            match py.detach(|| work(&limits.clone().timeout(BRIEFLY))) {
                Err(Failure::Limit(Limit::Time)) => {}
                done => return done,
            }
        }
        let cancel = Cancel::new();
        watched(py, &cancel, || work(&limits.cancel_on(&cancel)))
    }

    /// Runs `work` on each of `items`, on all the threads allowed. Each has the limits to itself.
    pub(crate) fn run_each<Item: Sync, Done: Send>(
        self,
        py: Python<'_>,
        items: &[Item],
        work: impl Fn(&Item, &Limits) -> Fallible<Done> + Sync,
    ) -> Fallible<Vec<Done>> {
        let (cancel, limits) = (Cancel::new(), self.limits()?);
        let (threads, each) = (limits.thread_count(), limits.threads(1).cancel_on(&cancel));
        let one = |item| {
            if cancel.is_raised() { Err(Limit::Cancelled.into()) } else { work(item, &each) }
        };
        // A short batch may be of slow items, so its shares are smaller.
        let share = items.len().div_ceil(SHARE).clamp(1, SHARE);
        watched(py, &cancel, || {
            let mut all = Vec::with_capacity(items.len());
            parallel::in_order(
                threads,
                items.chunks(share),
                |share| share.iter().map(one).collect::<Vec<_>>(),
                |share| {
                    for done in share {
                        let done = done.inspect_err(|_| cancel.raise());
                        all.push(done.map_err(|failure| failure.of_item(all.len()))?);
                    }
                    Fallible::Ok(())
                },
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
