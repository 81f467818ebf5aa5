//! Subsets of a unit: `N` cells with only `N` digits between them (*naked*), or `N` digits with only
//! `N` places (*hidden*). Either way those cells take those digits.

use crate::sudoku::hint::bits::{has_at_most, is_single, lowest, ones, tight_choices};
use crate::sudoku::hint::grid::{Candidate, Constraint, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Scan};
use crate::sudoku::units::{Digits, Places};

#[derive(Clone, Copy)]
struct Subset {
    unit: usize,
    places: Places,
    digits: Digits,
}

pub(in super::super) fn naked<const N: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    // The rest of a unit is a hidden subset, so with fewer blanks a smaller one says the same.
    for unit in scan.units(grid.units).filter(|&unit| !has_at_most(grid.blanks(unit), 2 * N - 1)) {
        let digits_at = |place| grid.digits_at(unit, place);
        tight_choices(grid.blanks(unit), digits_at, (N, N), |places, digits| {
            let subset = Subset { unit, places, digits };
            scan.report(Effect::eliminate(grid.in_unit(unit, !places, digits)), || {
                subset.proof(grid, "naked").resting_on(subset.by_cell(grid), subset.by_digit())
            })
        })?;
    }
    Ok(())
}

pub(in super::super) fn hidden<const N: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    each_hidden::<N>(grid, scan, 2 * N, |scan, subset| {
        let victims = grid.in_unit(subset.unit, subset.places, !subset.digits);
        scan.report(Effect::eliminate(victims), || {
            subset.proof(grid, "hidden").resting_on(subset.by_digit(), subset.by_cell(grid))
        })
    })
}

/// A hidden subset that leaves another digit of its unit one place.
pub(in super::super) fn direct_hidden<const N: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    each_hidden::<N>(grid, scan, N, |scan, subset| {
        for digit in ones(grid.units.all_digits & !subset.digits) {
            let left = grid.places(digit, subset.unit) & !subset.places;
            if is_single(left) {
                let cell = grid.units.cell_at(subset.unit, lowest(left));
                scan.report(Effect::place(Candidate { cell, digit }), || {
                    subset.proof(grid, "direct-hidden").digit("digit", digit).cells("cell", [cell])
                })?;
            }
        }
        Ok(())
    })
}

/// Visits the hidden subsets of the units that have more than `blanks` blanks.
fn each_hidden<const N: usize>(
    grid: &Grid,
    scan: &mut Scan<'_>,
    blanks: usize,
    conclude: impl Fn(&mut Scan<'_>, Subset) -> Flow,
) -> Flow {
    for unit in scan.units(grid.units).filter(|&unit| !has_at_most(grid.blanks(unit), blanks)) {
        let places_of = |digit| grid.places(digit, unit);
        tight_choices(grid.units.all_digits, places_of, (N, N), |digits, places| {
            conclude(scan, Subset { unit, places, digits })
        })?;
    }
    Ok(())
}

impl Subset {
    fn by_cell(self, grid: &Grid) -> impl Iterator<Item = Constraint> {
        grid.cells(self.unit, self.places).map(Constraint::Cell)
    }

    fn by_digit(self) -> impl Iterator<Item = Constraint> {
        ones(self.digits).map(move |digit| Constraint::Digit { digit, unit: self.unit })
    }

    fn proof(self, grid: &Grid, wording: &'static str) -> Proof {
        Proof::new(wording, grid.in_unit(self.unit, self.places, self.digits))
            .units("unit", [self.unit])
            .cells("cells", grid.cells(self.unit, self.places))
            .digits("digits", self.digits)
    }
}
