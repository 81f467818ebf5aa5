//! What solving a board needs: the techniques that people use, in rising order.
//!
//! Each technique only ever strikes out candidates, and whatever it could strike out stays
//! strikable. So how far a set of techniques gets does not depend on the order of the work.

use super::units::{Digits, Placed, Units, only};
use crate::Limit;
use crate::limits::Meter;
use crate::named::named;

/// The hardest technique that a board needs. Each level may use those before it.
///
/// ```
/// use fewest::sudoku::Level;
/// assert!("pairs".parse::<Level>()? > Level::Singles);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A cell with one candidate, or a digit with one place in a unit.
    Singles,
    /// Locked candidates: a digit that a box confines to one line, or a line to one box.
    Locked,
    /// Two cells of a unit with only two candidates, or two digits with only two places.
    Pairs,
    /// More than those: harder patterns, or trial and error.
    Search,
}

named!(
    Level,
    "level",
    [Singles = "singles", Locked = "locked", Pairs = "pairs", Search = "search"]
);

/// How hard a board with one solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Difficulty {
    pub(super) level: Level,
    /// The blanks that singles leave.
    pub(super) stuck: usize,
}

impl Difficulty {
    pub(super) fn of(units: &Units, cells: &[u8]) -> Self {
        let mut marks = Marks::new(units, cells);
        while marks.step(Level::Singles).is_some() {}
        let stuck = marks.blanks.len();
        let hardest =
            std::iter::from_fn(|| marks.step(Level::Pairs)).fold(Level::Singles, Level::max);
        Self { level: if marks.blanks.is_empty() { hardest } else { Level::Search }, stuck }
    }
}

