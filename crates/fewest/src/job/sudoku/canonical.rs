//! `sudoku canonical`.

use super::input::Boards;
use crate::canonical::{Canonical as _, Form};
use crate::input::Input;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::sudoku::Board;
use crate::{Error, Limits};

options! {
    /// Gives the form that a board shares with all its images. An audit reads with it too.
    pub struct Canonical {
        /// The boards.
        boards: Boards,
    }
}

impl Verb for Canonical {
    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        self.boards.read(input)
    }
}

impl Job for Canonical {
    type Puzzle = Board;
    type Answer<'a> = Form;
    const NOUN: &'static str = "board";

    fn run<'a>(&'a self, case: Case<'a, Board>, limits: &Limits) -> Result<Form, Error> {
        case.puzzle.canonical(limits)
    }
}
