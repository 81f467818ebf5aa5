//! Fish: in `N` rows a digit lies in only `N` columns, so those columns have it nowhere else; or the
//! same turned on its side. X-wing, swordfish and jellyfish are `N` = 2, 3 and 4.

use crate::sudoku::Unit;
use crate::sudoku::hint::bits::{has_at_most, ones, tight_choices};
use crate::sudoku::hint::grid::{Constraint, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Scan};

pub(in super::super) fn find<const N: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    for (base_kind, cover_kind) in [(Unit::Column, Unit::Row), (Unit::Row, Unit::Column)] {
        let lines = |kind, set| ones(set).map(move |index| grid.units.first(kind) + index);
        for digit in scan.digits() {
            // A place in a line is the index of the line that crosses it there.
            let places = grid.places_by(digit, base_kind);
            let open = grid.places_by(digit, cover_kind).iter().fold(0, |all, set| all | set);
            // The other lines make a fish too, so with fewer a smaller one says the same.
            if has_at_most(open, 2 * N - 1) {
                continue;
            }
            tight_choices(
                open,
                |line| places[line],
                (N, N),
                |base_set, cover_set| {
                    let (bases, covers) =
                        (lines(base_kind, base_set), lines(cover_kind, cover_set));
                    let victims =
                        covers.clone().flat_map(|at| grid.in_unit(at, !base_set, 1 << digit));
                    scan.report(Effect::eliminate(victims), || {
                        let constraint = |unit| Constraint::Digit { digit, unit };
                        Proof::new(
                            "fish",
                            bases.clone().flat_map(|at| grid.in_unit(at, !0, 1 << digit)),
                        )
                        .digit("digit", digit)
                        .units("bases", bases.clone())
                        .units("covers", covers.clone())
                        .resting_on(bases.map(constraint), covers.map(constraint))
                    })
                },
            )?;
        }
    }
    Ok(())
}