/// Whether the techniques up to `level` fill the cells `wanted`. A sweep costs a state for 64 cells.
pub(super) fn finds(
    units: &Units,
    cells: &[u8],
    wanted: &[usize],
    level: Level,
    meter: &mut Meter,
) -> Result<bool, Limit> {
    let mut marks = Marks::new(units, cells);
    while wanted.iter().any(|&cell| marks.candidates[cell] != 0) {
        meter.spend(cells.len().div_ceil(64) as u64)?;
        if marks.step(level).is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The pencil marks of a board that has a solution.
struct Marks<'units> {
    units: &'units Units,
    /// The digits that each cell may take, and none for a filled cell. They may still include
    /// digits placed since the last sweep for naked singles.
    candidates: Vec<Digits>,
    placed: Placed,
    blanks: Vec<usize>,
}

impl<'units> Marks<'units> {
    fn new(units: &'units Units, cells: &[u8]) -> Self {
        let mut placed = Placed::everywhere(units, 0);
        let mut blanks = Vec::with_capacity(cells.len());
        let mut candidates = vec![0; cells.len()];
        for (cell, &digit) in cells.iter().enumerate() {
            if digit == 0 {
                blanks.push(cell);
                candidates[cell] = units.all_digits;
            } else {
                placed.toggle(units, cell, only(digit));
            }
        }
        Self { units, candidates, placed, blanks }
    }

    /// Makes a sweep with the easiest technique up to `level` that gains anything, and names it.
    fn step(&mut self, level: Level) -> Option<Level> {
        if self.naked_singles() || self.hidden_singles() {
            Some(Level::Singles)
        } else if self.blanks.is_empty() {
            None
        } else if level >= Level::Locked && self.locked_candidates() {
            Some(Level::Locked)
        } else {
            (level >= Level::Pairs && self.pairs()).then_some(Level::Pairs)
        }
    }

    /// Also brings the candidates and the list of blanks up to date.
    fn naked_singles(&mut self) -> bool {
        let (units, before) = (self.units, self.blanks.len());
        let mut kept = 0;
        for place in 0..before {
            let cell = self.blanks[place];
            let digits = self.candidates[cell] & !self.placed.seen_from(units, cell);
            let is_open = has_two(digits);
            self.candidates[cell] = digits;
            self.blanks[kept] = cell;
            kept += usize::from(is_open);
            if !is_open {
                self.place(cell, digits);
            }
        }
        self.blanks.truncate(kept);
        kept < before
    }

    fn place(&mut self, cell: usize, digit: Digits) {
        self.candidates[cell] = 0;
        self.placed.toggle(self.units, cell, digit);
    }

    fn hidden_singles(&mut self) -> bool {
        let (units, mut has_gained) = (self.units, false);
        for unit in 0..units.count() {
            let [once, twice, _] = tally(units.cells_of(unit).map(|cell| self.candidates[cell]));
            let lone = once & !twice & !self.placed.in_unit(unit);
            if lone != 0 {
                has_gained = true;
                for cell in units.cells_of(unit) {
                    if self.candidates[cell] & lone != 0 {
                        self.place(cell, self.candidates[cell] & lone);
                    }
                }
            }
        }
        has_gained
    }

    fn locked_candidates(&mut self) -> bool {
        let (shape, size) = (self.units.shape, self.units.size);
        let (height, width) = (shape.box_rows(), shape.box_cols());
        let mut has_gained = false;
        for first_row in (0..size).step_by(height) {
            has_gained |= self.lock_chute(first_row, height, width);
        }
        for first_column in (0..size).step_by(width) {
            has_gained |= self.lock_chute(size + first_column, width, height);
        }
        has_gained
    }

    /// Locks candidates in a *chute*: the `lines` rows or columns from the unit `first` on, which
    /// cross the same boxes. Each line meets each box in a *segment* of `length` cells.
    fn lock_chute(&mut self, first: usize, lines: usize, length: usize) -> bool {
        let (units, boxes) = (self.units, lines);
        let cells_of =
            |line, square| units.cells_of(first + line).skip(square * length).take(length);
        let mut segments = Vec::with_capacity(lines * boxes);
        for line in 0..lines {
            let union =
                |square| cells_of(line, square).fold(0, |all, at| all | self.candidates[at]);
            segments.extend((0..boxes).map(union));
        }
        let mut has_gained = false;
        let in_line = |line: usize| segments[line * boxes..][..boxes].iter().copied();
        let in_box = |square: usize| segments[square..].iter().step_by(boxes).copied();
        for line in 0..lines {
            for square in 0..boxes {
                let (along, across) = (tally(in_line(line))[1], tally(in_box(square))[1]);
                let here = segments[line * boxes + square];
                let (pointing, claiming) = (here & along & !across, here & across & !along);
                if pointing | claiming != 0 {
                    has_gained = true;
                    for other in (0..boxes).filter(|&other| other != square) {
                        cells_of(line, other).for_each(|cell| self.candidates[cell] &= !pointing);
                    }
                    for other in (0..lines).filter(|&other| other != line) {
                        cells_of(other, square).for_each(|cell| self.candidates[cell] &= !claiming);
                    }
                }
            }
        }
        has_gained
    }

    fn pairs(&mut self) -> bool {
        let (units, before) = (self.units, self.candidates.clone());
        for unit in 0..units.count() {
            let [_, twice, thrice] = tally(units.cells_of(unit).map(|cell| before[cell]));
            for (place, one) in units.cells_of(unit).enumerate() {
                let (digits, scarce) = (before[one], before[one] & twice & !thrice);
                let (may_be_naked, may_be_hidden) = (is_pair(digits), has_two(scarce));
                if !may_be_naked & !may_be_hidden {
                    continue;
                }
                for other in units.cells_of(unit).skip(place + 1) {
                    if may_be_naked & (before[other] == digits) {
                        let rest =
                            units.cells_of(unit).filter(|&cell| cell != one && cell != other);
                        rest.for_each(|cell| self.candidates[cell] &= !digits);
                    } else if has_two(before[other] & scarce) {
                        self.candidates[one] &= before[other] & scarce;
                        self.candidates[other] &= before[other] & scarce;
                    }
                }
            }
        }
        self.candidates != before
    }
}

/// The digits that are in at least one of `sets`, in at least two, and in at least three.
#[inline]
fn tally(sets: impl Iterator<Item = Digits>) -> [Digits; 3] {
    sets.fold([0; 3], |[once, twice, thrice], set| {
        [once | set, twice | once & set, thrice | twice & set]
    })
}

/// Whether there are two digits or more.
#[inline]
fn has_two(digits: Digits) -> bool {
    digits & digits.wrapping_sub(1) != 0
}

#[inline]
fn is_pair(digits: Digits) -> bool {
    (digits & digits.wrapping_sub(1)).is_power_of_two()
}
