//! How the verbs are given boards, and how many boards a thread takes at a time.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fewest::input::Record;
use fewest::sudoku::{self, Board, Format, ReadOptions, Reader, Shape, Symbols};

use crate::batch::{Batch, Reads};
use crate::console::{Console, Stop};
use crate::options::{Shared, one_of};
use crate::reply::{Reply, Sheet};
use crate::source::Source;
use crate::status::{Ending, Tally};

/// Shares grow while they take less than the first of these, and shrink beyond the second.
const SHARE_TIME: [Duration; 2] = [Duration::from_millis(2), Duration::from_millis(8)];
/// The most boards asked for in one share: a whole block of the input.
const MAX_SHARE: usize = 4096;

#[derive(Debug, clap::Args)]
pub(crate) struct Boards {
    /// Boards as lines, CSV, grids, JSON, .sdk or OpenSudoku XML; `-` or none reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The rows and columns of a box [default: the squarest, so 2x3 for 6×6 and 3x4 for 12×12]
    #[arg(long = "box", value_name = "RxC")]
    shape: Option<Shape>,
    /// The symbols in order, such as 0-F, A-Y, WORD or I,II,III,IV [default: found from the board]
    #[arg(long, value_name = "SYMBOLS")]
    symbols: Option<Symbols>,
    /// The column of a table to read, by name or by number from 1 [default: the first with boards]
    #[arg(long, value_name = "COLUMN")]
    column: Option<String>,
    /// The form of the files [default: found from their content]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    input_format: Option<Format>,
}

/// The boards that one thread takes.
pub(crate) enum Share {
    /// One of an input's first two boards, which tell a lone case from a batch, and its form.
    One(Box<Record<Board>>, Format),
    Many(sudoku::Batch),
}

impl Share {
    pub(crate) fn records(self) -> Vec<Record<Board>> {
        match self {
            Self::One(record, _) => vec![*record],
            Self::Many(batch) => batch.records(),
        }
    }
}

/// An input cut into shares of a size that the workers adjust.
struct Shares<'a> {
    reader: Reader<'static>,
    singles_left: usize,
    size: &'a AtomicUsize,
}

impl Iterator for Shares<'_> {
    type Item = Share;

    fn next(&mut self) -> Option<Share> {
        if self.singles_left == 0 {
            return self.reader.next_batch(self.size.load(Relaxed)).map(Share::Many);
        }
        self.singles_left -= 1;
        self.reader.next().map(|record| Share::One(Box::new(record), self.reader.format()))
    }
}

impl Reads for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }
}

impl Reads for Shares<'_> {
    fn notes(&self) -> &[String] {
        self.reader.notes()
    }
}

impl Boards {
    /// Runs `answer` on each board.
    pub(crate) fn answer(
        &self,
        console: &mut Console,
        shared: &Shared,
        answer: impl Fn(&Board, &mut Reply<'_, '_>) -> Result<Ending, Stop> + Sync,
    ) -> Result<Tally, Stop> {
        self.answer_shares(console, shared, |share, sheet| {
            share.records().iter().try_for_each(|record| sheet.case(record, &answer))
        })
    }

    /// Runs `answer` on each share: thousands of boards while they are quick, few when they are
    /// slow.
    pub(crate) fn answer_shares(
        &self,
        console: &mut Console,
        shared: &Shared,
        answer: impl Fn(Share, &mut Sheet<'_>) -> io::Result<()> + Sync,
    ) -> Result<Tally, Stop> {
        let (options, size) = (self.read_options(), AtomicUsize::new(1));
        let open = |input| {
            Ok(Shares { reader: Reader::new(input, &options)?, singles_left: 2, size: &size })
        };
        let timed = |share, sheet: &mut Sheet<'_>| {
            let started = Instant::now();
            answer(share, sheet)?;
            let next_size = match started.elapsed() {
                time if time < SHARE_TIME[0] => 2 * size.load(Relaxed),
                time if time > SHARE_TIME[1] => size.load(Relaxed) / 2,
                _ => return Ok(()),
            };
            size.store(next_size.clamp(1, MAX_SHARE), Relaxed);
            Ok(())
        };
        let is_one = |share: &Share| matches!(share, Share::One(..));
        Batch { console, shared, noun: "board" }.items(&self.sources(), open, is_one, timed)
    }

    pub(crate) fn sources(&self) -> Vec<Source> {
        Source::all(&self.files)
    }

    pub(crate) fn read_options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.input_format;
        options.shape = self.shape;
        options.symbols.clone_from(&self.symbols);
        options.column.clone_from(&self.column);
        options
    }
}
