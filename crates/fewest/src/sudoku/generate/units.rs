//! Tables of a shape's units, so that the inner loops never divide.

use crate::sudoku::{Shape, Unit};

/// A set of digits: digit `d` is bit `d - 1`.
pub(super) type Digits = u64;

/// The set that holds just `digit`.
#[inline]
pub(super) fn only(digit: u8) -> Digits {
    1 << (digit - 1)
}

/// The set of the first `count` bits, from 1 to 64.
pub(super) fn first_bits(count: usize) -> u64 {
    u64::MAX >> (u64::BITS as usize - count)
}

/// Units are numbered through: the rows, then the columns, then the boxes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Units {
    pub(super) shape: Shape,
    pub(super) size: usize,
    pub(super) all_digits: Digits,
    /// The cells of each unit, one unit after another.
    members: Vec<u16>,
    /// The row, the column and the box of each cell.
    homes: Vec<[u8; 3]>,
}

impl Units {
    pub(super) fn of(shape: Shape) -> Self {
        let size = shape.size();
        let units =
            Unit::ALL.into_iter().flat_map(|unit| (0..size).map(move |index| (unit, index)));
        let cells = units.flat_map(|(unit, index)| shape.cells_of(unit, index));
        let homes_of = |cell: usize| {
            let (row, col) = (cell / size, cell % size);
            [row, size + col, 2 * size + shape.box_of(row, col)].map(|unit| unit as u8)
        };
        Self {
            shape,
            size,
            all_digits: first_bits(size),
            members: cells.map(|(row, col)| (row * size + col) as u16).collect(),
            homes: (0..shape.area()).map(homes_of).collect(),
        }
    }

    pub(super) fn count(&self) -> usize {
        Unit::ALL.len() * self.size
    }

    /// The cells of a unit, in reading order.
    #[inline]
    pub(super) fn cells_of(&self, unit: usize) -> impl Iterator<Item = usize> + Clone {
        self.members[unit * self.size..][..self.size].iter().map(|&cell| cell.into())
    }

    /// The row, the column and the box of `cell`.
    #[inline]
    pub(super) fn homes(&self, cell: usize) -> [usize; 3] {
        self.homes[cell].map(usize::from)
    }
}

/// The digits that each unit of a board holds.
#[derive(Clone, Debug, Default)]
pub(super) struct Placed(Vec<Digits>);

impl Placed {
    /// Every unit holds `digits`.
    pub(super) fn everywhere(units: &Units, digits: Digits) -> Self {
        Self(vec![digits; units.count()])
    }

    /// Notes that `digit` has come into `cell`, or has left it.
    #[inline]
    pub(super) fn toggle(&mut self, units: &Units, cell: usize, digit: Digits) {
        units.homes(cell).into_iter().for_each(|unit| self.0[unit] ^= digit);
    }

    #[inline]
    pub(super) fn in_unit(&self, unit: usize) -> Digits {
        self.0[unit]
    }

    /// The digits in the row, the column and the box of `cell`.
    #[inline]
    pub(super) fn seen_from(&self, units: &Units, cell: usize) -> Digits {
        let [row, col, square] = units.homes(cell);
        self.0[row] | self.0[col] | self.0[square]
    }
}
