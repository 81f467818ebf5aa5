//! Locks.

use fewest::lock::{self, Combination, ReadOptions};
use fewest::{Error, replay};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;

use crate::answers::{self, Graded, Route};
use crate::failure::{Answer, parsed};
use crate::limits::Bounds;
use crate::replay::Replay;
use crate::source::{Reader, Source};

/// The fewest moves that open the lock, or -1: LeetCode 752, with its arguments as they are.
///
/// >>> fewest.open_lock(["0201", "0101", "0102", "1212", "2002"], "0202")
/// 6
#[pyfunction]
pub(crate) fn open_lock(
    py: Python<'_>,
    deadends: &Bound<'_, PyAny>,
    target: &Bound<'_, PyAny>,
) -> Answer<i64> {
    let lock = Lock::new(deadends, target, None, Vec::new())?;
    let path = Bounds::default().run(py, 0, |limits| Ok(lock.0.solve(limits).settled()?))?;
    Ok(path.map_or(-1, |path| path.distance() as i64))
}

#[pyclass(frozen, eq, hash, module = "fewest._native")]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Lock(pub(crate) lock::Lock);

fn code(value: Bound<'_, PyAny>) -> Answer<PyBackedStr> {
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
    fn new(
        deadends: &Bound<'_, PyAny>,
        target: &Bound<'_, PyAny>,
        start: Option<&str>,
        slots: Vec<usize>,
    ) -> Answer<Self> {
        if deadends.is_instance_of::<PyString>() {
            return Err(Error::new("`deadends` is one string")
                .with_help("give a list of codes")
                .into());
        }
        let mut fault = Ok(());
        let codes = deadends.try_iter()?.map_while(|item| {
            item.map_err(Into::into).and_then(code).map_err(|failure| fault = Err(failure)).ok()
        });
        let lock = lock::Lock::parse_with(codes, &code(target.clone())?, start, &slots);
        fault.and(Ok(Self(lock?)))
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        source: Source,
        format: Option<&str>,
        start: Option<String>,
        slots: Vec<usize>,
        target_is_optional: bool,
    ) -> Answer<Reader> {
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

    fn solve(&self, py: Python<'_>, bounds: Bounds) -> Answer<Route<String>> {
        bounds.run(py, 0, |limits| answers::route(self.0.solve(limits), |state| self.name(state)))
    }

    fn count(&self, py: Python<'_>, bounds: Bounds) -> Answer<String> {
        bounds.run(py, 0, |limits| Ok(self.0.count(limits)?.to_string()))
    }

    fn distances(&self, py: Python<'_>, bounds: Bounds) -> Answer<Vec<u64>> {
        bounds.run(py, 0, |limits| Ok(self.0.distances(limits)?))
    }

    fn explain(&self, py: Python<'_>, bounds: Bounds) -> Answer<Replay> {
        bounds.run(py, 0, |limits| Ok(Replay(replay::Replay::lock(&self.0, limits)??)))
    }

    fn verify(&self, py: Python<'_>, answer: &str, bounds: Bounds) -> Answer<Graded> {
        bounds.run(py, 0, |limits| Ok(answers::graded(&self.0.verify(answer, limits)?)))
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        bounds: Bounds,
    ) -> Answer<Vec<&'static str>> {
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
