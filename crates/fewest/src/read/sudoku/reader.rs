//! The boards of an input, one by one or in batches for other threads.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::batch::Batch;
use super::bulk::line_end;
use super::layout::Layout;
use super::options::{Format, ReadOptions};
use super::{formats, prose};
use crate::error::Error;
use crate::read::compete::Records;
use crate::read::input::Input;
use crate::read::input::line::{Block, Line};
use crate::read::record::Record;
use crate::read::text::row::Row;
use crate::setting::{Setting, phrase};
use crate::sudoku::{Board, CLASSIC_AREA};

/// The most records in a batch that is not raw lines.
const MAX_RECORDS: usize = 256;
/// A request for so many bytes gets a whole block of the input, as it was read.
const WHOLE_BLOCK: usize = 128 << 10;

/// The boards of an input, one after another in constant memory.
///
/// An input without any board yields one error.
///
/// ```
/// use fewest::input::Input;
/// use fewest::sudoku::Reader;
///
/// let text = "Puzzle 1\n1..4\n.41.\n2..3\n.32.\n\nPuzzle 2\n11..\n....\n....\n....\n";
/// let reader = Reader::new(Input::new(text.as_bytes())?, &Default::default())?;
/// let mut found = Vec::new();
/// for record in reader {
///     found.push((record.line, record.puzzle?.is_valid()));
/// }
/// assert_eq!(found, [(2, true), (8, false)]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    format: Format,
    source: Source<'a>,
}

#[derive(Debug)]
enum Source<'a> {
    Records(Records<'a, Board>),
    Lines(Lines<'a>),
}

/// Lines that each hold a record, so that any thread can read a block of them.
#[derive(Debug)]
struct Lines<'a> {
    input: Input<'a>,
    layout: Arc<Layout>,
    row: Option<Row>,
    /// The way back for the memory of blocks.
    used: Sender<Block>,
    returned: Receiver<Block>,
}

impl<'a> Reader<'a> {
    /// Looks at the start of `input` to tell its format, unless `options` name it.
    ///
    /// # Errors
    ///
    /// If the input is not text, its format is a question, or the options do not fit it. A bad
    /// record is not an error here: it keeps its place among the others.
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        options.check()?;
        reach_data(&mut input)?;
        let table = ReadOptions { format: options.format.or(Some(Format::Csv)), ..options.clone() };
        let options = if options.column.is_some() { &table } else { options };
        let (format, winner) = formats::choose(&mut input, options)?.unzip();
        let layout = (format == Some(Format::Lines)).then(|| Layout::of(&mut input, options));
        let layout = layout.transpose()?;
        let is_table = layout.as_ref().is_some_and(|layout| layout.columns.is_some());
        if options.column.is_some() && !is_table {
            let message = phrase![
                Setting::named("column"),
                " is for tables, but the input has no table of boards"
            ];
            return Err(Error::saying(message));
        }
        let format = if is_table { Format::Csv } else { format.unwrap_or(Format::Lines) };
        let is_read = winner.as_ref().is_some_and(|winner| winner.records.is_some());
        let source = match layout.filter(|it| it.is_parallel() && it.has_boards && !is_read) {
            Some(layout) => {
                let (layout, (used, returned)) = (Arc::new(layout), channel());
                Source::Lines(Lines { input, layout, row: None, used, returned })
            }
            None => Source::Records(Records::of(input, winner, options, no_board())?),
        };
        Ok(Self { format, source })
    }

    /// The format that the input is read in.
    pub(crate) fn format(&self) -> Format {
        self.format
    }

    /// What has been noticed so far that changes no answer, for a person to read.
    pub fn notes(&self) -> &[String] {
        match &self.source {
            Source::Records(records) => records.notes(),
            Source::Lines(lines) => lines.input.notes(),
        }
    }

    /// The next records, about `count` of them or fewer, for another thread to take.
    ///
    /// This is the fast way through a large file, because boards that stand on a line each are left
    /// for that thread to read. It can be mixed with [`Iterator::next`].
    pub(crate) fn next_batch(&mut self, count: usize) -> Option<Batch> {
        let Source::Lines(lines) = &mut self.source else {
            return Batch::of_records(self.take(count.clamp(1, MAX_RECORDS)).collect());
        };
        match lines.next_block(count.saturating_mul(CLASSIC_AREA)) {
            Ok(block) => Some(Batch::of_lines(block?, lines.layout.clone(), lines.used.clone())),
            Err(error) => Batch::of_records(vec![lines.fail(error)]),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Record<Board>;

    fn next(&mut self) -> Option<Record<Board>> {
        match &mut self.source {
            Source::Records(records) => records.next(),
            Source::Lines(lines) => lines.next().unwrap_or_else(|error| Some(lines.fail(error))),
        }
    }
}

impl Lines<'_> {
    fn next(&mut self) -> Result<Option<Record<Board>>, Error> {
        while let Some(line) = self.input.next_line()? {
            if let Some(record) = self.layout.record(line, &mut self.row) {
                return Ok(Some(record));
            }
        }
        Ok(None)
    }

    /// Whole lines of about `bytes` in all.
    fn next_block(&mut self, bytes: usize) -> Result<Option<Block>, Error> {
        // One buffer comes back for each that goes out, so their number stays small.
        let mut spare = self.returned.try_recv().unwrap_or_default();
        if bytes >= WHOLE_BLOCK {
            self.input.recycle(spare);
            return self.input.next_block();
        }
        let window = self.input.peek()?;
        window[..line_end(window.as_bytes(), bytes.min(window.len()))].clone_into(&mut spare.text);
        spare.first_line = self.input.line_number();
        self.input.advance(spare.text.len());
        Ok(Some(spare).filter(|block| !block.text.is_empty()))
    }

    /// Ends the input, after a read that failed.
    fn fail(&mut self, error: Error) -> Record<Board> {
        self.input = Input::default();
        Record::failed(error)
    }
}

/// Passes over the comments and empty lines on top, and brings the lines after them into view.
fn reach_data(input: &mut Input<'_>) -> Result<(), Error> {
    let is_passed = |line: Line<'_>| line.text.is_empty() || super::table::is_remark(line);
    while input.peek_line()?.is_some_and(is_passed) {
        input.next_line()?;
    }
    if prose::head(input.window()).len() == input.window().len() {
        input.extend()?;
    }
    Ok(())
}

/// The error for an input without any record.
pub(super) fn no_board() -> Error {
    Error::new("the input has no board")
        .with_help("a 9×9 board is 81 digits and dots on one line, or 9 lines of 9")
}
