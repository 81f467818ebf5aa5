//! The bivalue universal grave, or BUG: every blank has two candidates, and every candidate is twice
//! in each of its units. Any solution of such a grid gives a second, by taking the other candidates.

use super::guardians::Guardians;
use crate::sudoku::hint::bits::{count, has_at_most, is_pair, is_single, lowest, ones};
use crate::sudoku::hint::grid::{Candidate, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Rank, Scan};

/// The largest subset of type 3.
const LARGEST_SUBSET: usize = 6;

pub(in super::super) fn find(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    let cells: Vec<usize> = grid.blank_cells().filter(|&at| !is_pair(grid.digits(at))).collect();
    let Some(grave) = grave_within(grid, &cells) else { return Ok(()) };
    let extra = |cell| grid.digits(cell) & !grave.digits(cell);
    let digits = cells.iter().fold(0, |all, &cell| all | extra(cell));
    let guardians = Guardians { grid, cells: &cells, digits };
    let proof = |wording| {
        let pattern = cells.iter().flat_map(|&cell| grid.in_cell(cell, extra(cell)));
        guardians.describe(Proof::new(wording, pattern))
    };
    let (technique, rating) = (scan.technique, scan.rating);
    let rank = |order, tenths| Rank { rating: rating.plus(tenths), order };
    if let [cell] = cells[..] {
        return scan.report(Effect::eliminate(grave.in_cell(cell, !0)), || proof("bug-1"));
    }
    scan.offer(technique, rank(2, 1), guardians.of_one_digit(), || proof("bug-2"));
    for (unit, guarded) in guardians.shared_units() {
        // Type 4: one of two cells takes the digit that they share, and the other its guardian.
        if let [one, other] = cells[..]
            && let shared = grave.digits(one) & grave.digits(other)
            && is_single(shared)
        {
            let effect = Effect::eliminate(grave.in_unit(unit, guarded, !shared));
            let proof = || proof("bug-4").units("unit", [unit]).digit("digit", lowest(shared));
            scan.offer(technique, rank(4, 1), effect, proof);
        }
        for size in 2..=LARGEST_SUBSET {
            if let Some(subset) = guardians.naked_subset(unit, guarded, size) {
                let effect = Effect::eliminate(subset.victims(grid));
                scan.offer(technique, rank(3, size), effect, || {
                    subset.describe(grid, proof("bug-3"))
                });
            }
        }
    }
    Ok(())
}

/// The grave that is left without some candidates of `crowded`, the cells that have more than two.
fn grave_within(grid: &Grid, crowded: &[usize]) -> Option<Grid> {
    let units = grid.units;
    // Guardians that share no digit and no unit prove nothing, and more than this cannot share one.
    if crowded.is_empty() || crowded.len() > units.size {
        return None;
    }
    let mut grave = grid.clone();
    while let Some(guardian) = crowded.iter().find_map(|&cell| forced_guardian(&grave, cell)) {
        grave.eliminate(guardian);
    }
    let is_twice = |Candidate { cell, digit }| {
        units.homes(cell).into_iter().all(|unit| is_pair(grave.places(digit, unit)))
    };
    let is_buried = |cell| is_pair(grave.digits(cell)) && grave.in_cell(cell, !0).all(is_twice);
    let is_grave = grave.blank_cells().all(is_buried);
    is_grave.then_some(grave)
}

/// A candidate of `cell` that must go: some unit has no more cells to spare than it has too many.
fn forced_guardian(grid: &Grid, cell: usize) -> Option<Candidate> {
    let is_crowded = |cell| !has_at_most(grid.digits(cell), 2);
    let must_go = |&digit: &usize| {
        grid.units.homes(cell).into_iter().any(|unit| {
            let places = grid.places(digit, unit);
            count(places) == 2 + grid.cells(unit, places).filter(|&at| is_crowded(at)).count()
        })
    };
    let digit = is_crowded(cell).then(|| ones(grid.digits(cell)).find(must_go))??;
    Some(Candidate { cell, digit })
}
