//! The time that a program has taken, leaving out what a busy machine kept from it.
//!
//! The clock looks at the program's threads on each tick. If any is ready to run, the tick costs
//! the processor time that they got. If all are asleep, it costs its whole length. Only Linux shows
//! the threads, so elsewhere this is the clock on the wall.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::family;

/// How often the clock and Ctrl-C are looked at.
pub(super) const TICK: Duration = Duration::from_millis(20);
/// A longer tick means that this process was held up, which is not the program's doing.
const LONGEST_TICK: Duration = Duration::from_millis(100);

pub(super) struct Clock {
    head: u32,
    /// The threads at the start, and at the last tick.
    first: Threads,
    threads: Threads,
    started: Instant,
    ticked: Instant,
    taken: Duration,
}

impl Clock {
    /// A clock at zero for the process `head` and its descendants.
    pub(super) fn start(head: u32) -> Self {
        let (first, now) = (Threads::of(head), Instant::now());
        Self {
            head,
            threads: first.clone(),
            first,
            started: now,
            ticked: now,
            taken: Duration::ZERO,
        }
    }

    /// The time so far. It must be asked for on every tick.
    pub(super) fn taken(&mut self) -> Duration {
        let tick = self.ticked.elapsed();
        if tick >= TICK {
            let threads = Threads::of(self.head);
            self.taken += threads.cost_since(&self.threads, tick);
            (self.threads, self.ticked) = (threads, Instant::now());
        }
        self.taken
    }

    /// The processor time of the busiest thread since the start, which leaves out a runtime's
    /// compiler and collector. It is for a program that has answered, and waits for more.
    pub(super) fn spent(&self) -> Duration {
        let (on_the_wall, asked) = (self.started.elapsed(), Instant::now());
        // A thread's time is exact only once it is off its core.
        let mut threads = Threads::of(self.head);
        while threads.any_ready && asked.elapsed() < LONGEST_TICK {
            std::thread::sleep(TICK / 20);
            threads = Threads::of(self.head);
        }
        threads.times_since(&self.first).max().map_or(on_the_wall, Duration::from_nanos)
    }
}

#[derive(Clone, Default)]
struct Threads {
    /// The processor time that each has had.
    nanoseconds: HashMap<PathBuf, u64>,
    any_ready: bool,
}

impl Threads {
    fn of(head: u32) -> Self {
        let mut threads = Self::default();
        for thread in family::members(head).into_iter().flat_map(family::threads) {
            let read = |name| fs::read_to_string(thread.join(name)).unwrap_or_default();
            if let Some(Ok(time)) = read("schedstat").split(' ').next().map(str::parse) {
                // The state follows the name, which is in brackets and may hold anything.
                threads.any_ready |=
                    read("stat").rsplit_once(") ").is_some_and(|(_, rest)| rest.starts_with('R'));
                threads.nanoseconds.insert(thread, time);
            }
        }
        threads
    }

    fn cost_since(&self, before: &Self, tick: Duration) -> Duration {
        if !self.any_ready {
            return tick.min(LONGEST_TICK);
        }
        Duration::from_nanos(self.times_since(before).sum()).min(tick)
    }

    fn times_since(&self, before: &Self) -> impl Iterator<Item = u64> {
        let earlier = |thread| before.nanoseconds.get(thread).copied().unwrap_or(0);
        self.nanoseconds.iter().map(move |(thread, time)| time.saturating_sub(earlier(thread)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_core_is_free_but_sleeping_is_not() {
        let threads =
            |time, any_ready| Threads { nanoseconds: [("1".into(), time)].into(), any_ready };
        let cost = |any_ready| threads(900, any_ready).cost_since(&threads(500, true), TICK);
        assert_eq!((cost(true), cost(false)), (Duration::from_nanos(400), TICK));
    }
}
