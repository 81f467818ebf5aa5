//! Depth-first search in every lane.
//!
//! Each step deduces in all lanes together and then serves, one by one, the lanes that have come
//! to a stop: a stalled lane guesses, and a dead or solved one takes back its last guess or takes
//! the next board. When the boards run out, idle lanes take over the untried guesses of the busy
//! ones, so a single hard board, or a count, fills the vector too.

use std::collections::VecDeque;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::deduce::Deducer;
use super::node::{self, Node, PADDED_CELLS};
use super::{Cells, Digits, LaneSet, guess};
use crate::limits::{Limit, Meter};

/// The lanes of the widest vector.
const MAX_LANES: usize = 32;

/// When the search of a board ends, if it does not run out of guesses first.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// Stop at this many solutions.
    pub(crate) solutions: u64,
    /// Stop at this many guesses.
    pub(crate) guesses: u64,
    /// After this many guesses, other lanes may help.
    pub(crate) share_after: u64,
}

/// How far the search of one board has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) solutions: u64,
    pub(crate) guesses: u64,
    /// Several lanes worked on the board, so its tree was not visited in order.
    pub(crate) shared: bool,
}

impl Tally {
    /// Whether the search was cut short at `goal`.
    pub(crate) fn reached(&self, goal: Goal) -> bool {
        self.solutions >= goal.solutions || self.guesses >= goal.guesses
    }
}

/// A digit that a board's cell must not take.
#[derive(Clone, Copy)]
pub(crate) struct Ban {
    pub(crate) cell: usize,
    pub(crate) digit: u8,
}

/// Searches each board and returns the tallies. `found` hears of every solution, with the index of
/// its board. `bans` is empty, or has one ban for each board. Cells hold 0 to 9.
pub(crate) fn search(
    level: Level,
    (boards, bans): (&[Digits], &[Ban]),
    goal: Goal,
    meter: &mut Meter,
    found: &mut dyn FnMut(usize, &Digits),
) -> Result<Vec<Tally>, Limit> {
    dispatch!(level, simd => Search::new(simd, boards, bans, goal).run(meter, found))
}

/// A lane's share of the work: the board it serves, and the guesses it has yet to try.
#[derive(Default)]
struct Lane {
    board: usize,
    untried: VecDeque<Node>,
}

struct Search<'boards, Vectors: Simd> {
    simd: Vectors,
    boards: &'boards [Digits],
    bans: &'boards [Ban],
    goal: Goal,
    /// One for each board that has been started.
    tallies: Vec<Tally>,
    lanes: [Lane; MAX_LANES],
    busy: LaneSet,
}

impl<'boards, Vectors: Simd> Search<'boards, Vectors> {
    const ALL_LANES: LaneSet = (1 << Vectors::u16s::LEN) - 1;

    #[inline(always)]
    fn new(simd: Vectors, boards: &'boards [Digits], bans: &'boards [Ban], goal: Goal) -> Self {
        let tallies = Vec::with_capacity(boards.len());
        Self { simd, boards, bans, goal, tallies, lanes: Default::default(), busy: 0 }
    }

    #[inline(always)]
    fn run(
        mut self,
        meter: &mut Meter,
        found: &mut dyn FnMut(usize, &Digits),
    ) -> Result<Vec<Tally>, Limit> {
        let simd = self.simd;
        let mut deducer = Deducer::new(simd);
        let cells = &mut [Vectors::u16s::splat(simd, 0); PADDED_CELLS];
        loop {
            self.start_boards(cells);
            self.share(cells);
            if self.busy == 0 {
                return Ok(self.tallies);
            }
            node::flip(simd, cells);
            let progress = deducer.deduce(cells, self.busy);
            let guesses = guess::choose(simd, cells);
            node::flip(simd, cells);

            let alive = progress.stalled & !guesses.dead;
            let (solved, open) = (alive & guesses.filled, alive & !guesses.filled);
            meter.spend(open.count_ones().into())?;
            for lane in members(solved) {
                let board = self.lanes[lane].board;
                self.tallies[board].solutions += 1;
                found(board, &Node::read::<Vectors>(cells, lane).digits(simd));
            }
            for lane in members(open) {
                self.guess(cells, lane, guesses.cells[lane].into());
            }
            for lane in members((progress.dead | progress.stalled) & !open) {
                self.backtrack(cells, lane);
            }
        }
    }

    /// Gives the next boards to the idle lanes.
    #[inline(always)]
    fn start_boards(&mut self, flipped: &mut Cells<Vectors>) {
        let waiting = self.tallies.len()..self.boards.len();
        for (lane, board) in members(Self::ALL_LANES & !self.busy).zip(waiting) {
            Node::of(self.simd, &self.boards[board]).write::<Vectors>(flipped, lane);
            if let Some(ban) = self.bans.get(board) {
                *node::cell_mut::<Vectors>(flipped, lane, ban.cell) &= !(1 << (ban.digit - 1));
            }
            self.tallies.push(Tally::default());
            self.lanes[lane].board = board;
            self.busy |= 1 << lane;
        }
    }

    /// Gives each idle lane the oldest untried guess of a busy one, which has the most below it.
    #[inline(always)]
    fn share(&mut self, flipped: &mut Cells<Vectors>) {
        let mut idle = members(Self::ALL_LANES & !self.busy).peekable();
        for giver in members(self.busy) {
            let Some(&taker) = idle.peek() else { break };
            let Lane { board, ref mut untried } = self.lanes[giver];
            let tally = &mut self.tallies[board];
            if tally.guesses >= self.goal.share_after
                && !tally.reached(self.goal)
                && let Some(node) = untried.pop_front()
            {
                node.write::<Vectors>(flipped, taker);
                tally.shared = true;
                self.lanes[taker].board = board;
                self.busy |= 1 << taker;
                idle.next();
            }
        }
    }

    /// Tries the lowest candidate of `cell`, and keeps the others for later.
    #[inline(always)]
    fn guess(&mut self, flipped: &mut Cells<Vectors>, lane: usize, cell: usize) {
        let Lane { board, ref mut untried } = self.lanes[lane];
        self.tallies[board].guesses += 1;
        untried.push_back(Node::read::<Vectors>(flipped, lane));
        let candidates = node::cell_mut::<Vectors>(flipped, lane, cell);
        let lowest = *candidates & candidates.wrapping_neg();
        let newest = untried.len() - 1;
        *untried[newest].cell_mut(cell) = *candidates ^ lowest;
        *candidates = lowest;
    }

    /// Takes up the newest untried guess, or frees the lane.
    #[inline(always)]
    fn backtrack(&mut self, flipped: &mut Cells<Vectors>, lane: usize) {
        let Lane { board, ref mut untried } = self.lanes[lane];
        match untried.back() {
            Some(node) if !self.tallies[board].reached(self.goal) => {
                node.write::<Vectors>(flipped, lane);
                untried.truncate(untried.len() - 1);
            }
            _ => {
                untried.clear();
                self.busy &= !(1 << lane);
            }
        }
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
