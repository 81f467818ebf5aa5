//! `fewest sudoku check`.

use std::io::{self, Write};

use fewest::Limits;
use fewest::job::Share;
use fewest::job::sudoku::{Check, Checked};
use fewest::sudoku::{Board, Verdicts};

use super::show;
use crate::options::Style;
use crate::sheet::{CaseWriter, Place, Sheet, Show, Words};

impl Show<Check> for Words {
    fn tell(&self, answer: &Checked<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        let Checked { board, conflicts, .. } = answer;
        if !conflicts.is_empty() {
            show::invalid(board, conflicts, reply)?;
        } else if reply.is_alone() {
            reply.headline("valid: no symbol appears twice in a row, column or box")?;
            write!(reply, "{}", board.draw())?;
        } else {
            reply.headline("valid")?;
        }
        reply.reading().map_or(Ok(()), |format| describe(board, format, reply))
    }

    fn share(
        &self,
        job: &Check,
        share: Share<Board>,
        limits: &Limits,
        sheet: &mut Sheet<'_>,
    ) -> io::Result<()> {
        let is_plain = sheet.context.style == Style::Plain;
        match if is_plain { Check::verdicts(share) } else { Err(share) } {
            Ok(verdicts) => write_verdicts(&verdicts, sheet),
            Err(share) => sheet.answer(job, self, &share.records(), limits),
        }
    }
}

/// Tells a person how their only board was read.
fn describe(board: &Board, format: &str, out: &mut impl Write) -> io::Result<()> {
    let (size, shape, symbols) = (board.size(), board.shape(), board.symbols());
    writeln!(
        out,
        "read as {format}: {size}×{size}, boxes {}×{}, symbols {} to {}, {} of {} cells filled",
        shape.box_rows(),
        shape.box_cols(),
        symbols.name(1),
        symbols.name(size as u8),
        board.clues(),
        shape.area()
    )
}

/// The `--plain` lines of many boards, with each bad record in its place.
fn write_verdicts(verdicts: &Verdicts, sheet: &mut Sheet<'_>) -> io::Result<()> {
    let write = |valid, sheet: &mut Sheet<'_>| {
        let lines = Check::plain(valid, &mut sheet.page.tally);
        sheet.write_all(&lines)
    };
    let mut written = 0;
    for (position, error) in verdicts.errors() {
        write(&verdicts.valid()[written..*position], sheet)?;
        sheet.write_error(error.clone(), Place { line: error.line().unwrap_or(1), id: None })?;
        written = position + 1;
    }
    write(&verdicts.valid()[written..], sheet)
}
