//! The number of shortest paths.
//!
//! The count walks back from the nearest goals, so it meets only cells that lie on a shortest
//! path. A layer hands its big numbers to the cells one move nearer the start and is dropped.

use std::collections::BTreeMap;

use foldhash::HashMap;
use num_bigint::BigUint;

use super::grid::Passage;
use super::{Cell, Length, Maze, budget};
use crate::limits::Meter;
use crate::{Count, Limit, Limits};

impl Maze {
    /// The exact number of shortest paths from a start to a goal; 0 where there is none.
    ///
    /// Two paths differ if their cells do. Under [`Breaks::Fewest`](super::Breaks::Fewest), only the
    /// shortest of the paths with the fewest breaks are counted.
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
            return self.count_back(meter).map(Count);
        }
        let Some(path) = self.best_path(limits, meter)? else { return Ok(Count::default()) };
        let breaks = if self.wants_fewest_breaks() {
            self.breaks(&path) as u32
        } else {
            self.break_budget()
        };
        budget::count(self, breaks, path.moves() as u32, meter).map(Count)
    }

    fn count_back(&self, meter: &mut Meter) -> Result<BigUint, Limit> {
        let (moves, distances) = (self.rules().moves(), self.distances_without_breaks(meter)?);
        let Some(shortest) = self.open_goals().filter_map(|goal| distances.get(goal)).min() else {
            return Ok(BigUint::ZERO);
        };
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
                    if before + moves.cost(direction) == length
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
