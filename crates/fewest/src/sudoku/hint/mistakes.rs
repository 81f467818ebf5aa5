//! Whether a player's position can still be finished, and if not, where it went wrong.

use super::grid::Candidate;
use super::step::Mark;
use crate::limits::Meter;
use crate::sudoku::units::first_bits;
use crate::sudoku::{Board, Conflict, Solution};
use crate::{Limit, Limits};

/// Something that a player must undo. [`Ending`](super::Ending) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// This value is written in, and does not belong there.
    Entered(Mark),
    /// This value belongs there, and the cell's pencil marks leave it out.
    Struck(Mark),
}

impl Mistake {
    /// `entered` or `struck`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Entered(_) => "entered",
            Self::Struck(_) => "struck",
        }
    }

    /// Its cell and its value.
    pub fn mark(self) -> Mark {
        let (Self::Entered(mark) | Self::Struck(mark)) = self;
        mark
    }
}

/// What is known of a position before any step is taken.
pub(super) enum Standing {
    /// It has this solution and no other.
    Unique(Board),
    Multiple,
    /// The clues have one solution, and the player has left it.
    Mistaken(Vec<Mistake>),
    /// It has no solution, but would have without any one of the `suspects`.
    Unsolvable {
        conflicts: Vec<Conflict>,
        suspects: Vec<Mistake>,
    },
}

/// A position as the solver takes it: entries count as clues, and marks as binding.
struct Position<'a> {
    board: &'a Board,
    values: Vec<u8>,
    marks: Option<Vec<u64>>,
}

pub(super) fn standing(
    board: &Board,
    values: &[u8],
    limits: &Limits,
    meter: &Meter,
) -> Result<Standing, Limit> {
    let by_clues = board.clues_alone().solve(limits);
    let has_pencil = board.marks().is_some();
    let position = Position { board, values: values.to_vec(), marks: board.marks().map(Vec::from) };
    let (position, solution) = match by_clues {
        Solution::Unique(solution) => {
            let mistakes = position.departures(&solution);
            return Ok(if mistakes.is_empty() {
                Standing::Unique(solution)
            } else {
                Standing::Mistaken(mistakes)
            });
        }
        Solution::Multiple(..) if has_pencil => {
            let solution = position.solve(limits);
            (position, solution)
        }
        // Whatever the player has done, the fault is in the clues.
        other => (Position { board, values: board.cells().to_vec(), marks: None }, other),
    };
    let conflicts = match solution {
        Solution::Unique(solution) => return Ok(Standing::Unique(solution)),
        Solution::Multiple(..) => return Ok(Standing::Multiple),
        Solution::GaveUp(limit) => return Err(limit),
        Solution::Invalid(conflicts) => conflicts,
        Solution::Unsolvable => Vec::new(),
    };
    Ok(Standing::Unsolvable { suspects: position.suspects(&conflicts, limits, meter)?, conflicts })
}

impl Position<'_> {
    fn solve(&self, limits: &Limits) -> Solution {
        let board = self.board.with_cells(&self.values);
        match self.marks.clone() {
            Some(marks) => board.with_candidates(marks).expect("the marks fit").solve(limits),
            None => board.solve(limits),
        }
    }

    /// Where the position leaves no room for `solution`.
    fn departures(&self, solution: &Board) -> Vec<Mistake> {
        let mark = |cell, value: u8| {
            Mark::of(Candidate { cell, digit: usize::from(value) - 1 }, self.board.size())
        };
        let is_struck = |cell: usize, value: u8| {
            self.marks.as_ref().is_some_and(|marks| marks[cell] >> (value - 1) & 1 == 0)
        };
        let mistake = |(cell, &right): (usize, &u8)| match self.values[cell] {
            0 => is_struck(cell, right).then(|| Mistake::Struck(mark(cell, right))),
            value => (value != right).then(|| Mistake::Entered(mark(cell, value))),
        };
        solution.cells().iter().enumerate().filter_map(mistake).collect()
    }

    /// Clears one cell at a time. Those that then leave exactly one solution are the likelier, since
    /// puzzles have one; the others count only if there are none such.
    fn suspects(
        &self,
        conflicts: &[Conflict],
        limits: &Limits,
        meter: &Meter,
    ) -> Result<Vec<Mistake>, Limit> {
        let (board, size) = (self.board, self.board.size());
        let all = first_bits(size);
        let (mut likely, mut possible) = (Vec::new(), Vec::new());
        for cell in 0..self.values.len() {
            let is_written = self.values[cell] != 0
                || self.marks.as_ref().is_some_and(|marks| marks[cell] != all);
            // The clues of a game were found to be sound, if its entries are in the position.
            let is_sound =
                board.entries().is_some() && self.marks.is_some() && board.cells()[cell] != 0;
            let ends_every_conflict =
                conflicts.iter().all(|clash| clash.cells().contains(&(cell / size, cell % size)));
            if !is_written || is_sound || !ends_every_conflict {
                continue;
            }
            meter.check()?;
            let mut cleared =
                Self { board, values: self.values.clone(), marks: self.marks.clone() };
            cleared.values[cell] = 0;
            cleared.marks.iter_mut().for_each(|marks| marks[cell] = all);
            match cleared.solve(limits) {
                Solution::Unique(solution) => likely.extend(self.departures(&solution)),
                Solution::Multiple(solution, _) => possible.extend(self.departures(&solution)),
                Solution::GaveUp(limit) => return Err(limit),
                Solution::Invalid(_) | Solution::Unsolvable => {}
            }
        }
        Ok(if likely.is_empty() { possible } else { likely })
    }
}
