//! An edge's weight as the decimal that its author wrote, so that 0.1 + 0.2 ties with 0.3.

use super::Distance;
use crate::Error;
use crate::error::quote;

/// The largest weight. The longest path that a graph can hold then still has a finite length.
const HEAVIEST: f64 = 1e290;
/// Digits that every float carries faithfully.
const FAITHFUL: usize = f64::DIGITS as usize;
/// No float has more digits, even when it is printed in full.
const MOST_PRINTED: usize = 767;

/// `digits` × 10^`exponent`. The digits of a fraction do not end in 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weight {
    pub(super) digits: u64,
    pub(super) exponent: i16,
}

impl Weight {
    pub(crate) const fn whole(digits: u64) -> Self {
        Self { digits, exponent: 0 }
    }

    /// Reads a weight, with a decimal point or a decimal comma.
    ///
    /// A float that was printed with more digits than it has is its shortest decimal, so
    /// `0.10000000000000001` is 0.1. Any other number is taken as it is written, or refused.
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        if let Ok(whole) = text.parse() {
            return Ok(Self::whole(whole));
        }
        if let Some(short) = (text.len() <= FAITHFUL).then(|| Self::of_decimal(text)).flatten() {
            return Ok(short);
        }
        let value = number(text)
            .ok_or_else(|| Error::new(format!("the weight {} is not a number", quote(text))))?;
        let float = Self::checked(value).map_err(|fault| fault.about(text))?;
        let digits = || significant_digits(text);
        let is_spelt = |other: &str| digits().eq(significant_digits(other));
        let is_printout = || {
            let places = digits().count().min(MOST_PRINTED) - 1;
            text.contains(['.', ',', 'e', 'E']) && is_spelt(&format!("{value:.places$e}"))
        };
        if is_spelt(itoa::Buffer::new().format(float.digits)) || is_printout() {
            return Ok(float);
        }
        let exact = digits().map(char::from).collect::<String>().parse::<u64>().ok();
        // The float is so near that it shows where the decimal point goes.
        let exact = exact.filter(|_| value.is_normal()).map(|digits| Self {
            digits,
            exponent: (value.log10() - (digits as f64).log10()).round() as i16,
        });
        exact.ok_or_else(|| Fault::TooLong.about(text))
    }

    /// The shortest decimal that rounds to `value`.
    pub(crate) fn of_float(value: f64) -> Result<Self, Error> {
        Self::checked(value).map_err(|fault| fault.about(&format!("{value:?}")))
    }

    fn checked(value: f64) -> Result<Self, Fault> {
        match value {
            _ if !value.is_finite() => Err(Fault::NotFinite),
            ..0.0 => Err(Fault::Negative),
            HEAVIEST.. => Err(Fault::TooHeavy),
            _ => Ok(Self::shortest(value.abs())),
        }
    }

    /// The shortest decimal that rounds to `value`, which is finite and has no minus sign.
    fn shortest(value: f64) -> Self {
        if value == f64::from(value as u32) {
            return Self::whole(value as u64);
        }
        let text = format!("{value:e}");
        let read = text.split_once('e').and_then(|(mantissa, power)| {
            let Self { digits, exponent } = Self::of_decimal(mantissa)?;
            Some(Self { digits, exponent: exponent + power.parse::<i16>().ok()? })
        });
        read.expect("a finite float prints as digits and an exponent")
    }

    /// Reads `12` or `12.5`, with too few digits to overflow.
    fn of_decimal(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fraction = fraction.trim_end_matches('0');
        let digits = whole.bytes().chain(fraction.bytes()).try_fold(0, |value, byte| {
            byte.is_ascii_digit().then(|| value * 10 + u64::from(byte - b'0'))
        })?;
        (!whole.is_empty()).then_some(Self { digits, exponent: -(fraction.len() as i16) })
    }

    /// The exact sum, for a form in which repeated entries add up.
    pub(crate) fn plus(self, other: Self) -> Result<Self, Error> {
        let exponent = self.exponent.min(other.exponent);
        let in_units = |weight: Self| {
            10u64.checked_pow(weight.exponent.abs_diff(exponent).into())?.checked_mul(weight.digits)
        };
        let sum = in_units(self).zip(in_units(other)).and_then(|(one, two)| one.checked_add(two));
        let (one, two) = (self.value(), other.value());
        let digits = sum.ok_or_else(|| Fault::TooLong.about(&format!("{one} + {two}")))?;
        let mut sum = Self { digits, exponent };
        while sum.exponent < 0 && sum.digits.is_multiple_of(10) {
            sum = Self { digits: sum.digits / 10, exponent: sum.exponent + 1 };
        }
        Ok(sum)
    }

    /// The nearest float.
    pub(super) fn to_f64(self) -> f64 {
        self.value().to_f64()
    }

    pub(crate) fn value(self) -> Distance {
        Distance::new(self.digits.into(), self.exponent)
    }
}

