//! The distances between many nodes, written straight into an array.

use std::sync::{Mutex, PoisonError};

use fewest::Limit;
use fewest::graph::{self, Distance, Row};
use fewest::job::graph as verbs;
use numpy::{Element, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::call::Call;
use crate::failure::Fallible;
use crate::graph::Graph;
use crate::keywords::Keywords;
use crate::limits::Bounds;
use crate::results::NO_PATH;

#[derive(FromPyObject)]
pub(crate) enum Cells<'py> {
    Moves(PyReadwriteArray2<'py, i32>),
    Sums(PyReadwriteArray2<'py, f64>),
}

/// Fills `cells`, which has a row for each start and a column for each goal.
#[pyfunction]
pub(crate) fn fill_matrix(
    py: Python<'_>,
    graph: &Graph,
    cells: Cells<'_>,
    keywords: &Keywords<'_>,
) -> Fallible<()> {
    let call = Call::<verbs::Matrix>::new(keywords)?;
    let matrix = call.verb.matrix(graph.0.certain()?.graph())?;
    match cells {
        Cells::Moves(cells) => fill(py, &call.bounds, &matrix, cells, |row, cells| {
            cells.copy_from_slice(row.moves().expect("a graph without weights counts moves"));
        }),
        Cells::Sums(cells) => fill(py, &call.bounds, &matrix, cells, |row, cells| {
            let sums = row.iter().map(|sum| sum.map_or(NO_PATH, Distance::to_f64));
            cells.iter_mut().zip(sums).for_each(|(cell, sum)| *cell = sum);
        }),
    }
}

fn fill<Cell: Element>(
    py: Python<'_>,
    bounds: &Bounds,
    matrix: &graph::Matrix<'_>,
    mut cells: PyReadwriteArray2<'_, Cell>,
    copy: fn(Row<'_>, &mut [Cell]),
) -> Fallible<()> {
    let cells = cells.as_slice_mut()?;
    let size = cells.len();
    // Each row is written once, by whichever thread works it out.
    let rows: Vec<_> = cells.chunks_mut(matrix.columns().len().max(1)).map(Mutex::new).collect();
    let write = |row: Row<'_>| {
        copy(row, &mut rows[row.index()].lock().unwrap_or_else(PoisonError::into_inner));
    };
    bounds.run(py, size, |limits| Ok(matrix.each_row(limits, write, Ok::<(), Limit>)?))
}
