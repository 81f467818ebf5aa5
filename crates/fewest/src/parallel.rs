//! Work on several threads with results in input order.
//!
//! Threads live only as long as the call. There is no global pool, which would hang in a forked
//! child process.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};

/// Jobs in flight per thread: enough that one slow job leaves no thread idle for long.
const BACKLOG: usize = 4;

/// Runs `work` on each job and hands the results to `finish` in the order of the jobs.
///
/// Jobs are drawn and finished on the calling thread, and only a few per thread are in flight, so
/// an endless stream takes constant memory. A job should be worth 100 µs or more.
///
/// ```
/// let mut squares = Vec::new();
/// let done = fewest::parallel::in_order(2, 1..=4, |n| n * n, |square| {
///     squares.push(square);
///     Ok::<(), ()>(())
/// });
/// assert_eq!((done, squares), (Ok(()), vec![1, 4, 9, 16]));
/// ```
///
/// # Errors
///
/// Stops at the first error of `finish` and returns it.
pub fn in_order<Job: Send, Done: Send, Stop>(
    threads: usize,
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
    mut finish: impl FnMut(Done) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut jobs = jobs.into_iter().fuse();
    let opening: Vec<Job> = jobs.by_ref().take(if threads > 1 { 2 } else { 0 }).collect();
    let alone = opening.len() < 2;
    let mut jobs = opening.into_iter().chain(jobs);
    if alone {
        return jobs.try_for_each(|job| finish(work(job)));
    }

    let (submit, queue) = channel::<(Job, SyncSender<Done>)>();
    let queue = Mutex::new(queue);
    let next_job = || queue.lock().ok()?.recv().ok();
    let serve = || {
        while let Some((job, reply)) = next_job() {
            // The caller hangs up only after `finish` has failed, when results no longer matter.
            if reply.send(work(job)).is_err() {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        let submit = submit;
        let mut workers = 0;
        let mut pending: VecDeque<Receiver<Done>> = VecDeque::new();
        for job in jobs {
            if workers < threads && std::thread::Builder::new().spawn_scoped(scope, serve).is_ok() {
                workers += 1;
            }
            if workers == 0 {
                finish(work(job))?;
                continue;
            }
            let (reply, result) = sync_channel(1);
            submit.send((job, reply)).expect("the queue outlives the scope");
            pending.push_back(result);
            if let Some(oldest) =
                (pending.len() >= BACKLOG * workers).then(|| pending.pop_front()).flatten()
            {
                finish(oldest.recv().expect("a worker panicked"))?;
            }
        }
        pending.into_iter().try_for_each(|result| finish(result.recv().expect("a worker panicked")))
    })
}

/// The results of `work` on each job, in the order of the jobs.
pub(crate) fn map<Job: Send, Done: Send>(
    threads: usize,
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let mut results = Vec::new();
    let Ok(()) = in_order(threads, jobs, work, |done| {
        results.push(done);
        Ok::<(), std::convert::Infallible>(())
    });
    results
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_at_any_thread_count() {
        let slow_when_even =
            |n: u64| (0..(n + 1) % 2 * 5000).fold(n, |kept, _| std::hint::black_box(kept));
        for threads in [1, 2, 8] {
            assert_eq!(map(threads, 0..500, slow_when_even), (0..500).collect::<Vec<_>>());
        }
    }

    #[test]
    fn an_error_ends_an_endless_stream() {
        assert_eq!(
            in_order(3, 0.., |n: u64| n, |n| if n < 100 { Ok(()) } else { Err(n) }),
            Err(100)
        );
    }
}
