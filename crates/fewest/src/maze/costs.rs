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
        if let Some(costs) = Self::of_small_wholes(values) {
            return Ok(costs);
        }
        let (mut costs, mut least) = (Self::ones(values.len()), None::<(f64, usize)>);
        for (index, &value) in values.iter().enumerate().filter(|&(_, &it)| it != f64::INFINITY) {
            costs.set(index, Cell::new((index / cols) as u32, (index % cols) as u32), value)?;
            least = least.filter(|&(least, _)| least <= value).or(Some((value, index)));
        }
        costs.least = least.map_or(0, |(_, index)| costs.at(index));
        Ok(costs)
    }

    /// The usual case, in passes that the compiler vectorises.
    fn of_small_wholes(values: &[f64]) -> Option<Self> {
        /// Adding this leaves a whole number in the lowest bits of a float.
        const SHIFT: f64 = (1u64 << (f64::MANTISSA_DIGITS - 1)) as f64;
        let (mut all_fit, mut least) = (true, u16::MAX);
        let narrow = |&value: &f64| {
            let (units, is_wall) = ((value + SHIFT).to_bits() as u16, value == f64::INFINITY);
            all_fit &= is_wall | (value == f64::from(units));
            least = least.min(if is_wall { u16::MAX } else { units });
            if is_wall { 1 } else { units }
        };
        let units: Vec<u16> = values.iter().map(narrow).collect();
        let most = units.iter().fold(0, |most, &units| units.max(most));
        let (least, most) = (least.min(most).into(), most.into());
        all_fit.then_some(Self { units: Units::Narrow(units), places: 0, least, most })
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

    /// Every cost, if each fits in 16 bits.
    pub(super) fn narrow(&self) -> Option<&[u16]> {
        if let Units::Narrow(units) = &self.units { Some(units) } else { None }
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
        let length = decimal(cost, cell)?;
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
            return Err(refusal(cost, cell, "needs too many digits beside the others", help));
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

/// Refuses a cost of `cell` that no grid can have, so that a reader can say where it stands.
pub(crate) fn check_cost(cost: f64, cell: Cell) -> Result<(), Error> {
    const RANGE: &str = "a cost is 0 or more, or inf for a wall";
    let (fault, help) = match cost {
        0.0..TOO_DEAR | f64::INFINITY => return Ok(()),
        ..0.0 => ("is negative", RANGE),
        TOO_DEAR.. => ("is too large", "a cost is below 2^53, or inf for a wall"),
        _ => ("is not a number", RANGE),
    };
    Err(refusal(cost, cell, fault, help))
}

/// The decimal that the finite `cost` of `cell` stands for.
fn decimal(cost: f64, cell: Cell) -> Result<Length, Error> {
    check_cost(cost, cell)?;
    let help = "a cost has at most 38 decimal places, so round it";
    Length::of_float(cost).ok_or_else(|| refusal(cost, cell, "is too small", help))
}

fn refusal(cost: f64, cell: Cell, fault: &str, help: &str) -> Error {
    // As a person would write it: `-3`, `0.25`, `1e300`.
    let text = format!("{cost:?}");
    let cost = text.strip_suffix(".0").unwrap_or(&text);
    Error::new(format!("the cost {cost} of cell {cell} {fault}")).with_help(help)
}
