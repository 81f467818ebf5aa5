//! The candidates of a board, by cell and by unit. Digits count from 0 here.

use super::bits::{is_pair, ones};
use crate::sudoku::units::{Digits, Places, Units};
use crate::sudoku::{Board, Unit};

/// A digit that a blank cell may still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub(super) cell: usize,
    pub(super) digit: usize,
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Constraint {
    /// The digits of a cell.
    Cell(usize),
    /// The places of a digit in a unit.
    Digit { digit: usize, unit: usize },
}

/// The units and the digits that have lost a candidate.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Changes {
    /// The rows, the columns and the boxes, each by its index.
    pub(super) units: [u64; 3],
    pub(super) digits: Digits,
}

impl Changes {
    pub(super) fn everything(units: &Units) -> Self {
        Self { units: [units.all_digits; 3], digits: units.all_digits }
    }

    #[inline]
    pub(super) fn add(&mut self, more: Self) {
        self.units = [0, 1, 2].map(|kind| self.units[kind] | more.units[kind]);
        self.digits |= more.digits;
    }
}

/// A board in the middle of being solved.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) units: &'static Units,
    /// As in a [`Board`].
    values: Vec<u8>,
    /// The candidates of each cell, and none for a filled one.
    digits: Vec<Digits>,
    /// The same candidates by digit, then by unit.
    places: Vec<Places>,
    /// The blank cells of each unit.
    blanks: Vec<Places>,
    blank_count: usize,
    changes: Changes,
}

impl Grid {
    /// Each blank of `values` gets the digits that no peer holds and that its `marks` allow.
    pub(super) fn new(units: &'static Units, values: &[u8], marks: Option<&[Digits]>) -> Self {
        let mut held = vec![0; units.count()];
        for (cell, &value) in values.iter().enumerate() {
            let digit = u64::from(value != 0) << (value.saturating_sub(1));
            units.homes(cell).into_iter().for_each(|unit| held[unit] |= digit);
        }
        let mut grid = Self {
            units,
            values: values.to_vec(),
            digits: vec![0; values.len()],
            places: vec![0; units.size * units.count()],
            blanks: vec![0; units.count()],
            blank_count: 0,
            changes: Changes::default(),
        };
        for cell in (0..values.len()).filter(|&cell| values[cell] == 0) {
            let [row, col, square] = units.homes(cell);
            let allowed = marks.map_or(units.all_digits, |marks| marks[cell]);
            grid.digits[cell] = allowed & !(held[row] | held[col] | held[square]);
            grid.blank_count += 1;
            grid.toggle_blank(cell);
            grid.toggle_places(cell, grid.digits[cell]);
        }
        grid
    }

    /// The position that a player of `board` has reached: its clues, entries and pencil marks.
    pub(super) fn of_player(board: &Board) -> Self {
        let mut values = board.cells().to_vec();
        for (value, &entry) in values.iter_mut().zip(board.entries().unwrap_or_default()) {
            *value = entry.max(*value);
        }
        Self::new(Units::of(board.shape()), &values, board.marks())
    }

    pub(super) fn values(&self) -> &[u8] {
        &self.values
    }

    /// The candidates of every cell.
    pub(super) fn marks(&self) -> &[Digits] {
        &self.digits
    }

    #[inline]
    pub(super) fn digits(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    #[inline]
    pub(super) fn digits_at(&self, unit: usize, place: usize) -> Digits {
        self.digits[self.units.cell_at(unit, place)]
    }

    #[inline]
    pub(super) fn places(&self, digit: usize, unit: usize) -> Places {
        self.places[digit * self.units.count() + unit]
    }

    /// The places of `digit` in each unit of a kind.
    #[inline]
    pub(super) fn places_by(&self, digit: usize, kind: Unit) -> &[Places] {
        &self.places[digit * self.units.count() + self.units.first(kind)..][..self.units.size]
    }

    #[inline]
    pub(super) fn blanks(&self, unit: usize) -> Places {
        self.blanks[unit]
    }

    pub(super) fn blank_count(&self) -> usize {
        self.blank_count
    }

    #[inline]
    pub(super) fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.digits[cell] >> digit & 1 == 1
    }

