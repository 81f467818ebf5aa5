//! A map that changes between one query and the next.

use super::{Cell, Flow, Grid, Maze, Moves, Path, Rules};
use crate::{Error, Limits, Outcome};

/// A grid whose cells can be changed, and the moves that are allowed on it.
///
/// A change takes constant time and a query reads the cells where they lie. Only the first change
/// after the grid was shared, as with a [`maze`](Self::maze) that is still alive, copies them.
///
/// ```
/// use fewest::Limits;
/// use fewest::maze::{Cell, Grid, Map, Moves};
///
/// let mut map = Map::new(Grid::from_fn(2, 3, |_| false)?, Moves::Four)?;
/// let (start, door, goal) = (Cell::new(0, 0), Cell::new(0, 1), Cell::new(0, 2));
/// let distance = |map: &Map| map.solve(start, goal, &Limits::new()).unwrap().found().unwrap().distance();
/// map.set_wall(door, true)?;
/// assert_eq!(distance(&map), 4.into());
/// map.set_cost(door, 2.5)?;
/// assert_eq!(distance(&map).to_string(), "3.5");
/// assert_eq!((map.grid().is_open(door), map.moves()), (true, Moves::Four));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    grid: Grid,
    moves: Moves,
}

impl Map {
    /// A map that starts as `grid`.
    ///
    /// # Errors
    ///
    /// These moves have no meaning on this grid.
    pub fn new(grid: Grid, moves: Moves) -> Result<Self, Error> {
        Rules::new().with_moves(moves).check_on(&grid)?;
        Ok(Self { grid, moves })
    }

    /// The cells as they are.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The moves that are allowed.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Makes `cell` a wall, or opens it. A cell that is opened again has the cost that it had.
    ///
    /// # Errors
    ///
    /// The cell is off the grid.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) -> Result<(), Error> {
        self.grid.check_contains(cell, "cell")?;
        self.grid.set_wall(cell, is_wall);
        Ok(())
    }

    /// Opens `cell` and gives it the cost of entering it, or with infinity makes it a wall. On a grid
    /// that had no costs, every other cell costs 1.
    ///
    /// # Errors
    ///
    /// The cell is off the grid, or [`Grid::from_costs`] would refuse the cost. The map is unchanged.
    pub fn set_cost(&mut self, cell: Cell, cost: f64) -> Result<(), Error> {
        self.grid.check_contains(cell, "cell")?;
        if cost != f64::INFINITY {
            self.grid.set_cost(cell, cost)?;
        }
        self.set_wall(cell, cost == f64::INFINITY)
    }

    /// A maze on the map as it is, for any other question. It shares the cells.
    ///
    /// ```
    /// # use fewest::{Limits, maze::{Cell, Grid, Map, Moves}};
    /// let map = Map::new(Grid::from_bytes(1, 3, &[0, 0, 1])?, Moves::Four)?;
    /// let maze = map.maze([Cell::new(0, 0)], [Cell::new(0, 2)])?;
    /// assert_eq!(maze.nearest(&Limits::new()).found().unwrap().moves(), 1);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A start or a goal is off the grid.
    pub fn maze(
        &self,
        starts: impl IntoIterator<Item = Cell>,
        goals: impl IntoIterator<Item = Cell>,
    ) -> Result<Maze, Error> {
        let rules = Rules::new().with_moves(self.moves);
        Maze::new(self.grid.clone(), starts)?.with_goals(goals)?.with_rules(rules)
    }

    /// A shortest path from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// The start or the goal is off the grid.
    pub fn solve(&self, start: Cell, goal: Cell, limits: &Limits) -> Result<Outcome<Path>, Error> {
        Ok(self.maze([start], [goal])?.solve(limits))
    }

    /// The way from every cell to the nearest of `goals`. [`Flow`] has an example.
    ///
    /// # Errors
    ///
    /// A goal is off the grid, or the search gave up at a [limit](Error::limit).
    pub fn flow(
        &self,
        goals: impl IntoIterator<Item = Cell>,
        limits: &Limits,
    ) -> Result<Flow, Error> {
        let goals: Vec<Cell> = self.maze([], goals)?.open_goals().collect();
        Ok(Flow::new(&self.grid, self.moves, &goals, limits)?)
    }
}
