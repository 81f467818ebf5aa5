//! Mazes from arrays of cells, many at a time and without the interpreter lock.

use fewest::Error;
use fewest::job::{self, Decoding, maze::Mazes};
use fewest::maze::{self, Cell, Goal, Grid, Rules};
use numpy::{
    IntoPyArray, PyArray3, PyArrayMethods, PyReadonlyArray2, PyReadonlyArray3,
    PyUntypedArrayMethods,
};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::failure::{Failure, Fallible};
use crate::held::Held;
use crate::keywords::{self, Keywords};
use crate::limits::Bounds;
use crate::maze::{Ends, Maze, goals};

/// What a legend says of a byte, as in `maze/_legend.py`. An open cell is 0.
const WALL: u8 = 1;
const START: u8 = 2;
const GOAL: u8 = 4;
const UNKNOWN: u8 = 8;

/// What all the mazes of an array share.
struct Plan<'a> {
    rows: usize,
    cols: usize,
    /// The meaning of each byte. Without it, any byte but 0 is a wall.
    legend: Option<&'a [u8; 256]>,
    rules: Rules,
    /// Whether a maze must have a start, and a goal.
    needs: (bool, bool),
}

impl Plan<'_> {
    /// The maze of `cells`. Ends that are not given are those that it marks.
    fn maze(&self, cells: &[u8], starts: &[Cell], goals: &[Goal]) -> Result<Maze, Error> {
        let meanings: Vec<u8> = match self.legend {
            Some(legend) => cells.iter().map(|&cell| legend[usize::from(cell)]).collect(),
            None => Vec::new(),
        };
        if meanings.iter().fold(0, |all, meaning| all | meaning) & UNKNOWN != 0 {
            return Err(Error::new("a cell has no meaning"));
        }
        let grid = match self.legend {
            Some(_) => Grid::from_items(self.rows, self.cols, &meanings, |&it| it == WALL),
            None => Grid::from_bytes(self.rows, self.cols, cells),
        }?;
        let marked = |mark, is_needed, end: &str| {
            let cell = |at| Cell::new((at / self.cols) as u32, (at % self.cols) as u32);
            let found: Vec<Cell> = memchr::memchr_iter(mark, &meanings).map(cell).collect();
            if found.is_empty() && is_needed {
                let error = Error::new(format!("no cell of this maze is marked as its {end}"));
                return Err(error.with_help(format!("pass {end}=, or another {end}_mark=")));
            }
            Ok(found)
        };
        let maze = match starts {
            [] => maze::Maze::new(grid, marked(START, self.needs.0, "start")?),
            _ => maze::Maze::new(grid, starts.iter().copied()),
        }?;
        let maze = match goals {
            [] => maze.with_goals(marked(GOAL, self.needs.1, "goal")?),
            _ => maze.with_goals(goals.iter().copied()),
        }?;
        Ok(Maze(Held::new(maze.with_rules(self.rules)?)))
    }
}

/// A maze for each layer of `cells`, with `ends` or else its own row of `queries`.
///
/// `keywords` give the rules. A batch has a number of `threads`, and its errors name their item.
#[pyfunction]
pub(crate) fn mazes_of_cells(
    cells: PyReadonlyArray3<'_, u8>,
    legend: Option<&[u8]>,
    ends: Ends,
    queries: Option<PyReadonlyArray2<'_, u32>>,
    needs: (bool, bool),
    keywords: &Keywords<'_>,
    threads: Option<usize>,
) -> Fallible<Vec<Maze>> {
    let (mazes, _): (Mazes, Decoding) = keywords::options(keywords)?;
    let [count, rows, cols] = [0, 1, 2].map(|axis| cells.shape()[axis]);
    let legend = legend.and_then(<[u8]>::as_array);
    let plan = Plan { rows, cols, legend, rules: mazes.rules()?, needs };
    let starts: Vec<Cell> = ends.0.into_iter().map(Cell::from).collect();
    let (cells, goals) = (cells.as_slice()?, goals(ends.1, ends.2));
    let queries = queries.as_ref().map(PyReadonlyArray2::as_slice).transpose()?;
    let maze = |index: usize| {
        let cells = &cells[index * rows * cols..][..rows * cols];
        match queries.map(|queries| queries.as_chunks().0[index]) {
            Some([row, col, goal_row, goal_col]) => {
                plan.maze(cells, &[Cell::new(row, col)], &[Cell::new(goal_row, goal_col).into()])
            }
            None => plan.maze(cells, &starts, &goals),
        }
    };
    if threads.is_none() {
        return Ok(keywords.py().detach(|| (0..count).map(maze).collect::<Result<_, _>>())?);
    }
    let mut bounds = job::Bounds::default();
    bounds.threads = threads;
    Bounds::new(bounds)?.run_shares(keywords.py(), count, |share, _| {
        share
            .map(|index| maze(index).map_err(|error| Failure::from(error).of_item(index)))
            .collect()
    })
}

/// The characters of `drawings` as one array, if all are lists of ASCII rows and of one size.
#[pyfunction]
pub(crate) fn stack_drawings<'py>(
    drawings: &Bound<'py, PyList>,
) -> PyResult<Option<Bound<'py, PyArray3<u8>>>> {
    let Some((cells, [rows, cols])) = characters(drawings) else { return Ok(None) };
    cells.into_pyarray(drawings.py()).reshape([drawings.len(), rows, cols]).map(Some)
}

fn characters(drawings: &Bound<'_, PyList>) -> Option<(Vec<u8>, [usize; 2])> {
    let (mut cells, mut shape) = (Vec::new(), None);
    for drawing in drawings {
        let rows = drawing.cast_exact::<PyList>().ok().filter(|rows| !rows.is_empty())?;
        let height = rows.len();
        for row in rows {
            let row = row.cast_exact::<PyString>().ok()?.to_str().ok()?;
            if *shape.get_or_insert([height, row.len()]) != [height, row.len()] {
                return None;
            }
            cells.extend_from_slice(row.as_bytes());
        }
    }
    cells.is_ascii().then_some((cells, shape?))
}
