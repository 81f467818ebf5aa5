//! Each puzzle as the page holds and edits it. Like Python's objects, a model never passes through
//! a reader: it goes to the constructors that check it.

mod graph;
mod lock;
mod maze;
mod sudoku;

use fewest::Error;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use graph::Graph;
pub(crate) use lock::Lock;
pub(crate) use maze::Maze;
pub(crate) use sudoku::Board;

pub(crate) trait Model: Serialize + DeserializeOwned {
    type Puzzle;

    /// The model of `puzzle`, unless that is too large for the page.
    fn of(puzzle: &Self::Puzzle) -> Result<Self, Error>;

    fn build(&self) -> Result<Self::Puzzle, Error>;
}

/// Refuses more `things` than the page can edit.
fn check_size(size: usize, most: usize, things: &str) -> Result<(), Error> {
    if size <= most {
        return Ok(());
    }
    let error = Error::new(format!("the playground holds {most} {things}, and this has {size}"));
    Err(error.with_help("the `fewest` command takes far more"))
}