/// The digits of a number before its exponent, without the zeros at either end.
fn significant_digits(text: &str) -> impl Iterator<Item = u8> {
    let mantissa = text.split(['e', 'E']).next().unwrap_or_default();
    mantissa.trim_matches(|c| !matches!(c, '1'..='9')).bytes().filter(u8::is_ascii_digit)
}

/// The value of `text` if it is any number, even one that cannot be a weight.
pub(crate) fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| {
        let respelt = text.contains([',', '−']).then(|| text.replace(',', ".").replace('−', "-"));
        respelt?.parse().ok()
    })
}

enum Fault {
    Negative,
    NotFinite,
    TooHeavy,
    TooLong,
}

impl Fault {
    fn about(self, text: &str) -> Error {
        let (fault, help) = match self {
            Self::Negative => ("is negative", "weights must be 0 or more"),
            Self::NotFinite => ("is not finite", "leave out an edge that cannot be followed"),
            Self::TooHeavy => ("is too large", "weights must be below 1e290"),
            Self::TooLong => ("cannot be held exactly", "round it to 19 digits and 300 places"),
        };
        Error::new(format!("the weight {} {fault}", quote(text))).with_help(help)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_tenth_is_the_same_weight() {
        for text in ["0.1", "0.10", ".1", "+0.1", "0,1", "1e-1", "1.000000000000000056e-01"] {
            assert_eq!(Weight::parse(text), Ok(Weight { digits: 1, exponent: -1 }), "{text}");
        }
    }

    #[test]
    fn whole_weights_are_exact_beyond_floats() {
        assert_eq!(Weight::parse("9007199254740993"), Ok(Weight::whole((1 << 53) + 1)));
        assert_eq!(Weight::parse("-0.0"), Ok(Weight::whole(0)));
    }

    #[test]
    fn digits_that_no_float_prints_are_kept() {
        for text in ["9007199254740993.5", "0.1234567890123456789", "100000000000000001000"] {
            assert_eq!(Weight::parse(text).unwrap().value().to_string(), text);
        }
        assert_eq!(Weight::parse("9007199254740993.0"), Ok(Weight::whole((1 << 53) + 1)));
        let [tenth, rest] = ["0.1", "2.9"].map(|text| Weight::parse(text).unwrap());
        assert_eq!(tenth.plus(rest), Ok(Weight::whole(3)));
    }

    #[test]
    fn a_refused_weight_is_told_why() {
        let refusals = [
            ("-1", "negative"),
            ("−2", "negative"),
            ("nan", "not finite"),
            ("inf", "not finite"),
            ("1e300", "too large"),
            ("18446744073709551616", "exactly"),
            ("0.333333333333333333333", "exactly"),
            ("1e-400", "exactly"),
            (".", "not a number"),
        ];
        for (text, why) in refusals {
            assert!(Weight::parse(text).unwrap_err().message().ends_with(why), "{text}");
        }
    }
}
