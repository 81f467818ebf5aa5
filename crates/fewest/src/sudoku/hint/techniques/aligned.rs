//! Aligned exclusion: list the ways to fill `N` cells, and drop each that repeats a digit in a unit
//! or takes all the candidates of a cell that sees them all. A candidate in no remaining way is false.

use crate::sudoku::hint::bits::{has_at_most, ones};
use crate::sudoku::hint::grid::{Candidate, Grid};
use crate::sudoku::hint::proof::Proof;
use crate::sudoku::hint::scan::{Effect, Flow, Scan};
use crate::sudoku::units::Digits;

/// A set of *excluders*, the cells with at most `N` candidates, by their order on the board. A large
/// board may have more than fit, and then the first ones serve.
type Excluders = u128;

/// The most excluders that one set of cells is tried against. A unit of 9×9 holds no more.
const MOST_AT_ONCE: usize = 8;

struct Search<'a> {
    grid: &'a Grid,
    excluders: Vec<usize>,
    /// Each blank that sees at least two excluders, with those that it sees.
    blanks: Vec<(usize, Excluders)>,
}

pub(in super::super) fn find<const N: usize>(grid: &Grid, scan: &mut Scan<'_>) -> Flow {
    let units = grid.units;
    let small = grid.blank_cells().filter(|&cell| has_at_most(grid.digits(cell), N));
    let excluders: Vec<usize> = small.take(Excluders::BITS as usize).collect();
    let mut in_unit: Vec<Excluders> = vec![0; units.count()];
    for (index, &cell) in excluders.iter().enumerate() {
        units.homes(cell).into_iter().for_each(|unit| in_unit[unit] |= 1 << index);
    }
    let seen_from = |cell| {
        let [row, col, square] = units.homes(cell).map(|unit| in_unit[unit]);
        (cell, (row | col | square) & !(row & col))
    };
    let blanks = grid.blank_cells().map(seen_from).filter(|&(_, seen)| are_several(seen)).collect();
    Search { grid, excluders, blanks }.extend(&mut [0; N], 0, 0, !0, scan)
}

fn are_several(excluders: Excluders) -> bool {
    excluders & excluders.wrapping_sub(1) != 0
}

impl Search<'_> {
    /// Tries each blank from `from` on after the first `length` of `cells`, which all see `shared`.
    fn extend<const N: usize>(
        &self,
        cells: &mut [usize; N],
        length: usize,
        from: usize,
        shared: Excluders,
        scan: &mut Scan<'_>,
    ) -> Flow {
        scan.meter.spend(1)?;
        for (index, &(cell, seen)) in self.blanks.iter().enumerate().skip(from) {
            if are_several(shared & seen) {
                cells[length] = cell;
                if length + 1 < N {
                    self.extend(cells, length + 1, index + 1, shared & seen, scan)?;
                } else {
                    self.conclude(cells, shared & seen, scan)?;
                }
            }
        }
        Ok(())
    }

    fn members(&self, set: Excluders) -> impl Iterator<Item = usize> + Clone {
        let high = ones((set >> u64::BITS) as u64).map(|index| index + u64::BITS as usize);
        ones(set as u64).chain(high).map(|index| self.excluders[index])
    }

    fn conclude<const N: usize>(
        &self,
        cells: &[usize; N],
        shared: Excluders,
        scan: &mut Scan<'_>,
    ) -> Flow {
        let grid = self.grid;
        let digits = cells.iter().fold(0, |all, &cell| all | grid.digits(cell));
        let (mut within, mut count) = ([0; MOST_AT_ONCE], 0);
        let usable = self.members(shared).filter(|&cell| grid.digits(cell) & !digits == 0);
        for (slot, cell) in within.iter_mut().zip(usable.clone()) {
            (*slot, count) = (grid.digits(cell), count + 1);
        }
        // With one excluder this would be a naked subset or a wing.
        if count < 2 {
            return Ok(());
        }
        let mut possible = [0; N];
        self.fill(cells, &within[..count], &mut [0; N], 0, &mut possible);
        if (0..N).all(|index| possible[index] == grid.digits(cells[index])) {
            return Ok(());
        }
        let victims = (0..N).flat_map(|index| grid.in_cell(cells[index], !possible[index]));
        scan.report(Effect::eliminate(victims), || {
            let all = cells.iter().copied().chain(usable.clone());
            let pattern: Vec<Candidate> = all.flat_map(|cell| grid.in_cell(cell, !0)).collect();
            Proof::new("aligned", pattern).cells("cells", *cells).cells("excluders", usable)
        })
    }

    /// Adds to `possible` the digits of each way to fill `cells` that goes on from `length` of `chosen`.
    fn fill<const N: usize>(
        &self,
        cells: &[usize; N],
        excluders: &[Digits],
        chosen: &mut [Digits; N],
        length: usize,
        possible: &mut [Digits; N],
    ) {
        let taken = chosen[..length].iter().fold(0, |all, digit| all | digit);
        let mut open = self.grid.digits(cells[length]);
        for earlier in 0..length {
            if self.grid.units.are_peers(cells[earlier], cells[length]) {
                open &= !chosen[earlier];
            }
        }
        for left in excluders.iter().map(|digits| digits & !taken) {
            open &= if has_at_most(left, 1) { !left } else { !0 };
        }
        if length + 1 < N {
            for digit in ones(open) {
                chosen[length] = 1 << digit;
                self.fill(cells, excluders, chosen, length + 1, possible);
            }
        } else if open != 0 {
            chosen[length] = open;
            possible.iter_mut().zip(chosen).for_each(|(all, digits)| *all |= *digits);
        }
    }
}
