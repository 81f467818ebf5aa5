//! The check of one board, with a bitmask in place of each set.
//!
//! A value is one bit and a blank is none. A unit is free of repeats exactly when no cell's bit
//! meets the bits before it, so the loop needs no branch: it gathers every overlap and looks once,
//! at the end.

use crate::sudoku::shape::MAX_SIZE;
use crate::sudoku::{Board, Shape};

impl Board {
    /// Whether no symbol appears twice in a row, a column or a box.
    ///
    /// Blanks never clash, so a board with no solution can be valid.
    ///
    /// ```
    /// use fewest::sudoku::Board;
    ///
    /// assert!("1..4.41.2..3.32.".parse::<Board>()?.is_valid());
    /// assert!(!"1..1............".parse::<Board>()?.is_valid());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn is_valid(&self) -> bool {
        // With the shape as a constant, the compiler unrolls the classic board's loops.
        match self.shape() {
            Shape::CLASSIC => repeats::<9>(Shape::CLASSIC, self.cells()) == 0,
            shape => repeats::<MAX_SIZE>(shape, self.cells()) == 0,
        }
    }
}

/// The values that some unit holds twice, a bit each. `ROOM` is at least the board's size.
#[inline(always)]
fn repeats<const ROOM: usize>(shape: Shape, cells: &[u8]) -> u64 {
    let (size, width) = (shape.size(), shape.box_cols());
    let mut repeats = 0;
    let mut cols = [0; ROOM];
    for band in cells.chunks_exact(size * shape.box_rows()) {
        let mut boxes = [0; ROOM];
        for line in band.chunks_exact(size) {
            let mut row = 0;
            for (col, &value) in line.iter().enumerate() {
                let bit = bit(value);
                for seen in [&mut row, &mut cols[col], &mut boxes[col / width]] {
                    repeats |= *seen & bit;
                    *seen |= bit;
                }
            }
        }
    }
    repeats
}

/// Bit `value - 1`, or none for a blank.
#[inline(always)]
pub(super) fn bit(value: u8) -> u64 {
    u64::from(value != 0) << (value.wrapping_sub(1) % u64::BITS as u8)
}
