//! The evidence against an invalid board: every symbol that a unit holds more than once.

use std::fmt;

use super::masks::bit;
use crate::sudoku::{Board, Symbols, Unit};

/// A symbol that appears more than once in one row, column or box.
///
/// ```
/// let board: fewest::sudoku::Board = "3..3............".parse()?;
/// let conflict = &board.conflicts()[0];
/// assert_eq!((conflict.unit().name(), conflict.index()), ("row", 0));
/// assert_eq!((conflict.value(), conflict.symbol()), (3, "3"));
/// assert_eq!(conflict.cells(), [(0, 0), (0, 3)]);
/// assert_eq!(conflict.to_string(), "row 0 has 3 twice, at 0,0 and 0,3");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    unit: Unit,
    index: usize,
    value: u8,
    symbols: Symbols,
    cells: Vec<(usize, usize)>,
}

impl Conflict {
    /// The kind of unit.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// Which row, column or box it is, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The repeated value, from 1.
    pub fn value(&self) -> u8 {
        self.value
    }

    /// The repeated value as the board writes it.
    pub fn symbol(&self) -> &str {
        self.symbols.name(self.value)
    }

    /// The `(row, col)` of the two or more cells that hold it, in reading order.
    pub fn cells(&self) -> &[(usize, usize)] {
        &self.cells
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} has {} ", self.unit.name(), self.index, self.symbol())?;
        match self.cells.len() {
            2 => f.write_str("twice")?,
            times => write!(f, "{times} times")?,
        }
        for (position, (row, col)) in self.cells.iter().enumerate() {
            let last = position + 1 == self.cells.len();
            let joint = if position == 0 {
                ", at"
            } else if last {
                " and"
            } else {
                ","
            };
            write!(f, "{joint} {row},{col}")?;
        }
        Ok(())
    }
}

impl Board {
    /// Every conflict: rows, then columns, then boxes, each by index and then by symbol.
    /// A valid board has none.
    ///
    /// ```
    /// use fewest::sudoku::{Board, Unit};
    ///
    /// let conflicts = "33..............".parse::<Board>()?.conflicts();
    /// assert!(conflicts.iter().map(|conflict| conflict.unit()).eq([Unit::Row, Unit::Box]));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        if !self.is_valid() {
            for unit in Unit::ALL {
                (0..self.size()).for_each(|index| self.add_conflicts(unit, index, &mut conflicts));
            }
        }
        conflicts
    }

    fn add_conflicts(&self, unit: Unit, index: usize, conflicts: &mut Vec<Conflict>) {
        let value_at = |(row, col): (usize, usize)| self.cells()[row * self.size() + col];
        let cells = || self.shape().cells_of(unit, index);
        let (mut seen, mut repeated) = (0, 0);
        for bit in cells().map(value_at).map(bit) {
            repeated |= seen & bit;
            seen |= bit;
        }
        while repeated != 0 {
            let value = repeated.trailing_zeros() as u8 + 1;
            repeated &= repeated - 1;
            let cells = cells().filter(|&cell| value_at(cell) == value).collect();
            conflicts.push(Conflict { unit, index, value, symbols: self.symbols().clone(), cells });
        }
    }
}
