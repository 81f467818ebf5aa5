//! One path in a grid of at most 32 × 32 cells, which fits in two vectors.
//!
//! A lane is a row, and a bit a cell. One vector holds the even rows and one the odd, so half of
//! all moves up and down stay in their lane:
//!
//! ```text
//! even   row 0   row 2  …  row 30
//! odd    row 1   row 3  …  row 31
//! ```
//!
//! Both ends move on by a layer in a few instructions. As in [`wave`](super::wave), a layer's number
//! modulo 3 is enough to find the way back.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};

use super::{Cell, Grid};
use crate::Limit;
use crate::limits::Meter;

const SIDE: usize = 32;
/// What a step right, left, down and up adds to a cell's place, a byte each.
const STEPS: u32 = u32::from_le_bytes([1, -1i8 as u8, SIDE as u8, -(SIDE as i8) as u8]);

pub(super) fn fits(grid: &Grid) -> bool {
    grid.rows().max(grid.cols()) as usize <= SIDE
}

/// A shortest way by four moves from any of `starts` to any of `goals`, all of which are open cells
/// of a simple grid that [`fits`].
pub(super) fn path(
    level: Level,
    grid: &Grid,
    [starts, goals]: [&[Cell]; 2],
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Limit> {
    let mut open = [0; SIDE];
    open.iter_mut().zip(grid.open().words()).for_each(|(row, &word)| *row = word as u32);
    let (states, cells) = dispatch!(level, simd => {
        let open = Set::of_rows(simd, &open);
        let (mut forward, mut backward) = (Side::new(open, starts), Side::new(open, goals));
        let cells = meet(&mut forward, &mut backward);
        (open.without(forward.unseen.and(backward.unseen)).count(), cells)
    });
    meter.spend(states.into()).map(|()| cells)
}

#[inline(always)]
fn meet<Vectors: Simd>(
    forward: &mut Side<Vectors>,
    backward: &mut Side<Vectors>,
) -> Option<Vec<Cell>> {
    let shared = loop {
        let shared = forward.front.and(backward.front);
        if shared.has_any() {
            break shared;
        }
        forward.advance();
        let shared = forward.front.and(backward.front);
        if shared.has_any() {
            break shared;
        }
        backward.advance();
        if !(forward.front.has_any() & backward.front.has_any()) {
            return None;
        }
    };
    let rows = shared.rows();
    let row = rows.iter().position(|&row| row != 0)?;
    let meeting = row * SIDE + rows[row].trailing_zeros() as usize;

    // The two walks do not wait for each other. The forward one may be a step longer.
    let cell = |place: usize| Cell::new((place / SIDE) as u32, (place % SIDE) as u32);
    let mut cells = vec![cell(meeting); forward.depth + backward.depth + 1];
    let (before, after) = cells.split_at_mut(forward.depth);
    let (to_start, to_goal) = (forward.signposts(), backward.signposts());
    let (mut earlier, mut later) = (meeting, meeting);
    for (before, after) in before.iter_mut().rev().zip(&mut after[1..]) {
        (earlier, later) = (to_start.follow(earlier), to_goal.follow(later));
        (*before, *after) = (cell(earlier), cell(later));
    }
    if forward.depth > backward.depth {
        before[0] = cell(to_start.follow(earlier));
    }
    Some(cells)
}

/// The search from one end.
struct Side<Vectors: Simd> {
    unseen: Set<Vectors>,
    front: Set<Vectors>,
    depth: usize,
    /// The cells by their distance modulo 3.
    layers: [Set<Vectors>; 3],
}

impl<Vectors: Simd> Side<Vectors> {
    #[inline(always)]
    fn new(open: Set<Vectors>, ends: &[Cell]) -> Self {
        let mut rows = [0; SIDE];
        ends.iter().for_each(|end| rows[end.row as usize] |= 1 << end.col);
        let (front, none) = (Set::of_rows(open.even.token(), &rows), open.without(open));
        Self { unseen: open.without(front), front, depth: 0, layers: [front, none, none] }
    }

    #[inline(always)]
    fn advance(&mut self) {
        let [right, left, down, up] = self.front.moved();
        self.front = right.or(left).or(down.or(up)).and(self.unseen);
        self.unseen = self.unseen.without(self.front);
        self.depth += 1;
        // Picked by index, the layers stay in memory and leave the registers to the fronts.
        let layer = &mut self.layers[self.depth % 3];
        *layer = layer.or(self.front);
    }

    /// The first step back from each cell that has been reached.
    #[inline(always)]
    fn signposts(&self) -> Signposts {
        let none = self.front.without(self.front);
        let (mut upright, mut backwards) = (none, none);
        for (nearer, layer) in [(0, 1), (1, 2), (2, 0)] {
            let [leads_left, leads_right, leads_up, leads_down] = self.layers[nearer].moved();
            let stays_in_row = leads_left.or(leads_right);
            let goes_back = leads_left.or(leads_up.without(leads_right).without(leads_down));
            upright = upright.or(self.layers[layer].without(stays_in_row));
            backwards = backwards.or(self.layers[layer].and(goes_back));
        }
        Signposts { upright: upright.rows(), backwards: backwards.rows() }
    }
}

/// Two bits for each cell, which pick one of [`STEPS`].
struct Signposts {
    upright: [u32; SIDE],
    backwards: [u32; SIDE],
}

impl Signposts {
    #[inline(always)]
    fn follow(&self, place: usize) -> usize {
        let bit = |rows: &[u32; SIDE]| rows[place / SIDE % SIDE] >> (place % SIDE) & 1;
        let step = STEPS >> (16 * bit(&self.upright) + 8 * bit(&self.backwards));
        place.wrapping_add_signed((step as i8).into())
    }
}

/// A set of cells.
#[derive(Clone, Copy)]
struct Set<Vectors: Simd> {
    even: u32x16<Vectors>,
    odd: u32x16<Vectors>,
}

impl<Vectors: Simd> Set<Vectors> {
    #[inline(always)]
    fn of_rows(simd: Vectors, rows: &[u32; SIDE]) -> Self {
        let (upper, lower) = rows.split_at(SIDE / 2);
        let (even, odd) =
            u32x16::from_slice(simd, upper).deinterleave(u32x16::from_slice(simd, lower));
        Self { even, odd }
    }

    #[inline(always)]
    fn rows(self) -> [u32; SIDE] {
        let (upper, lower) = self.even.interleave(self.odd);
        bytemuck::cast([upper.to_array(), lower.to_array()])
    }

    /// The set after a move right, left, down and up.
    #[inline(always)]
    fn moved(self) -> [Self; 4] {
        let Self { even, odd } = self;
        [
            Self { even: even << 1, odd: odd << 1 },
            Self { even: even >> 1, odd: odd >> 1 },
            Self { even: odd.shift_elements_right::<1>(0), odd: even },
            Self { even: odd, odd: even.shift_elements_left::<1>(0) },
        ]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self { even: self.even & other.even, odd: self.odd & other.odd }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self { even: self.even | other.even, odd: self.odd | other.odd }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self { even: self.even & !other.even, odd: self.odd & !other.odd }
    }

    #[inline(always)]
    fn has_any(self) -> bool {
        (self.even | self.odd).simd_ne(0).any_true()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        (self.even.count_ones() + self.odd.count_ones()).reduce_sum()
    }
}
