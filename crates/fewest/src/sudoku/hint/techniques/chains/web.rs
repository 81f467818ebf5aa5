//! A grid as chains see it: numbered candidates, each in four groups of which exactly one is true.

use std::ops::Range;

use super::set::Set;
use crate::sudoku::hint::bits::count;
use crate::sudoku::hint::grid::{Candidate, Constraint, Grid};

/// Which of a candidate's four groups a link may go through.
pub(super) type Through = Range<usize>;
pub(super) const CELLS: Through = 0..1;
pub(super) const UNITS: Through = 1..4;
pub(super) const BOTH: Through = 0..4;

pub(super) struct Web<'a, const W: usize> {
    pub(super) grid: &'a Grid,
    /// In reading order.
    pub(super) candidates: Vec<Candidate>,
    /// The groups of each candidate: its cell, then its digit in its box, its row and its column.
    pub(super) groups_of: Vec<[u16; 4]>,
    /// The members of each group. Those of the cells come first, then the units digit by digit.
    pub(super) groups: Vec<Set<W>>,
    /// How many members each group has.
    pub(super) sizes: Vec<u8>,
}

/// For each candidate, those that it is linked to.
pub(super) struct Links<const W: usize> {
    /// If it is true, these are false.
    pub(super) weak: Vec<Set<W>>,
    /// If it is false, these are true.
    pub(super) strong: Vec<Set<W>>,
    /// The candidates that have a strong link.
    pub(super) linked: Set<W>,
}

impl<'a, const W: usize> Web<'a, W> {
    /// The web of a grid whose candidates fit a set.
    pub(super) fn new(grid: &'a Grid) -> Self {
        let (units, area) = (grid.units, grid.values().len());
        let total = area + units.size * units.count();
        let mut web = Self {
            grid,
            candidates: Vec::with_capacity(Set::<W>::CAPACITY),
            groups_of: Vec::with_capacity(Set::<W>::CAPACITY),
            groups: vec![Set::EMPTY; total],
            sizes: vec![0; total],
        };
        for cell in grid.blank_cells() {
            let [row, col, square] = units.homes(cell);
            for candidate in grid.in_cell(cell, !0) {
                let first = area + candidate.digit * units.count();
                let groups = [cell, first + square, first + row, first + col];
                for group in groups {
                    web.groups[group].insert(web.candidates.len());
                    web.sizes[group] += 1;
                }
                web.groups_of.push(groups.map(|group| group as u16));
                web.candidates.push(candidate);
            }
        }
        web
    }

    /// The number of a candidate that the grid has.
    pub(super) fn number(&self, Candidate { cell, digit }: Candidate) -> usize {
        let first = self.groups[cell].first().expect("the cell is blank");
        first + count(self.grid.digits(cell) & ((1 << digit) - 1))
    }

    pub(super) fn constraint(&self, group: usize) -> Constraint {
        let count = self.grid.units.count();
        match group.checked_sub(self.grid.values().len()) {
            None => Constraint::Cell(group),
            Some(index) => Constraint::Digit { digit: index / count, unit: index % count },
        }
    }

    pub(super) fn members(&self, constraint: Constraint) -> Set<W> {
        self.groups[match constraint {
            Constraint::Cell(cell) => cell,
            Constraint::Digit { digit, unit } => {
                self.grid.values().len() + digit * self.grid.units.count() + unit
            }
        }]
    }

    pub(super) fn named(&self, set: Set<W>) -> impl Iterator<Item = Candidate> {
        set.iter().map(|number| self.candidates[number])
    }

    /// A group that holds these two candidates and no other.
    pub(super) fn pair_group(&self, one: usize, other: usize) -> usize {
        let mut groups = self.groups_of[one].into_iter().map(usize::from);
        let is_theirs =
            |&group: &usize| self.sizes[group] == 2 && self.groups[group].contains(other);
        groups.find(is_theirs).expect("they are strongly linked")
    }

    #[inline]
    pub(super) fn links(&self, weak_through: Through, strong_through: Through) -> Links<W> {
        let rows = || Vec::with_capacity(self.candidates.len());
        let mut links = Links { weak: rows(), strong: rows(), linked: Set::EMPTY };
        for (number, groups) in self.groups_of.iter().enumerate() {
            let (mut weak, mut strong) = (Set::EMPTY, Set::EMPTY);
            for &group in &groups[weak_through.clone()] {
                weak |= self.groups[usize::from(group)];
            }
            for group in groups[strong_through.clone()].iter().map(|&group| usize::from(group)) {
                strong |= *[&Set::EMPTY, &self.groups[group]][usize::from(self.sizes[group] == 2)];
            }
            let itself = Set::of(number);
            links.linked |= strong & itself;
            links.weak.push(weak - itself);
            links.strong.push(strong - itself);
        }
        links
    }
}
