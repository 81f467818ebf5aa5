//! Exact answers to combination locks, mazes, graphs and Sudoku.
//!
//! Each puzzle has a module of the same shape: [`lock`], [`maze`], [`graph`] and [`sudoku`].
//! [`search`] takes a puzzle of your own. A search spends within its [`Limits`] and ends in an
//! [`Outcome`]; bad input is an [`Error`].
//!
//! ```
//! use fewest::{Limits, maze::Maze};
//! assert_eq!(fewest::lock::open_lock(["8888"], "0009")?, Some(1));
//!
//! let maze: Maze = "S#E\n...".parse()?;
//! assert_eq!(maze.solve(&Limits::new()).found().unwrap().moves(), 4);
//! # Ok::<(), fewest::Error>(())
//! ```

mod cpu;
mod error;
mod grade;
mod language;
mod limits;
mod named;
mod nearest;
mod outcome;
mod parallel;
mod printable;
mod random;
mod read;
mod setting;

pub mod canonical;
pub mod generate;
pub mod graph;
pub mod input;
pub mod job;
pub mod lock;
pub mod maze;
#[cfg(feature = "replay")]
pub mod replay;
pub mod search;
pub mod stress;
pub mod sudoku;
pub mod verify;

pub use error::{Error, Place};
pub use language::Language;
pub use limits::{Cancel, Limit, Limits};
pub use outcome::{Count, Outcome, Path, Reason};
pub use setting::{Choice, Setting};

/// Runs the Rust examples of the manual as doctests.
#[cfg(doctest)]
mod manual {
    macro_rules! pages {
        ($($name:ident: $file:literal),*) => {
            $(#[doc = include_str!(concat!("../../../docs/", $file))] struct $name;)*
        };
    }
    pages!(Rust: "rust.md", Search: "search.md", Maze: "maze.md", Graph: "graph.md");
    pages!(Sudoku: "sudoku.md", Hints: "hints.md", Stress: "stress.md");
    pages!(Explain: "explain.md", Generate: "generate.md");
}
