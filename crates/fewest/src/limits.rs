//! What a call may spend, and how a search keeps count.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// States between two looks at the clock and the cancel flag.
const STRIDE: u64 = 1024;

/// What one search may spend: states, time and threads.
///
/// The default sets no timeout and uses every core where the work is large enough. A search that
/// keeps its states in a hash table stops at [`Limits::DEFAULT_MAX_STATES`] unless told otherwise.
///
/// ```
/// use std::time::Duration;
/// use fewest::{Limit, Limits, Outcome, lock::Lock};
///
/// let limits = Limits::new().max_states(3).timeout(Duration::from_secs(2)).threads(1);
/// assert_eq!(Lock::parse(["0001"], "0003")?.solve(&limits), Outcome::GaveUp(Limit::States));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    max_states: Option<u64>,
    timeout: Option<Duration>,
    cancel: Option<Cancel>,
    threads: usize,
}

impl Limits {
    /// The most states that a search keeps in a hash table when no `max_states` is set.
    pub const DEFAULT_MAX_STATES: u64 = 20_000_000;

    /// The default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up rather than reach more than this many states.
    #[must_use]
    pub fn max_states(self, states: u64) -> Self {
        Self { max_states: Some(states), ..self }
    }

    /// Gives up after this long. Each search has its own clock.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Gives up soon after `cancel` is raised.
    #[must_use]
    pub fn cancel_on(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// Uses at most this many threads; 0 means one per core. Answers do not depend on it.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The number of threads that these limits allow.
    pub(crate) fn thread_count(&self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        if self.threads == 0 { *CORES } else { self.threads }
    }

    pub(crate) fn cancel(&self) -> Option<&Cancel> {
        self.cancel.as_ref()
    }

    /// Starts the count for work whose memory is bounded by its input.
    pub(crate) fn meter(&self) -> Meter {
        self.meter_up_to(u64::MAX)
    }

    /// Starts the count for work that gives up at `default_max_states` unless the user set a limit.
    pub(crate) fn meter_up_to(&self, default_max_states: u64) -> Meter {
        Meter {
            spent: 0,
            next_look: 0,
            max_states: self.max_states.unwrap_or(default_max_states),
            deadline: self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            cancel: self.cancel.clone(),
        }
    }
}

/// A flag that stops searches from another thread. Clones share the flag.
///
/// ```
/// use fewest::{Cancel, Limit, Limits, lock::Lock};
///
/// let cancel = Cancel::new();
/// let limits = Limits::new().cancel_on(&cancel);
/// cancel.raise();
/// assert!(cancel.is_raised());
/// assert_eq!(Lock::parse(["0001"], "0003")?.count(&limits), Err(Limit::Cancelled));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Flag>);

#[derive(Debug, Default)]
struct Flag {
    is_raised: AtomicBool,
    outer: Option<Cancel>,
}

impl Cancel {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// A flag that is raised with `outer`, and can also be raised alone.
    pub(crate) fn within(outer: Option<&Self>) -> Self {
        Self(Arc::new(Flag { is_raised: AtomicBool::new(false), outer: outer.cloned() }))
    }

    /// Asks every search that watches this flag to give up.
    pub fn raise(&self) {
        self.0.is_raised.store(true, Ordering::Relaxed);
    }

    /// Whether the flag has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.is_raised.load(Ordering::Relaxed)
            || self.0.outer.as_ref().is_some_and(Self::is_raised)
    }
}

/// The limit at which a search gave up. It says nothing about whether an answer exists.
///
/// ```
/// assert_eq!(fewest::Limit::States.name(), "max-states");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::max_states`], or its default.
    States,
    /// [`Limits::timeout`].
    Time,
    /// [`Limits::cancel_on`].
    Cancelled,
    /// The depth limit of a [`search`](crate::search), with states left beyond it.
    Depth,
}

impl Limit {
    /// The name that the command's JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::States => "max-states",
            Self::Time => "timeout",
            Self::Cancelled => "cancelled",
            Self::Depth => "max-depth",
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::States => "gave up at the limit on states",
            Self::Time => "gave up at the time limit",
            Self::Cancelled => "cancelled",
            Self::Depth => "gave up at the depth limit",
        })
    }
}

impl std::error::Error for Limit {}

/// One search's running count against its [`Limits`].
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    spent: u64,
    /// The count past which the limits are next consulted, so that `spend` is one comparison.
    next_look: u64,
    max_states: u64,
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
}

impl Meter {
    /// Counts `states` more states.
    #[inline]
    pub(crate) fn spend(&mut self, states: u64) -> Result<(), Limit> {
        self.spent = self.spent.saturating_add(states);
        if self.spent > self.next_look { self.look() } else { Ok(()) }
    }

    /// The states counted so far.
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Consults the clock and the cancel flag now, for work that is not counted in states.
    pub(crate) fn check(&self) -> Result<(), Limit> {
        if self.cancel.as_ref().is_some_and(Cancel::is_raised) {
            Err(Limit::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn look(&mut self) -> Result<(), Limit> {
        if self.spent > self.max_states {
            return Err(Limit::States);
        }
        self.check()?;
        self.next_look = self.spent.saturating_add(STRIDE).min(self.max_states);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_on_states_is_exact() {
        let mut meter = Limits::new().max_states(2500).meter();
        assert_eq!((0..).find(|_| meter.spend(1).is_err()), Some(2500));
    }

    #[test]
    fn time_and_cancellation_are_told_apart() {
        let cancel = Cancel::new();
        cancel.raise();
        assert_eq!(Limits::new().cancel_on(&cancel).meter().spend(1), Err(Limit::Cancelled));
        assert_eq!(Limits::new().timeout(Duration::ZERO).meter().spend(1), Err(Limit::Time));
        assert_eq!(Limits::new().timeout(Duration::MAX).meter().spend(1), Ok(()));
    }
}
