//! Tables of a shape's units, so that the inner loops never divide.

use std::sync::OnceLock;

use super::shape::{MAX_SIZE, Shape, Unit};

/// A set of digits: digit `d` is bit `d - 1`.
pub(super) type Digits = u64;
/// A set of the cells of one unit: bit `n` is its `n`th cell in reading order.
pub(super) type Places = u64;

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
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Units {
    pub(super) shape: Shape,
    pub(super) size: usize,
    pub(super) all_digits: Digits,
    /// The cells of each unit, one unit after another.
    members: Vec<u16>,
    /// The row, the column and the box of each cell.
    homes: Vec<[u8; 3]>,
    /// The place of each cell in its row, its column and its box.
    places: Vec<[u8; 3]>,
    /// For each pair of units, the places of the first that are also in the second.
    crossings: Vec<Places>,
}

impl Units {
    /// The tables of `shape`, which are built once.
    pub(super) fn of(shape: Shape) -> &'static Self {
        static BUILT: [[OnceLock<Box<Units>>; MAX_SIZE]; MAX_SIZE] =
            [const { [const { OnceLock::new() }; MAX_SIZE] }; MAX_SIZE];
        BUILT[shape.box_rows() - 1][shape.box_cols() - 1].get_or_init(|| Self::new(shape).into())
    }

    fn new(shape: Shape) -> Self {
        let (size, area, count) = (shape.size(), shape.area(), Unit::ALL.len() * shape.size());
        let mut members = Vec::with_capacity(count * size);
        let (mut homes, mut places) = (vec![[0; 3]; area], vec![[0; 3]; area]);
        for unit in 0..count {
            let kind = unit / size;
            for (place, (row, col)) in shape.cells_of(Unit::ALL[kind], unit % size).enumerate() {
                let cell = row * size + col;
                members.push(cell as u16);
                (homes[cell][kind], places[cell][kind]) = (unit as u8, place as u8);
            }
        }
        let mut crossings = vec![0; count * count];
        for (homes, places) in homes.iter().zip(&places) {
            for (&unit, place) in homes.iter().zip(places) {
                for &other in homes {
                    crossings[usize::from(unit) * count + usize::from(other)] |= 1 << place;
                }
            }
        }
        Self { shape, size, all_digits: first_bits(size), members, homes, places, crossings }
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        Unit::ALL.len() * self.size
    }

    /// The number of the first unit of a kind.
    #[inline]
    pub(super) fn first(&self, kind: Unit) -> usize {
        kind as usize * self.size
    }

    /// The kind of a unit, and its index among those of its kind.
    pub(super) fn name(&self, unit: usize) -> (Unit, usize) {
        (Unit::ALL[unit / self.size], unit % self.size)
    }

    /// The cells of a unit, in reading order.
    #[inline]
    pub(super) fn cells_of(&self, unit: usize) -> impl Iterator<Item = usize> + Clone {
        self.members[unit * self.size..][..self.size].iter().map(|&cell| cell.into())
    }

    /// The cell at a place of a unit.
    #[inline]
    pub(super) fn cell_at(&self, unit: usize, place: usize) -> usize {
        self.members[unit * self.size + place].into()
    }

    /// The row, the column and the box of `cell`.
    #[inline]
    pub(super) fn homes(&self, cell: usize) -> [usize; 3] {
        self.homes[cell].map(usize::from)
    }

    /// The place of `cell` in each of its [homes](Self::homes).
    #[inline]
    pub(super) fn places(&self, cell: usize) -> [usize; 3] {
        self.places[cell].map(usize::from)
    }

    /// The places of `unit` that are also in `other`.
    #[inline]
    pub(super) fn crossing(&self, unit: usize, other: usize) -> Places {
        self.crossings[unit * self.count() + other]
    }

    /// The place of `cell` in `unit`, as a set, which is empty if the cell is elsewhere.
    #[inline]
    pub(super) fn place_in(&self, unit: usize, cell: usize) -> Places {
        let [row, col, _] = self.homes(cell);
        self.crossing(unit, row) & self.crossing(unit, col)
    }

    /// The places of `unit` that hold peers of `cell`: other cells that share a unit with it.
    #[inline]
    pub(super) fn peers_in(&self, unit: usize, cell: usize) -> Places {
        let [row, col, square] = self.homes(cell).map(|home| self.crossing(unit, home));
        (row | col | square) & !(row & col)
    }

    #[inline]
    pub(super) fn are_peers(&self, one: usize, other: usize) -> bool {
        let (mine, theirs) = (self.homes[one], self.homes[other]);
        (one != other) & ((mine[0] == theirs[0]) | (mine[1] == theirs[1]) | (mine[2] == theirs[2]))
    }
}
