//! `fewest sudoku solve`.

use std::io::{self, Write};

use fewest::Limits;
use fewest::job::sudoku::{self, Filled};
use fewest::job::{Answer, Share};
use fewest::sudoku::{Board, Solution};

use super::show;
use crate::console::{Console, Stop};
use crate::options::Style;
use crate::request::Request;
use crate::sheet::{CaseWriter, Sheet, Show, Words};
use crate::status::counted;

/// The most differing cells that are named. The drawings mark them all.
const MAX_NAMED: usize = 12;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest sudoku solve board.txt
  echo 1.....12.3...... | fewest sudoku solve --count
  fewest sudoku solve puzzles.csv.gz --unique --plain")]
pub(crate) struct Solve {
    #[command(flatten)]
    request: Request<sudoku::Solve>,
}

impl Solve {
    /// Ends by saying how many of the solutions that came with the boards are wrong.
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        let tally = self.request.answer(console, &Words)?;
        let given = tally.confirmed + tally.refuted;
        let text = format!("{} given, {} wrong", counted(given, "solution"), tally.refuted);
        match self.request.shared.style() {
            _ if given == 0 => {}
            Style::Person => writeln!(console, "{text}")?,
            Style::Plain | Style::Json => console.note(&text),
        }
        Ok(())
    }
}

impl Show<sudoku::Solve> for Words {
    fn tell(&self, answer: &Filled<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        match &answer.solution {
            Solution::Invalid(found) => show::invalid(answer.board, found, reply),
            _ if reply.is_alone() => in_full(answer, reply),
            _ => in_a_line(answer, reply),
        }
    }

    fn share(
        &self,
        job: &sudoku::Solve,
        share: Share<Board>,
        limits: &Limits,
        sheet: &mut Sheet<'_>,
    ) -> io::Result<()> {
        let is_plain = sheet.context.style == Style::Plain;
        match if is_plain { job.plain(share, limits, &mut sheet.page.tally) } else { Err(share) } {
            Ok(lines) => sheet.write_all(&lines),
            Err(share) => sheet.answer(job, self, &share.records(), limits),
        }
    }
}

fn in_a_line(answer: &Filled<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
    let remark = match answer.confirms() {
        Some(false) => " (the given solution is wrong)",
        Some(true) | None => "",
    };
    match &answer.solution {
        Solution::Unique(filled) => reply.headline(format_args!("unique: {filled}{remark}")),
        Solution::Multiple(filled, _) => {
            reply.headline(format_args!("multiple: {}: {filled}{remark}", how_many(answer)))
        }
        unfilled => reply.headline(format_args!("{}{remark}", unfilled.name())),
    }
}

fn in_full(answer: &Filled<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
    match &answer.solution {
        Solution::Unique(filled) => {
            write!(reply, "unique: exactly 1 solution\n{}", filled.draw())
        }
        Solution::Multiple(filled, other) => {
            let (cells, colour) = (answer.solution.differences(), reply.has_colour());
            let [first, second] = [filled, other]
                .map(|board| board.draw().mark(cells.iter().copied()).numbered().colour(colour));
            write!(reply, "multiple: {}, such as these two\n{first}\n{second}", how_many(answer))?;
            writeln!(reply, "they differ in {}: {}", counted(cells.len(), "cell"), named(&cells))
        }
        _ => {
            writeln!(
                reply,
                "unsolvable: the clues obey the rules, but the blanks cannot all be filled"
            )?;
            write!(reply, "{}", answer.board.draw())
        }
    }
}

/// What is known of the number of solutions, where there are several.
fn how_many(answer: &Filled<'_>) -> String {
    match answer.count {
        Some(count) if !answer.more => format!("{count} solutions"),
        count => format!("at least {} solutions", count.map_or(2, |count| count.max(2))),
    }
}

/// The first few cells, as `ROW,COL`.
fn named(cells: &[(usize, usize)]) -> String {
    let names = cells.iter().take(MAX_NAMED).map(|(row, col)| format!("{row},{col}"));
    let rest = (cells.len() > MAX_NAMED).then(|| format!("and {} more", cells.len() - MAX_NAMED));
    names.chain(rest).collect::<Vec<_>>().join(" ")
}
