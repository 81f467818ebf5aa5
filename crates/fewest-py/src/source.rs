//! Reading the puzzles of a file or of bytes, a few at a time.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use fewest::input::Input;
use fewest::job::{Decoding, Options, Records};
use fewest::{Cancel, Error, Limits, Setting};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::MutexExt;

use crate::failure::{Failure, Fallible};
use crate::held::Held;
use crate::keywords::{self, Keywords};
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
    pub(crate) fn open(self) -> Result<Box<dyn Read + Send>, Error> {
        match self {
            Self::Content(content) => Ok(Box::new(Cursor::new(content))),
            Self::File(path) => match File::open(&path) {
                Ok(file) => Ok(Box::new(file)),
                Err(error) => Err(Error::new(format!("cannot open {}: {error}", path.display()))),
            },
        }
    }

    /// Starts `read` with the options that `keywords` give. Each puzzle comes as `wrap` makes it,
    /// and errors name settings as `spell` writes them.
    pub(crate) fn read<Asked: Options + Sync, Puzzle: Send + 'static, Wrapped>(
        self,
        keywords: &Keywords<'_>,
        read: impl FnOnce(&Asked, Input<'static>, &Limits) -> Result<Records<'static, Puzzle>, Error>
        + Send,
        wrap: fn(Held<Puzzle>) -> Wrapped,
        spell: fn(&Setting) -> String,
    ) -> Fallible<Reader>
    where
        Wrapped: for<'py> IntoPyObject<'py> + 'static,
    {
        let (options, decoding): (Asked, Decoding) = keywords::options(keywords)?;
        let is_small = matches!(&self, Self::Content(content)
            if content.len() <= SMALL && str::from_utf8(content).is_ok());
        let cancel = Cancel::new();
        let bytes = Cancellable { bytes: self.open()?, cancel: cancel.clone() };
        let limits = Limits::new().cancel_on(&cancel);
        let open = || {
            let input = decoding.apply(Input::new(bytes)?)?;
            Ok(read(&options, input, &limits).map_err(|error| error.spelt(spell))?)
        };
        let mut records = run(keywords.py(), is_small, &cancel, open)?;
        let take = move |py: Python<'_>, most: usize| {
            let taken: Vec<_> =
                run(py, is_small, &cancel, || Ok(records.by_ref().take(most).collect()))?;
            let objects = taken.into_iter().map(|record| match Held::of_record(record) {
                Ok(puzzle) => wrap(puzzle).into_py_any(py),
                Err(error) => PyErr::from(Failure::Input(error.spelt(spell))).into_py_any(py),
            });
            Ok((objects.collect::<PyResult<_>>()?, records.spelt_notes(spell)))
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
