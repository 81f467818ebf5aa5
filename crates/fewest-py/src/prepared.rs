//! Maps prepared for many queries.

use fewest::maze::{self, Cell, Rules};
use fewest::{Error, Limits};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::failure::Fallible;
use crate::keywords::Keywords;
use crate::limits::Bounds;
use crate::maze::{Maze, Place, place};
use crate::results::{self, NO_PATH, PlainOutcome};

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Prepared(maze::Prepared);

#[pymethods]
impl Prepared {
    #[new]
    fn new(py: Python<'_>, maze: &Maze, keywords: &Keywords<'_>) -> Fallible<Self> {
        let rules = maze.0.certain()?.rules();
        if rules != Rules::new().with_moves(rules.moves()) {
            return Err(Error::new("a prepared map cannot break walls or keep an order")
                .with_help("use `solve`")
                .into());
        }
        Bounds::of(keywords)?.run(py, maze.size(), |limits| {
            Ok(Self(maze::Prepared::new(maze.0.grid(), rules.moves(), limits)?))
        })
    }

    fn solve(
        &self,
        py: Python<'_>,
        start: Place,
        goal: Place,
        keywords: &Keywords<'_>,
    ) -> Fallible<PlainOutcome<Place>> {
        Bounds::of(keywords)?.run(py, 0, |limits| {
            results::outcome(self.0.solve(start.into(), goal.into(), limits)?, place)
        })
    }

    /// The distance for each row of `start_row, start_col, goal_row, goal_col`, or -1.
    fn solve_many<'py>(
        &self,
        py: Python<'py>,
        queries: PyReadonlyArray2<'py, u32>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Bound<'py, PyArray1<f64>>> {
        let (queries, _) = queries.as_slice()?.as_chunks::<4>();
        let distance = |&[start_row, start_col, row, col]: &[u32; 4], limits: &Limits| {
            let path = self
                .0
                .solve(Cell::new(start_row, start_col), Cell::new(row, col), limits)?
                .settled()?;
            Ok(path.map_or(NO_PATH, |path| path.distance().to_f64()))
        };
        Ok(Bounds::of(keywords)?.run_each(py, queries, distance)?.into_pyarray(py))
    }
}
