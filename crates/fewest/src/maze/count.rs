//! The number of shortest paths.
//!
//! The count walks back from the nearest goals, so it meets only cells that lie on a shortest
//! path. A layer hands its big numbers to the cells one move nearer the start and is dropped.

use std::collections::BTreeMap;

use foldhash::HashMap;
use num_bigint::BigUint;

use super::grid::Passage;
use super::plain::Lengths;
use super::{Cell, Distances, Length, Maze, breaks};
use crate::limits::Meter;
use crate::search::{Search, Space, Weighted};
use crate::{Count, Limit, Limits};

impl Maze {
    /// The exact number of shortest paths from a start to a goal; 0 where there is none.
    ///
    /// Two paths differ if their cells do. Under [`Breaks::Fewest`](super::Breaks::Fewest), only the
    /// shortest of the paths with the fewest breaks are counted. Likewise where a cell costs nothing,
    /// only the cheapest paths with the fewest moves are.
    ///
    /// ```
    /// use fewest::maze::{Cell, Grid, Maze};
    ///
    /// let open = Grid::from_fn(40, 40, |_| false)?;
    /// let maze = Maze::new(open, [Cell::new(0, 0)])?.with_goals([Cell::new(39, 39)])?;
    /// assert_eq!(maze.count(&fewest::Limits::new())?.to_string(), "27217014869199032015600");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The limit at which the search gave up.
    pub fn count(&self, limits: &Limits) -> Result<Count, Limit> {
        if self.blocked_end().is_some() {
            return Ok(Count::default());
        }
        let meter = &mut self.meter(limits);
        if self.break_budget() == 0 {
            return self.count_back(limits, meter).map(Count);
        }
        let Some(path) = self.best_path(limits, meter)? else { return Ok(Count::default()) };
        let breaks = if self.wants_fewest_breaks() {
            self.breaks(&path) as u32
        } else {
            self.break_budget()
        };
        breaks::count(self, breaks, path.moves() as u32, meter).map(Count)
    }

    fn count_back(&self, limits: &Limits, meter: &mut Meter) -> Result<BigUint, Limit> {
        let (moves, distances) = (self.rules().moves(), self.distances_without_breaks(meter)?);
        let Some(shortest) = self.open_goals().filter_map(|goal| distances.get(goal)).min() else {
            return Ok(BigUint::ZERO);
        };
        if self.grid().has_free_cells() {
            let is_nearest =
                |&cell: &Cell| self.is_goal(cell) && distances.get(cell) == Some(shortest);
            let search =
                Search::of(self.open_starts(), Tight { maze: self, distances: &distances });
            return Ok(search.limits(limits).count(is_nearest)?.0);
        }
        let nearest = self.open_goals().filter(|&goal| distances.get(goal) == Some(shortest));
        // The ways on to a goal from each cell, by its distance from the start.
        let mut layers: BTreeMap<Length, HashMap<Cell, BigUint>> =
            [(shortest, nearest.map(|goal| (goal, 1u8.into())).collect())].into();
        while let Some((length, layer)) = layers.pop_last() {
            if length == Length::default() {
                return Ok(layer.into_values().sum());
            }
            // The distances have paid for the states, but big numbers take time of their own.
            meter.check()?;
            for (cell, ways) in layer {
                for &direction in moves.directions() {
                    let previous = cell.step(direction.opposite());
                    let Some(before) = distances.get(previous) else { continue };
                    if before + self.step_cost(previous, cell) == length
                        && self.passage(previous, direction) == Some((cell, Passage::Open))
                    {
                        *layers.entry(before).or_default().entry(previous).or_default() += &ways;
                    }
                }
            }
        }
        Ok(BigUint::ZERO)
    }
}

/// The moves that lie on a cheapest way from a start.
struct Tight<'maze> {
    maze: &'maze Maze,
    distances: &'maze Distances,
}

impl Space for Tight<'_> {
    type State = Cell;

    fn moves(&self, from: &Cell, mut visit: impl FnMut(Cell)) {
        Lengths(self.maze).moves(from, |to, cost| {
            if self.distances.get(*from).map(|so_far| so_far + cost) == self.distances.get(to) {
                visit(to);
            }
        });
    }
}
