//! Searches in which entering a cell has a cost.
//!
//! The [`flood`] fills the usual field, and a general [`search`] does the rest. Both add in a fast
//! kind of [`sum`]. In the rare case that a distance outgrows it, the search starts again in a
//! wide one.

mod flood;
mod question;
mod search;
mod sum;

use super::Moves;
use super::costs::Costs;
use super::length::Rank;
use super::surd::Surd;
use crate::Limit;
use crate::limits::Meter;
use flood::flood;
pub(super) use question::{Cheapest, Found, Steps};
use sum::FAST_UNITS;

impl Cheapest<'_> {
    pub(super) fn run(self, meter: &mut Meter) -> Result<Found, Limit> {
        let span = u128::from(self.grid.rows() + self.grid.cols());
        let fits =
            |costs: &Costs| costs.narrow().is_some() && costs.least() * span < FAST_UNITS.into();
        let floods = self.grid.is_simple() && self.goals.is_empty();
        let unspent = meter.clone();
        if self.grid.costs().is_none_or(fits)
            && let Some(found) = match self.moves {
                Moves::Four if floods => flood::<4>(self, meter),
                Moves::Eight if floods => flood::<8>(self, meter),
                Moves::Four => self.search::<u32, 4>(meter),
                Moves::Eight => self.search::<u32, 8>(meter),
                Moves::Octile => self.search::<Rank, 8>(meter),
            }?
        {
            return Ok(found);
        }
        *meter = unspent;
        let found = match self.moves {
            Moves::Four => self.search::<u128, 4>(meter),
            Moves::Eight => self.search::<u128, 8>(meter),
            Moves::Octile => self.search::<Surd, 8>(meter),
        };
        Ok(found?.expect("costs are refused unless a wide sum holds any path"))
    }
}
