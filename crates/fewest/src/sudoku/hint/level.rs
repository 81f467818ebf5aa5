//! What a few simple techniques can do with a board, as the generator asks it.
//!
//! Each of them only ever strikes out candidates, and whatever it could strike out stays strikable.
//! So how far they get does not depend on the order of the work, and each takes all its steps at once.

use super::grid::Grid;
use super::rating::Rating;
use super::scan::Wish;
use super::solver::Solver;
use super::table::{Level, Technique};
use crate::limits::Meter;
use crate::sudoku::Board;
use crate::sudoku::units::Units;
use crate::{Limit, Limits};

/// How hard a board with one solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub(crate) level: Level,
    /// The blanks that singles leave.
    pub(crate) stuck: usize,
    /// Worked out only where a rating is asked for, since it takes far longer.
    pub(crate) rating: Option<Rating>,
}

impl Board {
    /// The hardest of the simple techniques that solving it needs.
    pub(crate) fn needed_level(&self) -> Level {
        Difficulty::of(Units::of(self.shape()), self.cells()).level
    }
}

impl Difficulty {
    pub(in crate::sudoku) fn of(units: &'static Units, cells: &[u8]) -> Self {
        let mut solver = Solver::new(Grid::new(units, cells, None), None);
        let mut meter = Limits::new().meter();
        let mut exhaust = |level| {
            while let Ok(true) = sweep(&mut solver, level, &mut meter) {}
            solver.grid.blank_count()
        };
        let stuck = exhaust(Level::Singles);
        let mut levels = [Level::Singles, Level::Locked, Level::Pairs].into_iter();
        let level = levels.find(|&level| exhaust(level) == 0).unwrap_or(Level::Search);
        Self { level, stuck, rating: None }
    }
}

/// Whether the techniques up to `level` fill the cells `wanted`. A sweep costs a state for 256 cells.
pub(in crate::sudoku) fn finds(
    units: &'static Units,
    cells: &[u8],
    wanted: &[usize],
    level: Level,
    meter: &mut Meter,
) -> Result<bool, Limit> {
    let mut solver = Solver::new(Grid::new(units, cells, None), None);
    while wanted.iter().any(|&cell| solver.grid.values()[cell] == 0) {
        meter.spend(cells.len().div_ceil(256) as u64)?;
        if !sweep(&mut solver, level, meter)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Takes every step of the easiest technique up to `level` that has any, and says whether one had.
fn sweep(solver: &mut Solver<'_>, level: Level, meter: &mut Meter) -> Result<bool, Limit> {
    let wish = Wish { every: true, proofs: false };
    let wish_for = |technique: &Technique| (technique.level <= level).then_some(wish);
    Ok(solver.advance(wish_for, meter)?.is_some())
}
