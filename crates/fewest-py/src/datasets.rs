//! Canonical forms and audits, for locks, mazes and boards alike.

use fewest::canonical::Canonical;
use fewest::input::{Input, Record};
use fewest::job::{self, Answer, Audit, Auditable, Decoding, Json, Report, Share, Verb};
use fewest::{Cancel, Error, Limits, Setting};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::failure::Fallible;
use crate::keywords::{self, Keywords};
use crate::limits::{Bounds, watched};
use crate::lock::Lock;
use crate::maze::Maze;
use crate::source::Source;
use crate::spelling::{spell, spell_for_lock};
use crate::sudoku::{Board, CELLS};

#[derive(FromPyObject)]
pub(crate) enum Puzzle {
    Lock(Py<Lock>),
    Maze(Py<Maze>),
    Board(Py<Board>),
}

impl Puzzle {
    fn form(&self, limits: &Limits) -> Fallible<String> {
        let form = match self {
            Self::Lock(lock) => lock.get().0.certain()?.canonical(limits),
            Self::Maze(maze) => maze.get().0.certain()?.canonical(limits),
            Self::Board(board) => board.get().0.certain()?.canonical(limits),
        };
        Ok(form?.to_string())
    }
}

#[pyfunction]
pub(crate) fn canonical(
    py: Python<'_>,
    puzzle: Puzzle,
    keywords: &Keywords<'_>,
) -> Fallible<String> {
    Bounds::of(keywords)?.run(py, 0, |limits| puzzle.form(limits))
}

#[pyfunction]
pub(crate) fn canonical_many(
    py: Python<'_>,
    puzzles: Vec<Puzzle>,
    keywords: &Keywords<'_>,
) -> Fallible<Vec<String>> {
    Bounds::of(keywords)?.run_each(py, &puzzles, Puzzle::form)
}

