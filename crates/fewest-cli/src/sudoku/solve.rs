//! `fewest sudoku solve`.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use fewest::sudoku::{Board, Solution, solve_each};

use super::input::{Boards, Share};
use super::show::{Answer, Count};
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::reply::{Reply, Sheet};
use crate::status::{Ending, Status, counted};

/// Words that may stand where a solution would, and that offer none.
const NO_SOLUTION: [&str; 6] = ["true", "false", "unsolvable", "invalid", "none", "-1"];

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
        let total = Mutex::new(Given::default());
        let total = || total.lock().unwrap_or_else(PoisonError::into_inner);
        self.boards.answer_shares(console, &self.shared, |share, sheet| {
            self.answer_share(share, sheet).map(|given| total().merge(&given))
        })?;
        total().report(console, self.shared.style())?;
        Ok(())
    }

    /// Solves a share's boards together, and then answers each record in its place.
    fn answer_share(&self, share: Share, sheet: &mut Sheet<'_>) -> io::Result<Given> {
        let records = share.records();
        let boards = records.iter().filter_map(|record| record.puzzle.as_ref().ok());
        let mut solutions = solve_each(boards, &sheet.setting().limits);
        let mut given = Given::default();
        for record in &records {
            sheet.case(record, |board, reply| {
                let solution = solutions.next().expect("an answer for each board");
                let is_right = reply.pasted_output().and_then(|text| given.grade(board, text));
                self.answer(board, &solution, is_right, reply)
            })?;
        }
        Ok(given)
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

/// How many solutions came with the boards, and how many of them are wrong.
#[derive(Default)]
struct Given {
    count: u64,
    wrong: u64,
}

impl Given {
    /// Whether `text` solves `board`, if it is meant to. Any of several solutions is right.
    fn grade(&mut self, board: &Board, text: &str) -> Option<bool> {
        if NO_SOLUTION.iter().any(|word| text.trim_end_matches('.').eq_ignore_ascii_case(word)) {
            return None;
        }
        let is_right = board.read_alike(text).is_ok_and(|filled| board.is_solved_by(&filled));
        self.count += 1;
        self.wrong += u64::from(!is_right);
        Some(is_right)
    }

    fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.wrong += other.wrong;
    }

    /// Says how many were wrong, if any were given: to a person in the summary, else in a note.
    fn report(&self, console: &mut Console, style: Style) -> io::Result<()> {
        let text = format!("{} given, {} wrong", counted(self.count, "solution"), self.wrong);
        match style {
            _ if self.count == 0 => {}
            Style::Person => writeln!(console, "{text}")?,
            Style::Plain | Style::Json => console.note(&text),
        }
        Ok(())
    }
}
