//! Exact lengths: a + b√2 in whole numbers.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::fmt;
use std::ops::{Add, Mul, Sub};

/// The length of a path: so many moves that cost 1, and so many that cost √2.
///
/// Only [`Moves::Octile`](super::Moves::Octile) has the second kind. Lengths are compared exactly,
/// without rounding. A whole length prints without a point, any other to six decimals.
///
/// ```
/// use fewest::maze::Length;
/// assert!(Length::new(0, 5) > Length::from(7));
/// assert_eq!(Length::new(2, 1).to_string(), "3.414214");
/// assert_eq!(Length::from(7).to_string(), "7");
///
/// let length = Length::from(2) + Length::new(0, 1);
/// assert_eq!((length.straight(), length.diagonal()), (2, 1));
/// assert_eq!((length.to_u32(), length.to_f64()), (None, 2.0 + 2_f64.sqrt()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Length {
    straight: u32,
    diagonal: u32,
}

impl Length {
    /// The length `straight + diagonal·√2`.
    pub const fn new(straight: u32, diagonal: u32) -> Self {
        Self { straight, diagonal }
    }

    /// The moves that cost 1.
    pub const fn straight(self) -> u32 {
        self.straight
    }

    /// The moves that cost √2.
    pub const fn diagonal(self) -> u32 {
        self.diagonal
    }

    /// The length, if it is a whole number.
    pub fn to_u32(self) -> Option<u32> {
        (self.diagonal == 0).then_some(self.straight)
    }

    /// The length, rounded to a float.
    pub fn to_f64(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * SQRT_2
    }
}

impl From<u32> for Length {
    fn from(straight: u32) -> Self {
        Self::new(straight, 0)
    }
}

impl Add for Length {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.straight + other.straight, self.diagonal + other.diagonal)
    }
}

impl Ord for Length {
    /// Compares a − a′ with (b′ − b)√2 by squaring both, which keeps their order if each keeps
    /// its sign.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let signed_square = |number: i64| i128::from(number) * i128::from(number.abs());
        let straight = i64::from(self.straight) - i64::from(other.straight);
        let diagonal = i64::from(other.diagonal) - i64::from(self.diagonal);
        signed_square(straight).cmp(&(2 * signed_square(diagonal)))
    }
}

impl PartialOrd for Length {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_u32() {
            Some(whole) => whole.fmt(f),
            None if f.width().is_some() => f.pad(&format!("{:.6}", self.to_f64())),
            None => write!(f, "{:.6}", self.to_f64()),
        }
    }
}

/// An octile length as one whole number, so that a search adds and compares single words.
///
/// A straight move counts q and a diagonal p, where p/q is a convergent of √2. No fraction with a
/// smaller denominator lies between the two, so ranks are ordered exactly as lengths are as long as
/// there are fewer than q diagonals, which is more than a grid has cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const STRAIGHT: Self = Self(1_311_738_121);
    pub(super) const DIAGONAL: Self = Self(1_855_077_841);
    /// The rank of a cell that no path reaches.
    pub(super) const ENDLESS: Self = Self(u64::MAX);

    pub(super) fn to_u64(self) -> u64 {
        self.0
    }

    /// The moves of each kind. As p² = 2q² − 1, multiplying by −p undoes p modulo q.
    #[inline]
    pub(super) fn length(self) -> Option<Length> {
        let (q, p) = (Self::STRAIGHT.0, Self::DIAGONAL.0);
        let diagonal = self.0 % q * (2 * q - p) % q;
        let length = || Length::new(((self.0 - diagonal * p) / q) as u32, diagonal as u32);
        (self != Self::ENDLESS).then(length)
    }
}

impl Add for Rank {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Rank {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u32> for Rank {
    type Output = Self;

    #[inline]
    fn mul(self, moves: u32) -> Self {
        Self(self.0 * u64::from(moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_keep_the_order_and_the_parts_of_lengths() {
        let rank =
            |length: Length| Rank::STRAIGHT * length.straight + Rank::DIAGONAL * length.diagonal;
        let (mut straight, mut diagonal) = (1, 1);
        while diagonal < 1 << 29 {
            // The convergents of √2 are the closest calls.
            let (one, other) = (Length::new(straight + 3, 5), Length::new(3, diagonal + 5));
            assert_eq!(rank(one).cmp(&rank(other)), one.cmp(&other));
            assert_eq!((rank(one).length(), rank(other).length()), (Some(one), Some(other)));
            (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
        }
    }

    #[test]
    fn lengths_that_floats_confuse_are_ordered() {
        // Successive solutions of Pell's equation, a² − 2b² = ±1.
        let (above, below) = (Length::from(768_398_401), Length::new(0, 543_339_720));
        assert_eq!(above.to_f64(), below.to_f64());
        assert!(above > below);
        assert!(Length::from(1_855_077_841) < Length::new(0, 1_311_738_121));
        assert!(Length::from(u32::MAX) < Length::new(0, u32::MAX));
    }
}
