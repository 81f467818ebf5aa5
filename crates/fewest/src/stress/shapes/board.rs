//! The 9×9 boards that the two Sudoku problems share.

use crate::random::Random;
use crate::stress::answer::{json_list, json_string};
use crate::sudoku::Board;

pub(in crate::stress) const SIDE: usize = 9;
pub(in crate::stress) const AREA: usize = SIDE * SIDE;
pub(in crate::stress) const BLANK: u8 = 0;

/// The cells of a 9×9 board in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct Digits(pub(in crate::stress) [u8; AREA]);

impl Digits {
    pub(in crate::stress) const EMPTY: Self = Self([BLANK; AREA]);

    pub(in crate::stress) fn board(&self) -> Board {
        Board::from_digits(&self.0).expect("81 digits make a board")
    }

    pub(in crate::stress) fn json(&self) -> String {
        let cell = |&digit: &u8| json_string(char::from(b".123456789"[usize::from(digit)]));
        json_list(self.0.chunks(SIDE).map(|row| json_list(row.iter().map(cell))))
    }

    pub(in crate::stress) fn filled(&self) -> impl Iterator<Item = usize> {
        (0..AREA).filter(|&cell| self.0[cell] != BLANK)
    }
}

pub(in crate::stress) fn row(cell: usize) -> usize {
    cell / SIDE
}

pub(in crate::stress) fn column(cell: usize) -> usize {
    cell % SIDE
}

pub(in crate::stress) fn box_of(cell: usize) -> usize {
    row(cell) / 3 * 3 + column(cell) / 3
}

/// Whether two different cells share a unit.
pub(in crate::stress) fn are_peers(one: usize, other: usize) -> bool {
    one != other && [row, column, box_of].iter().any(|unit| unit(one) == unit(other))
}

/// A full valid board: a pattern, with its digits, rows and columns shuffled within the rules.
pub(in crate::stress) fn solved(random: &mut Random) -> Digits {
    let (rows, cols) = (shuffled_lines(random), shuffled_lines(random));
    let names = shuffled::<SIDE>(random);
    Digits(std::array::from_fn(|cell| {
        let (row, col) = (rows[row(cell)], cols[column(cell)]);
        names[(row * 3 + row / 3 + col) % SIDE] as u8 + 1
    }))
}

/// An order of the rows, or of the columns, that keeps each band together.
fn shuffled_lines(random: &mut Random) -> Vec<usize> {
    let bands = shuffled::<3>(random).into_iter();
    bands.flat_map(|band| shuffled::<3>(random).map(|line| band * 3 + line)).collect()
}

pub(in crate::stress) fn shuffled<const COUNT: usize>(random: &mut Random) -> [usize; COUNT] {
    let mut numbers = std::array::from_fn(|number| number);
    random.shuffle(&mut numbers);
    numbers
}
