//! The 9×9 fast path: one board in each 16-bit lane of a vector, up to 32 boards at a time.
//!
//! A cell is a set of candidates, digit `d` in bit `d - 1`. A vector holds the same cell of every
//! board, so one instruction applies a rule to nine digits of 32 boards, with no shuffle and no
//! branch:
//!
//! ```text
//!             lane 0      lane 1           lane 31
//! cell 0    000010110   100000000   ...   001000001
//! cell 1    000000001   011000110   ...   110000000
//!  ...
//! cell 80   101000000   000001000   ...   000110000
//! ```
//!
//! [`rules`] strikes out candidates in one box and [`sweep`] takes it round the board. Where that
//! stalls, [`guess`] picks a cell to try. [`together`] gives each lane its own stack of guesses and
//! a new board when it is done, and [`node`] moves boards in and out. With too few boards to fill
//! the lanes, [`alone`] gives the lanes to the nine boxes of one board instead.
//!
//! A guess is made only when the rules have nothing more to give, and what they give does not
//! depend on their order. So a board has one search tree, whichever kernel walks it, beside
//! whichever boards, in vectors of whatever width.

mod alone;
mod guess;
mod node;
mod rules;
mod sweep;
mod together;

use fearless_simd::{Level, Simd, dispatch};

use crate::limits::{Limit, Meter};
use crate::sudoku::model::Classic;
use node::{Cells, Node};

/// The cells of a box, counted from its top left corner.
const OFFSETS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
/// This many boards or fewer are searched sooner one by one.
const FEW_BOARDS: usize = 5;
/// How many of a board's solutions are reported. The rest are only counted.
const REPORTED: u64 = 2;

/// A set of lanes, a bit each.
type LaneSet = u64;

/// The top left cell of a box.
const fn corner_of(band: usize, stack: usize) -> usize {
    band * 27 + stack * 3
}

/// The cells of the box with this top left corner.
#[inline(always)]
fn box_at<Vectors: Simd>(cells: &Cells<Vectors>, corner: usize) -> [Vectors::u16s; 9] {
    let mut inside = [cells[corner]; 9];
    for (cell, offset) in inside.iter_mut().zip(OFFSETS) {
        *cell = cells[corner + offset];
    }
    inside
}

/// A digit that a board's cell must not take.
#[derive(Clone, Copy)]
pub(crate) struct Ban {
    pub(crate) cell: usize,
    pub(crate) digit: u8,
}

/// When the search of a board is cut short.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// Stop at this many solutions.
    pub(super) solutions: u64,
    /// Stop after this many guesses, and as many more for each solution found.
    pub(super) patience: u64,
}

/// How far the search of one board has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) solutions: u64,
    pub(super) guesses: u64,
}

impl Tally {
    /// Whether the search ran out of patience, so that there may be solutions it did not reach.
    pub(super) fn is_stuck(self, goal: Goal) -> bool {
        self.solutions < goal.solutions && self.is_at(goal)
    }

    fn is_at(self, goal: Goal) -> bool {
        self.solutions >= goal.solutions
            || self.guesses >= goal.patience.saturating_mul(self.solutions + 1)
    }
}

/// Boards to search.
#[derive(Clone, Copy)]
pub(super) struct Task<'boards> {
    pub(super) boards: &'boards [Classic],
    /// None, or one for each board.
    pub(super) bans: &'boards [Ban],
    pub(super) goal: Goal,
}

/// Hears of a board's first two solutions, with the board's index.
pub(super) type Found<'caller> = &'caller mut dyn FnMut(usize, &Classic);

impl Task<'_> {
    /// Searches each board and returns the tallies. Each guess costs a state.
    pub(super) fn run(
        self,
        level: Level,
        meter: &mut Meter,
        found: Found<'_>,
    ) -> Result<Vec<Tally>, Limit> {
        let mut tallies = vec![Tally::default(); self.boards.len()];
        let finish = |board,
                      untried: &[Node],
                      tally: &mut Tally,
                      meter: &mut Meter,
                      found: Found<'_>| {
            let found = &mut |filled: &Classic| found(board, filled);
            dispatch!(level, simd => alone::search(simd, untried, self.goal, tally, meter, found))
        };
        if self.boards.len() <= FEW_BOARDS {
            for (board, tally) in tallies.iter_mut().enumerate() {
                let start = dispatch!(level, simd => self.start(simd, board));
                finish(board, &[start], tally, meter, found)?;
            }
        } else {
            let unfinished =
                dispatch!(level, simd => together::search(simd, self, &mut tallies, meter, found))?;
            for (board, untried) in &unfinished {
                finish(*board, untried, &mut tallies[*board], meter, found)?;
            }
        }
        Ok(tallies)
    }

    /// Where the search of a board begins.
    #[inline(always)]
    fn start<Vectors: Simd>(&self, simd: Vectors, board: usize) -> Node {
        let mut node = Node::of(simd, &self.boards[board]);
        if let Some(ban) = self.bans.get(board) {
            node.cells_mut()[ban.cell] &= !(1 << (ban.digit - 1));
        }
        node
    }
}
