//! One state of a lock, as a number and as the slot of each wheel.

/// The most wheels there can be: each has at least two slots, and a combination has 64 bits.
pub(super) const MAX_WHEELS: usize = 64;

/// The slot that each wheel shows, from the left.
pub(super) type Digits = [u8; MAX_WHEELS];

/// One state of a lock. Its [`Wheels`](super::Wheels) read it from text and write it back.
///
/// The default shows zero on every wheel. Combinations sort as their codes do.
///
/// ```
/// let wheels = fewest::lock::Wheels::default();
/// assert_eq!(wheels.parse("0202")?.index(), 202);
/// assert_eq!(wheels.parse("0000")?, fewest::lock::Combination::default());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Combination(pub(crate) u64);

impl Combination {
    /// Its place among all the combinations of its wheels in alphabetical order, from 0.
    pub fn index(self) -> u64 {
        self.0
    }
}
