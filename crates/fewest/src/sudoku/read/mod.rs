//! Reading boards in every form that people paste and save.
//!
//! [`detect`] tells the form. A small reader for each form finds the texts of a board's cells, and
//! [`notation`] turns those into values.

mod batch;
mod bulk;
mod cells;
mod csv;
mod detect;
mod grid;
mod layout;
mod lines;
mod notation;
mod options;
mod output;
mod pasted;
mod sdk;
mod single;
mod sizes;
mod titles;
#[cfg(feature = "xml")]
mod xml;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

pub use batch::{Batch, Verdicts};
pub use bulk::check_lines;
pub use options::{Format, ReadOptions};

use self::bulk::line_end;
use self::grid::Grids;
use self::layout::{Layout, is_filler};
use self::sdk::Sections;
use crate::error::Error;
use crate::input::{Block, Input, Line, Record, table};
use crate::sudoku::Board;
use crate::sudoku::model::CLASSIC_AREA;

/// The most records in a batch that is not raw lines.
const MAX_RECORDS: usize = 256;
/// A request for so many bytes gets a whole block of the input, as it was read.
const WHOLE_BLOCK: usize = 128 << 10;

/// The boards of an input, one after another in constant memory.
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
    input: Input<'a>,
    options: ReadOptions,
    format: Format,
    source: Source,
    /// The lines that the form was told from, until the first record is read.
    head: Option<Block>,
}

#[derive(Debug)]
enum Source {
    /// Blocks of lines, and the way back for their memory.
    Lines(Arc<Layout>, Sender<Block>, Receiver<Block>),
    /// Lines with pasted answers among them, which only one thread can pair.
    Examples(Box<Layout>),
    /// A table whose quoted fields span lines, which only one thread can follow.
    Rows(Box<Layout>, Box<table::Row>),
    Grids(Box<Grids>),
    Json(Box<pasted::Boards>),
    #[cfg(feature = "xml")]
    Xml,
    Ended,
}

