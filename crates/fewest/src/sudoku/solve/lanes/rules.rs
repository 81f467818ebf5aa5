//! The rules of deduction, as one box sees them. Each lane of a vector holds a different box.
//!
//! A *triad* is the three cells that a box shares with a row or a column. Across the three boxes
//! of a band, a digit takes each row once. So it may stand in a triad only if the other two boxes
//! can put it in the other two rows, one way or the other:
//!
//! ```text
//!   d . .        d . .
//!   . d .   or   . . d
//!   . . d        . d .
//! ```
//!
//! That one test, with its twin for columns, is all that a box needs from its neighbours. It
//! covers the plain row and column rules and both kinds of locked candidates. Inside the box,
//! hidden and naked singles do the rest.

use fearless_simd::prelude::*;

/// The set of all nine digits.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// A vector of sets of digits, of any width.
pub(super) trait Sets<Vectors: Simd>: SimdInt<Vectors, Element = u16> {}

impl<Vectors: Simd, Vector: SimdInt<Vectors, Element = u16>> Sets<Vectors> for Vector {}

/// The digits that may stand in each row and each column of one box.
#[derive(Clone, Copy)]
pub(super) struct Triads<Vector> {
    pub(super) rows: [Vector; 3],
    pub(super) columns: [Vector; 3],
}

/// The triads of a box's cells, which are in reading order.
#[inline(always)]
pub(super) fn triads_of<Vectors: Simd, Vector: Sets<Vectors>>(
    &[a, b, c, d, e, f, g, h, i]: &[Vector; 9],
) -> Triads<Vector> {
    Triads { rows: [a | b | c, d | e | f, g | h | i], columns: [a | d | g, b | e | h, c | f | i] }
}

/// For each of three lines, the digits that two boxes can put in the other two lines.
#[inline(always)]
pub(super) fn left_open<Vectors: Simd, Vector: Sets<Vectors>>(
    one: [Vector; 3],
    two: [Vector; 3],
) -> [Vector; 3] {
    [
        (one[1] & two[2]) | (one[2] & two[1]),
        (one[0] & two[2]) | (one[2] & two[0]),
        (one[0] & two[1]) | (one[1] & two[0]),
    ]
}

/// Applies the rules to a box whose neighbours leave these triads `open` to it.
///
/// Returns the faults, which are not zero where the box lacks a digit, has one twice, or needs one
/// cell for two.
#[inline(always)]
pub(super) fn revise<Vectors: Simd, Vector: Sets<Vectors>>(
    cells: &mut [Vector; 9],
    open: Triads<Vector>,
) -> Vector {
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell &= open.rows[index / 3] & open.columns[index % 3];
    }
    let lone = place_hidden_singles(cells);
    let (taken, repeated) = strike_naked_singles(cells);
    (lone & !taken) | repeated
}

/// A digit with one row and one column left in the box takes the cell where they cross. Returns the
/// digits that have at most one cell.
#[inline(always)]
fn place_hidden_singles<Vectors: Simd, Vector: Sets<Vectors>>(cells: &mut [Vector; 9]) -> Vector {
    let Triads { rows, columns } = triads_of(cells);
    let lone = (in_two_or_more(rows) | in_two_or_more(columns)) ^ ALL_DIGITS;
    for cell in cells {
        let placed = *cell & lone;
        *cell = placed.simd_eq(0).select(*cell, placed);
    }
    lone
}

/// A cell with one candidate takes that digit from the rest of the box. Returns the digits taken,
/// and a value that is zero unless one is taken twice: only then do a sum and a union differ.
#[inline(always)]
fn strike_naked_singles<Vectors: Simd, Vector: Sets<Vectors>>(
    cells: &mut [Vector; 9],
) -> (Vector, Vector) {
    let none = Vector::splat(cells[0].token(), 0);
    let (mut singles, mut taken) = (*cells, none);
    for single in &mut singles {
        *single = (*single & (*single - 1)).simd_eq(0).select(*single, none);
        taken |= *single;
    }
    for (cell, single) in cells.iter_mut().zip(&singles) {
        *cell = (*cell & !taken) | *single;
    }
    (taken, total(&singles) ^ taken)
}

#[inline(always)]
fn in_two_or_more<Vectors: Simd, Vector: Sets<Vectors>>([a, b, c]: [Vector; 3]) -> Vector {
    (a & b) | (c & (a | b))
}

/// The sum of a box's cells. It falls whenever a candidate goes, to [`ALL_DIGITS`] in a filled box.
#[inline(always)]
pub(super) fn total<Vectors: Simd, Vector: Sets<Vectors>>(
    &[a, b, c, d, e, f, g, h, i]: &[Vector; 9],
) -> Vector {
    (a + b + c) + (d + e + f) + (g + h + i)
}
