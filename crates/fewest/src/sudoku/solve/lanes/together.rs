//! The search of many boards, depth first in every lane.
//!
//! Each step deduces in all lanes together and then serves, one by one, the lanes that have come
//! to a stop: a stalled lane guesses, and a dead or solved one takes back its last guess or takes
//! the next board. Lanes are served by kind, so the processor has few branches to foresee.

use fearless_simd::prelude::*;

use super::guess::Chooser;
use super::node::Cells;
use super::node::{self, Node, PADDED_CELLS};
use super::sweep::{Progress, Sweeper};
use super::{FEW_BOARDS, Found, LaneSet, REPORTED, Tally, Task};
use crate::limits::{Limit, Meter};

/// The lanes of the widest vector.
const MAX_LANES: usize = 32;
/// A stack of guesses grows by this many at a time. Few searches go deeper.
const STACK_STEP: usize = 16;

/// Searches until few boards are left. Returns those by index, with the nodes yet to try.
#[inline(always)]
pub(super) fn search<Vectors: Simd>(
    simd: Vectors,
    task: Task<'_>,
    tallies: &mut [Tally],
    meter: &mut Meter,
    found: Found<'_>,
) -> Result<Vec<(usize, Vec<Node>)>, Limit> {
    let mut crew = Crew { simd, task, tallies, started: 0, lanes: Default::default(), busy: 0 };
    let (mut sweeper, mut chooser) = (Sweeper::new(simd), Chooser::new(simd));
    let cells = &mut [Vectors::u16s::splat(simd, 0); PADDED_CELLS];
    loop {
        crew.start_boards(cells);
        if crew.busy.count_ones() as usize <= FEW_BOARDS {
            return Ok(crew.unfinished(cells));
        }
        node::flip(simd, cells);
        let Progress { dead, solved, stalled } = sweeper.deduce(cells, crew.busy);
        let emptied = if stalled == 0 { 0 } else { stalled & chooser.choose(simd, cells) };
        node::flip(simd, cells);

        meter.spend((stalled & !emptied).count_ones().into())?;
        for lane in members(stalled & !emptied) {
            crew.guess(cells, lane, chooser.cell_of(lane));
        }
        for lane in members(solved) {
            crew.report(cells, lane, found);
        }
        for lane in members(dead | emptied | solved) {
            crew.backtrack(cells, lane);
        }
    }
}

/// The board that a lane serves, and the guesses it has yet to try.
#[derive(Default)]
struct Lane {
    board: usize,
    /// The first `depth` nodes are in use. The rest stay so that a guess can be written in place.
    untried: Vec<Node>,
    depth: usize,
}

/// Which lane is doing what. Every method takes the cells flipped.
struct Crew<'task, Vectors: Simd> {
    simd: Vectors,
    task: Task<'task>,
    tallies: &'task mut [Tally],
    started: usize,
    lanes: [Lane; MAX_LANES],
    busy: LaneSet,
}

impl<Vectors: Simd> Crew<'_, Vectors> {
    const ALL_LANES: LaneSet = (1 << Vectors::u16s::LEN) - 1;

    /// Gives the next boards to the idle lanes.
    #[inline(always)]
    fn start_boards(&mut self, flipped: &mut Cells<Vectors>) {
        let waiting = self.started..self.task.boards.len();
        for (lane, board) in members(Self::ALL_LANES & !self.busy).zip(waiting) {
            self.task.start(self.simd, board).write::<Vectors>(flipped, lane);
            self.lanes[lane].board = board;
            self.busy |= 1 << lane;
            self.started += 1;
        }
    }

    /// Tries the lowest candidate of `cell`, and keeps the others for later.
    #[inline(always)]
    fn guess(&mut self, flipped: &mut Cells<Vectors>, lane: usize, cell: usize) {
        self.tallies[self.lanes[lane].board].guesses += 1;
        let others = self.lanes[lane].push::<Vectors>(flipped, lane);
        let candidates = node::cell_mut::<Vectors>(flipped, lane, cell);
        let higher = *candidates & (*candidates - 1);
        others.cells_mut()[cell] = higher;
        *candidates ^= higher;
    }

    #[inline(always)]
    fn report(&mut self, flipped: &Cells<Vectors>, lane: usize, found: Found<'_>) {
        let board = self.lanes[lane].board;
        self.tallies[board].solutions += 1;
        if self.tallies[board].solutions <= REPORTED {
            let mut node = Node::default();
            node.read::<Vectors>(flipped, lane);
            found(board, &node.digits(self.simd));
        }
    }

    /// Takes up the newest untried guess, or frees the lane.
    #[inline(always)]
    fn backtrack(&mut self, flipped: &mut Cells<Vectors>, lane: usize) {
        let Lane { board, untried, depth } = &mut self.lanes[lane];
        if *depth == 0 || self.tallies[*board].is_at(self.task.goal) {
            *depth = 0;
            self.busy &= !(1 << lane);
        } else {
            *depth -= 1;
            untried[*depth].write::<Vectors>(flipped, lane);
        }
    }

    fn unfinished(mut self, flipped: &Cells<Vectors>) -> Vec<(usize, Vec<Node>)> {
        let hand_over = |index: usize| {
            let mut lane = std::mem::take(&mut self.lanes[index]);
            lane.push::<Vectors>(flipped, index);
            lane.untried.truncate(lane.depth);
            (lane.board, lane.untried)
        };
        members(self.busy).map(hand_over).collect()
    }
}

impl Lane {
    /// Puts the lane's present candidates on its stack.
    #[inline(always)]
    fn push<Vectors: Simd>(&mut self, flipped: &Cells<Vectors>, lane: usize) -> &mut Node {
        if self.depth == self.untried.len() {
            self.untried.resize(self.depth + STACK_STEP, Node::default());
        }
        let node = &mut self.untried[self.depth];
        node.read::<Vectors>(flipped, lane);
        self.depth += 1;
        node
    }
}

/// The lanes of a set, the lowest first.
#[inline(always)]
fn members(mut set: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then_some(set.trailing_zeros() as usize % MAX_LANES);
        set &= set.wrapping_sub(1);
        lane
    })
}
