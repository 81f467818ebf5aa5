//! A recorded Sudoku check: each filled cell with the three sets that it was looked up in.

use crate::sudoku::{Board, Unit};

#[derive(Clone, Debug)]
pub(super) struct Check {
    pub(super) board: Board,
    pub(super) visits: Vec<Visit>,
    /// What stopped the check at the last of the visits.
    pub(super) clash: Option<Clash>,
}

/// A filled cell. Both arrays are in the order of [`Unit::ALL`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    /// Its row, its column and its box.
    pub(super) units: [usize; 3],
    pub(super) value: u8,
    /// The values seen in each before it: bit 0 stands for the value 1.
    pub(super) masks: [u64; 3],
}

impl Visit {
    pub(super) fn cell(self) -> (usize, usize) {
        (self.units[0], self.units[1])
    }

    pub(super) fn bit(self) -> u64 {
        bit(self.value)
    }
}

/// A value met for the second time in a unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash {
    pub(super) unit: Unit,
    pub(super) index: usize,
    pub(super) value: u8,
    /// The earlier cell, and the one at which the check stops.
    pub(super) cells: [(usize, usize); 2],
}

impl Check {
    pub(super) fn of(board: &Board) -> Self {
        let (mut visits, mut clash) = (Vec::<Visit>::new(), None);
        board.check_stepwise(|step| {
            let (units, value) = ([step.row, step.col, step.box_index], step.value);
            let masks = step.seen.map(|set| set.iter().copied().map(bit).sum());
            let visit = Visit { units, value, masks };
            clash = step.clash.and_then(|unit| {
                let index = units[unit as usize];
                let is_twin =
                    |old: &&Visit| (old.value, old.units[unit as usize]) == (value, index);
                let twin = visits.iter().find(is_twin)?;
                Some(Clash { unit, index, value, cells: [twin.cell(), visit.cell()] })
            });
            visits.push(visit);
        });
        Self { board: board.clone(), visits, clash }
    }

    pub(super) fn symbol(&self, value: u8) -> &str {
        self.board.symbols().name(value)
    }

    /// The symbols whose bits are in `mask`.
    pub(super) fn symbols(&self, mask: u64) -> Vec<&str> {
        let values = (1..=self.board.size() as u8).filter(|&value| mask & bit(value) != 0);
        values.map(|value| self.symbol(value)).collect()
    }

    /// `mask` in binary, with a digit for each symbol.
    pub(super) fn binary(&self, mask: u64) -> String {
        format!("{mask:0width$b}", width = self.board.size())
    }
}

fn bit(value: u8) -> u64 {
    1 << (value - 1)
}
