//! Keyword arguments as a job's options, and a job's settings as keywords in messages.

use std::sync::LazyLock;

use fewest::job::{self, Options, Takes};
use fewest::{Error, Setting};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::failure::Fallible;

/// A keyword is its setting's name with `_` for `-`, but for these.
const RENAMED: [(&str, &str); 5] = [
    ("start", "from"),
    ("goal", "to"),
    ("breaks", "break"),
    ("start_mark", "start"),
    ("goal_mark", "goal"),
];
/// Keywords whose `False` is a setting of its own.
const NEGATED: [(&str, &str); 2] = [("directed", "undirected"), ("header", "no-header")];
/// Settings that Python has a call for.
const CALLS: [(&str, &str); 3] = [("count", "count()"), ("html", "html()"), ("json", "events()")];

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

fn look_up(table: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == key).map(|(_, value)| *value)
}

/// A setting as it is written in a call.
pub(crate) fn spell(setting: &Setting) -> String {
    let renamed = RENAMED.iter().find(|(_, name)| *name == setting.name());
    spell_as(setting, renamed.map(|(keyword, _)| *keyword))
}

/// As [`spell`], for a lock, whose `start` is a code and not a mark.
pub(crate) fn spell_for_lock(setting: &Setting) -> String {
    spell_as(setting, None)
}

fn spell_as(setting: &Setting, keyword: Option<&str>) -> String {
    let name = setting.name();
    if let Some(call) = look_up(&CALLS, name) {
        return call.to_owned();
    }
    if let Some((keyword, _)) = NEGATED.iter().find(|(_, opposite)| *opposite == name) {
        return format!("{keyword}=False");
    }
    let keyword = keyword.map_or_else(|| name.replace('-', "_"), str::to_owned);
    let is_number = |text: &str| text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    match setting.value() {
        None if is_switch(name) => format!("{keyword}=True"),
        None => format!("{keyword}="),
        Some(value) if is_number(value) || value == "K" => format!("{keyword}={value}"),
        Some(value) => match value.split_once([',', 'x']) {
            Some((row, col)) if is_number(row) && is_number(col) => {
                format!("{keyword}=({row}, {col})")
            }
            _ => format!("{keyword}={value:?}"),
        },
    }
}

fn is_switch(name: &str) -> bool {
    static SWITCHES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let fields = [
            job::lock::Generate::fields(),
            job::maze::Solve::fields(),
            job::maze::Generate::fields(),
            job::graph::Solve::fields(),
            job::sudoku::Generate::fields(),
        ];
        let switches = fields.into_iter().flatten().filter(|field| field.takes == Takes::Nothing);
        switches.map(|field| field.name).collect()
    });
    SWITCHES.contains(&name)
}
