//! `fewest sudoku check`.

use std::io::{self, Write};

use fewest::input::Record;
use fewest::sudoku::{Board, Format, Verdicts};

use super::input::{Boards, Share};
use super::show;
use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::reply::{Reply, Sheet};
use crate::status::{Ending, Status};

const VALID: Ending = Ending(Status::Yes, "valid");
const INVALID: Ending = Ending(Status::No, "invalid");

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  fewest sudoku check board.txt
  echo 1..4.41.2..3.32. | fewest sudoku check --json
  fewest sudoku check puzzles.csv.gz --column solution --plain")]
pub(crate) struct Check {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    shared: Shared,
}

impl Check {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Stop> {
        let is_plain = self.shared.style() == Style::Plain;
        let answer_share = |share, sheet: &mut Sheet<'_>| match share {
            Share::One(record, format) => {
                sheet.case(&record, |board, reply| answer_in_full(board, format, reply))
            }
            Share::Many(batch) if is_plain && batch.is_text() => {
                write_verdicts(&batch.check(), sheet)
            }
            many => many.records().iter().try_for_each(|record| sheet.case(record, answer)),
        };
        self.boards.answer_shares(console, &self.shared, answer_share).map(drop)
    }
}

fn answer(board: &Board, reply: &mut Reply<'_, '_>) -> Result<Ending, Stop> {
    let found = board.conflicts();
    let valid = found.is_empty();
    match reply.style() {
        Style::Plain => writeln!(reply, "{valid}")?,
        Style::Json => reply
            .json()
            .field("valid", valid)
            .list("conflicts", show::conflicts_json(&found))
            .end()?,
        Style::Person if !valid => show::invalid(board, &found, reply)?,
        Style::Person if reply.is_alone() => {
            reply.headline("valid: no symbol appears twice in a row, column or box")?;
            write!(reply, "{}", board.draw())?;
        }
        Style::Person => reply.headline("valid")?,
    }
    let opposite = if valid { "false" } else { "true" };
    if reply
        .pasted_output()
        .is_some_and(|pasted| pasted.trim_end_matches('.').eq_ignore_ascii_case(opposite))
    {
        let hint = if valid { "; a valid board need not have a solution" } else { "" };
        reply
            .note(format_args!("the pasted output is {opposite}, but the answer is {valid}{hint}"));
    }
    Ok(if valid { VALID } else { INVALID })
}

/// As [`answer`], and tells a person how their only board was read.
fn answer_in_full(
    board: &Board,
    format: Format,
    reply: &mut Reply<'_, '_>,
) -> Result<Ending, Stop> {
    let ending = answer(board, reply)?;
    if reply.is_alone() && reply.style() == Style::Person {
        let (size, shape, symbols) = (board.size(), board.shape(), board.symbols());
        writeln!(
            reply,
            "read as {format}: {size}×{size}, boxes {}×{}, symbols {} to {}, {} of {} cells filled",
            shape.box_rows(),
            shape.box_cols(),
            symbols.name(1),
            symbols.name(size as u8),
            board.clues(),
            shape.area()
        )?;
    }
    Ok(ending)
}

/// The `--plain` lines of many boards, with each bad record in its place.
fn write_verdicts(verdicts: &Verdicts, sheet: &mut Sheet<'_>) -> io::Result<()> {
    let mut written = 0;
    for (position, error) in verdicts.errors() {
        write_words(&verdicts.valid()[written..*position], sheet)?;
        sheet.case(&Record::new(error.line().unwrap_or(1), Err(error.clone())), answer)?;
        written = position + 1;
    }
    write_words(&verdicts.valid()[written..], sheet)
}

/// Writes `true` or `false` for each flag without branching on it: every word is stored at its
/// full padded width, and the next one covers the padding.
fn write_words(valid: &[bool], sheet: &mut Sheet<'_>) -> io::Result<()> {
    const PADDED: usize = 8;
    const WORDS: [&[u8; PADDED]; 2] = [b"false\n  ", b"true\n   "];
    const LONGER: usize = "false\n".len();
    let (mut text, mut length) = (vec![0; valid.len() * LONGER + PADDED], 0);
    for &flag in valid {
        text[length..length + PADDED].copy_from_slice(WORDS[usize::from(flag)]);
        length += LONGER - usize::from(flag);
    }
    let valid_count = valid.len() * LONGER - length;
    sheet.count(VALID, valid_count as u64);
    sheet.count(INVALID, (valid.len() - valid_count) as u64);
    sheet.write_all(&text[..length])
}
