//! The common ways to check a board wrongly.

use std::collections::HashSet;

use super::{AREA, Digits, box_of, column, row};
use crate::Limits;
use crate::stress::mistake::{Imitation, first_match};
use crate::stress::{Answer, Mistake};

const NO_BOXES: Mistake =
    Mistake { name: "no_boxes", advice: "it checks rows and columns, but not the nine 3×3 boxes" };
const NO_ROWS: Mistake =
    Mistake { name: "no_rows", advice: "it checks columns and boxes, but not rows" };
const NO_COLUMNS: Mistake = Mistake {
    name: "no_columns",
    advice: "it checks rows and boxes, but not columns. Look for board[r][c] in place of board[c][r]",
};
const BOX_SUM: Mistake = Mistake {
    name: "box_sum",
    advice: "it numbers a box r/3 + c/3, which gives different boxes one number. Write r/3*3 + c/3",
};
const SHARED_SET: Mistake = Mistake {
    name: "shared_set",
    advice: "it refuses a digit that is twice anywhere, so its units share one set. \
             In Python, [set()] * 9 is the same set nine times; write [set() for _ in range(9)]",
};
const COUNTS_DOTS: Mistake = Mistake {
    name: "counts_dots",
    advice: "it counts \".\" as a digit, so two blanks clash. Skip the blank cells",
};
const SOLVES: Mistake = Mistake {
    name: "solves",
    advice: "it asks whether the board can be solved. Only the filled cells must obey the rules",
};

const IMITATIONS: &[Imitation<Digits>] = &[
    (NO_BOXES, |digits| check(digits, digits.filled(), &[row, column])),
    (NO_ROWS, |digits| check(digits, digits.filled(), &[column, box_of])),
    (NO_COLUMNS, |digits| check(digits, digits.filled(), &[row, box_of])),
    (BOX_SUM, |digits| {
        check(digits, digits.filled(), &[row, column, |cell| row(cell) / 3 + column(cell) / 3])
    }),
    (SHARED_SET, |digits| check(digits, digits.filled(), &[|_| 0])),
    (COUNTS_DOTS, |digits| check(digits, 0..AREA, &[row, column, box_of])),
    (SOLVES, |digits| Answer::Truth(digits.board().solve(&Limits::new()).filled().is_some())),
];

pub(in crate::stress) fn likely_mistake(answers: &[(&Digits, &Answer)]) -> Option<Mistake> {
    first_match(IMITATIONS, answers)
}

/// Whether no two of `cells` hold the same where one of `units` gives them the same number.
fn check(
    digits: &Digits,
    mut cells: impl Iterator<Item = usize>,
    units: &[fn(usize) -> usize],
) -> Answer {
    let mut seen = HashSet::new();
    Answer::Truth(cells.all(|cell| {
        units.iter().enumerate().all(|(kind, unit)| seen.insert((kind, unit(cell), digits.0[cell])))
    }))
}
