//! What a path is judged by, and when a written number states it.

use std::fmt;

/// The relative error that adding floats can leave.
const FLOAT_ERROR: f64 = 1e-12;
/// The fewest decimals to which an irrational length may be rounded.
const MIN_DECIMALS: usize = 2;

/// What a path is judged by: the lower the better.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Score {
    Whole(u128),
    /// A sum of decimal weights.
    Decimal(f64),
    /// A length with √2 in it, which can only be written rounded.
    Irrational(f64),
}

impl Score {
    pub(crate) fn value(self) -> f64 {
        match self {
            Self::Whole(score) => score as f64,
            Self::Decimal(score) | Self::Irrational(score) => score,
        }
    }

    pub(super) fn equals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one == other,
            _ => (self.value() - other.value()).abs() <= FLOAT_ERROR * self.value(),
        }
    }

    /// Whether `number` is this score, rounded only where it has to be.
    pub(super) fn is_written(self, number: &str) -> bool {
        let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        match (self, number.parse(), number.parse::<f64>()) {
            (_, Ok(whole), _) => self.equals(Self::Whole(whole)),
            (Self::Irrational(score), _, Ok(rounded)) if decimals >= MIN_DECIMALS => {
                (score - rounded).abs()
                    <= 0.5 * 0.1_f64.powi(decimals.min(99) as i32) + FLOAT_ERROR * score
            }
            (_, _, value) => value.is_ok_and(|value| self.equals(Self::Decimal(value))),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(score) => score.fmt(f),
            Self::Decimal(score) => format!("{score:.13e}").parse::<f64>().unwrap_or(*score).fmt(f),
            Self::Irrational(score) => write!(f, "{score:.6}"),
        }
    }
}
