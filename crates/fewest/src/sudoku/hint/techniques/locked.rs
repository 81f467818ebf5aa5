//! Locked candidates: one unit confines a digit to where it crosses another, which then cannot have
//! the digit anywhere else. From a box to a line this is *pointing*, and the other way *claiming*.
//!
//! The *direct* forms need no pencil marks: they go straight to the hidden single that is left.

use crate::sudoku::Unit;
use crate::sudoku::hint::bits::{has_several, is_single, lowest};
use crate::sudoku::hint::grid::{Candidate, Changes, Constraint, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Scan};
use crate::sudoku::units::Places;

/// The kinds of the confining unit and of the one that it crosses.
type Kinds = [(Unit, Unit); 2];
const POINTING: Kinds = [(Unit::Box, Unit::Column), (Unit::Box, Unit::Row)];
const CLAIMING: Kinds = [(Unit::Column, Unit::Box), (Unit::Row, Unit::Box)];

/// Within `base`, `digit` lies only in `cover`, whose `victims` therefore lose it.
#[derive(Clone, Copy)]
struct Lock {
    digit: usize,
    base: usize,
    cover: usize,
    victims: Places,
}

pub(in super::super) fn pointing(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    each_lock(grid, scan, POINTING, eliminate)
}

pub(in super::super) fn claiming(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    each_lock(grid, scan, CLAIMING, eliminate)
}

pub(in super::super) fn direct_pointing(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    direct(grid, scan, POINTING)
}

pub(in super::super) fn direct_claiming(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    direct(grid, scan, CLAIMING)
}

fn direct(grid: &Grid, scan: &mut Scan<'_>, kinds: Kinds) -> Flow {
    // An old lock may leave a new single, so a base is worth a look though it has not changed.
    scan.changes.units = Changes::everything(grid.units).units;
    each_lock(grid, scan, kinds, place)
}

fn each_lock(
    grid: &Grid,
    scan: &mut Scan<'_>,
    kinds: Kinds,
    conclude: fn(&Grid, &mut Scan<'_>, Lock) -> Flow,
) -> Flow {
    let units = grid.units;
    for (base_kind, cover_kind) in kinds {
        for base in scan.units_of(base_kind, units) {
            for digit in scan.digits() {
                let places = grid.places(digit, base);
                if !has_several(places) {
                    continue;
                }
                let cover = units.homes(units.cell_at(base, lowest(places)))[cover_kind as usize];
                let victims = grid.places(digit, cover) & !units.crossing(cover, base);
                if (places & !units.crossing(base, cover) == 0) & (victims != 0) {
                    conclude(grid, scan, Lock { digit, base, cover, victims })?;
                }
            }
        }
    }
    Ok(())
}

fn eliminate(grid: &Grid, scan: &mut Scan<'_>, lock: Lock) -> Flow {
    let victims = grid.in_unit(lock.cover, lock.victims, 1 << lock.digit);
    scan.report(Effect::eliminate(victims), || proof(grid, "locked", lock))
}

/// Looks for the single in the units of the base's kind that the victims lie in.
fn place(grid: &Grid, scan: &mut Scan<'_>, lock: Lock) -> Flow {
    let (units, digit) = (grid.units, lock.digit);
    let (kind, _) = units.name(lock.base);
    for victim in grid.cells(lock.cover, lock.victims) {
        let unit = units.homes(victim)[kind as usize];
        let left = grid.places(digit, unit) & !units.crossing(unit, lock.cover);
        if is_single(left) {
            let cell = units.cell_at(unit, lowest(left));
            scan.report(Effect::place(Candidate { cell, digit }), || {
                proof(grid, "direct-locked", lock).units("unit", [unit]).cells("cell", [cell])
            })?;
        }
    }
    Ok(())
}

fn proof(grid: &Grid, wording: &'static str, Lock { digit, base, cover, .. }: Lock) -> Proof {
    Proof::new(wording, grid.in_unit(base, !0, 1 << digit))
        .digit("digit", digit)
        .units("base", [base])
        .units("cover", [cover])
        .resting_on(
            [Constraint::Digit { digit, unit: base }],
            [Constraint::Digit { digit, unit: cover }],
        )
}
