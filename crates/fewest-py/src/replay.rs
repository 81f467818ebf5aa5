//! A recorded run of the textbook algorithm.

use fewest::replay::{self, Language};
use pyo3::prelude::*;

use crate::failure::{Fallible, parsed};

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Replay(pub(crate) replay::Replay);

fn language(name: Option<&str>) -> Fallible<Language> {
    Ok(parsed(name)?.unwrap_or_else(Language::of_locale))
}

#[pymethods]
impl Replay {
    fn conclusion(&self, lang: Option<&str>) -> Fallible<String> {
        Ok(self.0.conclusion(language(lang)?))
    }

    fn text(&self, py: Python<'_>, lang: Option<&str>, in_full: bool) -> Fallible<String> {
        py.detach(|| Ok(self.0.narrate(language(lang)?).in_full(in_full).to_string()))
    }

    fn html(&self, py: Python<'_>, lang: Option<&str>) -> Fallible<String> {
        py.detach(|| Ok(self.0.html(language(lang)?)?))
    }

    fn events(&self, py: Python<'_>) -> Vec<String> {
        py.detach(|| self.0.events().collect())
    }
}
