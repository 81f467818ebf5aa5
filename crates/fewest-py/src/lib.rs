//! `fewest._native`: the library's calls on plain Python values.
//!
//! The typed package in `python/fewest` converts arguments and wraps results; `_native.pyi` beside
//! it describes what is here.

mod call;
mod cells;
mod datasets;
mod failure;
mod generate;
mod graph;
mod held;
mod hints;
mod keywords;
mod leetcode;
mod limits;
mod lock;
mod map;
mod matrix;
mod maze;
mod prepared;
mod replay;
mod results;
mod search;
mod source;
mod spelling;
mod sudoku;
mod sum;
mod trips;

#[pyo3::pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        cells::{mazes_of_cells, stack_drawings},
        datasets::{audit, canonical, canonical_many},
        generate::{Distinct, Generator},
        graph::Graph,
        hints::{sudoku_hint, sudoku_rate, sudoku_rate_many},
        leetcode::{is_valid_sudoku, open_lock},
        lock::Lock,
        map::{Flow, Map},
        matrix::fill_matrix,
        maze::Maze,
        prepared::Prepared,
        replay::Replay,
        search::{Layers, Search},
        source::Reader,
        sudoku::Board,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line and returns its exit code.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| fewest_cli::run(arguments))
    }
}
