//! What unique loops and BUGs share.
//!
//! A *deadly pattern* is a set of candidates that could be filled in two ways or in none. On a board
//! with one solution, some other candidate of its cells must be true. Those are its *guardians*.

use crate::sudoku::hint::bits::{count, is_single, lowest, tight_choices};
use crate::sudoku::hint::grid::{Candidate, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::Effect;
use crate::sudoku::units::{Digits, Places};

pub(super) struct Guardians<'a> {
    pub(super) grid: &'a Grid,
    /// The cells that have guardians.
    pub(super) cells: &'a [usize],
    /// The digits of the guardians, taken together.
    pub(super) digits: Digits,
}

/// Cells of a unit that make a naked subset with whichever cell takes its guardian.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    unit: usize,
    places: Places,
    guarded: Places,
    digits: Digits,
}

impl Guardians<'_> {
    /// Type 2: the guardians are all one digit, so no cell that sees them all has it.
    pub(super) fn of_one_digit(&self) -> Effect {
        match self.cells {
            [first, others @ ..] if is_single(self.digits) => Effect::eliminate(
                self.grid.seen_by_all(lowest(self.digits), *first, others.iter().copied()),
            ),
            _ => Effect::default(),
        }
    }

    /// The units that hold all the guardians, with their places there.
    pub(super) fn shared_units(&self) -> impl Iterator<Item = (usize, Places)> {
        let units = self.grid.units;
        units.homes(self.cells[0]).into_iter().rev().filter_map(move |unit| {
            let places = self.cells.iter().fold(0, |all, &cell| all | units.place_in(unit, cell));
            (count(places) == self.cells.len()).then_some((unit, places))
        })
    }

    /// Type 3: the guardians act as one cell in a naked subset of `size` that eliminates something.
    pub(super) fn naked_subset(&self, unit: usize, guarded: Places, size: usize) -> Option<Subset> {
        let grid = self.grid;
        let digits_at = |place| grid.digits_at(unit, place) | self.digits;
        let try_choice = |places, digits| {
            let subset = Subset { unit, places, guarded, digits };
            if subset.victims(grid).next().is_some() { Err(subset) } else { Ok(()) }
        };
        tight_choices(grid.blanks(unit) & !guarded, digits_at, (size - 1, size), try_choice).err()
    }

    /// `proof` with the terms that every type has.
    pub(super) fn describe(&self, proof: Proof) -> Proof {
        proof.cells("guarded", self.cells.iter().copied()).digits("guardians", self.digits)
    }
}

impl Subset {
    pub(super) fn victims(self, grid: &Grid) -> impl Iterator<Item = Candidate> {
        grid.in_unit(self.unit, !(self.places | self.guarded), self.digits)
    }

    pub(super) fn describe(self, grid: &Grid, mut proof: Proof) -> Proof {
        proof.pattern.extend(grid.in_unit(self.unit, self.places, !0));
        proof
            .units("unit", [self.unit])
            .cells("others", grid.cells(self.unit, self.places))
            .digits("subset", self.digits)
    }
}
