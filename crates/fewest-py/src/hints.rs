//! Sudoku hints and ratings.

use fewest::job::sudoku::{Hint, Rate};
use fewest::job::{Answer, Json};
use fewest::replay::{Language, Lesson};
use fewest::sudoku::{Ending, Rated, Unrated};
use pyo3::prelude::*;

use crate::call::Call;
use crate::failure::Fallible;
use crate::keywords::Keywords;
use crate::sudoku::Board;

/// The status, the conclusion, the lines of JSON, the text and the page.
type Told = (&'static str, String, Vec<u8>, String, String);
/// The status, the rating and the technique.
type PlainRating = (&'static str, Option<f64>, Option<&'static str>);

#[pyfunction]
pub(crate) fn sudoku_hint(
    py: Python<'_>,
    board: &Board,
    keywords: &Keywords<'_>,
) -> Fallible<Told> {
    let mut call = Call::<Hint>::new(keywords)?;
    let language = *call.verb.language.get_or_insert_with(Language::of_locale);
    // A brief first try would end with some of the steps, not with a failure, so there is none.
    let told = call.one(py, &board.0, usize::MAX, |answer| {
        let (ending, lesson) =
            (answer.walkthrough.ending(), Lesson::new(&answer.walkthrough, language));
        if let Ending::GaveUp(limit) = ending {
            return Err(*limit);
        }
        let mut json = Vec::new();
        answer.json(&mut Json::new(&mut json)).expect("a vector takes any bytes");
        Ok((ending.name(), lesson.conclusion(), json, lesson.text(false), lesson.html()))
    })?;
    Ok(told?)
}

#[pyfunction]
pub(crate) fn sudoku_rate(
    py: Python<'_>,
    board: &Board,
    keywords: &Keywords<'_>,
) -> Fallible<PlainRating> {
    Call::<Rate>::new(keywords)?.one(py, &board.0, 0, |answer| match answer {
        Ok(Rated { rating, technique, .. }) => ("unique", Some(rating.into()), Some(technique)),
        Err(unrated) => (unrated.name(), None, None),
    })
}

/// NaN stands for a board without a rating.
#[pyfunction]
pub(crate) fn sudoku_rate_many(
    py: Python<'_>,
    boards: Vec<Py<Board>>,
    keywords: &Keywords<'_>,
) -> Fallible<Vec<f64>> {
    let number = |answer: Result<Rated, Unrated>| answer.map_or(f64::NAN, |it| it.rating.into());
    Call::<Rate>::new(keywords)?.each(py, &boards, |board| (&board.get().0, None), number)
}
