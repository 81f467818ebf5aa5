//! `sudoku rate`.

use std::io::{self, Write};

use super::input::Boards;
use crate::input::Input;
use crate::job::answer::Answer;
use crate::job::ending::{Ending, Status};
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::sudoku::{Board, Rated, Unrated};
use crate::{Error, Limits};

options! {
    /// Finds the hardest step that a board needs. Its answer never says that it gave up.
    pub struct Rate {
        /// The boards.
        boards: Boards,
    }
}

impl Verb for Rate {
    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        // A hard board takes a thousand times as long as an easy one.
        Ok(self.boards.read(input)?.in_shares_up_to(16))
    }
}

impl Job for Rate {
    type Puzzle = Board;
    type Answer<'a> = Result<Rated, Unrated>;
    const NOUN: &'static str = "board";

    fn run<'a>(
        &'a self,
        case: Case<'a, Board>,
        limits: &Limits,
    ) -> Result<Self::Answer<'a>, Error> {
        match case.puzzle.rate(limits) {
            Err(Unrated::GaveUp(limit)) => Err(limit.into()),
            answer => Ok(answer),
        }
    }
}

impl Answer for Result<Rated, Unrated> {
    fn ending(&self) -> Ending {
        match self {
            Ok(_) => Ending(Status::Yes, "rated"),
            Err(Unrated::Multiple) => Ending(Status::No, "with several solutions"),
            Err(unrated) => Ending(Status::No, unrated.name()),
        }
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Ok(rated) => writeln!(out, "{}", rated.rating),
            Err(unrated) => writeln!(out, "{}", unrated.name()),
        }
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        match self {
            Ok(Rated { rating, technique }) => {
                let object = out.object().field("status", "unique");
                object.number("rating", rating).field("technique", technique).end()
            }
            Err(unrated) => out.object().field("status", unrated.name()).end(),
        }
    }
}
