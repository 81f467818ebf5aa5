//! Locks.

use fewest::Error;
use fewest::job::{Verb, lock as verbs};
use fewest::lock::{self, Combination};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;

use crate::call::Call;
use crate::failure::Fallible;
use crate::held::Held;
use crate::keywords::Keywords;
use crate::replay::Replay;
use crate::results::{self, NO_PATH, PlainGrade, PlainOutcome};
use crate::source::{Reader, Source};
use crate::spelling::spell_for_lock;

#[pyclass(frozen, eq, hash, module = "fewest._native")]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Lock(pub(crate) Held<lock::Lock>);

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
        Ok(Self(Held::new(lock.map_err(|error| error.spelt(spell_for_lock))?)))
    }

    #[staticmethod]
    fn read(source: Source, keywords: &Keywords<'_>, needs_target: bool) -> Fallible<Reader> {
        match needs_target {
            true => source.read(keywords, verbs::Solve::read, Self, spell_for_lock),
            false => source.read(keywords, verbs::Distances::read, Self, spell_for_lock),
        }
    }

    /// Fails if the input that it came from has several readings.
    fn refuse_doubt(&self) -> Fallible<()> {
        Ok(self.0.certain().map(drop)?)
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

    fn solve(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<PlainOutcome<String>> {
        let call = Call::<verbs::Solve>::new(keywords)?;
        call.one(py, &self.0, 0, |route| results::solved(route.solved, |state| self.name(state)))
    }

    #[staticmethod]
    fn solve_many<'py>(
        py: Python<'py>,
        locks: Vec<Py<Self>>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Bound<'py, PyArray1<f64>>> {
        let call = Call::<verbs::Solve>::new(keywords)?;
        let distance =
            |route: verbs::Route<'_>| route.solved.distance().map_or(NO_PATH, |it| it as f64);
        Ok(call.each(py, &locks, |lock| (&lock.get().0, None), distance)?.into_pyarray(py))
    }

    fn count(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Option<String>> {
        let mut call = Call::<verbs::Solve>::new(keywords)?;
        call.verb.count = true;
        call.one(py, &self.0, 0, |route| results::count(&route.solved))
    }

    fn distances(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Vec<u64>> {
        Call::<verbs::Distances>::new(keywords)?.one(py, &self.0, 0, |measured| measured.layers)
    }

    fn explain(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<Replay> {
        Call::<verbs::Explain>::new(keywords)?.one(py, &self.0, 0, Replay::from)
    }

    fn verify(&self, py: Python<'_>, keywords: &Keywords<'_>) -> Fallible<PlainGrade> {
        Call::<verbs::Verify>::new(keywords)?.one(py, &self.0, 0, results::grade)
    }

    #[staticmethod]
    fn verify_many(
        py: Python<'_>,
        cases: Vec<(Py<Self>, PyBackedStr)>,
        keywords: &Keywords<'_>,
    ) -> Fallible<Vec<&'static str>> {
        let call = Call::<verbs::Verify>::new(keywords)?;
        call.each(
            py,
            &cases,
            |(puzzle, answer)| (&puzzle.get().0, Some(answer)),
            |grade| grade.verdict().name(),
        )
    }
}

impl Lock {
    fn name(&self, state: Combination) -> String {
        self.0.wheels().code(state).to_string()
    }
}
