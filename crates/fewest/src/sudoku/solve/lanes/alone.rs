//! The search of one board, with a box in each lane.
//!
//! Nine vectors hold the board, one for each place in a box, so it stays in registers and one call
//! of the rules revises all nine boxes. A box reaches its neighbours by turning the lanes round,
//! along its band or its stack:
//!
//! ```text
//! lane   0 1 2 3   4 5 6 7   8 9 10 11   12 13 14 15
//! box    0 1 2 -   3 4 5 -   6 7  8  -    -  -  -  -
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::guess::{census, in_lines, least_key, place_of};
use super::node::Node;
use super::rules::{ALL_DIGITS, Triads, left_open, revise, total, triads_of};
use super::{Goal, LaneSet, OFFSETS, REPORTED, Tally, corner_of};
use crate::limits::{Limit, Meter};
use crate::sudoku::model::Classic;

const LANES: usize = 16;
/// Bands start a power of two apart, which makes the turns single instructions.
const LANES_PER_BAND: usize = 4;
const BOX_LANES: LaneSet = 0x777;

const ALONG_BAND: [Turn; 2] = [turn(0, 1), turn(0, 2)];
const ALONG_STACK: [Turn; 2] = [turn(1, 0), turn(2, 0)];

/// For each byte of a vector, the byte that moves there.
type Turn = [u8; LANES * 2];

/// The candidates of a board, by place in the box.
type Boxes<Vectors> = [u16x16<Vectors>; 9];

/// The turn that brings to each box the one so many bands down and stacks along.
const fn turn(down: usize, along: usize) -> Turn {
    let (mut sources, mut byte) = ([0; LANES * 2], 0);
    while byte < sources.len() {
        let (band, stack) = (byte / 2 / LANES_PER_BAND, byte / 2 % LANES_PER_BAND);
        let band = if band < 3 { (band + down) % 3 } else { band };
        let stack = if stack < 3 { (stack + along) % 3 } else { stack };
        sources[byte] = ((band * LANES_PER_BAND + stack) * 2 + byte % 2) as u8;
        byte += 1;
    }
    sources
}

/// Searches below each of the `untried` nodes, the last first, and adds to `tally`.
#[inline(always)]
pub(super) fn search<Vectors: Simd>(
    simd: Vectors,
    untried: &[Node],
    goal: Goal,
    tally: &mut Tally,
    meter: &mut Meter,
    found: &mut dyn FnMut(&Classic),
) -> Result<(), Limit> {
    let mut stack = Vec::new();
    for node in untried.iter().rev() {
        let mut boxes = spread(simd, node);
        loop {
            match deduce(&mut boxes) {
                Stop::Dead => {}
                Stop::Solved => {
                    tally.solutions += 1;
                    if tally.solutions <= REPORTED {
                        found(&gather(&boxes).digits(simd));
                    }
                }
                Stop::Stalled { lane, place } => {
                    meter.spend(1)?;
                    tally.guesses += 1;
                    stack.push(guess(&mut boxes, lane, place));
                    continue;
                }
            }
            if tally.is_at(goal) {
                return Ok(());
            }
            let Some(others) = stack.pop() else { break };
            boxes = others;
        }
    }
    Ok(())
}

/// Why deduction ended.
enum Stop {
    Dead,
    Solved,
    /// It is this cell that should be guessed.
    Stalled {
        lane: usize,
        place: usize,
    },
}

#[inline(always)]
fn deduce<Vectors: Simd>(boxes: &mut Boxes<Vectors>) -> Stop {
    let mut before = total(boxes);
    loop {
        let Triads { rows, columns } = triads_of(boxes);
        let rows = left_open(turned(rows, ALONG_BAND[0]), turned(rows, ALONG_BAND[1]));
        let columns = left_open(turned(columns, ALONG_STACK[0]), turned(columns, ALONG_STACK[1]));
        let faults = revise(boxes, Triads { rows, columns });
        let after = total(boxes);
        if faults.simd_ne(0).to_bitmask() & BOX_LANES != 0 {
            return Stop::Dead;
        }
        if after.simd_eq(before).all_true() {
            let filled = after.simd_ne(ALL_DIGITS).to_bitmask() & BOX_LANES == 0;
            return if filled { Stop::Solved } else { choose(boxes) };
        }
        before = after;
    }
}

/// The cell to guess on a board that has stalled, unless some cell is empty.
#[inline(always)]
fn choose<Vectors: Simd>(boxes: &Boxes<Vectors>) -> Stop {
    let census = census(*boxes);
    if census.fewest.simd_eq(0).to_bitmask() & BOX_LANES != 0 {
        return Stop::Dead;
    }
    let Triads { rows, columns } = census.in_triads;
    let rows = in_lines([rows, turned(rows, ALONG_BAND[0]), turned(rows, ALONG_BAND[1])]);
    let columns =
        in_lines([columns, turned(columns, ALONG_STACK[0]), turned(columns, ALONG_STACK[1])]);
    // The spare lanes have no candidates, so their keys lose as a filled cell's do.
    let keys = least_key(&census, Triads { rows, columns });
    let least = keys.reduce_min();
    let lane = keys.simd_eq(least).to_bitmask().trailing_zeros() as usize;
    Stop::Stalled { lane, place: place_of(least) }
}

/// Keeps the lowest candidate of a cell, and returns the board with the other candidates instead.
#[inline(always)]
fn guess<Vectors: Simd>(boxes: &mut Boxes<Vectors>, lane: usize, place: usize) -> Boxes<Vectors> {
    const LANE_NUMBERS: [u16; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    let (mut others, cells) = (*boxes, boxes[place]);
    let here = u16x16::simd_from(cells.token(), LANE_NUMBERS).simd_eq(lane as u16);
    let higher = cells & (cells - 1);
    others[place] = here.select(higher, cells);
    boxes[place] = here.select(cells ^ higher, cells);
    others
}

#[inline(always)]
fn turned<Vectors: Simd>([a, b, c]: [u16x16<Vectors>; 3], turn: Turn) -> [u16x16<Vectors>; 3] {
    [a.swizzle_dyn(turn), b.swizzle_dyn(turn), c.swizzle_dyn(turn)]
}

/// The lane and the top left cell of a box.
const fn site(index: usize) -> (usize, usize) {
    (index / 3 * LANES_PER_BAND + index % 3, corner_of(index / 3, index % 3))
}

#[inline(always)]
fn spread<Vectors: Simd>(simd: Vectors, node: &Node) -> Boxes<Vectors> {
    let mut boxes = [u16x16::splat(simd, 0); 9];
    for (cells, offset) in boxes.iter_mut().zip(OFFSETS) {
        for (lane, corner) in (0..9).map(site) {
            cells[lane] = node.cells()[corner + offset];
        }
    }
    boxes
}

#[inline(always)]
fn gather<Vectors: Simd>(boxes: &Boxes<Vectors>) -> Node {
    let mut node = Node::default();
    for (cells, offset) in boxes.iter().zip(OFFSETS) {
        for (lane, corner) in (0..9).map(site) {
            node.cells_mut()[corner + offset] = cells[lane];
        }
    }
    node
}
