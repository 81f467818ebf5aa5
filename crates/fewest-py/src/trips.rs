//! Many queries in one graph, which share its preparation.

use fewest::Limit;
use fewest::graph::{self, Node};
use pyo3::prelude::*;

use crate::failure::{Failure, Fallible};
use crate::limits::Bounds;
use crate::results::NO_PATH;

/// The distance, or -1, of each of `queries`.
pub(crate) fn trips(
    py: Python<'_>,
    bounds: &Bounds,
    graph: &graph::Graph,
    queries: &[(Node, Node)],
) -> Fallible<Vec<f64>> {
    bounds.run(py, usize::MAX, |limits| {
        let mut found = Vec::with_capacity(queries.len());
        graph::solve_queries(graph, queries, limits, |outcome| {
            found.push(outcome.map(|path| path.distance().to_f64()).settled());
        })?;
        let distance = |(index, found): (usize, Result<Option<f64>, Limit>)| {
            Ok(found.map_err(|limit| Failure::from(limit).of_item(index))?.unwrap_or(NO_PATH))
        };
        found.into_iter().enumerate().map(distance).collect()
    })
}
