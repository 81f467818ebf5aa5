//! Numbers of the form a + b√2, compared without rounding.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::ops::Add;

use num_bigint::BigUint;

/// Floats that differ by more than this share of their size are in the order of the exact numbers.
const ROUNDING: f64 = 1e-14;

/// `straight + diagonal·√2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Surd {
    pub(super) straight: u128,
    pub(super) diagonal: u128,
}

impl Surd {
    /// More than any path.
    pub(super) const ENDLESS: Self = Self { straight: u128::MAX, diagonal: u128::MAX };

    #[inline]
    pub(super) fn to_f64(self) -> f64 {
        float(self.straight) + float(self.diagonal) * SQRT_2
    }

    /// The product, or the largest surd if that is too large.
    pub(super) fn times(self, factor: u128) -> Self {
        let [straight, diagonal] =
            [self.straight, self.diagonal].map(|part| part.saturating_mul(factor));
        Self { straight, diagonal }
    }
}

/// Processors convert 64 bits in one step, and 128 only by a call.
#[inline]
fn float(whole: u128) -> f64 {
    #[cold]
    #[inline(never)]
    fn wide(whole: u128) -> f64 {
        whole as f64
    }
    i64::try_from(whole).map_or_else(|_| wide(whole), |short| short as f64)
}

impl Add for Surd {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            straight: self.straight.saturating_add(other.straight),
            diagonal: self.diagonal.saturating_add(other.diagonal),
        }
    }
}

impl Ord for Surd {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let by_straight = self.straight.cmp(&other.straight);
        let by_diagonal = self.diagonal.cmp(&other.diagonal);
        if by_straight.is_eq() || by_diagonal.is_eq() || by_straight == by_diagonal {
            return by_straight.then(by_diagonal);
        }
        let gaps = [self.straight.abs_diff(other.straight), self.diagonal.abs_diff(other.diagonal)];
        if outweighs(gaps) { by_straight } else { by_diagonal }
    }
}

impl PartialOrd for Surd {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Whether `straight` is more than `diagonal`·√2. Their squares decide where floats cannot.
fn outweighs([straight, diagonal]: [u128; 2]) -> bool {
    let (left, right) = (float(straight), float(diagonal) * SQRT_2);
    if (left - right).abs() > left * ROUNDING {
        return left > right;
    }
    BigUint::from(straight).pow(2) > BigUint::from(diagonal).pow(2) * 2u8
}
