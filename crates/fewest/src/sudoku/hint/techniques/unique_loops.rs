//! Unique rectangles and loops: cells that all have the same two candidates, and come in twos in each
//! of their units. If they took only those digits, the two could be swapped for a second solution.

use super::guardians::Guardians;
use crate::sudoku::hint::bits::{count, has_several, ones, tight_choices};
use crate::sudoku::hint::grid::Grid;
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Rank, Scan};
use crate::sudoku::units::{Digits, Places};

/// The largest subset of type 3.
const LARGEST_SUBSET: usize = 4;

/// A loop as it grows. Its cells take the two digits by turns, which gives each a side.
struct Loop<'a> {
    grid: &'a Grid,
    pair: Digits,
    cells: Vec<usize>,
    /// For each unit, the sides that have a cell in it, as bits 0 and 1.
    sides: Vec<u8>,
    /// The cells that have further candidates, and those candidates.
    guarded: Vec<usize>,
    guardians: Digits,
}

pub(in super::super) fn find(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    let (cells, guarded, sides) = (Vec::new(), Vec::new(), vec![0; grid.units.count()]);
    let mut ring = Loop { grid, pair: 0, cells, sides, guarded, guardians: 0 };
    for start in grid.bivalue_cells() {
        ring.pair = grid.digits(start);
        ring.try_cell(start, 1, scan)?;
    }
    Ok(())
}

