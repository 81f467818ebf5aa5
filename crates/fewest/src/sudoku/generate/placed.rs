//! The digits that a board's units hold, kept up while clues come and go.

use crate::sudoku::units::{Digits, Units};

/// The digits that each unit of a board holds.
#[derive(Clone, Debug, Default)]
pub(super) struct Placed(Vec<Digits>);

impl Placed {
    /// Every unit holds `digits`.
    pub(super) fn everywhere(units: &Units, digits: Digits) -> Self {
        Self(vec![digits; units.count()])
    }

    /// Notes that `digit` has come into `cell`, or has left it.
    #[inline]
    pub(super) fn toggle(&mut self, units: &Units, cell: usize, digit: Digits) {
        units.homes(cell).into_iter().for_each(|unit| self.0[unit] ^= digit);
    }

    /// The digits in the row, the column and the box of `cell`.
    #[inline]
    pub(super) fn seen_from(&self, units: &Units, cell: usize) -> Digits {
        let [row, col, square] = units.homes(cell);
        self.0[row] | self.0[col] | self.0[square]
    }
}
