//! Reading the puzzles of a file or of bytes, a few at a time.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use fewest::input::{Input, Record};
use fewest::{Cancel, Error};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::MutexExt;

use crate::failure::{Failure, Fallible};
use crate::limits::watched;

/// Text up to this size is read on the caller's thread. A picture or gzip may unpack to any size.
const SMALL: usize = 1 << 20;

/// The content itself, or the file that has it.
#[derive(FromPyObject)]
pub(crate) enum Source {
    Content(PyBackedBytes),
    File(PathBuf),
}

impl Source {
    fn open(self) -> Result<Box<dyn Read + Send>, Error> {
        match self {
            Self::Content(content) => Ok(Box::new(Cursor::new(content))),
            Self::File(path) => match File::open(&path) {
                Ok(file) => Ok(Box::new(file)),
                Err(error) => Err(Error::new(format!("cannot open {}: {error}", path.display()))),
            },
        }
    }

    /// Starts the reader that `open` makes. `notes` and `wrap` say what to ask it and what it gives.
    pub(crate) fn read<Inner, Puzzle, Wrapped>(
        self,
        py: Python<'_>,
        open: impl FnOnce(Input<'static>, &Cancel) -> Result<Inner, Error> + Send,
        notes: fn(&Inner) -> &[String],
        wrap: fn(Puzzle) -> Result<Wrapped, Error>,
    ) -> Fallible<Reader>
    where
        Inner: Iterator<Item = Record<Puzzle>> + Send + 'static,
        Puzzle: 'static,
        Wrapped: for<'py> IntoPyObject<'py> + Send + 'static,
    {
        let is_small = matches!(&self, Self::Content(content)
            if content.len() <= SMALL && str::from_utf8(content).is_ok());
        let cancel = Cancel::new();
        let bytes = Cancellable { bytes: self.open()?, cancel: cancel.clone() };
        let mut inner = run(py, is_small, &cancel, || Ok(open(Input::new(bytes)?, &cancel)?))?;
        let take = move |py: Python<'_>, most: usize| {
            let puzzles = run(py, is_small, &cancel, || {
                let records = inner.by_ref().take(most);
                Ok(records.map(|record| record.and_then(wrap).puzzle).collect::<Vec<_>>())
            })?;
            let objects = puzzles.into_iter().map(|puzzle| match puzzle {
                Ok(puzzle) => puzzle.into_py_any(py),
                Err(error) => PyErr::from(Failure::Input(error)).into_py_any(py),
            });
            Ok((objects.collect::<PyResult<_>>()?, notes(&inner).to_vec()))
        };
        Ok(Reader(Mutex::new(Box::new(take))))
    }
}

fn run<Done: Send>(
    py: Python<'_>,
    is_small: bool,
    cancel: &Cancel,
    work: impl FnOnce() -> Fallible<Done> + Send,
) -> Fallible<Done> {
    if is_small { work() } else { watched(py, cancel, work) }
}

/// Bytes that end in an error once `cancel` is raised, which stops any reader.
struct Cancellable {
    bytes: Box<dyn Read + Send>,
    cancel: Cancel,
}

impl Read for Cancellable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.cancel.is_raised() {
            Err(io::Error::other("cancelled"))
        } else {
            self.bytes.read(buffer)
        }
    }
}

/// The next puzzles, with an exception in place of each bad one, and all the notes so far.
type Taken = (Vec<Py<PyAny>>, Vec<String>);
type Take = dyn FnMut(Python<'_>, usize) -> Fallible<Taken> + Send;

/// An input that is being read.
#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Reader(Mutex<Box<Take>>);

#[pymethods]
impl Reader {
    fn take(&self, py: Python<'_>, most: usize) -> Fallible<Taken> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)(py, most)
    }
}
