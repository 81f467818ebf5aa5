//! A cost as Python adds it: exactly while it is an `int`, and as a `float` from the first of those.

use std::cmp::Ordering;

use fewest::Error;
use fewest::search::Cost;
use pyo3::prelude::*;

use crate::failure::Failure;
use crate::results::Number;

#[derive(Clone, Copy, Debug, FromPyObject)]
pub(crate) enum Sum {
    Whole(u64),
    Real(f64),
}

impl Sum {
    /// `value`, which must be a number of 0 or more. `what` says what it is the cost of.
    pub(crate) fn of(value: &Bound<'_, PyAny>, what: impl FnOnce() -> String) -> PyResult<Self> {
        let is_cost = |sum: &Self| (0.0..f64::INFINITY).contains(&sum.to_f64());
        value.extract().ok().filter(is_cost).ok_or_else(|| {
            let error = Error::new(format!("{} is {value:?}", what()));
            Failure::from(error.with_help("it must be a finite number of 0 or more")).into()
        })
    }

    fn to_f64(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Real(real) => real,
        }
    }
}

impl Default for Sum {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Cost for Sum {
    const ZERO: Self = Self::Whole(0);

    fn checked_add(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one.checked_add(other).map(Self::Whole),
            _ => Cost::checked_add(self.to_f64(), other.to_f64()).map(Self::Real),
        }
    }
}

impl PartialOrd for Sum {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one.partial_cmp(other),
            _ => self.to_f64().partial_cmp(&other.to_f64()),
        }
    }
}

impl PartialEq for Sum {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl From<Sum> for Number {
    fn from(sum: Sum) -> Self {
        match sum {
            Sum::Whole(whole) => Self::Whole(whole),
            Sum::Real(real) => Self::Real(real),
        }
    }
}
