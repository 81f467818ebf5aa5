//! Seeded streams of puzzles, as flat rows.

use std::ops::Range;

use fewest::generate::{Generate, Labelled, Row, Value};
use fewest::{Limit, Limits, lock, maze, sudoku};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::failure::{Fallible, parsed};
use crate::limits::Bounds;

/// The items made at a time, which bounds the memory in flight and the work left after a limit.
const SHARE: usize = 16_384;
/// The cells of a puzzle that take about as long to search as an item takes to make.
const ITEM_SIZE: usize = 1000;

type Rows = dyn Fn(Range<u64>, &Limits) -> Result<Vec<Row>, Limit> + Send + Sync;

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Generator(Box<Rows>);

impl Generator {
    fn of(generator: impl Generate + Send + 'static) -> Self {
        Self(Box::new(move |indices, limits| {
            generator.items(indices, limits).into_iter().map(|item| Ok(item?.row())).collect()
        }))
    }
}

#[pymethods]
impl Generator {
    #[staticmethod]
    fn lock(
        seed: u64,
        wheels: Option<usize>,
        slots: Vec<usize>,
        deadends: Option<usize>,
        distance: Option<usize>,
        unsolvable: bool,
    ) -> Fallible<Self> {
        let mut options = lock::GenerateOptions::default();
        options.set_wheels(wheels, &slots)?;
        (options.deadends, options.distance, options.unsolvable) = (deadends, distance, unsolvable);
        Ok(Self::of(lock::Generator::new(options, seed)?))
    }

    #[staticmethod]
    fn maze(
        seed: u64,
        size: (usize, usize),
        style: Option<&str>,
        walls: Option<u8>,
        distance: Option<usize>,
        unique_path: bool,
        unsolvable: bool,
    ) -> Fallible<Self> {
        let mut options = maze::GenerateOptions::default();
        options.style = parsed(style)?.unwrap_or(options.style);
        (options.rows, options.cols, options.walls) = (size.0, size.1, walls);
        (options.distance, options.unique_path, options.unsolvable) =
            (distance, unique_path, unsolvable);
        Ok(Self::of(maze::Generator::new(options, seed)?))
    }

    #[staticmethod]
    fn sudoku(
        seed: u64,
        size: Option<usize>,
        r#box: Option<(usize, usize)>,
        clues: Option<usize>,
        symmetry: Option<&str>,
        level: Option<&str>,
        broken: Option<&str>,
    ) -> Fallible<Self> {
        let mut options = sudoku::GenerateOptions::default();
        options.set_shape(
            size,
            r#box.map(|(rows, cols)| sudoku::Shape::new(rows, cols)).transpose()?,
        )?;
        options.symmetry = parsed(symmetry)?.unwrap_or(options.symmetry);
        (options.clues, options.level, options.broken) = (clues, parsed(level)?, parsed(broken)?);
        Ok(Self::of(sudoku::Generator::new(options, seed)?))
    }

    fn rows<'py>(
        &self,
        py: Python<'py>,
        first: u64,
        end: u64,
        bounds: Bounds,
    ) -> Fallible<Vec<Bound<'py, PyDict>>> {
        let mut dicts = Vec::new();
        for from in (first..end).step_by(SHARE) {
            let indices = from..end.min(from.saturating_add(SHARE as u64));
            let size = (indices.end - from) as usize * ITEM_SIZE;
            for row in bounds.run(py, size, |limits| Ok(self.0(indices.clone(), limits)?))? {
                dicts.push(dict(py, row)?);
            }
            py.check_signals()?;
        }
        Ok(dicts)
    }
}

fn dict(py: Python<'_>, row: Row) -> Fallible<Bound<'_, PyDict>> {
    let dict = PyDict::new(py);
    for (name, value) in row {
        let value = match value {
            Value::Flag(flag) => flag.into_py_any(py),
            Value::Count(count) => count.into_py_any(py),
            Value::Moves(moves) => moves.into_py_any(py),
            Value::Text(text) => text.into_py_any(py),
            Value::Counts(counts) => counts.into_py_any(py),
            Value::Texts(texts) => texts.into_py_any(py),
        };
        dict.set_item(PyString::intern(py, name), value?)?;
    }
    Ok(dict)
}
