//! A bound that weighs breaks against moves (Lagrangian relaxation; Handler and Zang, 1980).
//!
//! Charge a *toll* for each break, and find the cheapest way from every cell to a goal. A state
//! that cannot pay that much with the moves and breaks that it has left leads nowhere. The best
//! toll is what one more break would save, and each try narrows it down:
//!
//! ```text
//! moves │ · thrifty             The next toll is the slope of the line between a way
//!       │  ╲                    within the budget and one beyond it. The cheapest way
//!       │   ·╲                  at that toll lies below the line, and replaces the one
//!       │     · · hasty         on its side.
//!       └───────────── breaks
//! ```

use std::collections::VecDeque;

use crate::Limit;
use crate::limits::Meter;
use crate::maze::grid::Passage;
use crate::maze::{Cell, Maze};

/// What a move costs, so that a toll can be a fraction of one.
const MOVE: u32 = 8;
/// Each try is a search of the whole maze.
const MOST_TRIES: usize = 8;
/// Cells between two looks at the clock.
const BETWEEN_CHECKS: usize = 4096;

/// What a way from a start to a goal spends.
#[derive(Clone, Copy, Default)]
pub(super) struct Spending {
    pub(super) moves: u32,
    pub(super) breaks: u32,
}

/// The cost from each cell to a goal, at one toll.
pub(super) struct Tolls {
    toll: u32,
    costs: Vec<u32>,
    /// The cheapest way from a start.
    cheapest: Spending,
}

impl Tolls {
    /// The tolls that bound best, given that a `thrifty` way exists, whose breaks are the budget.
    pub(super) fn best(maze: &Maze, mut thrifty: Spending, meter: &Meter) -> Result<Self, Limit> {
        let budget = thrifty.breaks;
        let mut best = Self::at(1, maze, meter)?;
        let mut hasty = best.cheapest;
        for _ in 1..MOST_TRIES {
            let saved = u64::from(thrifty.moves.saturating_sub(hasty.moves)) * u64::from(MOVE);
            if hasty.breaks <= budget || saved == 0 {
                break;
            }
            let slope = saved.div_ceil((hasty.breaks - thrifty.breaks).into());
            let tried = Self::at(slope.try_into().unwrap_or(u32::MAX), maze, meter)?;
            let side = if tried.cheapest.breaks <= budget { &mut thrifty } else { &mut hasty };
            let is_new = std::mem::replace(side, tried.cheapest).breaks != tried.cheapest.breaks;
            if tried.fewest_moves(budget) >= best.fewest_moves(budget) {
                best = tried;
            }
            if !is_new || best.fewest_moves(budget) >= thrifty.moves {
                break;
            }
        }
        Ok(best)
    }

    /// Dijkstra's search back from the goals. A move has one of two costs, so two queues serve.
    fn at(toll: u32, maze: &Maze, meter: &Meter) -> Result<Self, Limit> {
        let (grid, mut cheapest) = (maze.grid(), None);
        let mut starts: Vec<Cell> = maze.open_starts().collect();
        starts.sort_unstable();
        let mut costs = vec![u32::MAX; grid.area()];
        maze.goals().iter().for_each(|&goal| costs[grid.index(goal)] = 0);
        let at_goal = |&goal| (0, goal, Spending::default());
        let mut queues = [VecDeque::from_iter(maze.goals().iter().map(at_goal)), VecDeque::new()];
        while let Some((cost, cell, spent)) = pop_cheaper(&mut queues) {
            if cost > costs[grid.index(cell)] {
                continue;
            }
            if grid.index(cell).is_multiple_of(BETWEEN_CHECKS) {
                meter.check()?;
            }
            if cheapest.is_none() && starts.binary_search(&cell).is_ok() {
                cheapest = Some(spent);
            }
            for &direction in maze.rules().moves().directions() {
                let Some(from) = grid.neighbour(cell, direction.opposite()) else { continue };
                let known = &mut costs[grid.index(from)];
                if *known <= cost.saturating_add(MOVE) {
                    continue;
                }
                let breaks = match maze.passage(from, direction) {
                    Some((_, Passage::Open)) => 0,
                    Some((_, Passage::Wall)) => 1,
                    _ => continue,
                };
                let cost = cost.saturating_add(MOVE).saturating_add(breaks * toll);
                if cost < *known {
                    *known = cost;
                    let spent = Spending { moves: spent.moves + 1, breaks: spent.breaks + breaks };
                    queues[breaks as usize].push_back((cost, from, spent));
                }
            }
        }
        Ok(Self { toll, costs, cheapest: cheapest.unwrap_or_default() })
    }

    /// No way from a start with at most `budget` breaks has fewer moves.
    pub(super) fn fewest_moves(&self, budget: u32) -> u32 {
        let cost =
            self.cost(self.cheapest).saturating_sub(u64::from(self.toll) * u64::from(budget));
        cost.div_ceil(MOVE.into()).try_into().unwrap_or(u32::MAX)
    }

    /// Whether what is `left` may pay the way on from the cell with this index.
    #[inline]
    pub(super) fn are_paid(&self, cell: usize, left: Spending) -> bool {
        u64::from(self.costs[cell]) <= self.cost(left)
    }

    #[inline]
    fn cost(&self, Spending { moves, breaks }: Spending) -> u64 {
        u64::from(moves) * u64::from(MOVE) + u64::from(breaks) * u64::from(self.toll)
    }
}

type Entry = (u32, Cell, Spending);

#[inline]
fn pop_cheaper([free, tolled]: &mut [VecDeque<Entry>; 2]) -> Option<Entry> {
    let head = |queue: &VecDeque<Entry>| queue.front().map_or(u32::MAX, |entry| entry.0);
    if head(free) <= head(tolled) { free.pop_front() } else { tolled.pop_front() }
}
