//! The library's errors and limits as Python exceptions.

use fewest::{Error, Limit};
use pyo3::prelude::*;

pyo3::import_exception!(fewest._errors, InputError);
pyo3::import_exception!(fewest._errors, LimitError);

/// Why a call has no answer.
#[derive(Debug)]
pub(crate) enum Failure {
    Input(Error),
    Limit(Limit),
    Python(PyErr),
}

pub(crate) type Answer<Value> = Result<Value, Failure>;

impl Failure {
    /// The same failure, saying which item of a batch it is about.
    pub(crate) fn of_item(self, index: usize) -> Self {
        match self {
            Self::Input(error) => Self::Input(Error::new(format!("item {index}: {error}"))),
            other => other,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Input(error) => InputError::new_err((error.to_string(), error.line())),
            Failure::Limit(limit) => LimitError::new_err((limit.to_string(), limit.name())),
            Failure::Python(error) => error,
        }
    }
}

/// A value named by text, such as a format, if a name was given.
pub(crate) fn parsed<Value: std::str::FromStr<Err = Error>>(
    name: Option<&str>,
) -> Answer<Option<Value>> {
    Ok(name.map(str::parse).transpose()?)
}
