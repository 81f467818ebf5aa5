//! Wings of `N` cells, from the XY-wing to the TUVWXYZ-wing.
//!
//! The *body* is `N - 1` cells of one unit with `N` digits between them, so it can spare only one.
//! The *tip* is a cell with two of those digits, x and z, that sees every x of the body. If the tip
//! is not z it is x, and then the body needs its z. So a cell that sees every z of the wing has none.

use crate::sudoku::hint::bits::{count, has_at_most, lowest, ones, tight_choices};
use crate::sudoku::hint::grid::{Candidate, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::rating::Rating;
use crate::sudoku::hint::scan::{Effect, Flow, Rank, Scan, Stop};
use crate::sudoku::units::{Digits, Places};

/// A cell with two candidates, as one unit sees it.
#[derive(Clone, Copy)]
struct Tip {
    cell: usize,
    x: usize,
    z: usize,
    /// The places that a body must avoid: those of an x that the tip does not see.
    barred: Places,
    /// The places of x that it does see.
    linked: Places,
}

#[derive(Clone, Copy)]
struct Wing {
    unit: usize,
    body: Places,
    digits: Digits,
    tip: Tip,
}

pub(in super::super) fn find<const N: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    let units = grid.units;
    let mut is_changed = vec![false; units.count()];
    scan.units(units).for_each(|unit| is_changed[unit] = true);
    // A body that has not changed makes a new wing only with a tip that has.
    let bivalue: Vec<usize> = grid.bivalue_cells().collect();
    let is_fresh = |&cell: &usize| units.homes(cell).into_iter().all(|unit| is_changed[unit]);
    let fresh: Vec<usize> = bivalue.iter().copied().filter(is_fresh).collect();
    let mut tips = Vec::new();
    for unit in (0..units.count()).filter(|&unit| !has_at_most(grid.blanks(unit), N - 1)) {
        tips.clear();
        for &cell in if is_changed[unit] { &bivalue } else { &fresh } {
            add_tips(grid, unit, cell, &mut tips);
        }
        if tips.is_empty() {
            continue;
        }
        let digits_at = |place| grid.digits_at(unit, place);
        tight_choices(grid.blanks(unit), digits_at, (N - 1, N), |body, digits| {
            for &tip in &tips {
                if (body & tip.barred == 0) & (body & tip.linked != 0) & (digits >> tip.z & 1 == 1)
                {
                    Wing { unit, body, digits, tip }.offer(grid, scan);
                }
            }
            scan.meter.spend(1).map_err(Stop::from)
        })?;
    }
    Ok(())
}

/// A cell of the unit itself is no tip: with the body it would make a naked subset.
fn add_tips(grid: &Grid, unit: usize, cell: usize, tips: &mut Vec<Tip>) {
    let (seen, digits) = (grid.units.peers_in(unit, cell) & grid.blanks(unit), grid.digits(cell));
    if (seen == 0) | (grid.units.place_in(unit, cell) != 0) {
        return;
    }
    let (low, high) = (lowest(digits), lowest(digits & (digits - 1)));
    for (x, z) in [(low, high), (high, low)] {
        let places = grid.places(x, unit);
        if (places & seen != 0) & (grid.places(z, unit) != 0) {
            tips.push(Tip { cell, x, z, barred: places & !seen, linked: places & seen });
        }
    }
}

impl Wing {
    fn cells_with(self, grid: &Grid, digit: usize) -> impl Iterator<Item = usize> + Clone {
        grid.cells(self.unit, self.body & grid.places(digit, self.unit))
    }

    fn offer(self, grid: &Grid, scan: &mut Scan<'_>) {
        let Tip { cell: tip, x, z, .. } = self.tip;
        let mut victims = grid.seen_by_all(z, tip, self.cells_with(grid, z));
        // If the tip sees every z as well, the wing holds each of its digits exactly once.
        let is_locked = self.cells_with(grid, z).all(|cell| grid.units.are_peers(cell, tip));
        if is_locked {
            victims.extend(grid.seen_by_all(x, tip, self.cells_with(grid, x)));
            for digit in ones(self.digits & !grid.digits(tip)) {
                let mut cells = self.cells_with(grid, digit);
                let first = cells.next().expect("the body has its digits");
                victims.extend(grid.seen_by_all(digit, first, cells));
            }
        }
        if !victims.is_empty() {
            let (technique, rating) = self.kind(grid, scan);
            let effect = Effect::eliminate(victims);
            let proof = || self.proof(grid, if is_locked { "locked-wing" } else { "wing" });
            scan.offer(technique, Rank::by_yield(rating, &effect), effect, proof);
        }
    }

    /// A wing is easier to see if its cells are all small, or one of them has all the digits.
    fn kind(self, grid: &Grid, scan: &Scan<'_>) -> (&'static str, Rating) {
        let widest = ones(self.body).map(|place| count(grid.digits_at(self.unit, place))).max();
        match (count(self.body) + 1, widest.unwrap_or_default()) {
            (3, 3) => ("XYZ-wing", scan.rating.plus(2)),
            (4, 3) | (5, 2 | 4) => (scan.technique, scan.rating.plus(1)),
            (5, 3) => (scan.technique, scan.rating.plus(2)),
            _ => (scan.technique, scan.rating),
        }
    }

    fn proof(self, grid: &Grid, wording: &'static str) -> Proof {
        let Tip { cell: tip, x, z, .. } = self.tip;
        let pattern: Vec<Candidate> =
            grid.in_unit(self.unit, self.body, !0).chain(grid.in_cell(tip, !0)).collect();
        Proof::new(wording, pattern)
            .cells("tip", [tip])
            .cells("body", grid.cells(self.unit, self.body))
            .cells("ends", std::iter::once(tip).chain(self.cells_with(grid, z)))
            .digits("digits", self.digits)
            .digits("rest", self.digits & !(1 << x))
            .digit("x", x)
            .digit("z", z)
    }
}
