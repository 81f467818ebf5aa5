//! One line of a grid.

use std::ops::Range;

use crate::error::Error;
use crate::input::Line;
use crate::sudoku::read::ReadOptions;
use crate::sudoku::read::cells::{Cells, is_rule};
use crate::sudoku::read::notation::{is_blank, letter, number};
use crate::sudoku::shape::{MAX_SIZE, MIN_SIZE};

/// A label and a few empty columns may stand beside the cells.
const MAX_WIDTH: usize = MAX_SIZE + 4;

/// A line that looks like cells.
#[derive(Clone, Debug)]
pub(in crate::sudoku::read) struct Row {
    pub(super) number: u64,
    text: String,
    cells: Vec<Range<usize>>,
    pub(super) delimiter: Option<char>,
    /// Whether a blank line stands above it.
    pub(super) after_gap: bool,
}

impl Row {
    /// `line` as a row, unless it is a rule or prose.
    pub(in crate::sudoku::read) fn read(line: Line<'_>, options: &ReadOptions) -> Option<Self> {
        Self::split(line, options).filter(|row| !is_rule(line.text) || row.is_empty())
    }

    /// `line` as a row, even if it could also be a rule, as nine dashes can.
    pub(super) fn split(line: Line<'_>, options: &ReadOptions) -> Option<Self> {
        let cells = Cells::split(without_row_word(line.text), options);
        let width = cells.texts.len();
        let is_word = |text: &&str| {
            text.chars().nth(2).is_some()
                && !is_blank(text)
                && number(text).is_none_or(|number| number > MAX_SIZE)
        };
        let is_title = cells.texts.iter().any(is_word)
            && cells.texts.iter().all(|text| text.is_empty() || is_word(text));
        if is_title
            || !(MIN_SIZE..=MAX_WIDTH).contains(&width)
            || !cells.resemble_board(width, options)
        {
            return None;
        }
        let span = |cell: &&str| {
            let start = cell.as_ptr().addr() - line.text.as_ptr().addr();
            start..start + cell.len()
        };
        let (text, spans) = (line.text.to_owned(), cells.texts.iter().map(span).collect());
        Some(Self {
            number: line.number,
            text,
            cells: spans,
            delimiter: cells.delimiter,
            after_gap: false,
        })
    }

    pub(in crate::sudoku::read) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells.iter().map(|span| &self.text[span.clone()])
    }

    /// Whether this is a spreadsheet's row with nothing in it: blank cells, or a gap between grids.
    pub(super) fn is_empty(&self) -> bool {
        self.cells().all(str::is_empty)
    }

    /// Whether the row could name the columns.
    pub(super) fn is_ruler(&self) -> bool {
        !self.is_empty() && counts_up(self.cells().skip_while(|cell| cell.is_empty()))
    }

    pub(super) fn drop_first_cell(&mut self) {
        self.cells.remove(0);
    }

    /// Adds empty cells at the end, up to `width`.
    pub(super) fn pad(&mut self, width: usize) {
        self.cells.resize(width.max(self.width()), self.text.len()..self.text.len());
    }

    /// `error`, pointing at `cell`, or else at the whole row.
    pub(super) fn blame(&self, cell: Option<&str>, error: Error) -> Error {
        error.at(&self.text, self.number, cell.unwrap_or(self.text.trim()))
    }
}

/// `text` without the word before the number in `Row 1: 5 3 . ...`.
fn without_row_word(text: &str) -> &str {
    let mut words = ["Row ", "row ", "ROW ", "Строка ", "строка "].into_iter();
    words.find_map(|word| text.trim_start().strip_prefix(word)).unwrap_or(text)
}

/// Whether `labels` run 0, 1, 2 or 1, 2, 3 or A, B, C.
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let run = |first: usize, rank: fn(&str) -> Option<usize>| {
        labels.clone().zip(first..).all(|(label, expected)| rank(label) == Some(expected))
    };
    run(0, number) || run(1, number) || run(1, letter)
}
