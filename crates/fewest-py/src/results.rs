//! The shapes in which outcomes and grades cross into Python.

use fewest::verify::Grade;
use fewest::{Outcome, Path};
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
        length.to_u32().map_or(Self::Real(length.to_f64()), |whole| Self::Whole(whole.into()))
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

pub(crate) fn outcome<State, Distance: Copy + Into<Number>, Plain>(
    outcome: Outcome<Path<State, Distance>>,
    plain: impl FnMut(State) -> Plain,
) -> Fallible<PlainOutcome<Plain>> {
    match outcome {
        Outcome::Found(path) => Ok((
            Some(path.distance().into()),
            Some(path.into_states().into_iter().map(plain).collect()),
            None,
        )),
        Outcome::NoPath(reason) => Ok((None, None, Some(reason.name()))),
        Outcome::GaveUp(limit) => Err(limit.into()),
    }
}

/// The verdict, the explanation, the first bad step and cell, and the best distance.
pub(crate) type PlainGrade =
    (&'static str, String, Option<usize>, Option<(usize, usize)>, Option<Number>);

pub(crate) fn grade<Distance: Copy + Into<Number>>(grade: &Grade<Distance>) -> PlainGrade {
    (
        grade.verdict().name(),
        grade.explanation().to_owned(),
        grade.step(),
        grade.cell(),
        grade.distance().map(Into::into),
    )
}
