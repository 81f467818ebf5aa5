//! Seeded streams of puzzles, as flat rows.

use std::ops::Range;
use std::sync::Arc;

use fewest::canonical::Form;
use fewest::generate::{self, Generate, Labelled, Novelty, Row, Value};
use fewest::job::{self, Generates};
use fewest::replay::{Exercise, Worksheet};
use fewest::{Limit, Limits};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::failure::Fallible;
use crate::keywords::{self, Keywords};
use crate::limits::Bounds;
use crate::replay::language;

/// The items made at a time, which bounds the memory in flight and the work left after a limit.
const SHARE: usize = 16_384;
/// The cells of a puzzle that take about as long to search as an item takes to make.
const ITEM_SIZE: usize = 1000;

/// The rows at some indices, each with its form if that is asked for.
type Rows =
    dyn Fn(Range<u64>, bool, &Limits) -> Result<Vec<(Row, Option<Form>)>, Limit> + Send + Sync;

/// The item at an index, as a worksheet takes it.
type Exercises = dyn Fn(u64, &Limits) -> Result<Exercise, Limit> + Send + Sync;

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Generator(Box<Rows>, Box<Exercises>);

impl Generator {
    fn of<Asked: Generates>(seed: u64, keywords: &Keywords<'_>) -> Fallible<Self> {
        let (options, _): (Asked, job::Bounds) = keywords::options(keywords)?;
        let generator = Arc::new(options.generator(seed)?);
        let same = Arc::clone(&generator);
        let exercise =
            move |index, limits: &Limits| Ok(Asked::exercise(&same.item(index, limits)?));
        let rows = move |indices, with_forms: bool, limits: &Limits| {
            let items = generator.items(indices, limits).into_iter();
            items
                .map(|item| {
                    let item = item?;
                    Ok((item.row(), with_forms.then(|| item.form(limits)).transpose()?))
                })
                .collect()
        };
        Ok(Self(Box::new(rows), Box::new(exercise)))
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

    /// The worksheet of the items at `indices`, and its key.
    fn worksheet(
        &self,
        seed: u64,
        indices: Vec<u64>,
        lang: Option<&str>,
        keywords: &Keywords<'_>,
    ) -> Fallible<(String, String)> {
        Worksheet::check_size(indices.len() as u64)?;
        let empty = Worksheet::new(seed, language(lang)?);
        Bounds::of(keywords)?.run(keywords.py(), indices.len() * ITEM_SIZE, |limits| {
            let mut worksheet = empty.clone();
            indices.iter().try_for_each(|&index| worksheet.add(self.1(index, limits)?))?;
            Ok((worksheet.html(), worksheet.key()))
        })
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
            for (row, _) in
                bounds.run(py, size, |limits| Ok(self.0(indices.clone(), false, limits)?))?
            {
                dicts.push(dict(py, row)?);
            }
            py.check_signals()?;
        }
        Ok(dicts)
    }
}

/// The forms that a stream has given so far.
#[pyclass(module = "fewest._native")]
#[derive(Default)]
pub(crate) struct Distinct {
    forms: generate::Distinct,
    is_exhausted: bool,
}

#[pymethods]
impl Distinct {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Why no more new items are to be had, if so.
    fn shortfall(&self) -> Option<String> {
        self.is_exhausted.then(|| self.forms.to_string())
    }

    /// The new rows among the next few from the index `first`, and the index to go on from.
    fn sift<'py>(
        &mut self,
        stream: &Generator,
        first: u64,
        wanted: u64,
        keywords: &Keywords<'py>,
    ) -> Fallible<(Vec<Bound<'py, PyDict>>, u64)> {
        let (py, count) = (keywords.py(), self.forms.batch(wanted).min(SHARE as u64));
        let make = |limits: &Limits| Ok(stream.0(first..first + count, true, limits)?);
        let mut dicts = Vec::new();
        for (row, form) in Bounds::of(keywords)?.run(py, count as usize * ITEM_SIZE, make)? {
            match self.forms.admit(&form.expect("forms were asked for")) {
                Novelty::New => dicts.push(dict(py, row)?),
                Novelty::Repeat => {}
                Novelty::Exhausted => {
                    self.is_exhausted = true;
                    break;
                }
            }
        }
        Ok((dicts, first + count))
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
