//! `fewest sudoku solve`.

mod answer;
mod given;

use std::io;

use fewest::sudoku::{Board, Solution, solve_each};

use super::input::{Boards, Share};
use crate::console::{Console, Stop};
use crate::options::Shared;
use crate::reply::{Reply, Sheet};
use crate::status::{Ending, Status};
use answer::{Answer, Count};
use given::Grades;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest sudoku solve board.txt
  echo 1.....12.3...... | fewest sudoku solve --count
  fewest sudoku solve puzzles.csv.gz --unique --plain")]
pub(crate) struct Solve {
    #[command(flatten)]
    boards: Boards,
    /// Fail (exit 1) on a board with several solutions
    #[arg(long)]
    unique: bool,
    /// Count the solutions
    #[arg(long)]
    count: bool,
    /// Stop counting at N, and print N+
    #[arg(long, value_name = "N", default_value_t = 1_000_000, requires = "count")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=u64::MAX))]
    limit: u64,
    #[command(flatten)]
    shared: Shared,
}

impl Solve {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let grades = Grades::default();
        let answer_share = |share, sheet: &mut Sheet<'_>| self.answer_share(share, &grades, sheet);
        self.boards.answer_shares(console, &self.shared, answer_share)?;
        Ok(grades.report(console, self.shared.style())?)
    }

    /// Solves a share's boards together, and then answers each record in its place.
    fn answer_share(&self, share: Share, grades: &Grades, sheet: &mut Sheet<'_>) -> io::Result<()> {
        let records = share.records();
        let boards = records.iter().filter_map(|record| record.puzzle.as_ref().ok());
        let mut solutions = solve_each(boards, &sheet.setting().limits);
        let mut grades = grades.tally();
        records.iter().try_for_each(|record| {
            sheet.case(record, |board, reply| {
                let solution = solutions.next().expect("an answer for each board");
                let given = reply.pasted_output().and_then(|text| grades.grade(board, text));
                self.answer(board, &solution, given, reply)
            })
        })
    }

    fn answer(
        &self,
        board: &Board,
        solution: &Solution,
        given_is_right: Option<bool>,
        reply: &mut Reply<'_, '_>,
    ) -> Result<Ending, Stop> {
        let ending = match solution {
            Solution::GaveUp(limit) => return Err(Stop::GaveUp(*limit)),
            Solution::Invalid(_) => Ending(Status::No, "invalid"),
            Solution::Unsolvable => Ending(Status::No, "unsolvable"),
            Solution::Unique(_) => Ending(Status::Yes, "with one solution"),
            Solution::Multiple(..) if self.unique => Ending(Status::No, "with several solutions"),
            Solution::Multiple(..) => Ending(Status::Yes, "with several solutions"),
        };
        let found = match solution {
            _ if !self.count => None,
            Solution::Multiple(..) => Some(board.count(self.limit, reply.limits())?),
            _ => Some(solution.filled().is_some().into()),
        };
        let count = found.map(|found| Count { found, at_limit: found == self.limit });
        Answer { board, solution, count, given_is_right }.write(reply)?;
        Ok(ending)
    }
}