impl Loop<'_> {
    /// Adds `cell` on `side` if it fits, finds the loops that go on from there, and takes it away.
    fn try_cell(&mut self, cell: usize, side: u8, scan: &mut Scan<'_>) -> Flow {
        let (homes, extra) = (self.grid.units.homes(cell), self.grid.digits(cell) & !self.pair);
        let (guarded, guardians) = (self.guarded.len(), self.guardians);
        let is_hopeless = guarded + usize::from(extra != 0) > 2 && has_several(guardians | extra);
        // Each loop is found once, from the first of its cells that have only the pair.
        let was_found = extra == 0 && self.cells.first().is_some_and(|&start| cell < start);
        if is_hopeless || was_found || homes.iter().any(|&unit| self.sides[unit] & side != 0) {
            return Ok(());
        }
        homes.iter().for_each(|&unit| self.sides[unit] ^= side);
        self.cells.push(cell);
        self.guarded.extend((extra != 0).then_some(cell));
        self.guardians |= extra;
        self.grow(scan)?;
        self.guardians = guardians;
        self.guarded.truncate(guarded);
        self.cells.pop();
        homes.iter().for_each(|&unit| self.sides[unit] ^= side);
        Ok(())
    }

    /// Finds a partner for a cell that is alone in some unit.
    fn grow(&mut self, scan: &mut Scan<'_>) -> Flow {
        const BOTH: u8 = 0b11;
        scan.meter.spend(1)?;
        let grid = self.grid;
        let mut homes =
            self.cells.iter().flat_map(|&cell| grid.units.homes(cell).into_iter().rev());
        let Some(unit) = homes.find(|&unit| self.sides[unit] != BOTH) else {
            self.conclude(scan);
            return Ok(());
        };
        let places = ones(self.pair).fold(!0, |both, digit| both & grid.places(digit, unit));
        let side = self.sides[unit] ^ BOTH;
        grid.cells(unit, places).try_for_each(|cell| self.try_cell(cell, side, scan))
    }

    fn guardians(&self) -> Guardians<'_> {
        Guardians { grid: self.grid, cells: &self.guarded, digits: self.guardians }
    }

    fn conclude(&self, scan: &mut Scan<'_>) {
        let (grid, guardians) = (self.grid, self.guardians());
        if let [cell] = self.guarded[..] {
            let effect = Effect::eliminate(grid.in_cell(cell, self.pair));
            return self.offer(scan, (1, 0), effect, "loop-1", |proof| proof);
        }
        self.offer(scan, (2, 0), guardians.of_one_digit(), "loop-2", |proof| proof);
        if self.guarded.len() != 2 {
            return;
        }
        for (unit, guarded) in guardians.shared_units() {
            if has_several(self.guardians) {
                self.offer_subsets(scan, unit, guarded);
            }
            // Type 4: one digit of the pair must be in these two cells, so the other must not.
            for digit in ones(self.pair).filter(|&digit| grid.places(digit, unit) == guarded) {
                let other = self.pair & !(1 << digit);
                let effect = Effect::eliminate(grid.in_unit(unit, guarded, other));
                self.offer(scan, (4, 0), effect, "loop-4", |proof| {
                    proof.units("unit", [unit]).digit("digit", digit).digits("other", other)
                });
            }
        }
    }

    /// Type 3: the two guarded cells act as one in a subset of their unit.
    fn offer_subsets(&self, scan: &mut Scan<'_>, unit: usize, guarded: Places) {
        let (grid, blanks) = (self.grid, count(self.grid.blanks(unit)));
        for size in (2..=LARGEST_SUBSET).filter(|size| 2 * size <= blanks) {
            if let Some(subset) = self.guardians().naked_subset(unit, guarded, size) {
                let effect = Effect::eliminate(subset.victims(grid));
                self.offer(scan, (3, size - 1), effect, "loop-3", |proof| {
                    subset.describe(grid, proof)
                });
            }
            if let Some((places, digits)) =
                self.hidden_subset(unit, guarded, size).filter(|_| 2 * size < blanks)
            {
                let effect = Effect::eliminate(grid.in_unit(unit, places, !digits));
                self.offer(scan, (3, size - 2), effect, "loop-3-hidden", |mut proof| {
                    proof.pattern.extend(grid.in_unit(unit, places, digits));
                    let proof = proof.cells("others", grid.cells(unit, places));
                    proof.units("unit", [unit]).digits("subset", digits)
                });
            }
        }
    }

    /// `size` digits, the pair among them, that have only `size - 1` places beside the guarded cells.
    /// Those cells can take one of the digits at most, so the other places must take the rest.
    fn hidden_subset(&self, unit: usize, guarded: Places, size: usize) -> Option<(Places, Digits)> {
        let grid = self.grid;
        let of_pair = ones(self.pair).fold(0, |all, digit| all | grid.places(digit, unit));
        let try_choice = |more: Digits, places: Places| {
            let (places, digits) = (places & !guarded, more | self.pair);
            let gains =
                count(places) == size - 1 && grid.in_unit(unit, places, !digits).count() > 0;
            if gains { Err((places, digits)) } else { Ok(()) }
        };
        if size == 2 {
            return try_choice(0, of_pair).err();
        }
        let is_free = |&digit: &usize| grid.places(digit, unit) != 0;
        let free = ones(grid.units.all_digits & !(self.pair | self.guardians)).filter(is_free);
        let among = free.fold(0, |all, digit| all | 1 << digit);
        let places_of = |digit| grid.places(digit, unit) | of_pair;
        tight_choices(among, places_of, (size - 2, size + 1), try_choice).err()
    }

    fn offer(
        &self,
        scan: &mut Scan<'_>,
        (kind, tenths): (usize, usize),
        effect: Effect,
        wording: &'static str,
        describe: impl FnOnce(Proof) -> Proof,
    ) {
        let (technique, for_length) = match self.cells.len() {
            4 => ("unique rectangle", 0),
            6 => (scan.technique, 1),
            8 => (scan.technique, 2),
            _ => (scan.technique, 5),
        };
        let rank = Rank { rating: scan.rating.plus(for_length + tenths), order: kind };
        scan.offer(technique, rank, effect, || {
            let mut cells = self.cells.clone();
            cells.sort_unstable();
            let pattern = cells.iter().flat_map(|&cell| self.grid.in_cell(cell, self.pair));
            let proof =
                Proof::new(wording, pattern).digits("pair", self.pair).cells("cells", cells);
            describe(self.guardians().describe(proof))
        });
    }
}
