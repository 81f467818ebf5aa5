//! The textbook check: a set per row, column and box, and one pass over the cells.

use std::collections::BTreeSet;

use crate::sudoku::{Board, Unit};

/// One filled cell, as the textbook check meets it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The cell's row.
    pub row: usize,
    /// The cell's column.
    pub column: usize,
    /// The cell's box.
    pub box_index: usize,
    /// The cell's value, from 1.
    pub value: u8,
    /// The values already seen in its row, its column and its box, in the order of [`Unit::ALL`].
    pub seen: [&'a BTreeSet<u8>; 3],
    /// The first of those three that already holds the value. The check stops here.
    pub clash: Option<Unit>,
}

impl Board {
    /// Runs the textbook check and shows `observe` each filled cell, up to the first clash.
    /// The answer is that of [`Board::is_valid`], which is faster.
    ///
    /// ```
    /// use fewest::sudoku::{Board, Unit};
    ///
    /// let board: Board = "12...1.........3".parse()?;
    /// let mut steps = Vec::new();
    /// let valid = board.check_stepwise(|step| steps.push((step.value, step.clash)));
    /// assert_eq!((valid, steps), (false, vec![(1, None), (2, None), (1, Some(Unit::Box))]));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn check_stepwise(&self, mut observe: impl FnMut(Step<'_>)) -> bool {
        let [mut rows, mut columns, mut boxes] =
            Unit::ALL.map(|_| vec![BTreeSet::new(); self.size()]);
        for (row, cells) in self.rows().enumerate() {
            for (column, &value) in cells.iter().enumerate() {
                if value == 0 {
                    continue;
                }
                let box_index = self.shape().box_of(row, column);
                let seen = [&rows[row], &columns[column], &boxes[box_index]];
                let clash =
                    seen.iter().position(|set| set.contains(&value)).map(|at| Unit::ALL[at]);
                observe(Step { row, column, box_index, value, seen, clash });
                if clash.is_some() {
                    return false;
                }
                rows[row].insert(value);
                columns[column].insert(value);
                boxes[box_index].insert(value);
            }
        }
        true
    }
}
