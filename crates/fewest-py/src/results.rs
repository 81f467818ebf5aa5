//! The shapes in which outcomes and grades cross into Python.

use fewest::job::Solved;
use fewest::verify::Grade;
use fewest::{Count, Outcome, Path, Reason};
use pyo3::prelude::*;

use crate::failure::Fallible;

/// A distance: an `int` if it is whole, else a `float`.
#[derive(Clone, Copy, Debug, IntoPyObject)]
pub(crate) enum Number {
    Whole(u64),
    Real(f64),
}

impl From<usize> for Number {
    fn from(moves: usize) -> Self {
        Self::Whole(moves as u64)
    }
}

impl From<fewest::maze::Length> for Number {
    fn from(length: fewest::maze::Length) -> Self {
        length.to_u64().map_or(Self::Real(length.to_f64()), Self::Whole)
    }
}

impl From<fewest::graph::Distance> for Number {
    fn from(distance: fewest::graph::Distance) -> Self {
        distance.to_u64().map_or(Self::Real(distance.to_f64()), Self::Whole)
    }
}

/// The entry of an array of distances where there is no path.
pub(crate) const NO_PATH: f64 = -1.0;

/// The distance and the path, or the reason that there is none.
pub(crate) type PlainOutcome<State> = (Option<Number>, Option<Vec<State>>, Option<&'static str>);

pub(crate) fn solved<State, Distance: Copy + Into<Number>, Plain>(
    solved: Solved<State, Distance>,
    plain: impl FnMut(State) -> Plain,
) -> PlainOutcome<Plain> {
    ended(solved.path, plain)
}

/// The number of shortest paths in digits, which is how a large one reaches Python.
pub(crate) fn count<State, Distance>(solved: &Solved<State, Distance>) -> Option<String> {
    solved.count.as_ref().map(Count::to_string)
}

pub(crate) fn outcome<State, Distance: Copy + Into<Number>, Plain>(
    outcome: Outcome<Path<State, Distance>>,
    plain: impl FnMut(State) -> Plain,
) -> Fallible<PlainOutcome<Plain>> {
    match outcome {
        Outcome::Found(path) => Ok(ended(Ok(path), plain)),
        Outcome::NoPath(reason) => Ok(ended::<_, Distance, _>(Err(reason), plain)),
        Outcome::GaveUp(limit) => Err(limit.into()),
    }
}

fn ended<State, Distance: Copy + Into<Number>, Plain>(
    path: Result<Path<State, Distance>, Reason>,
    plain: impl FnMut(State) -> Plain,
) -> PlainOutcome<Plain> {
    match path {
        Ok(path) => {
            let distance = path.distance().into();
            (Some(distance), Some(path.into_states().into_iter().map(plain).collect()), None)
        }
        Err(reason) => (None, None, Some(reason.name())),
    }
}

/// The verdict, the explanation, the first bad step and cell, the best distance, the progress and
/// the wrong entries.
pub(crate) type PlainGrade = (
    &'static str,
    String,
    Option<usize>,
    Option<(usize, usize)>,
    Option<Number>,
    f64,
    Vec<(usize, usize)>,
);

pub(crate) fn grade<Distance: Copy + Into<Number>>(grade: Grade<Distance>) -> PlainGrade {
    (
        grade.verdict().name(),
        grade.explanation().to_owned(),
        grade.step(),
        grade.cell(),
        grade.distance().map(Into::into),
        grade.progress(),
        grade.mistakes().to_vec(),
    )
}
