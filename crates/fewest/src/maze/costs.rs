//! The cost of entering each cell, as whole numbers of the finest decimal place that any cost uses.
//!
//! With costs 1, 2.5 and 0.25 the unit is 0.01, and a search adds 100, 250 and 25, so sums are exact.

use super::{Cell, Length};
use crate::Error;

/// A float holds every whole number below this, so none has been rounded on its way here.
const TOO_DEAR: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// The most units in a path and an estimate of the rest, with room to spare in 128 bits.
const MOST_UNITS: u128 = u128::MAX / 4;

/// A cost for each cell in reading order. A wall keeps the one that it will have when it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Costs {
    units: Units,
    /// The decimal places of a unit.
    places: u8,
    /// No open cell costs less than `least`, and no cell more than `most`.
    least: u128,
    most: u128,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Units {
    Narrow(Vec<u16>),
    Wide(Vec<u128>),
}

impl Costs {
    /// A cost of 1 for each of `cells` cells.
    pub(super) fn ones(cells: usize) -> Self {
        Self { units: Units::Narrow(vec![1; cells]), places: 0, least: 1, most: 1 }
    }

    /// The costs of the rows of `cols` cells in `values`. An infinite one, a wall's, is left at 1.
    pub(super) fn new(cols: usize, values: &[f64]) -> Result<Self, Error> {
        let narrow = |value: f64| if value == f64::INFINITY { 1 } else { value as u16 };
        let units: Vec<u16> = values.iter().map(|&value| narrow(value)).collect();
        let mut costs = Self::ones(0);
        let is_kept =
            |(&value, &units): (&f64, &u16)| value == f64::from(units) || value == f64::INFINITY;
        let all_kept = values.iter().zip(&units).all(is_kept);
        costs.most = units.iter().copied().max().unwrap_or(1).into();
        costs.units = Units::Narrow(if all_kept { units } else { vec![1; values.len()] });
        let open = || (0..).zip(values).filter(|&(_, &value)| value != f64::INFINITY);
        if !all_kept {
            costs.most = 1;
            for (index, &value) in open() {
                costs.set(index, Cell::new((index / cols) as u32, (index % cols) as u32), value)?;
            }
        }
        costs.least = open().map(|(index, _)| costs.at(index)).min().unwrap_or(0);
        Ok(costs)
    }

    /// The units that it costs to enter the cell at `index`.
    #[inline(always)]
    pub(super) fn at(&self, index: usize) -> u128 {
        match &self.units {
            Units::Narrow(units) => units[index].into(),
            Units::Wide(units) => units[index],
        }
    }

    pub(super) fn places(&self) -> u8 {
        self.places
    }

    pub(super) fn least(&self) -> u128 {
        self.least
    }

    /// Whether every cost fits in 16 bits.
    pub(super) fn are_narrow(&self) -> bool {
        matches!(self.units, Units::Narrow(_))
    }

    /// Takes note that the cell at `index` is open.
    pub(super) fn open(&mut self, index: usize) {
        self.least = self.least.min(self.at(index));
    }

    /// Gives a finite cost to `cell`, which is at `index`. A refusal changes nothing.
    ///
    /// It takes constant time, but for a cost with more decimal places than any before it, and the
    /// first that passes 16 bits.
    pub(super) fn set(&mut self, index: usize, cell: Cell, cost: f64) -> Result<(), Error> {
        let refusal = |fault: &str, help: &str| {
            Error::new(format!("the cost {} of cell {cell} {fault}", spelt(cost))).with_help(help)
        };
        let length = decimal(cost).map_err(|(fault, help)| refusal(fault, help))?;
        let places = self.places.max(length.places());
        let finer = 10u128.saturating_pow((places - self.places).into());
        let units = length.in_places(places).straight;
        let most = self.most.saturating_mul(finer).max(units);
        let cells = match &self.units {
            Units::Narrow(units) => units.len(),
            Units::Wide(units) => units.len(),
        };
        if most.saturating_mul(cells as u128) > MOST_UNITS {
            let help = "an exact sum has at most 37, so round the costs to fewer decimal places";
            return Err(refusal("needs too many digits beside the others", help));
        }
        if let Units::Narrow(narrow) = &self.units
            && most > u16::MAX.into()
        {
            self.units = Units::Wide(narrow.iter().map(|&units| units.into()).collect());
        }
        match &mut self.units {
            Units::Narrow(all) => rescale_and_set(all, finer as u16, index, units as u16),
            Units::Wide(all) => rescale_and_set(all, finer, index, units),
        }
        (self.places, self.least, self.most) = (places, (self.least * finer).min(units), most);
        Ok(())
    }
}

fn rescale_and_set<Unit>(all: &mut [Unit], finer: Unit, index: usize, units: Unit)
where
    Unit: Copy + PartialEq + From<u8> + std::ops::MulAssign,
{
    if finer != 1.into() {
        all.iter_mut().for_each(|units| *units *= finer);
    }
    all[index] = units;
}

/// The decimal that `cost` stands for, or what is wrong with it and what to do.
fn decimal(cost: f64) -> Result<Length, (&'static str, &'static str)> {
    const RANGE: &str = "a cost is 0 or more, or inf for a wall";
    match cost {
        ..0.0 => Err(("is negative", RANGE)),
        TOO_DEAR.. => Err(("is too large", "a cost is below 2^53, or inf for a wall")),
        _ if cost.is_nan() => Err(("is not a number", RANGE)),
        _ => Length::of_float(cost).ok_or(("is too small", "a cost has at most 38 decimal places")),
    }
}

/// `cost` as a person would write it: `-3`, `0.25`, `1e300`.
fn spelt(cost: f64) -> String {
    let text = format!("{cost:?}");
    text.strip_suffix(".0").unwrap_or(&text).to_owned()
}
