//! Weights and distances as whole numbers of the finest decimal place that any weight uses.
//!
//! With weights 0.1, 2 and 0.25 the unit is 0.01, and a search adds 10, 200 and 25. Sums are exact,
//! and use the narrowest integer that the longest possible path fits in. Only weights that span
//! more than 128 bits can hold, such as 1e-30 beside 1e30, are added as floats.

use std::ops::Add;

use super::adjacency::Adjacency;
use super::weight::Weight;
use super::{Direction, Distance};

/// A number that a search adds and compares. Its default is zero.
pub(super) trait Cost: Copy + Default + Ord + Add<Output = Self> {
    /// Greater than any real distance.
    const UNREACHED: Self;

    fn in_units_of(self, exponent: i16) -> Distance;
}

macro_rules! whole_costs {
    ($($whole:ty),*) => {$(
        impl Cost for $whole {
            const UNREACHED: Self = Self::MAX;

            #[inline]
            fn in_units_of(self, exponent: i16) -> Distance {
                Distance::new(self.into(), exponent)
            }
        }
    )*};
}
whole_costs!(u32, u64, u128);

/// The bits of a float that is not negative, which sort as the floats do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Float(u64);

impl Add for Float {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((f64::from_bits(self.0) + f64::from_bits(other.0)).to_bits())
    }
}

impl Cost for Float {
    const UNREACHED: Self = Self(f64::INFINITY.to_bits());

    fn in_units_of(self, _: i16) -> Distance {
        let Weight { digits, exponent } = Weight::shortest(f64::from_bits(self.0));
        Distance::new(digits.into(), exponent)
    }
}

/// The weight of every entry, or the distance of every node, in units of 10^`exponent`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Column {
    pub(super) values: Values,
    pub(super) exponent: i16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Values {
    /// Weights that are all 0 or 1, or numbers of paid moves.
    Moves(Vec<u32>),
    Short(Vec<u64>),
    Long(Vec<u128>),
    Rounded(Vec<Float>),
}

impl Column {
    /// The `weights` of the `edges` that built `adjacency`, put beside its entries.
    pub(super) fn of_weights(
        weights: &[Weight],
        adjacency: &Adjacency,
        edges: &[[u32; 2]],
        direction: Direction,
    ) -> Self {
        let exponent = weights.iter().map(|weight| weight.exponent).fold(0, i16::min);
        let in_units = |weight: &Weight| {
            let scale = 10u128.checked_pow(weight.exponent.abs_diff(exponent).into());
            scale.map_or(u128::MAX, |scale| scale.saturating_mul(weight.digits.into()))
        };
        let units = || weights.iter().map(in_units);
        let heaviest = units().max().unwrap_or(0);
        let longest = heaviest.saturating_mul(adjacency.node_count() as u128);
        let values = if heaviest <= 1 && exponent == 0 {
            Values::Moves(adjacency.arrange(edges, direction, units().map(|units| units as u32)))
        } else if longest < u64::UNREACHED.into() {
            Values::Short(adjacency.arrange(edges, direction, units().map(|units| units as u64)))
        } else if longest < u128::UNREACHED {
            Values::Long(adjacency.arrange(edges, direction, units()))
        } else {
            let floats = weights.iter().map(|weight| Float(weight.to_f64().to_bits()));
            Values::Rounded(adjacency.arrange(edges, direction, floats))
        };
        Self { values, exponent }
    }

    /// The value at `index`, unless it is out of range or unreached.
    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<Distance> {
        fn at<Unit: Cost>(values: &[Unit], index: usize, exponent: i16) -> Option<Distance> {
            let value = values.get(index).filter(|&&value| value != Unit::UNREACHED)?;
            Some(value.in_units_of(exponent))
        }
        match &self.values {
            Values::Moves(values) => at(values, index, self.exponent),
            Values::Short(values) => at(values, index, self.exponent),
            Values::Long(values) => at(values, index, self.exponent),
            Values::Rounded(values) => at(values, index, self.exponent),
        }
    }
}
