//! How a file with a board on each line is laid out, learnt once from its first lines.
//!
//! With a layout in hand any line can be read by itself, so blocks of lines go to other threads.

use super::cells::is_rule;
use super::csv::{self, Columns};
use super::titles::{self, Titles};
use super::{ReadOptions, lines, sizes};
use crate::error::{Error, quote};
use crate::input::{Line, Record, table};
use crate::sudoku::Board;
use crate::sudoku::model::CLASSIC_AREA;

/// Rows that the columns are judged by, so that one bad row misleads nobody.
const SAMPLE: usize = 16;

/// Where the board stands in most lines: after so many `delimiter`s.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub delimiter: u8,
    pub field: usize,
}

#[derive(Debug)]
pub(super) struct Layout {
    pub options: ReadOptions,
    pub columns: Option<Columns>,
    pub position: Position,
    titles: Titles,
    /// The side that most boards have, unless the options or a mixed start leave that open.
    usual_size: Option<usize>,
    /// Whether most boards have their solution beside them.
    has_solutions: bool,
}

impl Layout {
    pub(super) fn learn<'a>(
        head: impl Iterator<Item = Line<'a>>,
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let (mut texts, mut rows): (Vec<Line<'_>>, Vec<Line<'_>>) = Default::default();
        for line in head.filter(|&line| !is_filler(line)) {
            let has_board = lines::find_board(line.text, options).is_some();
            if has_board { &mut rows } else { &mut texts }.push(line);
            if rows.len() == SAMPLE {
                break;
            }
        }
        let first_board = rows.first().map_or(0, |row| row.number);
        let above = &texts[..texts.partition_point(|text| text.number < first_board)];
        // Bad rows may stand between a header and the first board.
        let header = above.iter().rfind(|line| csv::names_boards(line.text)).or(above.last());
        let header = header.filter(|line| titles::is_prose(line.text));
        let samples: Vec<&str> = rows.iter().map(|row| row.text).collect();
        let columns = Columns::find(header.map(|line| line.text), &samples, options)?;
        let (position, titles) = match &columns {
            Some(columns) => {
                let header = header.filter(|_| columns.header.is_some());
                let position = Position { delimiter: columns.delimiter, field: columns.puzzle };
                (position, Titles::above(header.map_or(first_board, |line| line.number)))
            }
            None => {
                let first = samples.first().copied().unwrap_or_default();
                (position_in(first, options), Titles::learn(&texts, &rows))
            }
        };
        let options = options.clone();
        let mut layout =
            Self { options, columns, position, titles, usual_size: None, has_solutions: false };
        layout.learn_boards(&rows);
        Ok(layout)
    }

    fn learn_boards(&mut self, rows: &[Line<'_>]) {
        let records: Vec<_> = rows.iter().filter_map(|&row| self.record(row)).collect();
        let solutions = records.iter().filter(|record| record.output.is_some()).count();
        self.has_solutions = solutions > 0 && 2 * solutions >= records.len();
        if self.options.format.is_none() {
            let boards = records.iter().filter_map(|record| record.puzzle.as_ref().ok());
            self.usual_size = sizes::usual(&boards.map(Board::size).collect::<Vec<_>>());
        }
    }

    /// The record on `line`, unless that is a comment, a title or the like.
    pub(super) fn record(&self, line: Line<'_>) -> Option<Record<Board>> {
        if is_filler(line) {
            return None;
        }
        let mut record = match &self.columns {
            Some(_) if self.is_header(line) || self.titles.is_on_top(line) => return None,
            Some(columns) => columns.record(line, &self.options),
            None => match lines::record(line, &self.options) {
                Some(record) if self.is_only_solution(&record, line) => no_puzzle(line),
                Some(record) => record,
                None if self.titles.include(line) => return None,
                None => no_board(line),
            },
        };
        if let (Ok(board), Some(usual)) = (&record.puzzle, self.usual_size)
            && let Some(error) = sizes::misfit(board, usual)
        {
            record.puzzle = Err(line.blame(line.text.trim(), error));
        }
        Some(record)
    }

    /// Whether `line` is the header of the table, which files that were joined repeat.
    pub(super) fn is_header(&self, line: Line<'_>) -> bool {
        self.columns.as_ref().is_some_and(|columns| columns.header.as_deref() == Some(line.text))
    }

    /// Whether the one board on `line` stands where the other lines have their solutions.
    fn is_only_solution(&self, record: &Record<Board>, line: Line<'_>) -> bool {
        self.has_solutions
            && record.output.is_none()
            && record.puzzle.as_ref().is_ok_and(|board| !board.cells().contains(&0))
            && record.id.is_some()
            && position_in(line.text, &self.options).field > self.position.field
    }

    /// Whether 81 digits and dots are a board, whatever they are.
    pub(super) fn allows_classic(&self) -> bool {
        self.options.allows_classic()
            && self.usual_size.is_none_or(|size| size * size == CLASSIC_AREA)
    }

    /// Whether a board may be followed by `byte` and then anything.
    #[inline]
    pub(super) fn ends_board(&self, byte: u8) -> bool {
        match self.columns {
            Some(_) => byte == self.position.delimiter,
            None => byte.is_ascii() && lines::is_separator(byte.into()),
        }
    }

    /// Whether a quoted field of `line` runs on into the next line.
    pub(super) fn runs_on(line: &str) -> bool {
        let is_open = |delimiter| csv::fields(line, delimiter).any(|field| field.starts_with('"'));
        line.matches('"').count() % 2 == 1 && b",;\t".iter().copied().any(is_open)
    }
}

fn position_in(row: &str, options: &ReadOptions) -> Position {
    let before = lines::find_board(row, options).map_or("", |(before, ..)| before);
    let before = before.strip_suffix('"').unwrap_or(before);
    let delimiter = before.bytes().last().filter(u8::is_ascii).unwrap_or(b' ');
    Position { delimiter, field: before.bytes().filter(|&byte| byte == delimiter).count() }
}

/// Whether `line` is one that no form gives a meaning: blank, a comment, a fence, a rule, or the
/// empty row of a spreadsheet.
pub(super) fn is_filler(line: Line<'_>) -> bool {
    let text = line.text;
    if text.as_bytes().first().is_some_and(u8::is_ascii_digit) || text.starts_with("..") {
        return false;
    }
    let is_empty_row =
        text.len() < CLASSIC_AREA - 1 && text.bytes().all(|byte| b",;\t \"".contains(&byte));
    let is_blank_board = || {
        text.trim().len() == CLASSIC_AREA && text.trim().bytes().all(|byte| b"-_*".contains(&byte))
    };
    is_empty_row
        || line.is_comment()
        || line.is_fence()
        || table::is_separator_hint(line)
        || (is_rule(text) && !is_blank_board())
}

fn no_puzzle(line: Line<'_>) -> Record<Board> {
    let error = Error::new("this line has a solution, but no board before it");
    Record::new(line.number, Err(line.blame(line.text.trim(), error)))
}

fn no_board(line: Line<'_>) -> Record<Board> {
    let error = Error::new(format!("{} is not a board", quote(line.text.trim())))
        .with_help("a 9×9 board on one line has 81 digits and dots; a comment starts with #");
    Record::new(line.number, Err(line.blame(line.text.trim(), error)))
}
