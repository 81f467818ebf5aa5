//! A lock to open: its wheels, its two ends and its deadends.

use super::combination::Combination;
use super::deadends::Deadends;
use super::wheels::Wheels;
use crate::{Error, Reason};

/// A combination lock. A move turns one wheel by one slot, and no move may enter a deadend.
///
/// ```
/// use fewest::{Limits, lock::Lock};
/// let lock = Lock::parse(["0201", "0101", "0102", "1212", "2002"], "0202")?;
/// let path = lock.solve(&Limits::new()).found().unwrap();
/// assert_eq!(path.distance(), 6);
/// assert_eq!(lock.wheels().code(path.states()[6]).as_str(), "0202");
/// assert_eq!([path.states()[0], path.states()[6]], [lock.start(), lock.target()]);
/// assert_eq!(lock.deadends().count(), 5);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    pub(super) wheels: Wheels,
    pub(super) start: Combination,
    pub(super) target: Combination,
    pub(super) deadends: Deadends,
}

impl Lock {
    /// A lock from combinations of `wheels`. Deadends may repeat and may include either end.
    ///
    /// [`distances`](Self::distances) ignores the target, so the start will do for one there.
    ///
    /// ```
    /// use fewest::lock::{Lock, Wheels};
    /// let wheels = Wheels::new(&[16, 6])?;
    /// let (start, target, deadend) = (wheels.parse("a0")?, wheels.parse("f3")?, wheels.parse("b0")?);
    /// assert!(Lock::new(wheels, start, target, [deadend])?.is_deadend(deadend));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a combination is not one that `wheels` can show.
    #[inline(always)]
    pub fn new(
        wheels: Wheels,
        start: Combination,
        target: Combination,
        deadends: impl IntoIterator<Item = Combination>,
    ) -> Result<Self, Error> {
        for end in [start, target] {
            wheels.combination(end.0).ok_or_else(|| foreign(end, &wheels))?;
        }
        let deadends = Deadends::new(&wheels, deadends.into_iter());
        let deadends = deadends.map_err(|deadend| foreign(deadend, &wheels))?;
        Ok(Self { wheels, start, target, deadends })
    }

    /// A lock as LeetCode 752 gives it: a ten-slot wheel for each symbol of the target, all at zero.
    ///
    /// ```
    /// use fewest::lock::Lock;
    /// assert_eq!(Lock::parse(["021"], "020")?.wheels().slots(), [10, 10, 10]);
    /// assert!(Lock::parse(["0201"], "020").is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the target is not 1 to 19 digits, or a deadend is not as many.
    pub fn parse(
        deadends: impl IntoIterator<Item = impl AsRef<str>>,
        target: &str,
    ) -> Result<Self, Error> {
        Self::parse_with(deadends, target, None, &[])
    }

    /// The wheels, which also read and write this lock's combinations.
    pub fn wheels(&self) -> &Wheels {
        &self.wheels
    }

    /// The combination that the lock shows at first.
    pub fn start(&self) -> Combination {
        self.start
    }

    /// The combination that opens the lock.
    pub fn target(&self) -> Combination {
        self.target
    }

    /// Each deadend once, in alphabetical order.
    pub fn deadends(&self) -> impl Iterator<Item = Combination> {
        self.deadends.iter()
    }

    /// Whether `combination` cannot be entered.
    #[inline]
    pub fn is_deadend(&self, combination: Combination) -> bool {
        self.deadends.contains(combination)
    }

    /// The same lock from another start.
    pub(crate) fn started_at(&self, start: Combination) -> Self {
        Self { start, ..self.clone() }
    }

    /// The reason for no path that shows without a search. A dead start comes first.
    pub(super) fn blocked_end(&self) -> Option<Reason> {
        if self.is_deadend(self.start) {
            Some(Reason::StartBlocked)
        } else {
            self.is_deadend(self.target).then_some(Reason::TargetBlocked)
        }
    }
}

#[cold]
fn foreign(combination: Combination, wheels: &Wheels) -> Error {
    let (index, states) = (combination.0, wheels.states());
    Error::new(format!("combination number {index} is not on a lock of {states} states"))
        .with_help("read each code with the lock's own wheels")
}
