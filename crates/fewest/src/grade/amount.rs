//! What a path is judged by, and when a written number states it.

use std::fmt::Display;

use crate::graph::Distance;
use crate::maze::Length;

/// The relative error that a program which adds floats can leave in its answer.
const FLOAT_ERROR: f64 = 1e-12;
/// The fewest decimals to which a length with √2 in it may be rounded.
const MIN_DECIMALS: usize = 2;

/// An exact sum: the lower the better.
pub(crate) trait Amount: Copy + Ord + Display {
    fn value(self) -> f64;

    /// Whether it can only be written rounded.
    fn is_irrational(self) -> bool {
        false
    }

    /// Whether `number` is this amount, rounded only where it has to be.
    fn is_written(self, number: &str) -> bool {
        let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
        let exact = self.to_string();
        if !exact.contains('.') {
            return whole == exact && decimals.bytes().all(|digit| digit == b'0');
        }
        let is_rounded = self.is_irrational() && decimals.len() >= MIN_DECIMALS;
        let rounding =
            if is_rounded { 0.5 * 0.1_f64.powi(decimals.len().min(99) as i32) } else { 0.0 };
        let is_near =
            |written: f64| (self.value() - written).abs() <= rounding + FLOAT_ERROR * self.value();
        !decimals.is_empty() && number.parse().is_ok_and(is_near)
    }
}

impl Amount for usize {
    fn value(self) -> f64 {
        self as f64
    }
}

impl Amount for Length {
    fn value(self) -> f64 {
        self.to_f64()
    }

    fn is_irrational(self) -> bool {
        self.has_diagonals()
    }
}

impl Amount for Distance {
    fn value(self) -> f64 {
        self.to_f64()
    }
}
