//! Maps that change, and their flow fields.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fewest::Error;
use fewest::maze::{self, Cell, Length, Rules};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::failure::Fallible;
use crate::held::Held;
use crate::keywords::Keywords;
use crate::limits::Bounds;
use crate::maze::{Maze, Place, distance_array, place};

/// The lock is held only to change a cell or to share the cells, never during a search.
#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Map(Mutex<maze::Map>);

#[pymethods]
impl Map {
    #[new]
    fn new(maze: &Maze) -> Fallible<Self> {
        let (grid, rules) = maze.0.certain().map(|maze| (maze.grid(), maze.rules()))?;
        if rules != Rules::new().with_moves(rules.moves()) {
            let error = Error::new("a map cannot break walls or keep an order");
            return Err(error.with_help("pass those to `solve` with its `maze()`").into());
        }
        Ok(Self(Mutex::new(maze::Map::new(grid.clone(), rules.moves())?)))
    }

    fn has_costs(&self) -> bool {
        self.lock().grid().has_costs()
    }

    /// The cost of a cell, infinite for a wall.
    fn cost(&self, cell: Place) -> f64 {
        self.lock().grid().cost(cell.into()).map_or(f64::INFINITY, Length::to_f64)
    }

    fn set_wall(&self, cell: Place, is_wall: bool) -> Fallible<()> {
        Ok(self.lock().set_wall(cell.into(), is_wall)?)
    }

    fn set_cost(&self, cell: Place, cost: f64) -> Fallible<()> {
        Ok(self.lock().set_cost(cell.into(), cost)?)
    }

    /// A maze that shares the cells as they are.
    fn maze(&self, starts: Vec<Place>, goals: Vec<Place>) -> Fallible<Maze> {
        let [starts, goals] = [starts, goals].map(|places| places.into_iter().map(Cell::from));
        Ok(Maze(Held::new(self.lock().maze(starts, goals)?)))
    }

    fn flow(&self, py: Python<'_>, goals: Vec<Place>, keywords: &Keywords<'_>) -> Fallible<Flow> {
        let map = self.lock().clone();
        let size = map.grid().rows() as usize * map.grid().cols() as usize;
        Bounds::of(keywords)?.run(py, size, |limits| {
            let flow = map.flow(goals.iter().copied().map(Cell::from), limits)?;
            Ok(Flow { flow, has_costs: map.grid().has_costs() })
        })
    }
}

impl Map {
    fn lock(&self) -> MutexGuard<'_, maze::Map> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Flow {
    flow: maze::Flow,
    has_costs: bool,
}

#[pymethods]
impl Flow {
    fn distances<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        distance_array(py, self.flow.distances().clone().into_array(), self.has_costs)
    }

    /// What the next step adds to the row and to the column of each cell, row after row.
    fn steps<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        let (rows, cols) = (self.flow.distances().rows(), self.flow.distances().cols());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
        let step = |cell: Cell| {
            let next = self.flow.next(cell).unwrap_or(cell);
            [next.row.cmp(&cell.row) as i8, next.col.cmp(&cell.col) as i8]
        };
        py.detach(|| cells.flat_map(step).collect::<Vec<_>>()).into_pyarray(py)
    }

    fn next(&self, cell: Place) -> Option<Place> {
        self.flow.next(cell.into()).map(place)
    }

    fn path_to(&self, cell: Place) -> Option<Vec<Place>> {
        Some(self.flow.path_to(cell.into())?.into_states().into_iter().map(place).collect())
    }
}
