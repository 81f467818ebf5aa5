//! A lock's wheels, the combinations they can show, and the moves between them.
//!
//! A combination is stored as its place in alphabetical order: the wheels are the digits of one
//! number, the rightmost the least significant. Turning a wheel adds or subtracts its *stride*,
//! the product of the slots of the wheels to its right.

use std::fmt;

use crate::Error;

/// The most wheels there can be: each has at least two slots, and a combination has 64 bits.
pub(super) const MAX_WHEELS: usize = 64;
/// The most slots on a wheel: the digits and the letters.
pub(super) const MAX_SLOTS: usize = 36;

/// The slot that each wheel shows, from the left.
pub(super) type Digits = [u8; MAX_WHEELS];

/// One state of a lock. Its [`Wheels`] read it from text and write it back.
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
pub struct Combination(pub(super) u64);

impl Combination {
    /// Its place among all the combinations of its wheels in alphabetical order, from 0.
    pub fn index(self) -> u64 {
        self.0
    }
}

/// The shape of a lock: how many slots each wheel has. The default is four wheels of ten.
///
/// A wheel has 2 to 36 slots, marked 0-9 and then a-z, and together they have at most 2⁶⁴ states.
///
/// ```
/// let wheels = fewest::lock::Wheels::new(&[16, 2])?;
/// let next = wheels.neighbours(wheels.parse("F0")?).map(|next| wheels.code(next).to_string());
/// assert_eq!(next.collect::<Vec<_>>(), ["00", "e0", "f1"]);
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
    /// Wheels with these numbers of slots, from the left.
    pub fn new(slots: &[usize]) -> Result<Self, Error> {
        Self::checked(slots.iter().copied())
    }

    /// `count` wheels with `slots` slots each.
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
    pub fn neighbours(&self, from: Combination) -> impl Iterator<Item = Combination> + use<> {
        let turns = self.each().into_iter().zip(self.digits(from)).take(self.count);
        turns.flat_map(move |(wheel, digit)| {
            wheel.beside(digit).map(move |slot| wheel.turn(from, digit, slot))
        })
    }

    /// The slot that each wheel shows.
    #[inline]
    pub(super) fn digits(&self, combination: Combination) -> Digits {
        let mut digits = [0; MAX_WHEELS];
        let mut rest = combination.0;
        for (digit, &slots) in digits.iter_mut().zip(self.slots()).rev() {
            *digit = (rest % u64::from(slots)) as u8;
            rest /= u64::from(slots);
        }
        digits
    }

    /// Every wheel from the left, padded to the greatest number there can be.
    fn each(&self) -> [Wheel; MAX_WHEELS] {
        let mut each = [Wheel { slots: 0, stride: 0 }; MAX_WHEELS];
        for (place, wheel) in self.right_to_left() {
            each[place] = wheel;
        }
        each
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
    fn default() -> Self {
        let mut slots = [0; MAX_WHEELS];
        slots[..4].fill(10);
        Self { slots, count: 4, last: 9999 }
    }
}

impl fmt::Debug for Wheels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Wheels").field(&self.slots()).finish()
    }
}

/// One wheel: a ring of slots.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wheel {
    pub(super) slots: u8,
    /// What one slot forward adds to a combination's index.
    pub(super) stride: u64,
}

impl Wheel {
    /// The slot after `digit`.
    #[inline]
    pub(super) fn forward(self, digit: u8) -> u8 {
        if digit + 1 == self.slots { 0 } else { digit + 1 }
    }

    /// The slot before `digit`.
    #[inline]
    pub(super) fn back(self, digit: u8) -> u8 {
        if digit == 0 { self.slots - 1 } else { digit - 1 }
    }

    /// The different slots next to `digit`, forward first.
    #[inline]
    pub(super) fn beside(self, digit: u8) -> impl Iterator<Item = u8> {
        [self.forward(digit), self.back(digit)].into_iter().take(if self.slots == 2 {
            1
        } else {
            2
        })
    }

    /// `combination` with this wheel turned from the slot `from` to the slot `to`.
    #[inline]
    pub(super) fn turn(self, combination: Combination, from: u8, to: u8) -> Combination {
        Combination(combination.0 - u64::from(from) * self.stride + u64::from(to) * self.stride)
    }
}
