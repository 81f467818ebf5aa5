//! Singles: a digit with one place in a unit, or a cell with one candidate.

use crate::sudoku::Unit;
use crate::sudoku::hint::bits::{is_single, lowest, ones};
use crate::sudoku::hint::grid::{Candidate, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Scan};

/// A unit has one blank left.
pub(in super::super) fn last_blank(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    for unit in scan.units(grid.units).filter(|&unit| is_single(grid.blanks(unit))) {
        let cell = grid.units.cell_at(unit, lowest(grid.blanks(unit)));
        let single = Candidate { cell, digit: lowest(grid.digits(cell)) };
        scan.report(Effect::place(single), || {
            let clues = grid.units.cells_of(unit).filter(|&other| other != cell).collect();
            Proof { clues, ..proof("last-blank", single).units("unit", [unit]) }
        })?;
    }
    Ok(())
}

pub(in super::super) fn hidden_in_box(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    hidden(grid, scan, Unit::Box)
}

pub(in super::super) fn hidden_in_line(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    hidden(grid, scan, Unit::Row)?;
    hidden(grid, scan, Unit::Column)
}

fn hidden(grid: &Grid, scan: &mut Scan<'_>, kind: Unit) -> Flow {
    for unit in scan.units_of(kind, grid.units) {
        let marks = grid.units.cells_of(unit).map(|cell| grid.digits(cell));
        let (once, twice) =
            marks.fold((0, 0), |(once, twice), set| (once | set, twice | once & set));
        for digit in ones(once & !twice) {
            let cell = grid.units.cell_at(unit, lowest(grid.places(digit, unit)));
            let single = Candidate { cell, digit };
            scan.report(Effect::place(single), || Proof {
                clues: blockers(grid, unit, single),
                ..proof("hidden-single", single).units("unit", [unit])
            })?;
        }
    }
    Ok(())
}

/// A cell has one candidate left.
pub(in super::super) fn naked(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    for row in scan.units_of(Unit::Row, grid.units) {
        for cell in grid.units.cells_of(row).filter(|&cell| is_single(grid.digits(cell))) {
            let single = Candidate { cell, digit: lowest(grid.digits(cell)) };
            scan.report(Effect::place(single), || {
                let clues = (0..grid.units.size).filter_map(|digit| peer_with(grid, cell, digit));
                Proof { clues: clues.collect(), ..proof("naked-single", single) }
            })?;
        }
    }
    Ok(())
}

fn proof(wording: &'static str, single: Candidate) -> Proof {
    Proof::new(wording, [single]).cells("cell", [single.cell]).digit("digit", single.digit)
}

/// Filled cells that keep the digit of `single` out of the other blanks of `unit`.
fn blockers(grid: &Grid, unit: usize, single: Candidate) -> Vec<usize> {
    let mut blockers = Vec::new();
    for blank in grid.cells(unit, grid.blanks(unit)) {
        if !blockers.iter().any(|&blocker| grid.units.are_peers(blocker, blank)) {
            blockers.extend(peer_with(grid, blank, single.digit));
        }
    }
    blockers
}

/// A peer of `cell` that is filled with `digit`.
fn peer_with(grid: &Grid, cell: usize, digit: usize) -> Option<usize> {
    let mut peers = grid.units.homes(cell).into_iter().flat_map(|unit| grid.units.cells_of(unit));
    peers.find(|&peer| usize::from(grid.values()[peer]) == digit + 1)
}
