//! Weights and distances as whole numbers of the finest decimal place that any weight uses.
//!
//! With weights 0.1, 2 and 0.25 the unit is 0.01, and a search adds 10, 200 and 25. Sums are exact,
//! and use the narrowest integer that the longest possible path fits in. Weights that span more
//! than 128 bits can hold, such as 1e-30 beside 1e30, are refused.

use std::ops::{Add, Sub};

use super::adjacency::Adjacency;
use super::weight::Weight;
use super::{Direction, Distance};
use crate::Error;
use crate::search::radix::Key;

/// A number that a search adds and compares. Its default is zero.
pub(super) trait Cost:
    Key + Add<Output = Self> + Sub<Output = Self> + Into<u128> + Send + Sync + 'static
{
    /// Greater than any real distance.
    const UNREACHED: Self;

    /// The sum, or [`UNREACHED`](Self::UNREACHED) where it is longer than any shortest path.
    fn plus(self, other: Self) -> Self;

    fn values(units: Vec<Self>) -> Values;
}

macro_rules! whole_costs {
    ($($whole:ty: $kind:ident),*) => {$(
        impl Cost for $whole {
            const UNREACHED: Self = Self::MAX;

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            fn values(units: Vec<Self>) -> Values {
                Values::$kind(units)
            }
        }
    )*};
}
whole_costs!(u32: Narrow, u64: Short, u128: Long);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Values {
    Narrow(Vec<u32>),
    Short(Vec<u64>),
    Long(Vec<u128>),
}

/// Evaluates `$body` with `$units` bound to the list in `$values`, whichever its width.
macro_rules! with_units {
    ($values:expr, $units:ident => $body:expr) => {
        match $values {
            $crate::graph::cost::Values::Narrow($units) => $body,
            $crate::graph::cost::Values::Short($units) => $body,
            $crate::graph::cost::Values::Long($units) => $body,
        }
    };
}
pub(super) use with_units;

/// What the units of a graph stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// Moves, or paid moves where each weight is 0 or 1.
    Moves,
    /// Ten to this power, which is never above 0.
    Power(i16),
}

impl Scale {
    /// The distance of so many `units`, unless they mean that there is none.
    #[inline]
    pub(super) fn distance<Unit: Cost>(self, units: Unit) -> Option<Distance> {
        (units != Unit::UNREACHED).then(|| Distance::new(units.into(), self.exponent()))
    }

    #[inline]
    pub(super) fn exponent(self) -> i16 {
        match self {
            Self::Moves => 0,
            Self::Power(exponent) => exponent,
        }
    }
}

/// The weight of every entry, or the distance of every node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Column {
    pub(super) values: Values,
    pub(super) scale: Scale,
}

impl Column {
    /// The `weights` of the `edges` that built `adjacency`, put beside its entries.
    pub(super) fn of_weights(
        weights: &[Weight],
        adjacency: &Adjacency,
        edges: &[[u32; 2]],
        direction: Direction,
    ) -> Result<Self, Error> {
        let exponent = weights.iter().map(|weight| weight.exponent).fold(0, i16::min);
        let in_units = |weight: &Weight| {
            let scale = 10u128.checked_pow(weight.exponent.abs_diff(exponent).into());
            scale.unwrap_or(u128::MAX).saturating_mul(weight.digits.into())
        };
        let units = || weights.iter().map(in_units);
        let heaviest = units().max().unwrap_or(0);
        let longest = heaviest.saturating_mul(adjacency.node_count() as u128);
        let values = if longest < u32::UNREACHED.into() {
            Values::Narrow(adjacency.arrange(edges, direction, units().map(|units| units as u32)))
        } else if longest < u64::UNREACHED.into() {
            Values::Short(adjacency.arrange(edges, direction, units().map(|units| units as u64)))
        } else if longest < u128::UNREACHED {
            Values::Long(adjacency.arrange(edges, direction, units()))
        } else {
            return Err(too_many_digits(weights, exponent));
        };
        let counts_moves = heaviest <= 1 && exponent == 0;
        Ok(Self { values, scale: if counts_moves { Scale::Moves } else { Scale::Power(exponent) } })
    }

    /// The value at `index`, unless it is out of range or unreached.
    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<Distance> {
        with_units!(&self.values, units => self.scale.distance(*units.get(index)?))
    }

    /// The values, -1 where unreached, if they count moves.
    pub(super) fn moves(&self) -> Option<&[i32]> {
        match (&self.values, self.scale) {
            (Values::Narrow(moves), Scale::Moves) => Some(bytemuck::cast_slice(moves)),
            _ => None,
        }
    }
}

fn too_many_digits(weights: &[Weight], exponent: i16) -> Error {
    let heaviest = weights.iter().map(|weight| weight.to_f64()).fold(0.0, f64::max);
    let message = format!("sums of weights up to {heaviest:e}, exact to 1e{exponent}");
    Error::new(format!("{message}, need too many digits"))
        .with_help("a sum has at most 38, so round the finest weights or scale down the heaviest")
}
