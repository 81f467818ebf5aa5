//! Solving by the table: always the first technique that finds anything.

use super::grid::{Changes, Grid};
use super::scan::{Finding, Scan, Wish};
use super::table::{TECHNIQUES, Technique};
use crate::Limit;
use crate::limits::Meter;

pub(super) struct Solver<'a> {
    pub(super) grid: Grid,
    /// The solution, if there is exactly one.
    solution: Option<&'a [u8]>,
    /// For the first rows of the table, what has changed since each last found nothing.
    unseen: Vec<Changes>,
    /// The steps of the latest advance.
    pub(super) found: Vec<Finding>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(grid: Grid, solution: Option<&'a [u8]>) -> Self {
        let unseen = Vec::with_capacity(TECHNIQUES.len());
        Self { grid, solution, unseen, found: Vec::with_capacity(16) }
    }

    /// Takes what the first technique finds, of those for which there is a wish, and returns the
    /// technique. There is none if the board is full, or they are all stuck.
    #[inline]
    pub(super) fn advance(
        &mut self,
        wish_for: impl Fn(&Technique) -> Option<Wish>,
        meter: &mut Meter,
    ) -> Result<Option<&'static Technique>, Limit> {
        self.found.clear();
        if self.grid.blank_count() == 0 {
            return Ok(None);
        }
        for (row, technique) in TECHNIQUES.iter().enumerate() {
            let is_sound = self.solution.is_some() || !technique.needs_one_solution;
            let Some(wish) = wish_for(technique).filter(|_| is_sound) else { continue };
            if self.unseen.len() <= row {
                self.unseen.resize(row + 1, Changes::everything(self.grid.units));
            }
            let scan = Scan {
                technique: technique.name,
                rating: technique.rating,
                changes: self.unseen[row],
                solution: self.solution,
                wish,
                meter,
                found: &mut self.found,
            };
            scan.run(technique.find, &self.grid)?;
            if wish.every || self.found.is_empty() {
                self.unseen[row] = Changes::default();
            }
            if !self.found.is_empty() {
                self.found.iter().for_each(|finding| finding.effect.apply(&mut self.grid));
                let changes = self.grid.take_changes();
                self.unseen.iter_mut().for_each(|unseen| unseen.add(changes));
                return Ok(Some(technique));
            }
        }
        Ok(None)
    }
}
