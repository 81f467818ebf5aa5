//! Taking clues out of filled boards for as long as each keeps its one solution.
//!
//! A board tries each orbit once, in a random order. A clue that had to stay can never go later,
//! since blanks only add solutions, so one pass leaves a minimal board. Whether an orbit can go is
//! a matter of fact, whichever of three tests settles it: a glance, logic, or a search.

use super::grid;
use super::options::GenerateOptions;
use super::placed::Placed;
use crate::limits::Meter;
use crate::random::Random;
use crate::sudoku::Board;
use crate::sudoku::hint::{Difficulty, finds};
use crate::sudoku::model::Classic;
use crate::sudoku::solve::{Ban, solvable_despite};
use crate::sudoku::units::{Units, only};
use crate::{Limit, Limits};

/// The guesses that a search of a board other than 9×9 gets at first. It doubles with each failure.
const FIRST_PATIENCE: u64 = 50_000;
/// The blank orbits that a trade fills.
const ORBITS_OFFERED: usize = 2;
/// With fewer orbits, a grid has so few patterns of clues that a fresh one is the better bet.
const FEWEST_ORBITS_TO_TRADE: usize = 20;

/// One item's latest attempt.
pub(super) struct Draft {
    /// Its place in the batch.
    pub(super) place: usize,
    /// How often the item has been made and found to be of another split.
    pub(super) draw: u64,
    /// The clues that it is to have, unless it is to be minimal.
    pub(super) wanted: Option<usize>,
    pub(super) random: Random,
    meter: Meter,
    /// The limit that ended the attempts.
    pub(super) stopped: Option<Limit>,
    pub(super) solution: Vec<u8>,
    pub(super) cells: Vec<u8>,
    pub(super) clues: usize,
    placed: Placed,
    /// The orbits yet to be tried, the next one last.
    untried: Vec<usize>,
    /// The trades left before this grid is given up.
    trades: usize,
}

impl Draft {
    pub(super) fn new(
        place: usize,
        draw: u64,
        wanted: Option<usize>,
        random: Random,
        meter: Meter,
    ) -> Self {
        let (solution, cells, placed, untried) = Default::default();
        Self {
            place,
            draw,
            wanted,
            random,
            meter,
            stopped: None,
            solution,
            cells,
            clues: 0,
            placed,
            untried,
            trades: 0,
        }
    }

    fn blank(&mut self, units: &Units, orbit: &[usize]) {
        for &cell in orbit {
            self.placed.toggle(units, cell, only(self.solution[cell]));
            self.cells[cell] = 0;
        }
        self.clues -= orbit.len();
    }

    fn restore(&mut self, units: &Units, orbit: &[usize]) {
        for &cell in orbit {
            self.placed.toggle(units, cell, only(self.solution[cell]));
            self.cells[cell] = self.solution[cell];
        }
        self.clues += orbit.len();
    }

    /// Whether the clues alone make the blank `cell` a single.
    fn is_evident(&self, units: &Units, cell: usize) -> bool {
        let digit = only(self.solution[cell]);
        let is_shut = |other: usize| {
            (other == cell)
                | (self.cells[other] != 0)
                | (self.placed.seen_from(units, other) & digit != 0)
        };
        let is_last_place_in = |unit| units.cells_of(unit).fold(true, |all, at| all & is_shut(at));
        self.placed.seen_from(units, cell) | digit == units.all_digits
            || units.homes(cell).into_iter().rev().any(is_last_place_in)
    }

    fn stop(&mut self, limit: Limit) {
        self.stopped = Some(limit);
        self.untried.clear();
    }
}

/// A draft, by its place among the drafts, whose orbit is blanked but may have to come back.
type Doubt<'orbits> = (usize, &'orbits [usize]);

/// What all the drafts of a batch share.
pub(super) struct Digger<'a> {
    pub(super) options: &'a GenerateOptions,
    pub(super) units: &'static Units,
    pub(super) orbits: &'a [Vec<usize>],
    pub(super) limits: &'a Limits,
}

impl<'a> Digger<'a> {
    /// Makes one more attempt in each draft.
    pub(super) fn dig(&self, drafts: &mut [Draft]) {
        drafts.iter_mut().for_each(|draft| self.begin(draft));
        loop {
            let next_doubt = |(place, draft)| Some((place, self.dig_until_in_doubt(draft)?));
            let doubts: Vec<Doubt<'_>> =
                drafts.iter_mut().enumerate().filter_map(next_doubt).collect();
            if doubts.is_empty() {
                return;
            }
            if self.options.is_searched_in_lanes() {
                self.settle_together(drafts, &doubts);
            } else {
                doubts
                    .into_iter()
                    .for_each(|(place, orbit)| self.settle(&mut drafts[place], orbit));
            }
        }
    }

    fn begin(&self, draft: &mut Draft) {
        if draft.trades > 0 && draft.wanted.is_some_and(|clues| draft.clues > clues) {
            self.trade(draft);
        } else {
            self.fill(draft);
        }
        if let Err(limit) = draft.meter.spend(draft.cells.len() as u64) {
            draft.stop(limit);
        }
    }

    fn fill(&self, draft: &mut Draft) {
        draft.clues = self.units.shape.area();
        draft.solution = grid::filled(self.units.shape, &mut draft.random);
        draft.cells.clone_from(&draft.solution);
        draft.placed = Placed::everywhere(self.units, self.units.all_digits);
        draft.untried = (0..self.orbits.len()).collect();
        draft.random.shuffle(&mut draft.untried);
        draft.trades =
            if self.orbits.len() < FEWEST_ORBITS_TO_TRADE { 0 } else { self.orbits.len() };
    }

