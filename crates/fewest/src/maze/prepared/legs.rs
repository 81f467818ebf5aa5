//! The parts of a leg: steps, and stretches of one step repeated.

use crate::maze::Cell;

/// One move, as a bit for each of down, right, left and up, from the lowest.
///
/// A diagonal sets two bits, and the mirror image of a step is its opposite.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step(pub(super) u8);

impl Step {
    pub(super) const BITS: u32 = 4;
    const VERTICAL: u8 = 0b1001;

    /// What each step adds to the row and to the column.
    const OFFSETS: [[i32; 2]; 1 << Self::BITS] = {
        let mut offsets = [[0; 2]; 1 << Self::BITS];
        let mut step = 0;
        while step < offsets.len() as i32 {
            offsets[step as usize] = [(step & 1) - (step >> 3), (step >> 1 & 1) - (step >> 2 & 1)];
            step += 1;
        }
        offsets
    };

    /// The step that brings both the row and the column of `from` nearer to those of `to`.
    #[inline]
    pub(super) fn towards(from: Cell, to: Cell) -> Self {
        let [down, right, left, up] =
            [to.row > from.row, to.col > from.col, to.col < from.col, to.row < from.row]
                .map(u8::from);
        Self(down | right << 1 | left << 2 | up << 3)
    }

    /// The vertical and the horizontal part of this step.
    #[inline]
    pub(super) fn parts(self) -> [Self; 2] {
        [Self(self.0 & Self::VERTICAL), Self(self.0 & !Self::VERTICAL)]
    }

    /// Where this step leads from `cell`, taken so many times.
    #[inline]
    pub(super) fn taken(self, cell: Cell, times: u32) -> Cell {
        let [down, right] = Self::OFFSETS[usize::from(self.0)].map(|by| by * times as i32);
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    }
}

/// One step, repeated.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub(super) step: Step,
    pub(super) moves: u32,
}
