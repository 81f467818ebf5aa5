//! LeetCode 36: its board, and the ways to make it simpler.

mod hard;
mod mistakes;

pub(super) use hard::hard;
pub(super) use mistakes::likely_mistake;

use super::case::json_list;
use crate::sudoku::Board;

const SIDE: usize = 9;
const AREA: usize = SIDE * SIDE;
const BLANK: u8 = 0;

/// The cells of a 9×9 board in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Digits([u8; AREA]);

impl Digits {
    const EMPTY: Self = Self([BLANK; AREA]);

    pub(super) fn board(&self) -> Board {
        Board::from_digits(&self.0).expect("81 digits make a board")
    }

    pub(super) fn json(&self) -> String {
        let cell = |&digit: &u8| match digit {
            BLANK => "\".\"".to_owned(),
            _ => format!("\"{digit}\""),
        };
        json_list(self.0.chunks(SIDE).map(|row| json_list(row.iter().map(cell))))
    }

    pub(super) fn size(&self) -> usize {
        self.filled().count()
    }

    /// Blanks a run of clues, or renames a digit to the lowest that the board lacks.
    pub(super) fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let filled: Vec<_> = self.filled().collect();
        let fewer = filled.chunks(filled.len().div_ceil(parts).max(1)).map(|run| {
            let mut simpler = *self;
            run.iter().for_each(|&cell| simpler.0[cell] = BLANK);
            simpler
        });
        let unused = (1..=9).find(|digit| !self.0.contains(digit)).unwrap_or(9);
        let lower = (unused + 1..=9)
            .filter(|digit| self.0.contains(digit))
            .map(|renamed| Self(self.0.map(|digit| if digit == renamed { unused } else { digit })));
        fewer.chain(lower).nth(index)
    }

    fn filled(&self) -> impl Iterator<Item = usize> {
        (0..AREA).filter(|&cell| self.0[cell] != BLANK)
    }
}

fn row(cell: usize) -> usize {
    cell / SIDE
}

fn column(cell: usize) -> usize {
    cell % SIDE
}

fn box_of(cell: usize) -> usize {
    row(cell) / 3 * 3 + column(cell) / 3
}

/// Whether two different cells share a unit.
fn are_peers(one: usize, other: usize) -> bool {
    one != other && [row, column, box_of].iter().any(|unit| unit(one) == unit(other))
}
