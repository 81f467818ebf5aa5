//! Octile distances without a heap.
//!
//! No move is shorter than 1, so cells whose lengths share a whole part cannot improve one another
//! and may be taken in any order (Dinitz, 1978). No move is as long as 2, so three buckets do.

use std::hint::select_unpredictable;

use crate::Limit;
use crate::limits::Meter;
use crate::maze::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::field::{Field, OPEN};
use crate::maze::length::Rank;
use crate::maze::list::List;
use crate::maze::{Cell, Direction, Grid, Moves};

/// Added to the mark of a cell once its moves have been tried.
const TAKEN: u8 = 0x80;

/// The length from the nearest of `starts`, which are open cells, to each cell in reading order.
pub(in crate::maze) fn distances(
    grid: &Grid,
    starts: &[Cell],
    meter: &mut Meter,
) -> Result<Vec<Rank>, Limit> {
    let (field, simple) = (Field::of(grid), grid.is_simple());
    let steps = Direction::ALL.map(|direction| field.step(direction));
    let (mut marks, mut table) = (field.marks(), vec![Rank::ENDLESS; field.size()]);
    let mut buckets: [List<u32>; 3] = Default::default();
    for &start in starts {
        table[field.index(start)] = Rank::ZERO;
        buckets[0].extend(&[field.index(start) as u32]);
    }
    // The whole part of the lengths in the third bucket.
    let mut third = Rank::STRAIGHT * 2;
    while buckets.iter().any(|bucket| bucket.len > 0) {
        let [now, later @ ..] = &mut buckets;
        keep_new(now, &mut marks);
        meter.spend(now.len as u64)?;
        for at in now.items().iter().map(|&at| at as usize) {
            let ways =
                if simple { u8::MAX } else { field.ways_out(at, &Direction::ALL, Moves::Octile) };
            let to = |direction: Direction| at.wrapping_add_signed(steps[direction as usize]);
            let open =
                |direction: Direction| marks[to(direction)] & OPEN & ways >> direction as u8 != 0;
            let (right, left, down, up) = (open(Right), open(Left), open(Down), open(Up));
            let straight = [(to(Right), right), (to(Left), left), (to(Down), down), (to(Up), up)];
            let slant = |direction, beside: bool| (to(direction), beside & open(direction));
            let diagonal = [
                slant(DownRight, down & right),
                slant(DownLeft, down & left),
                slant(UpRight, up & right),
                slant(UpLeft, up & left),
            ];
            let length = table[at] + Rank::STRAIGHT;
            improve(&mut table, straight, length, &mut later[0]);
            let length = table[at] + Rank::DIAGONAL;
            improve(&mut table, diagonal, length, &mut later[usize::from(length >= third)]);
        }
        now.len = 0;
        buckets.rotate_left(1);
        third = third + Rank::STRAIGHT;
    }
    Ok(field.without_border(table))
}

/// Drops the cells that were taken before, since a cell is listed each time its length improves,
/// and marks the rest as taken.
fn keep_new(bucket: &mut List<u32>, marks: &mut [u8]) {
    let (listed, mut kept) = (bucket.len, 0);
    let slots = bucket.room(listed);
    for slot in 0..listed {
        let at = slots[slot];
        slots[kept] = at;
        kept += usize::from(marks[at as usize] & TAKEN == 0);
        marks[at as usize] |= TAKEN;
    }
    bucket.len = kept;
}

/// Gives `length` to each neighbour that can be entered and has none as short, and lists those.
/// It does not branch, as the outcome is close to random.
#[inline(always)]
fn improve(
    table: &mut [Rank],
    neighbours: [(usize, bool); 4],
    length: Rank,
    bucket: &mut List<u32>,
) {
    let mut len = bucket.len;
    let slots = bucket.room(len + neighbours.len());
    for (to, open) in neighbours {
        let shorter = open & (length < table[to]);
        table[to] = select_unpredictable(shorter, length, table[to]);
        slots[len] = to as u32;
        len += usize::from(shorter);
    }
    bucket.len = len;
}
