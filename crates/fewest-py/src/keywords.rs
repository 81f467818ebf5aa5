//! Keyword arguments as a job's options.

use fewest::Error;
use fewest::job::Options;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::failure::Fallible;
use crate::spelling::{NEGATED, RENAMED, look_up, spell};

/// Values by keyword. A list gives its option several, a tuple is one such as a cell, `None` is
/// none, and anything else counts as it prints.
pub(crate) type Keywords<'py> = Bound<'py, PyDict>;

/// The two groups of options that `keywords` set between them.
pub(crate) fn options<Own: Options, Shared: Options>(
    keywords: &Keywords<'_>,
) -> Fallible<(Own, Shared)> {
    let (mut own, mut shared) = (Own::default(), Shared::default());
    set_each(keywords, &mut |name, value| Ok(own.set(name, value)? || shared.set(name, value)?))?;
    Ok((own, shared))
}

type Set<'a> = &'a mut dyn FnMut(&str, &str) -> Result<bool, Error>;

fn set_each(keywords: &Keywords<'_>, set: Set<'_>) -> Fallible<()> {
    for (keyword, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
        let keyword: String = keyword.extract()?;
        if let Some(opposite) = look_up(&NEGATED, &keyword)
            && !value.is_truthy()?
        {
            set(opposite, "true")?;
        } else if let Ok(list) = value.cast::<PyList>() {
            list.iter().try_for_each(|item| set_one(&keyword, &text(&item)?, set))?;
        } else {
            set_one(&keyword, &text(&value)?, set)?;
        }
    }
    Ok(())
}

fn set_one(keyword: &str, value: &str, set: Set<'_>) -> Fallible<()> {
    // A lock has no `from`, so its `start` is the setting of that name.
    for name in look_up(&RENAMED, keyword).into_iter().chain([&*keyword.replace('_', "-")]) {
        let misfit = |error: Error| Error::new(format!("{keyword}: {}", error.spelt(spell)));
        if set(name, value).map_err(misfit)? {
            return Ok(());
        }
    }
    Err(PyTypeError::new_err(format!("unexpected keyword argument '{keyword}'")).into())
}

fn text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    match value.cast::<PyTuple>() {
        Ok(parts) => {
            Ok(parts.iter().map(|part| text(&part)).collect::<PyResult<Vec<_>>>()?.join(","))
        }
        Err(_) => Ok(value.str()?.to_string_lossy().into_owned()),
    }
}
