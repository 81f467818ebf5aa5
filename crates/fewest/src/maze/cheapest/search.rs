//! The search for any grid with costs: Dijkstra's for a field, and A* where there are goals.
//!
//! A move's cost is compared first, and the walls are consulted only if it would be an improvement,
//! which happens about once for each cell.

use super::question::{Cheapest, Found, Steps};
use super::sum::{Queue, Sum};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::grid::Passage;
use crate::maze::target::Target;
use crate::maze::{Cell, Direction, Distances, Moves};

impl Cheapest<'_> {
    /// `None` if the sums grew too large for their kind.
    pub(super) fn search<Total: Sum, const STEPS: usize>(
        self,
        meter: &mut Meter,
    ) -> Result<Option<Found>, Limit> {
        let (grid, costs, cols) = (self.grid, self.grid.costs(), self.grid.cols());
        let units = |index: usize| costs.map_or(1, |costs| costs.at(index));
        let least = costs.map_or(1, |costs| costs.least());
        let target = (!self.goals.is_empty()).then(|| Target::around(self.goals));
        let estimate = |cell: Cell| {
            let [straight, diagonal] = target.map_or([0; 2], |it| it.moves_from(cell, self.moves));
            Total::new(least * u128::from(straight), least * u128::from(diagonal))
        };
        let (mut table, mut steps) = (
            vec![Total::UNREACHED; grid.area()],
            Steps::of(grid, std::iter::repeat_n(None, grid.area())),
        );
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
            if self.is_beyond(rank) {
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
                        table[to] = sum;
                        steps.set(to, Some(direction.opposite() as u8));
                        queue.add(sum + estimate(next), to as u32);
                    }
                }
            }
        }
        let distances = Distances::new(grid, Total::values(table), self.places());
        Ok(Some(Found { distances, steps, goal }))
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
