//! Locks.

use fewest::lock::{self, Combination, ReadOptions};
use fewest::{Error, replay};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;

use crate::failure::{Fallible, parsed};
use crate::limits::Bounds;
use crate::replay::Replay;
use crate::results::{self, NO_PATH, PlainGrade, PlainOutcome};
use crate::source::{Reader, Source};

#[pyclass(frozen, eq, hash, module = "fewest._native")]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Lock(pub(crate) lock::Lock);

fn code(value: Bound<'_, PyAny>) -> Fallible<PyBackedStr> {
    match value.cast_into::<PyString>() {
        Ok(text) => Ok(text.try_into()?),
        Err(fault) => {
            let error = Error::new(format!(
                "expected a code such as \"0202\", found {}",
                fault.into_inner().repr()?
            ));
            Err(error
                .with_help("write codes as strings, since a number loses its leading zeros")
                .into())
        }
    }
}

#[pymethods]
impl Lock {
    #[new]
    pub(crate) fn new(
        deadends: &Bound<'_, PyAny>,
        target: &Bound<'_, PyAny>,
        start: Option<&str>,
        slots: Vec<usize>,
    ) -> Fallible<Self> {
        if deadends.is_instance_of::<PyString>() {
            return Err(Error::new("`deadends` is one string")
                .with_help("give a list of codes")
                .into());
        }
        // The codes go straight to the parser, since collecting them first would slow `open_lock`.
        let mut fault = Ok(());
        let codes = deadends.try_iter()?.map_while(|item| {
            item.map_err(Into::into).and_then(code).map_err(|failure| fault = Err(failure)).ok()
        });
        let lock = lock::Lock::parse_with(codes, &code(target.clone())?, start, &slots);
        fault?;
        Ok(Self(lock?))
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        source: Source,
        format: Option<&str>,
        start: Option<String>,
        slots: Vec<usize>,
        target_is_optional: bool,
    ) -> Fallible<Reader> {
        let mut options = ReadOptions::default();
        (options.format, options.start, options.slots) = (parsed(format)?, start, slots);
        options.target_is_optional = target_is_optional;
        source.read(
            py,
            |input, _| lock::Reader::new(input, &options),
            lock::Reader::notes,
            |lock| Ok(Self(lock)),
        )
    }

    /// The constructor's arguments.
    fn parts(&self) -> (Vec<String>, String, String, Vec<usize>) {
        let slots = self.0.wheels().slots().iter().copied().map(usize::from).collect();
        (
            self.0.deadends().map(|state| self.name(state)).collect(),
            self.name(self.0.target()),
            self.name(self.0.start()),
            slots,
        )
    }

    fn solve(&self, py: Python<'_>, bounds: Bounds) -> Fallible<PlainOutcome<String>> {
        bounds.run(py, 0, |limits| results::outcome(self.0.solve(limits), |state| self.name(state)))
    }

    #[staticmethod]
    fn solve_many<'py>(
        py: Python<'py>,
        locks: Vec<Py<Self>>,
        bounds: Bounds,
    ) -> Fallible<Bound<'py, PyArray1<f64>>> {
        let distances = bounds.run_each(py, &locks, |lock, limits| {
            let path = lock.get().0.solve(limits).settled()?;
            Ok(path.map_or(NO_PATH, |path| path.distance() as f64))
        })?;
        Ok(distances.into_pyarray(py))
    }

    fn count(&self, py: Python<'_>, bounds: Bounds) -> Fallible<String> {
        bounds.run(py, 0, |limits| Ok(self.0.count(limits)?.to_string()))
    }

    fn distances(&self, py: Python<'_>, bounds: Bounds) -> Fallible<Vec<u64>> {
        bounds.run(py, 0, |limits| Ok(self.0.distances(limits)?))
    }

    fn explain(&self, py: Python<'_>, bounds: Bounds) -> Fallible<Replay> {
        bounds.run(py, 0, |limits| Ok(Replay(replay::Replay::lock(&self.0, limits)?)))
    }

    fn verify(&self, py: Python<'_>, answer: &str, bounds: Bounds) -> Fallible<PlainGrade> {
        bounds.run(py, 0, |limits| Ok(results::grade(&self.0.verify(answer, limits)?)))
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        bounds: Bounds,
    ) -> Fallible<Vec<&'static str>> {
        bounds.run_each(py, &cases, |(lock, answer), limits| {
            Ok(lock.get().0.verify(answer, limits)?.verdict().name())
        })
    }
}

impl Lock {
    fn name(&self, state: Combination) -> String {
        self.0.wheels().code(state).to_string()
    }
}
