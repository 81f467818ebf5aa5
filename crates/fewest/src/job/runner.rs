//! Any batch on all threads, in order and in constant memory.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::{Cancel, Limit, Limits, parallel};

/// Long enough to be worth a thread, and short enough to bound a share's memory.
const SHARE_TIME: Duration = Duration::from_millis(4);
const MAX_SHARE: usize = 4096;
/// How much larger a share may be than one that has been timed, whose items may be the quick ones.
const GROWTH: usize = 4;

/// Cuts a batch into shares that take a few milliseconds each, and gives them to threads.
///
/// Each item has the limits to itself, on one thread. Shares are finished on the calling thread and
/// in order, which is the place to show progress. A raised [`Cancel`] ends the batch, and so does a
/// failure to finish a share; the searches still running then give up.
///
/// ```
/// use fewest::{Limit, Limits, job::Runner};
/// let mut squares = Vec::new();
/// let work = |share: std::ops::Range<u64>, _: &Limits| share.map(|n| n * n).collect::<Vec<_>>();
/// Runner::new(&Limits::new()).range(1..5, work, |done| Ok::<_, Limit>(squares.extend(done)))?;
/// assert_eq!(squares, [1, 4, 9, 16]);
/// # Ok::<(), Limit>(())
/// ```
#[derive(Clone, Debug)]
pub struct Runner {
    limits: Limits,
    share_time: Duration,
}

impl Runner {
    /// A runner on as many threads as `limits` allow.
    pub fn new(limits: &Limits) -> Self {
        Self { limits: limits.clone(), share_time: SHARE_TIME }
    }

    /// Aims at shares that take this long, for work that is faster in large ones.
    #[must_use]
    pub fn share_time(self, share_time: Duration) -> Self {
        Self { share_time, ..self }
    }

    /// Runs `work` on each share that `draw` gives when asked for one of about some size.
    ///
    /// # Errors
    ///
    /// The first of `finish`, or that the batch was cancelled.
    pub fn shares<Share: Send, Done: Send, Stop: From<Limit>>(
        &self,
        mut draw: impl FnMut(usize) -> Option<Share>,
        work: impl Fn(Share, &Limits) -> Done + Sync,
        mut finish: impl FnMut(Done) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (next_size, ended) = (AtomicUsize::new(1), Cancel::within(self.limits.cancel()));
        let shares = std::iter::from_fn(|| {
            let size = next_size.load(Relaxed);
            Some((draw(size)?, size))
        });
        let timed = |(share, size)| {
            // A flag for each share, since every search clones it, and threads would contend.
            let limits = self.limits.clone().threads(1).cancel_on(&Cancel::within(Some(&ended)));
            let started = Instant::now();
            let done = work(share, &limits);
            next_size.store(self.size_after(size, started.elapsed()), Relaxed);
            done
        };
        parallel::in_order(self.limits.thread_count(), shares, timed, |done| {
            if ended.is_raised() {
                return Err(Limit::Cancelled.into());
            }
            finish(done).inspect_err(|_| ended.raise())
        })
    }

    /// As [`Runner::shares`], for items that are known by their indices.
    pub fn range<Done: Send, Stop: From<Limit>>(
        &self,
        indices: Range<u64>,
        work: impl Fn(Range<u64>, &Limits) -> Done + Sync,
        finish: impl FnMut(Done) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (mut next, threads) = (indices.start, self.limits.thread_count() as u64);
        let draw = |size: usize| {
            // The last shares shrink, so that the threads end together.
            let size = (size as u64).min(indices.end.saturating_sub(next).div_ceil(threads));
            next += size;
            (size > 0).then_some(next - size..next)
        };
        self.shares(draw, work, finish)
    }

    /// The size for the next share, given that one of `size` took `time`.
    fn size_after(&self, size: usize, time: Duration) -> usize {
        let fitting = self.share_time.div_duration_f64(time) * size as f64;
        (fitting as usize).clamp(1, MAX_SHARE.min(GROWTH * size))
    }
}
