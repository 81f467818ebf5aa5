//! A flow field: one search back from the goals gives every cell its next step.

use super::cheapest::{Cheapest, Found, Steps};
use super::{Cell, Direction, Distances, Grid, Moves, Path};
use crate::{Limit, Limits};

/// For every cell, the way to the nearest goal. Any number of walkers can follow it at no more cost.
///
/// It is a picture of its [`Map`](super::Map) as that was, and does not follow later changes.
///
/// ```
/// use fewest::maze::{Cell, Direction, Grid, Map, Moves};
///
/// let map = Map::new(Grid::from_costs(2, 2, &[1.0, 9.0, 2.0, 1.0])?, Moves::Four)?;
/// let flow = map.flow([Cell::new(1, 1)], &fewest::Limits::new())?;
/// let walker = Cell::new(0, 0);
/// assert_eq!((flow.step(walker), flow.next(walker)), (Some(Direction::Down), Some(Cell::new(1, 0))));
/// assert_eq!(flow.distances().get(walker), Some(3.into()));
/// assert_eq!(flow.path_to(walker).unwrap().states().last(), Some(&Cell::new(1, 1)));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flow {
    distances: Distances,
    steps: Steps,
}

impl Flow {
    /// The flow to `goals`, which are open cells.
    pub(super) fn new(
        grid: &Grid,
        moves: Moves,
        goals: &[Cell],
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let search = Cheapest { backward: true, ..Cheapest::new(grid, moves, goals) };
        let Found { distances, steps, .. } = search.run(&mut limits.meter())?;
        Ok(Self { distances, steps })
    }

    /// The distance from each cell to the nearest goal.
    pub fn distances(&self) -> &Distances {
        &self.distances
    }

    /// The way to go from `cell`; `None` at a goal, and where no path leads to one.
    pub fn step(&self, cell: Cell) -> Option<Direction> {
        let inside = cell.row < self.distances.rows() && cell.col < self.distances.cols();
        inside.then(|| self.steps.at(cell))?
    }

    /// The cell that [`step`](Self::step) leads to.
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        self.step(cell).map(|direction| cell.step(direction))
    }

    /// The path that the steps take from `cell` to a goal, if there is one.
    pub fn path_to(&self, cell: Cell) -> Option<Path> {
        let distance = self.distances.get(cell)?;
        Some(Path::with_distance(self.steps.way_from(cell), distance))
    }
}
