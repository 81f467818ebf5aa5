//! How a file with a board on each line is laid out, learnt once from its first lines.
//!
//! With a layout in hand any line can be read by itself, so blocks of lines go to other threads.

use super::cells::is_rule;
use super::table::{self, Columns};
use super::{ReadOptions, lines};
use crate::error::{Error, quote};
use crate::input::{Line, Record};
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
    /// The line of the first board. Text above it is a title.
    first_board: u64,
    /// Whether titles also stand between the boards. If not, text there is a bad record.
    has_titles: bool,
}

impl Layout {
    pub(super) fn learn<'a>(
        head: impl Iterator<Item = Line<'a>>,
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let (mut titles, mut rows): (Vec<Line<'_>>, Vec<Line<'_>>) = Default::default();
        for line in head.filter(|&line| !is_filler(line)) {
            let has_board = lines::find_board(line.text, options).is_some();
            if has_board {
                rows.push(line)
            } else {
                titles.push(line)
            }
            if rows.len() == SAMPLE {
                break;
            }
        }
        let first_board = rows.first().map_or(0, |row| row.number);
        let (above, between) =
            titles.split_at(titles.partition_point(|title| title.number < first_board));
        let texts: Vec<&str> = rows.iter().map(|row| row.text).collect();
        let last_above = above.last().map(|title| title.text).filter(|text| is_prose(text));
        let columns = Columns::find(last_above, &texts, options)?;
        let is_numbered = !above.is_empty() && rows.len() > 1 && between.len() + 1 >= rows.len();
        let has_titles = columns.is_none() && (last_above.is_some() || is_numbered);
        let position = match &columns {
            Some(columns) => Position { delimiter: columns.delimiter, field: columns.puzzle },
            None => position_in(texts.first().copied().unwrap_or_default(), options),
        };
        Ok(Self { options: options.clone(), columns, position, first_board, has_titles })
    }

    /// The record on `line`, unless that is a comment, a title or the like.
    pub(super) fn record(&self, line: Line<'_>) -> Option<Record<Board>> {
        if is_filler(line) {
            return None;
        }
        let is_above = line.number < self.first_board;
        let is_title = || {
            let is_text = is_prose(line.text) || is_label(line.text);
            is_text && (is_above || self.has_titles || line.text.trim_end().ends_with(':'))
        };
        match &self.columns {
            Some(columns) if columns.header.as_deref() == Some(line.text) => None,
            Some(_) if is_above && is_title() => None,
            Some(columns) => Some(columns.record(line, &self.options)),
            None => {
                lines::record(line, &self.options).or_else(|| (!is_title()).then(|| no_board(line)))
            }
        }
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
        let is_open =
            |delimiter| table::fields(line, delimiter).any(|field| field.starts_with('"'));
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
        || crate::input::table::is_separator_hint(line)
        || (is_rule(text) && !is_blank_board())
}

fn is_prose(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    letters > 0 && letters * 5 >= text.trim().chars().count()
}

/// Whether `text` is a count, a serial number or a date.
fn is_label(text: &str) -> bool {
    let text = text.trim_matches([' ', '\t', ',', ';']);
    text.len() <= "2024-12-31".len()
        && text.bytes().filter(u8::is_ascii_digit).count() * 2 >= text.len()
}

fn no_board(line: Line<'_>) -> Record<Board> {
    let error = Error::new(format!("{} is not a board", quote(line.text.trim())))
        .with_help("a 9×9 board on one line has 81 digits and dots; a comment starts with #");
    Record::new(line.number, Err(line.blame(line.text.trim(), error)))
}
