//! Exact lengths: a + b√2, where a and b are decimals.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use super::surd::Surd;
use crate::Error;
use crate::error::quote;

/// The most decimal places that 128 bits can count in.
const MOST_PLACES: u8 = 38;
/// The largest power of ten that a float holds exactly.
const EXACT_POWER: u8 = 22;
/// Up to this many digits, only one decimal rounds to a given float.
const FAITHFUL: f64 = 1e15;

/// The length of a path: what its straight moves cost, and √2 times what its diagonals cost.
///
/// Only [`Moves::Octile`](super::Moves::Octile) has the second kind, and a move costs 1 unless the
/// grid has costs. Lengths are added and compared exactly, without rounding. One with diagonals
/// prints to six decimals, and any other in full.
///
/// ```
/// use fewest::maze::Length;
/// assert!(Length::new(0, 5) > Length::from(7));
/// assert_eq!(Length::new(2, 1).to_string(), "3.414214");
/// assert_eq!(Length::from(7).to_string(), "7");
/// assert_eq!(Length::try_from(0.1)? + Length::try_from(0.2)?, Length::try_from(0.3)?);
///
/// let length = Length::from(2) + Length::new(0, 1);
/// assert_eq!((length.straight(), length.diagonal()), (2, 1));
/// assert_eq!((length.to_u32(), length.to_u64(), length.to_f64()), (None, None, 2.0 + 2_f64.sqrt()));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Length {
    /// The length in units of its last decimal place. It has as few places as it can.
    units: Surd,
    places: u8,
}

impl Length {
    /// The length `straight + diagonal·√2`.
    pub const fn new(straight: u32, diagonal: u32) -> Self {
        Self { units: Surd { straight: straight as u128, diagonal: diagonal as u128 }, places: 0 }
    }

    /// So many `units` of this decimal place.
    #[inline]
    pub(super) fn of(mut units: Surd, mut places: u8) -> Self {
        while places > 0 && units.straight.is_multiple_of(10) && units.diagonal.is_multiple_of(10) {
            units = Surd { straight: units.straight / 10, diagonal: units.diagonal / 10 };
            places -= 1;
        }
        Self { units, places }
    }

    /// The shortest decimal that rounds to `value`, if that is not negative and fits.
    pub(super) fn of_float(value: f64) -> Option<Self> {
        let decimal = |straight, places| Self::of(Surd { straight, diagonal: 0 }, places);
        // Most costs have few places, and trying each is far quicker than printing.
        let mut scale = 1.0;
        for places in 0..4 {
            let units = (value * scale + 0.5) as u64;
            if units as f64 / scale == value && (units as f64) < FAITHFUL {
                return Some(decimal(units.into(), places));
            }
            scale *= 10.0;
        }
        let text = value.to_string();
        let places = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let places = u8::try_from(places).ok().filter(|&places| places <= MOST_PLACES)?;
        Some(decimal(text.replace('.', "").parse().ok()?, places))
    }

    pub(crate) fn has_diagonals(self) -> bool {
        self.units.diagonal > 0
    }

    pub(super) fn places(self) -> u8 {
        self.places
    }

    /// The length in units of a decimal place that is at least as fine as its own.
    #[inline]
    pub(super) fn in_places(self, places: u8) -> Surd {
        match places - self.places {
            0 => self.units,
            more => self.units.times(10u128.pow(more.into())),
        }
    }

    /// The moves that cost 1. On a grid with costs, what the straight moves cost, rounded down.
    pub const fn straight(self) -> u32 {
        self.rounded_down(self.units.straight)
    }

    /// The moves that cost √2. On a grid with costs, their cost over √2, rounded down.
    pub const fn diagonal(self) -> u32 {
        self.rounded_down(self.units.diagonal)
    }

    const fn rounded_down(self, units: u128) -> u32 {
        let whole = units / 10u128.pow(self.places as u32);
        if whole > u32::MAX as u128 { u32::MAX } else { whole as u32 }
    }

    /// The length, if it is a whole number that fits in 32 bits.
    #[inline]
    pub fn to_u32(self) -> Option<u32> {
        self.to_u64()?.try_into().ok()
    }

    /// The length, if it is a whole number that fits in 64 bits.
    #[inline]
    pub fn to_u64(self) -> Option<u64> {
        let is_whole = self.units.diagonal == 0 && self.places == 0;
        self.units.straight.try_into().ok().filter(|_| is_whole)
    }

    /// The length, rounded to a float.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let Surd { straight, diagonal } = self.units;
        // A quotient is rounded only once if a float holds both of its numbers.
        let is_short = straight >> f64::MANTISSA_DIGITS == 0 && self.places <= EXACT_POWER;
        match self.places {
            0 => self.units.to_f64(),
            places if is_short || diagonal > 0 => self.units.to_f64() / 10f64.powi(places.into()),
            places => format!("{straight}e-{places}").parse().expect("digits and an exponent"),
        }
    }
}

impl From<u32> for Length {
    #[inline]
    fn from(straight: u32) -> Self {
        Self::new(straight, 0)
    }
}

/// The shortest decimal that rounds to the float, so 0.1 is a tenth.
impl TryFrom<f64> for Length {
    type Error = Error;

    fn try_from(value: f64) -> Result<Self, Error> {
        Self::of_float(value).ok_or_else(|| {
            Error::new(format!("{value:?} is not a length"))
                .with_help("a length is 0 or more, with at most 38 digits")
        })
    }
}

/// Reads a decimal of 0 or more, such as `12` or `0.25`.
impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().ok().and_then(Self::of_float).ok_or_else(|| {
            Error::new(format!("{} is not a length", quote(text)))
                .with_help("give a number of 0 or more, such as 12 or 0.25")
        })
    }
}

impl Add for Length {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let places = self.places.max(other.places);
        Self::of(self.in_places(places) + other.in_places(places), places)
    }
}

impl Ord for Length {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let places = self.places.max(other.places);
        self.in_places(places).cmp(&other.in_places(places))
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
        let (Surd { straight, diagonal }, places) = (self.units, usize::from(self.places));
        let text = match (diagonal, places) {
            (0, 0) => return straight.fmt(f),
            (0, _) => {
                let one = 10u128.pow(self.places.into());
                format!("{}.{:0places$}", straight / one, straight % one)
            }
            _ => format!("{:.6}", self.to_f64()),
        };
        if f.width().is_some() { f.pad(&text) } else { f.write_str(&text) }
    }
}

/// An octile length as one whole number, so that a search adds and compares single words.
///
/// A straight move counts q and a diagonal p, where p/q is a convergent of √2. No fraction with a
/// smaller denominator lies between the two, so ranks are ordered exactly as lengths are as long as
/// there are fewer than q diagonals, which is more than a grid has cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

    #[inline]
    pub(super) fn surd(self) -> Option<Surd> {
        self.length().map(|length| length.units)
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
        let rank = |length: Length| {
            Rank::STRAIGHT * length.straight() + Rank::DIAGONAL * length.diagonal()
        };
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
    fn a_float_comes_back_as_it_went_in() {
        let mut rng = fastrand::Rng::with_seed(1);
        for value in (0..2000).map(|turn| rng.f64() * 10f64.powi(turn % 12 - 6)) {
            let length = Length::try_from(value).unwrap();
            assert_eq!((length.to_f64(), length.to_string()), (value, value.to_string()));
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
