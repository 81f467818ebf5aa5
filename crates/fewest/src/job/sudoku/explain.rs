//! `sudoku explain`.

use super::input::Boards;
use crate::input::Input;
use crate::job::explain::Explained;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::replay::Replay;
use crate::sudoku::Board;
use crate::{Error, Limits};

options! {
    /// Records the textbook algorithm at work.
    pub struct Explain {
        /// The boards.
        boards: Boards,
    }
}

impl Verb for Explain {
    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        self.boards.read(input)
    }
}

impl Job for Explain {
    type Puzzle = Board;
    type Answer<'a> = Explained;
    const NOUN: &'static str = "board";

    fn run<'a>(&'a self, case: Case<'a, Board>, _: &Limits) -> Result<Explained, Error> {
        Ok(Explained::check(Replay::sudoku(case.puzzle)))
    }
}
