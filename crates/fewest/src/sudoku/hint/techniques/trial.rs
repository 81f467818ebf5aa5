//! Trial and error: the last resort, which lets every board with one solution be finished.

use crate::sudoku::hint::bits::count;
use crate::sudoku::hint::grid::{Candidate, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Scan};

/// Fills the cell with the fewest candidates with the digit that the search found for it.
pub(in super::super) fn find(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    let cell = grid.blank_cells().min_by_key(|&cell| count(grid.digits(cell)));
    let Some((cell, solution)) = cell.zip(scan.solution) else { return Ok(()) };
    let digit = usize::from(solution[cell]) - 1;
    scan.report(Effect::place(Candidate { cell, digit }), || {
        Proof::new("trial", grid.in_cell(cell, !0)).cells("cell", [cell]).digit("digit", digit)
    })
}
