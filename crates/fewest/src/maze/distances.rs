//! The distance to every cell: picks the search that suits the grid and the rules.

use super::cheapest::Cheapest;
use super::queue::Queue;
use super::table::UNREACHED;
use super::{Cell, Distances, Grid, Length, Maze, Moves, breaks, octile, plain, wave};
use crate::limits::Meter;
use crate::{Limit, Limits, cpu};

/// With more open cells than this for each open square of four, a map is mostly corridors. A front
/// then has about one cell in a tile, and the queue is faster than the wave.
const CORRIDOR_CELLS_PER_SQUARE: usize = 4;

impl Maze {
    /// The distance from the nearest start to every cell. The goals play no part, and any number of
    /// starts costs no more than one.
    ///
    /// Where walls can be broken they have distances too. Under
    /// [`Breaks::Fewest`](super::Breaks::Fewest) a distance counts breaks, not moves.
    ///
    /// ```
    /// use fewest::maze::{Cell, Grid, Maze};
    ///
    /// let maze = Maze::new(Grid::from_bytes(1, 5, &[0; 5])?, [Cell::new(0, 0), Cell::new(0, 4)])?;
    /// let distances = maze.distances(&fewest::Limits::new())?;
    /// assert_eq!(distances.get(Cell::new(0, 3)), Some(1.into()));
    /// assert_eq!(distances.farthest(), Some(2.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The limit at which the search gave up.
    pub fn distances(&self, limits: &Limits) -> Result<Distances, Limit> {
        let meter = &mut limits.meter();
        if self.break_budget() == 0 {
            return self.distances_without_breaks(meter);
        }
        let mut table = self.breaks_to_each_cell(limits, meter)?;
        if !self.wants_fewest_breaks() {
            let budget = self.break_budget() as i32;
            let reachable =
                table.into_iter().filter(|&breaks| breaks != UNREACHED && breaks <= budget);
            table = breaks::distances(self, reachable.count(), meter)?;
        }
        Ok(Distances::whole(self.grid(), table))
    }

    /// As [`distances`](Self::distances), but no cell further than `most` is reached. The search
    /// stops there, unless it breaks walls.
    ///
    /// ```
    /// use fewest::maze::{Cell, Grid, Maze};
    ///
    /// let maze = Maze::new(Grid::from_costs(1, 4, &[1.0, 2.0, 3.0, 1.0])?, [Cell::new(0, 0)])?;
    /// let near = maze.distances_within(5.into(), &fewest::Limits::new())?;
    /// assert_eq!((near.get(Cell::new(0, 2)), near.get(Cell::new(0, 3))), (Some(5.into()), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The limit at which the search gave up.
    pub fn distances_within(&self, most: Length, limits: &Limits) -> Result<Distances, Limit> {
        if self.break_budget() == 0 {
            return self.by_cost(Some(most), &mut limits.meter());
        }
        let kept =
            |distance: Option<Length>| distance.filter(|&distance| distance <= most)?.to_u32();
        let whole = |distance| kept(distance).map_or(UNREACHED, u32::cast_signed);
        Ok(Distances::whole(self.grid(), self.distances(limits)?.iter().map(whole).collect()))
    }

    fn by_cost(&self, within: Option<Length>, meter: &mut Meter) -> Result<Distances, Limit> {
        let starts: Vec<Cell> = self.open_starts().collect();
        let everywhere = Cheapest::new(self.grid(), self.rules().moves(), &starts);
        Ok(Cheapest { within, ..everywhere }.run(meter)?.distances)
    }

    pub(super) fn distances_without_breaks(&self, meter: &mut Meter) -> Result<Distances, Limit> {
        let (grid, moves) = (self.grid(), self.rules().moves());
        if grid.has_costs() {
            return self.by_cost(None, meter);
        }
        let starts: &[Cell] = &self.open_starts().collect::<Vec<_>>();
        if moves == Moves::Octile {
            return Ok(Distances::octile(grid, octile::distances(grid, starts, meter)?));
        }
        let table = if grid.is_simple() && !is_mostly_corridors(grid) {
            wave::distances(cpu::level(), grid, moves == Moves::Eight, starts, meter)
        } else {
            Queue { grid, directions: moves.directions(), starts, breaking: false }.distances(meter)
        };
        Ok(Distances::whole(grid, table?))
    }

    fn breaks_to_each_cell(&self, limits: &Limits, meter: &mut Meter) -> Result<Vec<i32>, Limit> {
        if self.grid().has_thin_walls() {
            return plain::breaks_to_each_cell(self, limits);
        }
        let (directions, starts) = (self.rules().moves().directions(), self.open_starts());
        let starts = &starts.collect::<Vec<_>>();
        Queue { grid: self.grid(), directions, starts, breaking: true }.distances(meter)
    }
}

fn is_mostly_corridors(grid: &Grid) -> bool {
    let squares: usize = grid.open().squares().map(|squares| squares.count_ones() as usize).sum();
    grid.open().count() > CORRIDOR_CELLS_PER_SQUARE * squares
}
