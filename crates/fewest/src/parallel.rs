//! Work on several threads with results in input order.
//!
//! Threads live only as long as the call. There is no global pool, which would hang in a forked
//! child process.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};

/// Jobs in flight per thread: enough that one slow job leaves no thread idle for long.
const BACKLOG: usize = 4;

/// Runs `work` on each job and hands the results to `finish` in the order of the jobs.
///
/// Jobs are drawn and finished on the calling thread, and only a few per thread are in flight, so
/// an endless stream takes constant memory. A job should be worth 100 µs or more.
///
/// # Errors
///
/// Stops at the first error of `finish` and returns it.
pub(crate) fn in_order<Job: Send, Done: Send, Stop>(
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

    let work = &work;
    let mut pending = VecDeque::new();
    let mut collect = |(ticket, slot): (Ticket, Arc<Mutex<Option<Done>>>)| {
        // The ticket only ever hangs up, which it does when the task has run.
        let _ = ticket.recv();
        finish(slot.lock().ok().and_then(|mut done| done.take()).expect("a worker panicked"))
    };
    let mut outcome = Ok(());
    with_workers(threads, &mut |submit| {
        outcome = jobs.try_for_each(|job| {
            let slot = Arc::new(Mutex::new(None));
            let filled = Arc::clone(&slot);
            let task = move || {
                let done = work(job);
                *filled.lock().unwrap_or_else(PoisonError::into_inner) = Some(done);
            };
            pending.push_back((submit(Box::new(task)), slot));
            let is_full = pending.len() >= BACKLOG.saturating_mul(threads);
            pending.pop_front_if(|_| is_full).map_or(Ok(()), &mut collect)
        });
        if outcome.is_ok() {
            outcome = pending.drain(..).try_for_each(&mut collect);
        }
    });
    outcome
}

type Task<'a> = Box<dyn FnOnce() + Send + 'a>;
/// Hangs up when its task has run.
type Ticket = Receiver<()>;
type Submit<'call, 'a> = &'call mut dyn FnMut(Task<'a>) -> Ticket;

/// Lets `drive` submit tasks to up to `threads` workers. Those not begun when it returns are dropped.
///
/// It is not generic, so that the threads and channels are compiled once for all callers.
fn with_workers<'a>(threads: usize, drive: &mut dyn FnMut(Submit<'_, 'a>)) {
    let (tasks, queue) = channel::<(Task<'a>, Sender<()>)>();
    let (queue, ended) = (Mutex::new(queue), AtomicBool::new(false));
    let next_task = || queue.lock().ok()?.recv().ok().filter(|_| !ended.load(Relaxed));
    let serve = || {
        while let Some((task, _hangs_up)) = next_task() {
            task();
        }
    };
    std::thread::scope(|scope| {
        let (tasks, mut workers) = (tasks, 0);
        drive(&mut |task| {
            if workers < threads && std::thread::Builder::new().spawn_scoped(scope, serve).is_ok() {
                workers += 1;
            }
            let (done, ticket) = channel();
            // Where no thread can be had, the caller does the work.
            if workers == 0 {
                task()
            } else {
                tasks.send((task, done)).expect("the queue outlives the scope")
            }
            ticket
        });
        ended.store(true, Relaxed);
    });
}

/// The results of `work` on each job, in the order of the jobs.
///
/// The caller works too, and each thread takes its own next job, so no thread is woken per job.
pub(crate) fn map<Job: Send, Done: Send>(
    threads: usize,
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    if threads <= 1 {
        return jobs.into_iter().map(work).collect();
    }
    let jobs: Vec<Job> = jobs.into_iter().collect();
    let mut results: Vec<Option<Done>> = jobs.iter().map(|_| None).collect();
    let helpers = threads.min(jobs.len()).saturating_sub(1);
    let queue = Mutex::new(jobs.into_iter().zip(&mut results));
    let next_job = || queue.lock().ok()?.next();
    with_helpers(helpers, &|| {
        while let Some((job, result)) = next_job() {
            *result = Some(work(job));
        }
    });
    drop(queue);
    results.into_iter().flatten().collect()
}

/// Runs `serve` here and on up to `helpers` more threads: as many as can be had.
fn with_helpers(helpers: usize, serve: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        for _ in 0..helpers {
            if std::thread::Builder::new().spawn_scoped(scope, serve).is_err() {
                break;
            }
        }
        serve();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_at_any_thread_count() {
        let slow_when_even =
            |n: u64| (0..(n + 1) % 2 * 5000).fold(n, |kept, _| std::hint::black_box(kept));
        for threads in [1, 2, 8] {
            let mut streamed = Vec::new();
            let finish = |done| {
                streamed.push(done);
                Ok::<(), ()>(())
            };
            assert_eq!(in_order(threads, 0..500, slow_when_even, finish), Ok(()));
            assert_eq!(streamed, (0..500).collect::<Vec<_>>());
            assert_eq!(map(threads, 0..500, slow_when_even), streamed);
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
