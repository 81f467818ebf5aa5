//! `sudoku solve`.

use std::io::{self, Write};
use std::num::NonZeroU64;

use super::check::JsonConflict;
use super::input::Boards;
use crate::input::Input;
use crate::job::answer::Answer;
use crate::job::ending::{Ending, Status};
use crate::job::json::Json;
use crate::job::options::options;
use crate::job::records::Records;
use crate::job::verb::{Case, Job, Verb};
use crate::setting::phrase;
use crate::sudoku::{Board, Solution, solve_each};
use crate::{Error, Limits, Setting};

const USUAL_LIMIT: u64 = 1_000_000;
/// Words that may stand where a solution would, and that offer none.
const NO_SOLUTION: [&str; 6] = ["true", "false", "unsolvable", "invalid", "none", "-1"];

options! {
    /// Fills the board, and says whether the solution is unique.
    pub struct Solve {
        /// The boards.
        boards: Boards,
        /// Fail on a board with several solutions.
        unique: bool = "unique",
        /// Count the solutions.
        count: bool = "count",
        /// Stop counting at N, and print N+.
        limit: Option<NonZeroU64> = "limit".of("N").default("1000000"),
    }
}

impl Verb for Solve {
    fn check(&self) -> Result<(), Error> {
        if self.limit.is_some() && !self.count {
            return Err(Error::saying(phrase![
                Setting::named("limit"),
                " needs ",
                Setting::named("count")
            ]));
        }
        Ok(())
    }

    fn read<'a>(&self, input: Input<'a>, _: &Limits) -> Result<Records<'a, Board>, Error> {
        self.boards.read(input)
    }
}

impl Job for Solve {
    type Puzzle = Board;
    type Answer<'a> = Filled<'a>;
    const NOUN: &'static str = "board";

    fn run<'a>(&'a self, case: Case<'a, Board>, limits: &Limits) -> Result<Filled<'a>, Error> {
        self.answer(case.puzzle.solve(limits), case, limits)
    }

    fn run_each<'a>(
        &'a self,
        cases: impl Iterator<Item = Case<'a, Board>> + Clone,
        limits: &Limits,
    ) -> impl Iterator<Item = Result<Filled<'a>, Error>> {
        let solutions = solve_each(cases.clone().map(|case| case.puzzle), limits);
        solutions.zip(cases).map(move |(solution, case)| self.answer(solution, case, limits))
    }
}

impl Solve {
    fn answer<'a>(
        &self,
        solution: Solution,
        case: Case<'a, Board>,
        limits: &Limits,
    ) -> Result<Filled<'a>, Error> {
        let (board, limit) = (case.puzzle, self.limit.map_or(USUAL_LIMIT, NonZeroU64::get));
        let ending = match solution {
            Solution::GaveUp(limit) => return Err(limit.into()),
            Solution::Invalid(_) => Ending::INVALID,
            Solution::Unsolvable => Ending(Status::No, "unsolvable"),
            Solution::Unique(_) => Ending(Status::Yes, "with one solution"),
            Solution::Multiple(..) if self.unique => Ending(Status::No, "with several solutions"),
            Solution::Multiple(..) => Ending(Status::Yes, "with several solutions"),
        };
        let count = match solution {
            _ if !self.count => None,
            Solution::Multiple(..) => Some(board.count(limit, limits)?),
            _ => Some(solution.filled().is_some().into()),
        };
        let confirms = case.stated.and_then(|text| is_solved_by(board, text));
        Ok(Filled { board, solution, count, more: count == Some(limit), ending, confirms })
    }
}

/// Whether `text` solves `board`, if it is meant to. Any of several solutions is right.
fn is_solved_by(board: &Board, text: &str) -> Option<bool> {
    if NO_SOLUTION.iter().any(|word| text.trim_end_matches('.').eq_ignore_ascii_case(word)) {
        return None;
    }
    Some(board.read_alike(text).is_ok_and(|filled| board.is_solved_by(&filled)))
}

/// The answer of [`Solve`].
#[derive(Clone, Debug)]
pub struct Filled<'a> {
    /// The board as it was given.
    pub board: &'a Board,
    /// What the search found. It did not give up.
    pub solution: Solution,
    /// The solutions counted, if that was asked for.
    pub count: Option<u64>,
    /// Whether the count stopped at its limit, so that there may be more.
    pub more: bool,
    ending: Ending,
    confirms: Option<bool>,
}

impl Answer for Filled<'_> {
    fn ending(&self) -> Ending {
        self.ending
    }

    fn plain(&self, out: &mut impl Write) -> io::Result<()> {
        match (self.count, &self.solution) {
            (Some(count), _) => writeln!(out, "{count}{}", if self.more { "+" } else { "" }),
            (_, Solution::Unique(filled)) => writeln!(out, "{filled}"),
            (_, Solution::Multiple(filled, _)) => writeln!(out, "{filled} multiple"),
            (_, unfilled) => writeln!(out, "{}", unfilled.name()),
        }
    }

    fn json(&self, out: &mut Json<'_, impl Write>) -> io::Result<()> {
        let object = out.object().field("status", self.solution.name());
        let object = match &self.solution {
            Solution::Invalid(found) => object.list("conflicts", found.iter().map(JsonConflict)),
            Solution::Unique(filled) => object.field("solution", format_args!("{filled}")),
            Solution::Multiple(filled, other) => object
                .field("solution", format_args!("{filled}"))
                .field("other", format_args!("{other}")),
            Solution::Unsolvable | Solution::GaveUp(_) => object,
        };
        object
            .optional("count", self.count.map(|count| count.to_string()))
            .optional("more", self.more.then_some(true))
            .optional("given", self.confirms.map(|right| if right { "correct" } else { "wrong" }))
            .end()
    }

    fn confirms(&self) -> Option<bool> {
        self.confirms
    }
}
