//! The length of a path, as an exact decimal.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::error::quote;

/// The largest power of ten that a float holds exactly.
const EXACT_POWER: u16 = 22;

/// A number of moves or a sum of weights. It prints as a plain decimal.
///
/// ```
/// use fewest::graph::{Builder, Direction, Query};
/// let mut roads = Builder::new(Direction::Directed);
/// roads.weighted_edge("a", "b", 0.1)?.weighted_edge("b", "c", 0.2)?;
/// let graph = roads.build()?;
/// let path = Query::named(&graph, ["a"], ["c"])?.solve(&fewest::Limits::new()).found().unwrap();
/// assert_eq!((path.distance().to_string(), path.distance().to_f64()), ("0.3".to_owned(), 0.3));
/// assert_eq!(path.distance().to_u64(), None);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Distance {
    /// The value is `digits` × 10^`exponent`, with the exponent as near 0 as it can be.
    digits: u128,
    exponent: i16,
}

impl Distance {
    #[inline]
    pub(super) fn new(mut digits: u128, mut exponent: i16) -> Self {
        while exponent < 0 && digits.is_multiple_of(10) {
            (digits, exponent) = (digits / 10, exponent + 1);
        }
        while exponent > 0 && digits <= u128::MAX / 10 {
            (digits, exponent) = (digits * 10, exponent - 1);
        }
        Self { digits, exponent }
    }

    /// The whole units of 10^`exponent` in it, or as many as can be counted.
    pub(super) fn in_units_of(self, exponent: i16) -> u128 {
        let scale = 10u128.checked_pow(self.exponent.abs_diff(exponent).into());
        if self.exponent >= exponent {
            self.digits.saturating_mul(scale.unwrap_or(u128::MAX))
        } else {
            scale.map_or(0, |scale| self.digits / scale)
        }
    }

    /// The exact sum, for weights of one graph, which are checked to have one.
    pub(crate) fn plus(self, other: Self) -> Self {
        let exponent =
            if self.digits == 0 { other.exponent } else { self.exponent.min(other.exponent) };
        Self::new(self.in_units_of(exponent).saturating_add(other.in_units_of(exponent)), exponent)
    }

    /// The distance, if it is a whole number that fits in 64 bits.
    pub fn to_u64(self) -> Option<u64> {
        u64::try_from(self.digits).ok().filter(|_| self.exponent == 0)
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        let Self { digits, exponent } = self;
        let places = exponent.unsigned_abs();
        if digits >> f64::MANTISSA_DIGITS == 0 && exponent <= 0 && places <= EXACT_POWER {
            // Both numbers are exact, so the one rounding is that of the division.
            return digits as u64 as f64 / 10u128.pow(places.into()) as f64;
        }
        format!("{digits}e{exponent}").parse().expect("digits and an exponent are a float")
    }
}

impl From<u64> for Distance {
    fn from(whole: u64) -> Self {
        Self { digits: whole.into(), exponent: 0 }
    }
}

/// Reads a decimal of 0 or more, such as `12` or `0.25`.
impl FromStr for Distance {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let shortest = || {
            let value = text.parse().ok().filter(|value: &f64| *value >= 0.0)?;
            let text = format!("{:e}", value.abs());
            let (mantissa, power) = text.split_once('e')?;
            let places = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len());
            let exponent = power.parse::<i16>().ok()? - places as i16;
            Some(Self::new(mantissa.replace('.', "").parse().ok()?, exponent))
        };
        text.parse().ok().map(|whole| Self::new(whole, 0)).or_else(shortest).ok_or_else(|| {
            Error::new(format!("{} is not a distance", quote(text)))
                .with_help("give a number of 0 or more, such as 12 or 0.25")
        })
    }
}

impl Ord for Distance {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.exponent < other.exponent {
            return other.cmp(self).reverse();
        }
        let scale = 10u128.checked_pow(self.exponent.abs_diff(other.exponent).into());
        match scale.and_then(|scale| self.digits.checked_mul(scale)) {
            Some(digits) => digits.cmp(&other.digits),
            None if self.digits == 0 => Ordering::Less,
            None => Ordering::Greater,
        }
    }
}

impl PartialOrd for Distance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.digits);
        let places = usize::from(self.exponent.unsigned_abs());
        match self.exponent.cmp(&0) {
            Ordering::Equal => f.pad_integral(true, "", digits),
            Ordering::Greater => f.pad_integral(true, "", &format!("{digits}{:0>places$}", "")),
            Ordering::Less => {
                let mut text = format!("{digits:0>width$}", width = places + 1);
                text.insert(text.len() - places, '.');
                f.pad_integral(true, "", &text)
            }
        }
    }
}

impl fmt::Debug for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_print_plainly_and_sort_by_value() {
        let ascending = [(0, -9), (5, -60), (50, -3), (1250, -2), (1300, -2), (2, 3), (1, 60)]
            .map(|(digits, exponent)| Distance::new(digits, exponent));
        let (tiny, huge) = (format!("0.{}5", "0".repeat(59)), format!("1{}", "0".repeat(60)));
        let printed = ["0", &tiny, "0.05", "12.5", "13", "2000", &huge];
        assert_eq!(ascending.map(|distance| distance.to_string()), printed);
        assert_eq!(ascending.map(Distance::to_f64), [0.0, 5e-60, 0.05, 12.5, 13.0, 2000.0, 1e60]);
        assert_eq!(printed.map(str::parse), ascending.map(Ok));
        assert!(["-1", "inf", "NaN", ""].iter().all(|text| text.parse::<Distance>().is_err()));
        for (one, other) in (0..7).flat_map(|one| (0..7).map(move |other| (one, other))) {
            assert_eq!(ascending[one].cmp(&ascending[other]), one.cmp(&other));
        }
    }
}