    /// Gives a board with too many clues a few more, in the hope that yet more can then go. The new
    /// ones are tried last. This reaches a low count several times sooner than fresh grids do.
    fn trade(&self, draft: &mut Draft) {
        let mut orbits: Vec<usize> = (0..self.orbits.len()).collect();
        draft.random.shuffle(&mut orbits);
        let (mut offered, given): (Vec<_>, Vec<_>) =
            orbits.into_iter().partition(|&orbit| draft.cells[self.orbits[orbit][0]] == 0);
        offered.truncate(ORBITS_OFFERED);
        offered.iter().for_each(|&orbit| draft.restore(self.units, &self.orbits[orbit]));
        draft.untried = [offered, given].concat();
        draft.trades -= 1;
    }

    /// Blanks orbits up to and including the first whose digits are not evident.
    fn dig_until_in_doubt(&self, draft: &mut Draft) -> Option<&'a [usize]> {
        let floor = self.options.floor(draft.wanted);
        while let Some(orbit) = draft.untried.pop() {
            let orbit = &self.orbits[orbit];
            if draft.clues >= floor + orbit.len() {
                draft.blank(self.units, orbit);
                if !orbit.iter().all(|&cell| draft.is_evident(self.units, cell)) {
                    return Some(orbit);
                }
            }
        }
        None
    }

    /// Asks of every doubtful cell of 9×9 boards, all at once, whether another digit could be there.
    fn settle_together(&self, drafts: &mut [Draft], doubts: &[Doubt<'_>]) {
        let (mut boards, mut bans) =
            (Vec::with_capacity(doubts.len()), Vec::with_capacity(doubts.len()));
        for &(place, orbit) in doubts {
            let draft = &drafts[place];
            let mut board: Classic = draft.cells[..].try_into().expect("the board is 9×9");
            // A second solution differs first in some cell, so the cells before it can be given.
            for &cell in orbit {
                boards.push(board);
                bans.push(Ban { cell, digit: draft.solution[cell] });
                board[cell] = draft.solution[cell];
            }
        }
        let answers = solvable_despite(&boards, &bans);
        let mut answers = &answers[..];
        for &(place, orbit) in doubts {
            if answers.split_off(..orbit.len()).is_some_and(|answers| answers.contains(&true)) {
                drafts[place].restore(self.units, orbit);
            }
        }
    }

    fn settle(&self, draft: &mut Draft, orbit: &[usize]) {
        let can_go = draft.meter.check().and_then(|()| match self.options.ceiling() {
            Some(level) => finds(self.units, &draft.cells, orbit, level, &mut draft.meter),
            None => self.is_unique(draft),
        });
        match can_go {
            Ok(true) => {}
            Ok(false) => draft.restore(self.units, orbit),
            Err(limit) => draft.stop(limit),
        }
    }

    fn is_unique(&self, draft: &mut Draft) -> Result<bool, Limit> {
        let board = Board::new(self.units.shape, &draft.cells).expect("the cells fit");
        let mut patience = FIRST_PATIENCE;
        loop {
            draft.meter.spend(self.units.size as u64)?;
            match board.count(2, &self.limits.clone().max_states(patience)) {
                Err(Limit::States) => draft.meter.spend(patience)?,
                counted => return Ok(counted? == 1),
            }
            patience = patience.saturating_mul(2);
        }
    }

    /// Whether a search finds that every orbit of clues is needed.
    pub(super) fn is_minimal(&self, draft: &mut Draft) -> Result<bool, Limit> {
        for orbit in self.orbits {
            if draft.cells[orbit[0]] != 0 {
                draft.blank(self.units, orbit);
                if self.is_unique(draft)? {
                    return Ok(false);
                }
                draft.restore(self.units, orbit);
            }
        }
        Ok(true)
    }

    /// How hard the board is, unless it misses the rating that is asked for.
    pub(super) fn difficulty(&self, draft: &Draft) -> Option<Difficulty> {
        let rating = match self.options.rating {
            Some(range) => Some(range.admit(self.units, &draft.cells, &draft.solution)?),
            None => None,
        };
        Some(Difficulty { rating, ..Difficulty::of(self.units, &draft.cells) })
    }

    /// Puts clues back, where they leave the level as it is and the rating in its range, until there are `clues`.
    pub(super) fn refill(
        &self,
        draft: &mut Draft,
        clues: usize,
        mut difficulty: Difficulty,
    ) -> Result<Option<Difficulty>, Limit> {
        if draft.clues == clues {
            return Ok(Some(difficulty));
        }
        let mut blanks: Vec<_> =
            self.orbits.iter().filter(|orbit| draft.cells[orbit[0]] == 0).collect();
        draft.random.shuffle(&mut blanks);
        for orbit in blanks {
            draft.meter.check()?;
            if draft.clues + orbit.len() <= clues {
                draft.restore(self.units, orbit);
                match self
                    .difficulty(draft)
                    .filter(|new| new.level == difficulty.level || new.rating.is_some())
                {
                    Some(new) => difficulty = new,
                    None => draft.blank(self.units, orbit),
                }
            }
        }
        Ok((draft.clues == clues).then_some(difficulty))
    }
}
