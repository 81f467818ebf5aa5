//! Which cell to guess.
//!
//! Of the cells with the fewest candidates, it is the one whose row, column and box hold the most
//! candidates, because a digit placed there strikes out the most. That halves the search on hard
//! boards. Each cell gets a key. The least key wins, and of equal keys the one in the first box:
//!
//! ```text
//!  15          12 11                             4 3               0
//! | candidates - 2 | 255 - candidates in its units | place in its box |
//! ```
//!
//! The first field wraps round for a filled cell, which therefore never wins.

use fearless_simd::prelude::*;

use super::node::Cells;
use super::rules::{Sets, Triads};
use super::{LaneSet, OFFSETS, box_at, corner_of};

const COUNT_SHIFT: u32 = 12;
const CROWD_SHIFT: u32 = 4;
const PLACE_MASK: u16 = (1 << CROWD_SHIFT) - 1;
/// A key before the cell's own candidates are added and those of its units are taken off.
const BASE_KEY: u16 = (255_u16 << CROWD_SHIFT).wrapping_sub(2 << COUNT_SHIFT);

/// The candidates of one box, counted.
#[derive(Clone, Copy)]
pub(super) struct Census<Vector> {
    in_cells: [Vector; 9],
    pub(super) in_triads: Triads<Vector>,
    /// In the cell that has the fewest. A board with an empty cell is dead.
    pub(super) fewest: Vector,
}

#[inline(always)]
pub(super) fn census<Vectors: Simd, Vector: Sets<Vectors>>(cells: [Vector; 9]) -> Census<Vector> {
    let (mut in_cells, mut fewest) = (cells, Vector::splat(cells[0].token(), u16::MAX));
    for count in &mut in_cells {
        *count = count.count_ones();
        fewest = fewest.min(*count);
    }
    let [a, b, c, d, e, f, g, h, i] = in_cells;
    let (rows, columns) = ([a + b + c, d + e + f, g + h + i], [a + d + g, b + e + h, c + f + i]);
    Census { in_cells, in_triads: Triads { rows, columns }, fewest }
}

/// The least key in a box, given the candidates in each whole row and column through it.
#[inline(always)]
pub(super) fn least_key<Vectors: Simd, Vector: Sets<Vectors>>(
    census: &Census<Vector>,
    in_lines: Triads<Vector>,
) -> Vector {
    let simd = census.fewest.token();
    let (base, most) = (Vector::splat(simd, BASE_KEY), Vector::splat(simd, u16::MAX));
    let mut least = most;
    for row in 0..3 {
        let mut in_row = most;
        for column in 0..3 {
            let own = census.in_cells[row * 3 + column] << COUNT_SHIFT;
            let rest = base + column as u16 - (in_lines.columns[column] << CROWD_SHIFT);
            in_row = in_row.min(own + rest);
        }
        least = least.min(in_row + row as u16 * 3 - (in_lines.rows[row] << CROWD_SHIFT));
    }
    let [top, middle, bottom] = census.in_triads.rows;
    least - ((top + middle + bottom) << CROWD_SHIFT)
}

/// Where in its box the cell with this key is.
pub(super) fn place_of(key: u16) -> usize {
    (key & PLACE_MASK).into()
}

/// Adds up three boxes' counts for the lines that they share.
#[inline(always)]
pub(super) fn in_lines<Vectors: Simd, Vector: Sets<Vectors>>(
    [a, b, c]: [[Vector; 3]; 3],
) -> [Vector; 3] {
    [a[0] + b[0] + c[0], a[1] + b[1] + c[1], a[2] + b[2] + c[2]]
}

/// Chooses for a board in each lane.
pub(super) struct Chooser<Vectors: Simd> {
    /// By band and stack.
    boxes: [[Census<Vectors::u16s>; 3]; 3],
    /// The winning key, and the corner of its box.
    key: Vectors::u16s,
    corner: Vectors::u16s,
}

impl<Vectors: Simd> Chooser<Vectors> {
    #[inline(always)]
    pub(super) fn new(simd: Vectors) -> Self {
        let zero = Vectors::u16s::splat(simd, 0);
        Self { boxes: [[census([zero; 9]); 3]; 3], key: zero, corner: zero }
    }

    /// Chooses a cell in every lane, and returns the lanes that have an empty one.
    #[inline(always)]
    pub(super) fn choose(&mut self, simd: Vectors, cells: &Cells<Vectors>) -> LaneSet {
        let most = Vectors::u16s::splat(simd, u16::MAX);
        let mut fewest = most;
        for index in 0..9 {
            let (band, stack) = (index / 3, index % 3);
            self.boxes[band][stack] = census(box_at::<Vectors>(cells, corner_of(band, stack)));
            fewest = fewest.min(self.boxes[band][stack].fewest);
        }
        let [upper, centre, lower] = &self.boxes;
        let mut in_stacks = [[most; 3]; 3];
        for (stack, columns) in in_stacks.iter_mut().enumerate() {
            let (a, b, c) =
                (&upper[stack].in_triads, &centre[stack].in_triads, &lower[stack].in_triads);
            *columns = in_lines([a.columns, b.columns, c.columns]);
        }
        self.key = most;
        for (band, boxes @ [a, b, c]) in self.boxes.iter().enumerate() {
            let rows = in_lines([a.in_triads.rows, b.in_triads.rows, c.in_triads.rows]);
            for (stack, census) in boxes.iter().enumerate() {
                let key = least_key(census, Triads { rows, columns: in_stacks[stack] });
                let corner = Vectors::u16s::splat(simd, corner_of(band, stack) as u16);
                self.corner = key.simd_lt(self.key).select(corner, self.corner);
                self.key = self.key.min(key);
            }
        }
        fewest.simd_eq(0).to_bitmask()
    }

    /// The cell that was chosen in a lane.
    #[inline(always)]
    pub(super) fn cell_of(&self, lane: usize) -> usize {
        usize::from(self.corner[lane]) + OFFSETS[place_of(self.key[lane])]
    }
}