    /// The blank cells, in reading order.
    pub(super) fn blank_cells(&self) -> impl Iterator<Item = usize> {
        let size = self.units.size;
        (0..size).flat_map(move |row| ones(self.blanks[row]).map(move |col| row * size + col))
    }

    /// The cells with two candidates.
    pub(super) fn bivalue_cells(&self) -> impl Iterator<Item = usize> {
        self.blank_cells().filter(|&cell| is_pair(self.digits[cell]))
    }

    /// The cells at some places of a unit.
    #[inline]
    pub(super) fn cells(&self, unit: usize, places: Places) -> impl Iterator<Item = usize> + Clone {
        ones(places).map(move |place| self.units.cell_at(unit, place))
    }

    /// The candidates of `cell` among `digits`.
    #[inline]
    pub(super) fn in_cell(&self, cell: usize, digits: Digits) -> impl Iterator<Item = Candidate> {
        ones(self.digits[cell] & digits).map(move |digit| Candidate { cell, digit })
    }

    /// The candidates among `digits` at some places of a unit.
    #[inline]
    pub(super) fn in_unit(
        &self,
        unit: usize,
        places: Places,
        digits: Digits,
    ) -> impl Iterator<Item = Candidate> {
        self.cells(unit, places & self.blanks[unit]).flat_map(move |at| self.in_cell(at, digits))
    }

    /// The candidates for `digit` that are peers of `cell` and of all the `others`.
    pub(super) fn seen_by_all(
        &self,
        digit: usize,
        cell: usize,
        others: impl Iterator<Item = usize> + Clone,
    ) -> Vec<Candidate> {
        let (units, mut seen) = (self.units, Vec::new());
        let [row, col, square] = units.homes(cell);
        let off_the_lines = !(units.crossing(square, row) | units.crossing(square, col));
        for (unit, places) in [(row, !0), (col, !0), (square, off_the_lines)] {
            let places = places & self.places(digit, unit) & !units.place_in(unit, cell);
            let places = others.clone().fold(places, |all, at| all & units.peers_in(unit, at));
            seen.extend(self.cells(unit, places).map(|cell| Candidate { cell, digit }));
        }
        seen
    }

    /// Strikes a candidate out, if it is still there.
    #[inline]
    pub(super) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.strike(cell, self.digits[cell] & 1 << digit);
    }

    /// Fills a cell, if the candidate is still there, and strikes its digit from the peers.
    pub(super) fn place(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        if !self.has(candidate) {
            return;
        }
        self.values[cell] = digit as u8 + 1;
        self.blank_count -= 1;
        self.toggle_blank(cell);
        self.strike(cell, self.digits[cell]);
        for unit in self.units.homes(cell) {
            for place in ones(self.places(digit, unit)) {
                self.strike(self.units.cell_at(unit, place), 1 << digit);
            }
        }
    }

    /// What has changed since the last call.
    pub(super) fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    /// Takes away `digits`, all of which the cell has.
    #[inline(always)]
    fn strike(&mut self, cell: usize, digits: Digits) {
        let ([row, col, square], size) = (self.units.homes(cell), self.units.size);
        let units = [1 << row, 1 << (col - size), 1 << (square - 2 * size)];
        self.changes.add(Changes { units, digits });
        self.digits[cell] ^= digits;
        self.toggle_places(cell, digits);
    }

    #[inline(always)]
    fn toggle_places(&mut self, cell: usize, digits: Digits) {
        let (homes, places) = (self.units.homes(cell), self.units.places(cell));
        for digit in ones(digits) {
            let first = digit * self.units.count();
            (0..3).for_each(|kind| self.places[first + homes[kind]] ^= 1 << places[kind]);
        }
    }

    #[inline(always)]
    fn toggle_blank(&mut self, cell: usize) {
        let (homes, places) = (self.units.homes(cell), self.units.places(cell));
        (0..3).for_each(|kind| self.blanks[homes[kind]] ^= 1 << places[kind]);
    }
}
