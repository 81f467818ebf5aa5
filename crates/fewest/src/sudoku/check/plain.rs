//! The textbook check: a set per row, column and box, and one pass over the cells.

use std::collections::BTreeSet;

use crate::sudoku::{Board, Unit};

/// One filled cell, as the textbook check meets it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step<'a> {
    /// The cell's row.
    pub(crate) row: usize,
    /// The cell's column.
    pub(crate) col: usize,
    /// The cell's box.
    pub(crate) box_index: usize,
    /// The cell's value, from 1.
    pub(crate) value: u8,
    /// The values already seen in its row, its column and its box, in the order of [`Unit::ALL`].
    pub(crate) seen: [&'a BTreeSet<u8>; 3],
    /// The first of those three that already holds the value. The check stops here.
    pub(crate) clash: Option<Unit>,
}

impl Board {
    /// Runs the textbook check and shows `observe` each filled cell, up to the first clash.
    /// The answer is that of [`Board::is_valid`], which is faster.
    pub(crate) fn check_stepwise(&self, mut observe: impl FnMut(Step<'_>)) -> bool {
        let [mut rows, mut columns, mut boxes] =
            Unit::ALL.map(|_| vec![BTreeSet::new(); self.size()]);
        for (row, cells) in self.rows().enumerate() {
            for (col, &value) in cells.iter().enumerate() {
                if value == 0 {
                    continue;
                }
                let box_index = self.shape().box_of(row, col);
                let seen = [&rows[row], &columns[col], &boxes[box_index]];
                let clash =
                    seen.iter().position(|set| set.contains(&value)).map(|at| Unit::ALL[at]);
                observe(Step { row, col, box_index, value, seen, clash });
                if clash.is_some() {
                    return false;
                }
                rows[row].insert(value);
                columns[col].insert(value);
                boxes[box_index].insert(value);
            }
        }
        true
    }
}
