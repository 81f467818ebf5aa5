//! One loop for every search with costs.
//!
//! A move's cost is compared first, and the walls are consulted only if it would be an improvement,
//! which happens about once for each cell.

use super::sum::{FAST_UNITS, Queue, Sum};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::costs::Costs;
use crate::maze::grid::Passage;
use crate::maze::length::Rank;
use crate::maze::surd::Surd;
use crate::maze::target::Target;
use crate::maze::{Cell, Direction, Distances, Grid, Length, Moves};

/// A search of a grid, in which a cell costs 1 if the grid has no costs.
#[derive(Clone, Copy)]
pub(in crate::maze) struct Cheapest<'maze> {
    pub(in crate::maze) grid: &'maze Grid,
    pub(in crate::maze) moves: Moves,
    /// Open cells.
    pub(in crate::maze) starts: &'maze [Cell],
    /// In reading order. The search heads for them, and stops at the first.
    pub(in crate::maze) goals: &'maze [Cell],
    /// The furthest that it goes.
    pub(in crate::maze) within: Option<Length>,
    /// Whether a distance is that of the way *to* the starts.
    pub(in crate::maze) backward: bool,
    /// Whether a start costs as much as entering it would.
    pub(in crate::maze) pays_for_start: bool,
}

pub(in crate::maze) struct Found {
    /// Final everywhere if no goal was reached, and otherwise along the way to it.
    pub(in crate::maze) distances: Distances,
    pub(in crate::maze) steps: Steps,
    pub(in crate::maze) goal: Option<Cell>,
}

/// For each cell in reading order, 1 + the direction that leads back towards a start, or 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::maze) struct Steps {
    bytes: Vec<u8>,
    cols: usize,
}

impl Steps {
    /// The step from `cell`, which is on the grid.
    pub(in crate::maze) fn at(&self, cell: Cell) -> Option<Direction> {
        let byte = self.bytes[cell.row as usize * self.cols + cell.col as usize];
        byte.checked_sub(1).map(|step| Direction::ALL[usize::from(step)])
    }

    /// The cells from `cell` to a start.
    pub(in crate::maze) fn way_from(&self, cell: Cell) -> Vec<Cell> {
        std::iter::successors(Some(cell), |&cell| Some(cell.step(self.at(cell)?))).collect()
    }
}

impl<'maze> Cheapest<'maze> {
    /// A search of all that can be reached from `starts`.
    pub(in crate::maze) fn new(grid: &'maze Grid, moves: Moves, starts: &'maze [Cell]) -> Self {
        let (goals, within) = (&[], None);
        Self { grid, moves, starts, goals, within, backward: false, pays_for_start: false }
    }

    pub(in crate::maze) fn run(self, meter: &mut Meter) -> Result<Found, Limit> {
        let span = u128::from(self.grid.rows() + self.grid.cols());
        let fits = |costs: &Costs| costs.are_narrow() && costs.least() * span < FAST_UNITS.into();
        let unspent = meter.clone();
        if self.grid.costs().is_none_or(fits)
            && let Some(found) = match self.moves {
                Moves::Four => self.search::<u32, 4>(meter),
                Moves::Eight => self.search::<u32, 8>(meter),
                Moves::Octile => self.search::<Rank, 8>(meter),
            }?
        {
            return Ok(found);
        }
        *meter = unspent;
        let found = match self.moves {
            Moves::Four => self.search::<u128, 4>(meter),
            Moves::Eight => self.search::<u128, 8>(meter),
            Moves::Octile => self.search::<Surd, 8>(meter),
        };
        Ok(found?.expect("costs are refused unless a wide sum holds any path"))
    }

    /// `None` if the sums grew too large for their kind.
    fn search<Total: Sum, const STEPS: usize>(
        self,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Limit> {
        let (grid, costs, cols) = (self.grid, self.grid.costs(), self.grid.cols());
        let units = |index: usize| costs.map_or(1, |costs| costs.at(index));
        let (least, places) = costs.map_or((1, 0), |costs| (costs.least(), costs.places()));
        let target = (!self.goals.is_empty()).then(|| Target::around(self.goals));
        let estimate = |cell: Cell| {
            let [straight, diagonal] = target.map_or([0; 2], |it| it.moves_from(cell, self.moves));
            Total::new(least * u128::from(straight), least * u128::from(diagonal))
        };
        let (mut table, mut bytes) = (vec![Total::UNREACHED; grid.area()], vec![0; grid.area()]);
        let (mut queue, mut batch) = (Total::Queue::default(), Vec::new());
        for &start in self.starts {
            let index = grid.index(start);
            if table[index] == Total::UNREACHED {
                table[index] = Total::new(if self.pays_for_start { units(index) } else { 0 }, 0);
                queue.add(table[index] + estimate(start), index as u32);
            }
        }
        let mut goal = None;
        'search: while let Some(rank) = queue.take(&mut batch) {
            if self.within.is_some_and(|most| Length::of(rank.surd(), places) > most) {
                table
                    .iter_mut()
                    .filter(|sum| **sum >= rank)
                    .for_each(|sum| *sum = Total::UNREACHED);
                break;
            }
            if rank.is_too_large() {
                return Ok(None);
            }
            for &(_, at) in &batch {
                let (cell, so_far) = (Cell::new(at / cols, at % cols), table[at as usize]);
                let rest = estimate(cell);
                if so_far + rest != rank {
                    continue;
                }
                meter.spend(1)?;
                if target.is_some()
                    && rest == Total::default()
                    && self.goals.binary_search(&cell).is_ok()
                {
                    goal = Some(cell);
                    break 'search;
                }
                for &direction in &Direction::ALL[..STEPS] {
                    let Some(next) = grid.neighbour(cell, direction) else { continue };
                    let to = grid.index(next);
                    let cost = units(if self.backward { at as usize } else { to });
                    let slants = direction.is_diagonal() && self.moves == Moves::Octile;
                    let sum =
                        so_far + if slants { Total::new(0, cost) } else { Total::new(cost, 0) };
                    if sum < table[to] && self.allows(cell, direction, next) {
                        (table[to], bytes[to]) = (sum, direction.opposite() as u8 + 1);
                        queue.add(sum + estimate(next), to as u32);
                    }
                }
            }
        }
        let distances = Distances::new(grid, Total::values(table), places);
        Ok(Some(Found { distances, steps: Steps { bytes, cols: cols as usize }, goal }))
    }

    /// Whether the search may go on from `cell` in `direction`, to `next`.
    #[inline(always)]
    fn allows(&self, cell: Cell, direction: Direction, next: Cell) -> bool {
        let is_open = |from, direction| {
            self.grid.passage(from, direction, self.moves).is_some_and(|way| way.1 == Passage::Open)
        };
        let has_corners = direction.is_diagonal() && self.moves == Moves::Octile;
        self.grid.is_open(next)
            && (self.grid.is_simple() && !has_corners
                || if self.backward {
                    is_open(next, direction.opposite())
                } else {
                    is_open(cell, direction)
                })
    }
}
