//! The cells that a link stands for.
//!
//! A link is one leg, or a shortcut made of two links. Splitting a winding shortcut down to its legs
//! would cost a cache miss every few cells, so a shortcut of up to 32 moves is spelt out in one word:
//! a *run*.

use super::legs::{Step, Stretch};
use super::metric::Metric;
use crate::maze::Cell;

/// How to walk a link: the place of a run or a shortcut, above three flags.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail(u32);

impl Trail {
    pub(super) const LEG: Self = Self(0);
    const BACKWARDS: u32 = 1;
    const RUN: u32 = 2;
    const SHORTCUT: u32 = 4;
    const FLAG_BITS: u32 = 3;

    fn new(kind: u32, place: usize) -> Self {
        Self((place as u32) << Self::FLAG_BITS | kind)
    }

    pub(super) fn reversed(self) -> Self {
        Self(self.0 ^ Self::BACKWARDS)
    }

    fn is(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    fn place(self) -> usize {
        (self.0 >> Self::FLAG_BITS) as usize
    }
}

/// One or more [`Step`]s, the first in the lowest bits, and then zeros.
#[derive(Clone, Copy, Debug)]
struct Run(u128);

impl Run {
    const MOST_MOVES: u32 = u128::BITS / Step::BITS;

    fn of_leg(leg: [Stretch; 2]) -> Option<Self> {
        /// The lowest bit of every step.
        const ONES: u128 = u128::MAX / ((1 << Step::BITS) - 1);
        let ones = |moves: u32| ONES.unbounded_shr(u128::BITS - Step::BITS * moves);
        let [lead, side] = leg;
        (lead.moves + side.moves <= Self::MOST_MOVES).then(|| {
            let (first, all) = (ones(lead.moves), ones(lead.moves + side.moves));
            Self(first * u128::from(lead.step.0) + (all - first) * u128::from(side.step.0))
        })
    }

    fn moves(self) -> u32 {
        Self::MOST_MOVES - self.0.leading_zeros() / Step::BITS
    }

    /// Mirroring the word both reverses the steps and turns each of them round.
    fn reversed(self) -> Self {
        Self(self.0.reverse_bits() >> (u128::BITS - Step::BITS * self.moves()))
    }

    fn then(self, next: Self) -> Option<Self> {
        let fits = self.moves() + next.moves() <= Self::MOST_MOVES;
        fits.then(|| Self(self.0 | next.0 << (Step::BITS * self.moves())))
    }

    /// Always takes every step of the word, since a loop of fixed length is never mispredicted.
    fn walk(self, mut here: Cell, cells: &mut Vec<Cell>) {
        let end = cells.len() + self.moves() as usize;
        let pairs = self.0.to_le_bytes();
        cells.extend((0..Self::MOST_MOVES as usize / 2).flat_map(|at| {
            let first = Step(pairs[at] % (1 << Step::BITS)).taken(here, 1);
            here = Step(pairs[at] >> Step::BITS).taken(first, 1);
            [first, here]
        }));
        cells.truncate(end);
    }
}

#[derive(Debug)]
struct Shortcut {
    middle: Cell,
    /// Both lead away from the middle: to the start, and to the end.
    halves: [Trail; 2],
}

/// Every shortcut that was ever made.
#[derive(Debug, Default)]
pub(super) struct Trails {
    runs: Vec<Run>,
    shortcuts: Vec<Shortcut>,
}

impl Trails {
    /// How far [`Self::walk`] may write past the end of a path.
    pub(super) const OVERSHOOT: usize = Run::MOST_MOVES as usize;

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.runs[..]) + size_of_val(&self.shortcuts[..])
    }

    /// The trail from the end of one half to the end of the other. Both start at `middle`.
    pub(super) fn join<Rule: Metric>(&mut self, middle: Cell, halves: [(Trail, Cell); 2]) -> Trail {
        let run = |trail: Trail, from, to| match trail {
            _ if trail.is(Trail::SHORTCUT) => None,
            _ if trail.is(Trail::RUN) => Some(self.run(trail)),
            _ => Run::of_leg(Rule::leg(from, to)),
        };
        let [(back, start), (on, end)] = halves;
        let whole = || run(back.reversed(), start, middle)?.then(run(on, middle, end)?);
        if let Some(whole) = whole() {
            self.runs.push(whole);
            Trail::new(Trail::RUN, self.runs.len() - 1)
        } else {
            self.shortcuts.push(Shortcut { middle, halves: [back, on] });
            Trail::new(Trail::SHORTCUT, self.shortcuts.len() - 1)
        }
    }

    fn run(&self, trail: Trail) -> Run {
        let run = self.runs[trail.place()];
        if trail.is(Trail::BACKWARDS) { run.reversed() } else { run }
    }

    /// Walks the trails in `ahead`, last first, each to its end, and adds the cells to `cells`.
    pub(super) fn walk<Rule: Metric>(&self, ahead: &mut Vec<(Trail, Cell)>, cells: &mut Vec<Cell>) {
        let mut here = cells[cells.len() - 1];
        while let Some((mut trail, mut end)) = ahead.pop() {
            while trail.is(Trail::SHORTCUT) {
                let Shortcut { middle, halves } = &self.shortcuts[trail.place()];
                let first = usize::from(trail.is(Trail::BACKWARDS));
                ahead.push((halves[1 - first], end));
                (trail, end) = (halves[first].reversed(), *middle);
            }
            if trail.is(Trail::RUN) {
                self.run(trail).walk(here, cells);
            } else {
                for Stretch { step, moves } in Rule::leg(here, end) {
                    cells.extend((1..moves + 1).map(|taken| step.taken(here, taken)));
                    here = step.taken(here, moves);
                }
            }
            here = end;
        }
    }
}