impl<'a> Reader<'a> {
    /// Looks at the start of `input` to tell its form, unless `options` name it.
    ///
    /// ```
    /// use fewest::input::Input;
    /// use fewest::sudoku::Reader;
    ///
    /// let input = Input::new(&b"oops\n1..4.41.2..3.32.\n"[..])?;
    /// let mut reader = Reader::new(input, &Default::default())?;
    /// assert_eq!(reader.next().map(|record| record.line), Some(2));
    /// assert_eq!(reader.notes(), ["line 1: `oops` was taken as a title"]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the input is not text, its form is ambiguous, or the options do not fit it. A bad record
    /// is not an error here: it keeps its place among the others.
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        options.check()?;
        while input.peek_line()?.is_some_and(|line| line.is_comment() || line.text.is_empty()) {
            input.next_line()?;
        }
        // The comments may have left only a few lines in the window.
        if input.line_number() > 1 {
            input.extend()?;
        }
        let head = detect::head(input.peek()?).to_owned();
        let detected = options
            .format
            .map_or_else(|| detect::format(&head, options), |format| Ok(format.into()))?;
        detected.note.into_iter().for_each(|note| input.note(note));
        let mut reader = Self {
            input,
            options: options.clone(),
            format: detected.format,
            source: Source::Ended,
            head: None,
        };
        reader.source = reader.open(&head)?;
        reader.head = Some(Block { text: head, first_line: reader.input.line_number() });
        Ok(reader)
    }

    /// The form that the input is read in.
    #[doc(hidden)]
    pub fn format(&self) -> Format {
        self.format
    }

    /// What has been assumed so far, for a person to read.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }

    fn open(&mut self, head: &str) -> Result<Source, Error> {
        let grids = |sections| Source::Grids(Box::new(Grids::new(head, sections, &self.options)));
        match self.format {
            Format::Lines | Format::Csv => self.open_lines(head),
            format if self.options.column.is_some() => Err(Error::new(format!(
                "--column is for tables, but the input is in the `{format}` format"
            ))),
            Format::Grid => Ok(grids(None)),
            Format::Sdk => Ok(grids(Some(Sections::default()))),
            Format::Json => Ok(Source::Json(Box::new(pasted::Boards::new()))),
            #[cfg(feature = "xml")]
            Format::OpenSudoku => Ok(Source::Xml),
            #[cfg(not(feature = "xml"))]
            Format::OpenSudoku => {
                Err(Error::new("the input is XML").with_help("build fewest with its `xml` feature"))
            }
        }
    }

    fn open_lines(&mut self, head: &str) -> Result<Source, Error> {
        let lines: Vec<Line<'_>> =
            Line::split(head, self.input.line_number()).filter(|&line| !is_filler(line)).collect();
        let spans_lines = detect::has_grids_in_fields(&lines);
        let layout = if spans_lines {
            let rows = join_quoted_lines(head, self.input.line_number())?;
            let joined = rows.iter().map(|(number, text)| Line { number: *number, text });
            Layout::learn(joined, &self.options)?
        } else {
            Layout::learn(lines.into_iter(), &self.options)?
        };
        if let Some(columns) = &layout.columns {
            self.format = Format::Csv;
            if let Some(doubt) = columns.doubt().filter(|_| self.options.column.is_none()) {
                self.input.note(doubt);
            }
        }
        if spans_lines {
            let row = table::Row::new(layout.position.delimiter);
            return Ok(Source::Rows(Box::new(layout), Box::new(row)));
        }
        if layout.columns.is_none() && output::is_in(head) {
            return Ok(Source::Examples(Box::new(layout)));
        }
        let (used, returned) = channel();
        Ok(Source::Lines(Arc::new(layout), used, returned))
    }

    /// The next records, about `count` of them or fewer, for another thread to take.
    ///
    /// This is the fast way through a large file, because boards that stand on a line each are left
    /// for that thread to read. It can be mixed with [`Iterator::next`].
    #[doc(hidden)]
    pub fn next_batch(&mut self, count: usize) -> Option<Batch> {
        let Source::Lines(layout, used, returned) = &self.source else {
            return Batch::of_records(self.take(count.clamp(1, MAX_RECORDS)).collect());
        };
        if self.head.is_some() {
            return Batch::of_records(self.take(1).collect());
        }
        match next_lines(&mut self.input, count.saturating_mul(CLASSIC_AREA), returned) {
            Ok(block) => block.map(|block| Batch::of_lines(block, layout.clone(), used.clone())),
            Err(error) => Batch::of_records(vec![self.fail(error)]),
        }
    }

    fn read(&mut self) -> Result<Option<Record<Board>>, Error> {
        let Self { input, options, source, .. } = self;
        loop {
            let record = match source {
                Source::Lines(layout, ..) => match input.next_line()? {
                    Some(line) => layout.record(line),
                    None => return Ok(None),
                },
                Source::Examples(layout) => {
                    let Some(line) = input.next_line()? else { return Ok(None) };
                    let Some(mut record) = layout.record(line) else { continue };
                    output::attach(&mut record, input, options)?;
                    Some(record)
                }
                Source::Rows(layout, row) => match row.read(input) {
                    Ok(Some((number, text))) => layout.record(Line { number, text: &text }),
                    Err(error) if error.place().is_some() => Some(Record::failed(error)),
                    end => return end.map(|_| None),
                },
                Source::Grids(grids) => return Ok(grids.next(input, options)),
                Source::Json(boards) => return Ok(boards.next(input, options)),
                #[cfg(feature = "xml")]
                Source::Xml => return xml::next(input, options),
                Source::Ended => return Ok(None),
            };
            if record.is_some() {
                return Ok(record);
            }
        }
    }

    /// Says what was passed over in `head`, above the line of the first record.
    fn note_titles(&mut self, head: &Block, first_record: u64) {
        let layout = match &self.source {
            Source::Lines(layout, ..) => Some(&**layout),
            Source::Examples(layout) | Source::Rows(layout, _) => Some(&**layout),
            _ => None,
        };
        let above: Vec<Line<'_>> = Line::split(&head.text, head.first_line)
            .take_while(|line| line.number < first_record)
            .filter(|&line| !is_filler(line) && !layout.is_some_and(|it| it.is_header(line)))
            .collect();
        if let Some(note) = titles::note(&above, self.format, &self.options) {
            self.input.note(note);
        }
    }

    fn fail(&mut self, error: Error) -> Record<Board> {
        self.source = Source::Ended;
        Record::failed(error)
    }
}

/// An input without any board yields one error.
impl Iterator for Reader<'_> {
    type Item = Record<Board>;

    fn next(&mut self) -> Option<Record<Board>> {
        let record = self.read().unwrap_or_else(|error| Some(self.fail(error)));
        let Some(head) = self.head.take() else { return record };
        let first = record.unwrap_or_else(|| Record::new(1, Err(no_board())));
        self.note_titles(&head, first.line);
        Some(first)
    }
}

/// Whole lines of about `bytes` in all.
fn next_lines(
    input: &mut Input<'_>,
    bytes: usize,
    returned: &Receiver<Block>,
) -> Result<Option<Block>, Error> {
    // One buffer comes back for each that goes out, so their number stays small.
    let mut spare = returned.try_recv().unwrap_or_default();
    if bytes >= WHOLE_BLOCK {
        input.recycle(spare);
        return input.next_block();
    }
    let window = input.peek()?;
    spare.text.clear();
    spare.text.push_str(&window[..line_end(window.as_bytes(), bytes.min(window.len()))]);
    spare.first_line = input.line_number();
    input.advance(spare.text.len());
    Ok(Some(spare).filter(|block| !block.text.is_empty()))
}

/// The rows of a table that starts on `first_line`, each with its line, up to one that is not
/// closed.
fn join_quoted_lines(head: &str, first_line: u64) -> Result<Vec<(u64, String)>, Error> {
    let delimiter = head.lines().find_map(table::delimiter).unwrap_or(b',');
    let (mut row, mut input) = (table::Row::new(delimiter), Input::new(head.as_bytes())?);
    let rows = std::iter::from_fn(|| row.read(&mut input).ok()?);
    Ok(rows.map(|(number, text)| (first_line + number - 1, text)).collect())
}

/// The error for an input without any record.
fn no_board() -> Error {
    Error::new("the input has no board")
        .with_help("a 9×9 board is 81 digits and dots on one line, or 9 lines of 9")
}
