//! One best path: picks the search that suits the grid and the rules.
//!
//! | rules | simple grid | water or thin walls |
//! |---|---|---|
//! | 4 or 8 moves | [`small`] if it fits; else [`direct`], else [`wave`] from both ends | [`Queue`] |
//! | a given order | [`Queue`] | [`Queue`] |
//! | octile | [`octile`] jump points | [`plain`] |
//! | fewest breaks | [`wave`] if none is needed, else [`Queue`] | [`Queue`]; thin walls [`plain`] |
//! | cells with costs | [`Cheapest`] | [`Cheapest`] |
//! | at most K breaks | [`wave`] if K is plenty, else [`budget`] | [`budget`] |

use std::borrow::Cow;

use super::cheapest::Cheapest;
use super::queue::Queue;
use super::{Cell, Grid, Maze, Moves, Path, breaks, direct, octile, plain, small, wave};
use crate::limits::Meter;
use crate::{Limit, Limits, Outcome, cpu};

/// The states that a search with a budget of breaks may reach by default, since it keeps them all:
/// this many, and [`BUDGET_STATES_PER_CELL`] more for each cell.
const BUDGET_STATES: u64 = 100_000_000;
const BUDGET_STATES_PER_CELL: u64 = 8;

/// The cells of a path, if there is one.
type Way = Result<Option<Vec<Cell>>, Limit>;

impl Maze {
    /// A shortest path from a start to a goal.
    ///
    /// Under [`Breaks::Fewest`](super::Breaks::Fewest) it is the shortest of the paths that break
    /// the fewest walls.
    ///
    /// ```
    /// use fewest::maze::{Breaks, Cell, Grid, Maze, Rules};
    /// use fewest::{Limits, Outcome, Reason};
    ///
    /// let grid = Grid::from_bytes(1, 3, &[0, 1, 0])?;
    /// let maze = Maze::new(grid, [Cell::new(0, 0)])?.with_goals([Cell::new(0, 2)])?;
    /// assert_eq!(maze.solve(&Limits::new()), Outcome::NoPath(Reason::Unreachable));
    ///
    /// let maze = maze.with_rules(Rules::new().with_breaks(Breaks::Fewest))?;
    /// let path = maze.solve(&Limits::new()).found().unwrap();
    /// assert_eq!((path.moves(), maze.breaks(&path)), (2, 1));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Outcome<Path> {
        match self.blocked_end() {
            Some(reason) => Outcome::NoPath(reason),
            None => Outcome::of(self.best_path(limits, &mut self.meter(limits))),
        }
    }

    /// As [`solve`](Self::solve), but the start is counted as if it had been entered. Among starts
    /// with different costs, that may choose another.
    pub(crate) fn solve_by_cells(&self, limits: &Limits) -> Outcome<Path> {
        let outcome = if self.grid().has_costs() && self.blocked_end().is_none() {
            Outcome::of(self.cheapest(true, &mut self.meter(limits))).map(|cells| self.path(cells))
        } else {
            self.solve(limits)
        };
        outcome.map(|path| {
            let length = path.distance() + self.grid().price(path.states()[0], false);
            Path::with_distance(path.into_states(), length)
        })
    }

    /// Starts the count for a search that ends in a path.
    pub(super) fn meter(&self, limits: &Limits) -> Meter {
        limits.meter_up_to(BUDGET_STATES + BUDGET_STATES_PER_CELL * self.grid().area() as u64)
    }

    /// A best path between ends that are not blocked.
    pub(super) fn best_path(
        &self,
        limits: &Limits,
        meter: &mut Meter,
    ) -> Result<Option<Path>, Limit> {
        let way = if self.grid().has_costs() {
            self.cheapest(false, meter)
        } else if self.wants_fewest_breaks() {
            self.with_fewest_breaks(limits, meter)
        } else if self.break_budget() > 0 {
            self.within_budget(limits, meter)
        } else {
            self.without_breaks(limits, meter)
        };
        Ok(way?.map(|cells| self.path(cells)))
    }

    fn cheapest(&self, pays_for_start: bool, meter: &mut Meter) -> Way {
        let [starts, goals] = &self.ends_on(self.grid());
        let everywhere = Cheapest::new(self.grid(), self.rules().moves(), starts);
        let found = Cheapest { goals, pays_for_start, ..everywhere }.run(meter)?;
        Ok(found.goal.map(|goal| found.steps.way_from(goal).into_iter().rev().collect()))
    }

    fn without_breaks(&self, limits: &Limits, meter: &mut Meter) -> Way {
        let (grid, rules) = (self.grid(), self.rules());
        match (rules.moves(), grid.is_simple()) {
            (Moves::Octile, false) => plain::way(self, limits),
            // Without four open cells in a square, no diagonal is legal and the wave will do.
            (Moves::Octile, true) if grid.open().squares().any(|squares| squares != 0) => {
                let [starts, goals] = self.ends_on(grid);
                octile::path(grid, [&starts, &goals], meter)
            }
            (_, true) if rules.order().is_none() => self.by_wave(grid, meter),
            _ => self.by_queue(false, meter),
        }
    }

    fn with_fewest_breaks(&self, limits: &Limits, meter: &mut Meter) -> Way {
        if self.grid().has_thin_walls() {
            return plain::way_with_fewest_breaks(self, limits);
        }
        if self.grid().is_simple()
            && let Some(cells) = self.by_wave(self.grid(), meter)?
        {
            return Ok(Some(cells));
        }
        self.by_queue(true, meter)
    }

    fn within_budget(&self, limits: &Limits, meter: &mut Meter) -> Way {
        let affordable =
            |cells: &Vec<Cell>| self.breaks_along(cells) <= self.break_budget() as usize;
        if self.grid().is_simple()
            && self.rules().order().is_none()
            && let Some(direct) = self.by_wave(&self.grid().emptied(), meter)?.filter(affordable)
        {
            return Ok(Some(direct));
        }
        match self.with_fewest_breaks(limits, meter)?.filter(affordable) {
            Some(thrifty) => breaks::path(self, thrifty.len() as u32 - 1, meter),
            None => Ok(None),
        }
    }

    fn by_wave(&self, grid: &Grid, meter: &mut Meter) -> Way {
        let [starts, goals] = self.ends_on(grid);
        let diagonals = self.rules().moves() == Moves::Eight;
        if !diagonals && small::fits(grid) {
            return small::path(cpu::level(), grid, [&starts, &goals], meter);
        }
        if let (&[start], &[goal]) = (&starts[..], &goals[..])
            && let Some(cells) = direct::path(grid, diagonals, [start, goal], meter)?
        {
            return Ok(Some(cells));
        }
        wave::path(cpu::level(), grid, diagonals, [&starts, &goals], meter)
    }

    fn by_queue(&self, breaking: bool, meter: &mut Meter) -> Way {
        let (rules, starts) = (self.rules(), &self.open_starts().collect::<Vec<_>>());
        let queue = Queue { grid: self.grid(), directions: rules.directions(), starts, breaking };
        queue.path(self.goals(), meter)
    }

    /// The open starts, and the goals that are open on `grid`.
    fn ends_on(&self, grid: &Grid) -> [Cow<'_, [Cell]>; 2] {
        [(self.starts(), self.grid()), (self.goals(), grid)].map(|(ends, grid)| {
            let is_open = |end: &Cell| grid.is_open(*end);
            match ends.iter().all(is_open) {
                true => Cow::Borrowed(ends),
                false => ends.iter().copied().filter(is_open).collect(),
            }
        })
    }
}
