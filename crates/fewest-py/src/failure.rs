//! The library's errors and limits as Python exceptions.

use fewest::{Error, Limit};
use pyo3::prelude::*;

use crate::spelling::spell;

pyo3::import_exception!(fewest._errors, InputError);
pyo3::import_exception!(fewest._errors, LimitError);

/// Why a call has no answer.
#[derive(Debug)]
pub(crate) enum Failure {
    Input(Error),
    Limit(Limit),
    Python(PyErr),
    /// The failure of the item of a batch at this index.
    Item(usize, Box<Self>),
}

pub(crate) type Fallible<Value> = Result<Value, Failure>;

impl Failure {
    /// The same failure, saying which item of a batch it is about unless it already does.
    pub(crate) fn of_item(self, index: usize) -> Self {
        if let Self::Item(..) = self { self } else { Self::Item(index, Box::new(self)) }
    }

    fn into_exception(self, lead: &str) -> PyErr {
        match self {
            Self::Input(error) => {
                InputError::new_err((format!("{lead}{}", error.spelt(spell)), error.line()))
            }
            Self::Limit(limit) => LimitError::new_err((format!("{lead}{limit}"), limit.name())),
            Self::Python(error) => error,
            Self::Item(index, failure) => failure.into_exception(&format!("item {index}: ")),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        error.limit().map_or(Self::Input(error), Self::Limit)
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

impl From<numpy::AsSliceError> for Failure {
    fn from(error: numpy::AsSliceError) -> Self {
        Self::Python(error.into())
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.into_exception("")
    }
}