/// A data set. Objects come with a label each, or with none at all.
#[derive(FromPyObject)]
pub(crate) enum Set<'py> {
    /// An input, and the options to read it with.
    Text(Source, Keywords<'py>),
    /// 9×9 boards, a row each.
    Cells(PyReadonlyArray2<'py, u8>, Vec<Option<String>>),
    /// Puzzles, with a message in the place of each bad one.
    Objects(Vec<Bound<'py, PyAny>>, Vec<Option<String>>),
}

type Draw<Puzzle> = Box<dyn FnMut(usize) -> Option<Share<Puzzle>> + Send>;
/// The place of an item, its flaw, and the place of the item that it repeats.
type Finding = (u64, &'static str, Option<u64>);
/// The report as JSON, its findings, the items to keep, and each bad item's place and message.
type Audited<'py> = (String, Vec<Finding>, Bound<'py, PyArray1<bool>>, Vec<(Option<u64>, String)>);

/// A puzzle as Python hands it over.
trait Native: Auditable {
    type Reading: Verb<Puzzle = Self>;
    const SPELL: fn(&Setting) -> String = spell;

    fn of(object: &Bound<'_, PyAny>) -> PyResult<Result<Self, Error>>;

    fn of_cells(_: &[u8]) -> Result<Self, Error> {
        Err(Error::new("only a board is a row of cells"))
    }
}

impl Native for fewest::lock::Lock {
    type Reading = job::lock::Canonical;
    const SPELL: fn(&Setting) -> String = spell_for_lock;

    fn of(object: &Bound<'_, PyAny>) -> PyResult<Result<Self, Error>> {
        Ok(object.cast::<Lock>()?.get().0.certain().cloned())
    }
}

impl Native for fewest::maze::Maze {
    type Reading = job::maze::Canonical;

    fn of(object: &Bound<'_, PyAny>) -> PyResult<Result<Self, Error>> {
        Ok(object.cast::<Maze>()?.get().0.certain().cloned())
    }
}

impl Native for fewest::sudoku::Board {
    type Reading = job::sudoku::Canonical;

    fn of(object: &Bound<'_, PyAny>) -> PyResult<Result<Self, Error>> {
        Ok(object.cast::<Board>()?.get().0.certain().cloned())
    }

    fn of_cells(cells: &[u8]) -> Result<Self, Error> {
        Self::new(fewest::sudoku::Shape::CLASSIC, cells)
    }
}

impl Set<'_> {
    fn open<Puzzle: Native>(self, py: Python<'_>, limits: &Limits) -> Fallible<Draw<Puzzle>> {
        match self {
            Self::Text(source, keywords) => {
                let (reading, decoding): (Puzzle::Reading, Decoding) =
                    keywords::options(&keywords)?;
                reading.check().map_err(|error| error.spelt(Puzzle::SPELL))?;
                let read = || reading.read(decoding.apply(Input::new(source.open()?)?)?, limits);
                let mut records = py.detach(read).map_err(|error| error.spelt(Puzzle::SPELL))?;
                Ok(Box::new(move |size| records.share(size)))
            }
            Self::Cells(array, labels) => {
                let cells = array.as_slice()?.to_vec();
                let boards = (0..cells.len() / CELLS)
                    .map(move |at| Puzzle::of_cells(&cells[at * CELLS..][..CELLS]));
                Ok(numbered(boards, labels))
            }
            Self::Objects(objects, labels) => {
                let convert = |object: &Bound<'_, PyAny>| match object.extract::<String>() {
                    Ok(message) => Ok(Err(Error::new(message))),
                    Err(_) => Puzzle::of(object),
                };
                let puzzles: Vec<_> = objects.iter().map(convert).collect::<PyResult<_>>()?;
                Ok(numbered(puzzles.into_iter(), labels))
            }
        }
    }
}

/// Records whose lines are their positions, from 0.
fn numbered<Puzzle: Native>(
    puzzles: impl Iterator<Item = Result<Puzzle, Error>> + Send + 'static,
    labels: Vec<Option<String>>,
) -> Draw<Puzzle> {
    let mut labels = labels.into_iter();
    let mut records = (0..).zip(puzzles).map(move |(position, puzzle)| {
        let mut record = Record::new(position, puzzle);
        record.output = labels.next().flatten();
        record
    });
    Box::new(move |size| {
        let share: Vec<_> = records.by_ref().take(size).collect();
        (!share.is_empty()).then(|| share.into())
    })
}

#[pyfunction]
pub(crate) fn audit<'py>(
    puzzle: &str,
    set: Set<'py>,
    against: Option<Set<'py>>,
    keywords: &Keywords<'py>,
) -> Fallible<Audited<'py>> {
    let (py, mut errors) = (keywords.py(), Vec::new());
    let run = match puzzle {
        "lock" => report::<fewest::lock::Lock>,
        "maze" => report::<fewest::maze::Maze>,
        _ => report::<fewest::sudoku::Board>,
    };
    let (report, mut json) = (run(set, against, keywords, &mut errors)?, Vec::new());
    report.json(&mut Json::new(&mut json)).map_err(Error::from)?;
    let findings = report.findings().map(|it| (it.line, it.flaw.name(), it.same_as)).collect();
    let errors = errors.iter().map(|error| (error.line(), error.message().to_owned())).collect();
    let kept = report.kept().collect::<Vec<_>>().into_pyarray(py);
    Ok((String::from_utf8_lossy(&json).into_owned(), findings, kept, errors))
}

fn report<Puzzle: Native>(
    set: Set<'_>,
    against: Option<Set<'_>>,
    keywords: &Keywords<'_>,
    errors: &mut Vec<Error>,
) -> Fallible<Report> {
    let (py, cancel) = (keywords.py(), Cancel::new());
    let (measuring, bounds): (job::Measuring, job::Bounds) = keywords::options(keywords)?;
    let limits = Bounds::new(bounds)?.limits.cancel_on(&cancel);
    let set = set.open::<Puzzle>(py, &limits)?;
    let against = against.map(|set| set.open::<Puzzle>(py, &limits)).transpose()?;
    watched(py, &cancel, || {
        let mut audit = Audit::new().measure(measuring.measure.unwrap_or_default());
        if let Some(against) = against {
            let located = |error: Error| error.spelt(Puzzle::SPELL).in_file("against");
            audit.against(0, against, &limits).map_err(located)?;
        }
        audit.examine(set, &limits, |error| errors.push(error.spelt(Puzzle::SPELL)))?;
        Ok(audit.finish())
    })
}
