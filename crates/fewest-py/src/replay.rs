//! A recorded run of the textbook algorithm.

use fewest::job::Explained;
use fewest::replay::{self, Language};
use pyo3::prelude::*;

use crate::failure::Fallible;

#[pyclass(frozen, module = "fewest._native")]
pub(crate) struct Replay(replay::Replay);

impl From<Explained> for Replay {
    fn from(answer: Explained) -> Self {
        Self(answer.replay)
    }
}

pub(crate) fn language(name: Option<&str>) -> Fallible<Language> {
    Ok(name.map_or_else(|| Ok(Language::of_locale()), str::parse)?)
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
