//! A lock's wheels, the combinations they can show, and the moves between them.
//!
//! A combination is stored as its place in alphabetical order: the wheels are the digits of one
//! number, the rightmost the least significant. Turning a wheel adds or subtracts its *stride*,
//! the product of the slots of the wheels to its right.

use std::fmt;

use super::combination::{Combination, Digits, MAX_WHEELS};
use super::wheel::{Step, Wheel};
use crate::Error;

/// The most slots on a wheel: the digits and the letters.
pub(super) const MAX_SLOTS: usize = 36;
/// The most moves that a lock without deadends needs: twelve wheels of 36 slots and one of three.
pub(super) const MAX_DISTANCE: usize = 12 * 18 + 1;

/// The shape of a lock: how many slots each wheel has. The default is four wheels of ten.
///
/// A wheel has 2 to 36 slots, marked 0-9 and then a-z, and together they have at most 2⁶⁴ states.
///
/// ```
/// let wheels = fewest::lock::Wheels::new(&[16, 2])?;
/// assert_eq!((wheels.count(), wheels.slots(), wheels.states()), (2, &[16, 2][..], 32));
/// assert_eq!((wheels.combination(31), wheels.combination(32)), (wheels.parse("f1").ok(), None));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wheels {
    slots: [u8; MAX_WHEELS],
    count: usize,
    /// The greatest index. The number of states itself may not fit.
    last: u64,
}

impl Wheels {
    /// LeetCode's four wheels of ten slots.
    pub(super) const CLASSIC: Self = {
        let mut slots = [0; MAX_WHEELS];
        (slots[0], slots[1], slots[2], slots[3]) = (10, 10, 10, 10);
        Self { slots, count: 4, last: 9999 }
    };

    /// Wheels with these numbers of slots, from the left.
    ///
    /// # Errors
    ///
    /// If there are no wheels, one has under 2 or over 36 slots, or they have over 2⁶⁴ states.
    pub fn new(slots: &[usize]) -> Result<Self, Error> {
        Self::checked(slots.iter().copied())
    }

    /// `count` wheels with `slots` slots each.
    ///
    /// ```
    /// use fewest::lock::Wheels;
    /// assert_eq!(Wheels::uniform(4, 10), Ok(Wheels::default()));
    /// assert!(Wheels::uniform(20, 10).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If there are no wheels, one has under 2 or over 36 slots, or they have over 2⁶⁴ states.
    pub fn uniform(count: usize, slots: usize) -> Result<Self, Error> {
        Self::checked(std::iter::repeat_n(slots, count))
    }

    fn checked(sizes: impl ExactSizeIterator<Item = usize>) -> Result<Self, Error> {
        let count = sizes.len();
        if count == 0 {
            return Err(Error::new("a lock has no wheels").with_help("give a code such as 0202"));
        }
        let mut wheels = Self { slots: [0; MAX_WHEELS], count, last: 0 };
        for (wheel, size) in sizes.enumerate() {
            if !(2..=MAX_SLOTS).contains(&size) {
                let error = Error::new(format!("{size} is not a possible number of slots"));
                return Err(error.with_help(format!("a wheel has 2 to {MAX_SLOTS}")));
            }
            let last = wheels.states() * size as u128 - 1;
            wheels.last = u64::try_from(last).map_err(|_| {
                Error::new(format!("these {count} wheels have more than 2^64 states"))
                    .with_help(format!("use fewer wheels or slots: the first {wheel} fit"))
            })?;
            wheels.slots[wheel] = size as u8;
        }
        Ok(wheels)
    }

    /// The number of wheels.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of slots on each wheel, from the left.
    #[inline]
    pub fn slots(&self) -> &[u8] {
        &self.slots[..self.count]
    }

    /// The number of combinations.
    #[inline]
    pub fn states(&self) -> u128 {
        u128::from(self.last) + 1
    }

    /// The combination with this [index](Combination::index), if there are that many.
    #[inline]
    pub fn combination(&self, index: u64) -> Option<Combination> {
        (index <= self.last).then_some(Combination(index))
    }

    /// The combinations one move away: wheels left to right, forward before back.
    /// A two-slot wheel gives one, since both ways lead to the same slot.
    ///
    /// ```
    /// let wheels = fewest::lock::Wheels::new(&[16, 2])?;
    /// let next = wheels.neighbours(wheels.parse("f0")?).map(|next| wheels.code(next).to_string());
    /// assert_eq!(next.collect::<Vec<_>>(), ["00", "e0", "f1"]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn neighbours(&self, from: Combination) -> impl Iterator<Item = Combination> + use<> {
        let mut neighbours = [from; 2 * MAX_WHEELS];
        let mut first = neighbours.len();
        self.each_move(from, |step| {
            first -= 1;
            neighbours[first] = step.next;
        });
        neighbours.into_iter().skip(first)
    }

    /// Calls `visit` with every move from `state`, in the reverse order of [`Self::neighbours`]:
    /// the order in which an index gives up its digits.
    #[inline]
    pub(super) fn each_move(&self, state: Combination, mut visit: impl FnMut(Step)) {
        let mut rest = state.0;
        for (place, wheel) in self.right_to_left() {
            let from = wheel.take_digit(&mut rest);
            let step = |to| Step { wheel, place, from, to, next: wheel.turn(state, from, to) };
            if wheel.slots > 2 {
                visit(step(wheel.back(from)));
            }
            visit(step(wheel.forward(from)));
        }
    }

    #[inline]
    pub(super) fn is_classic(&self) -> bool {
        self.slots() == Self::CLASSIC.slots()
    }

    /// The slot that each wheel shows.
    #[inline]
    pub(crate) fn digits(&self, combination: Combination) -> Digits {
        let mut digits = [0; MAX_WHEELS];
        let mut rest = combination.0;
        for (place, wheel) in self.right_to_left() {
            digits[place] = wheel.take_digit(&mut rest);
        }
        digits
    }

    /// Every wheel with its place from the left, the rightmost first.
    #[inline]
    pub(super) fn right_to_left(&self) -> impl Iterator<Item = (usize, Wheel)> {
        self.slots().iter().enumerate().rev().scan(1u64, |stride, (place, &slots)| {
            let wheel = Wheel { slots, stride: *stride };
            // Only the product past the leftmost wheel can wrap, and nothing reads it.
            *stride = stride.wrapping_mul(slots.into());
            Some((place, wheel))
        })
    }
}

impl Default for Wheels {
    #[inline]
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Debug for Wheels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Wheels").field(&self.slots()).finish()
    }
}
