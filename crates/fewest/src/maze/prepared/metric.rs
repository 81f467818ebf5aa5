//! What each kind of move costs, and where its shortest paths turn.
//!
//! With no walls in the way, a shortest path is a *leg*: some moves in a *lead* direction, then
//! some in a *side* direction. Among walls it is a chain of legs that meet at *corners*.

use std::fmt::Debug;
use std::ops::Add;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::legs::{Step, Stretch};
use crate::maze::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::{Cell, Length, Moves, Path};

/// Data that any thread may hold.
pub(super) trait Sharable: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {}

impl<Data: Send + Sync + UnwindSafe + RefUnwindSafe + 'static> Sharable for Data {}

/// The cost of a way as one whole number, so that comparing two is one instruction.
pub(super) trait Cost: Copy + Debug + Default + Ord + Add<Output = Self> + Sharable {
    /// More than any shortest path costs. Three of these add up without overflow.
    const FAR: Self;

    /// How far apart two costs are.
    fn gap(self, other: Self) -> Self;

    /// The cost in whole units of at most one move.
    fn bucket(self) -> usize;

    /// The least cost that falls in `bucket`.
    fn floor_of(bucket: usize) -> Self;

    /// No way of this cost has more moves.
    fn most_moves(self) -> usize;
}

impl Cost for u32 {
    const FAR: Self = 1 << 30;

    #[inline]
    fn gap(self, other: Self) -> Self {
        (self.wrapping_sub(other) as i32).unsigned_abs()
    }

    #[inline]
    fn bucket(self) -> usize {
        self as usize
    }

    #[inline]
    fn floor_of(bucket: usize) -> Self {
        bucket as u32
    }

    fn most_moves(self) -> usize {
        self as usize
    }
}

/// `DIAGONAL / STRAIGHT` is a convergent of √2, so no fraction with a smaller denominator lies
/// between the two. Paths have fewer than `STRAIGHT` moves, so these costs order them exactly.
const STRAIGHT: u64 = 543_339_720;
const DIAGONAL: u64 = 768_398_401;
/// An octile bucket is about a quarter of a move wide.
const BUCKET_BITS: u32 = 27;

impl Cost for u64 {
    const FAR: Self = 1 << 61;

    #[inline]
    fn gap(self, other: Self) -> Self {
        (self.wrapping_sub(other) as i64).unsigned_abs()
    }

    #[inline]
    fn bucket(self) -> usize {
        (self >> BUCKET_BITS) as usize
    }

    #[inline]
    fn floor_of(bucket: usize) -> Self {
        (bucket as u64) << BUCKET_BITS
    }

    fn most_moves(self) -> usize {
        (self / STRAIGHT) as usize
    }
}

/// The cells around a cell, as rows above, level with and below it: 1 if open, else 0.
pub(super) type Around = [[u8; 3]; 3];

/// A kind of move, known at compile time so that the scans and searches are built for it.
pub(super) trait Metric: Debug + Sharable {
    type Cost: Cost;

    const MOVES: Moves;
    /// Each lead direction, with the two side directions that may follow it.
    const LEADS: &[(Direction, [Direction; 2])];
    /// Whether a diagonal move needs both cells beside it open.
    const NEEDS_ROOM: bool = false;

    /// 1 if a shortest path may have to turn at an open cell with these surroundings, else 0.
    #[inline]
    fn is_corner([above, [left, _, right], below]: Around) -> u8 {
        // A wall on a diagonal, with both cells between open.
        let juts =
            |[far_left, near, far_right]: [u8; 3]| near & (left & !far_left | right & !far_right);
        juts(above) | juts(below)
    }

    /// The cost of a leg that spans so many rows and columns.
    fn across(rows: u32, cols: u32) -> Self::Cost;

    /// The length of a path with this cost and this many moves.
    fn length(_cost: Self::Cost, moves: u32) -> Length {
        moves.into()
    }

    /// The path along `cells`, which cost `cost` in all.
    fn path(cells: Vec<Cell>, cost: Self::Cost) -> Path {
        let length = Self::length(cost, cells.len() as u32 - 1);
        Path::with_distance(cells, length)
    }

    /// The cost of the leg between two cells, which no path between them can beat.
    #[inline]
    fn between(from: Cell, to: Cell) -> Self::Cost {
        Self::across(from.row.abs_diff(to.row), from.col.abs_diff(to.col))
    }

    /// The lead and the side stretch of the leg from `from` to `to`.
    #[inline]
    fn leg(from: Cell, to: Cell) -> [Stretch; 2] {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let lead = Step::towards(from, to);
        let side = lead.parts()[usize::from(rows < cols)];
        [
            Stretch { step: lead, moves: rows.min(cols) },
            Stretch { step: side, moves: rows.abs_diff(cols) },
        ]
    }
}

const DIAGONAL_LEADS: &[(Direction, [Direction; 2])] = &[
    (DownRight, [Down, Right]),
    (DownLeft, [Down, Left]),
    (UpRight, [Up, Right]),
    (UpLeft, [Up, Left]),
];

#[derive(Debug)]
pub(super) struct Four;

impl Metric for Four {
    type Cost = u32;

    const MOVES: Moves = Moves::Four;
    const LEADS: &[(Direction, [Direction; 2])] = &[(Down, [Right, Left]), (Up, [Right, Left])];

    #[inline]
    fn across(rows: u32, cols: u32) -> u32 {
        rows + cols
    }

    #[inline]
    fn leg(from: Cell, to: Cell) -> [Stretch; 2] {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let [lead, side] = Step::towards(from, to).parts();
        [Stretch { step: lead, moves: rows }, Stretch { step: side, moves: cols }]
    }
}

#[derive(Debug)]
pub(super) struct Eight;

impl Metric for Eight {
    type Cost = u32;

    const MOVES: Moves = Moves::Eight;
    const LEADS: &[(Direction, [Direction; 2])] = DIAGONAL_LEADS;

    /// These moves cut corners, so they turn beside the last cell of a wall.
    #[inline]
    fn is_corner([above, level, below]: Around) -> u8 {
        let ends = |[before, wall, after]: [u8; 3]| !wall & (before | after);
        let column = |col: usize| [above[col], level[col], below[col]];
        ends(above) | ends(below) | ends(column(0)) | ends(column(2))
    }

    #[inline]
    fn across(rows: u32, cols: u32) -> u32 {
        rows.max(cols)
    }
}

#[derive(Debug)]
pub(super) struct Octile;

impl Metric for Octile {
    type Cost = u64;

    const MOVES: Moves = Moves::Octile;
    const LEADS: &[(Direction, [Direction; 2])] = DIAGONAL_LEADS;
    const NEEDS_ROOM: bool = true;

    #[inline]
    fn across(rows: u32, cols: u32) -> u64 {
        u64::from(rows.max(cols)) * STRAIGHT + u64::from(rows.min(cols)) * (DIAGONAL - STRAIGHT)
    }

    fn length(cost: u64, moves: u32) -> Length {
        let diagonal = ((cost - u64::from(moves) * STRAIGHT) / (DIAGONAL - STRAIGHT)) as u32;
        Length::new(moves - diagonal, diagonal)
    }
}
