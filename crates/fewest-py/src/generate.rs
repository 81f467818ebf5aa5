//! Seeded streams of puzzles, as flat rows.

use std::ops::Range;

use fewest::generate::{Generate, Labelled, Row, Value};
use fewest::job::{self, Generates};
use fewest::{Limit, Limits};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::failure::Fallible;
use crate::keywords::{self, Keywords};
use crate::limits::Bounds;

/// The items made at a time, which bounds the memory in flight and the work left after a limit.
const SHARE: usize = 16_384;
/// The cells of a puzzle that take about as long to search as an item takes to make.
const ITEM_SIZE: usize = 1000;

type Rows = dyn Fn(Range<u64>, &Limits) -> Result<Vec<Row>, Limit> + Send + Sync;

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Generator(Box<Rows>);

impl Generator {
    fn of<Asked: Generates>(seed: u64, keywords: &Keywords<'_>) -> Fallible<Self> {
        let (options, _): (Asked, job::Bounds) = keywords::options(keywords)?;
        let generator = options.generator(seed)?;
        Ok(Self(Box::new(move |indices, limits| {
            generator.items(indices, limits).into_iter().map(|item| Ok(item?.row())).collect()
        })))
    }
}

#[pymethods]
impl Generator {
    #[staticmethod]
    fn lock(seed: u64, keywords: &Keywords<'_>) -> Fallible<Self> {
        Self::of::<job::lock::Generate>(seed, keywords)
    }

    #[staticmethod]
    fn maze(seed: u64, keywords: &Keywords<'_>) -> Fallible<Self> {
        Self::of::<job::maze::Generate>(seed, keywords)
    }

    #[staticmethod]
    fn sudoku(seed: u64, keywords: &Keywords<'_>) -> Fallible<Self> {
        Self::of::<job::sudoku::Generate>(seed, keywords)
    }

    fn rows<'py>(
        &self,
        py: Python<'py>,
        first: u64,
        end: u64,
        keywords: &Keywords<'_>,
    ) -> Fallible<Vec<Bound<'py, PyDict>>> {
        let (bounds, mut dicts) = (Bounds::of(keywords)?, Vec::new());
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
            Value::Tenths(tenths) => (f64::from(tenths) / 10.0).into_py_any(py),
            Value::Text(text) => text.into_py_any(py),
            Value::Counts(counts) => counts.into_py_any(py),
            Value::Texts(texts) => texts.into_py_any(py),
        };
        dict.set_item(PyString::intern(py, name), value?)?;
    }
    Ok(dict)
}
