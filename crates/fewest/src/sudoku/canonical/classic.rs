//! 9×9 boards whose lines are told apart by refinement alone, as those of nearly all puzzles are.
//!
//! These are the rounds of [`lines`](super::lines) with nothing allocated and no branch on a cell.
//! No symmetry is ever tried: the colours name the one to apply.
//!
//! ```text
//! colours   0 ... 8 | 9 ... 17 | 18 ... 26 | 27 ... 31
//!           rows      columns    digits      padding, so that an index needs only a mask
//! ```

use std::array::from_fn;

use super::lines::{DIGIT, LINE, sum, tint};
use crate::canonical::search::{Colour, mix};
use crate::sudoku::model::{CLASSIC_AREA, Classic};

const SIZE: usize = 9;
const LINES: usize = 2 * SIZE;
const PADDED: usize = 32;
/// Lines that still tie after this many more rounds than the first are left to the search.
const ROUNDS: usize = 4;

type Colours = [Colour; PADDED];

/// The indices of a clue's row, column and digit among the colours, a byte each.
#[derive(Clone, Copy)]
struct Clue(u32);

impl Clue {
    #[inline(always)]
    fn new(cell: usize, digit: u8) -> Self {
        let (row, col, before_digits) = (cell / SIZE, SIZE + cell % SIZE, LINES - 1);
        Self((row | col << 8 | before_digits << 16) as u32 + (u32::from(digit) << 16))
    }

    #[inline(always)]
    fn indices(self) -> [usize; 3] {
        [0, 8, 16].map(|shift| (self.0 >> shift) as usize % PADDED)
    }
}

/// The text of the board's form, unless some of its lines tie.
pub(super) fn form(cells: &Classic) -> Option<Classic> {
    let (mut clues, mut count) = ([Clue(0); CLASSIC_AREA.next_power_of_two()], 0);
    for (row, values) in cells.as_chunks::<SIZE>().0.iter().enumerate() {
        for (col, &value) in values.iter().enumerate() {
            clues[count % clues.len()] = Clue::new(row * SIZE + col, value);
            count += usize::from(value != 0);
        }
    }
    let clues = &clues[..count];

    // In the first round every clue has the same colour, so it is enough to count them.
    let mut counts: Colours = [0; PADDED];
    clues.iter().flat_map(|clue| clue.indices()).for_each(|at| counts[at] += 1);
    let any_clue = mix(sum(&[LINE, LINE, DIGIT]));
    let seed = |at| if at < LINES { LINE } else { DIGIT };
    let mut colours =
        finish(from_fn(|at| counts[at].wrapping_mul(any_clue).wrapping_add(seed(at))));

    for _ in 0..ROUNDS {
        colours = refine(clues, &colours);
        let keys =
            from_fn(|at| if at < LINES && counts[at] > 0 { colours[at] } else { at as Colour });
        if are_distinct(&keys) {
            return Some(spell(clues, &weights(&keys)));
        }
    }
    None
}

#[inline(always)]
fn refine(clues: &[Clue], before: &Colours) -> Colours {
    let mut colours = *before;
    for indices in clues.iter().map(|clue| clue.indices()) {
        let colour = mix(sum(&indices.map(|at| before[at])));
        indices.into_iter().for_each(|at| colours[at] = colours[at].wrapping_add(colour));
    }
    finish(colours)
}

#[inline(always)]
fn finish(sums: Colours) -> Colours {
    let mut colours = sums.map(mix);
    colours[..LINES].chunks_exact_mut(3).for_each(tint);
    colours
}

#[inline(always)]
fn are_distinct(keys: &Colours) -> bool {
    let mut matches = [0u32; LINES.next_multiple_of(4)];
    for key in &keys[..LINES] {
        matches.iter_mut().zip(keys).for_each(|(count, other)| *count += u32::from(key == other));
    }
    sum(&matches) == LINES as u32
}

/// What each line adds to the index of a cell in the image: its place, times nine if it is a row.
#[inline(always)]
fn weights(keys: &Colours) -> [u8; PADDED] {
    let bands: [[Colour; 3]; 6] = from_fn(|band| from_fn(|line| keys[3 * band + line]));
    let sides: [[Colour; 3]; 2] = from_fn(|side| from_fn(|band| highest(bands[3 * side + band])));
    let strides = if highest(sides[0]) < highest(sides[1]) { [9, 1] } else { [1, 9] };
    let (of_lines, of_bands) = (bands.map(ranks), sides.map(ranks));
    let mut weights = [0; PADDED];
    for (line, weight) in weights[..LINES].iter_mut().enumerate() {
        let (side, band) = (line / SIZE, line / 3);
        *weight = strides[side] * (3 * of_bands[side][band % 3] + of_lines[band][line % 3]);
    }
    weights
}

#[inline(always)]
fn highest([one, two, three]: [Colour; 3]) -> Colour {
    one.max(two).max(three)
}

#[inline(always)]
fn ranks(keys: [Colour; 3]) -> [u8; 3] {
    keys.map(|key| keys.iter().map(|&other| u8::from(other < key)).sum())
}

/// Moves the clues, and names each digit by the number of digits that appear no later.
#[inline(always)]
fn spell(clues: &[Clue], weights: &[u8; PADDED]) -> Classic {
    let mut first_cells = [u8::MAX; PADDED];
    for [row, col, digit] in clues.iter().map(|clue| clue.indices()) {
        first_cells[digit] = first_cells[digit].min(weights[row] + weights[col]);
    }
    let mut names = [b'0'; PADDED];
    for first in &first_cells[LINES..LINES + SIZE] {
        names.iter_mut().zip(&first_cells).for_each(|(name, own)| *name += u8::from(first <= own));
    }
    let mut text = [b'.'; CLASSIC_AREA];
    for [row, col, digit] in clues.iter().map(|clue| clue.indices()) {
        text[usize::from(weights[row] + weights[col])] = names[digit];
    }
    text
}
