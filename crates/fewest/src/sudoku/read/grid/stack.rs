//! Cutting boards from a stack of rows.
//!
//! Rows make a board only if it ends where something ends: at a blank line, a title, a row of
//! another width, or after a whole number of boards. Where no end is in view, boards are cut on
//! trust, and [`run`](super::run) holds them back.

use std::collections::VecDeque;
use std::ops::Range;

use super::row::{Row, counts_up};
use crate::error::Error;
use crate::sudoku::read::ReadOptions;
use crate::sudoku::shape::{MAX_SIZE, MIN_SIZE};
use crate::sudoku::{Board, Shape};

/// Rows kept in view: a few of the largest boards.
const LOOKAHEAD: usize = 4 * MAX_SIZE;
/// Rows that vote on the width of a grid. The smallest grid still has the majority.
const VOTERS: usize = 2 * MIN_SIZE - 1;
/// Lines above a grid that may look like rows: dates, long numbers, a ruler.
const MAX_CAPTIONS: usize = 3;
/// The digits of a date and a time. A longer line of cells is a board, or was meant to be.
const LONGEST_CAPTION: usize = 14;

/// Rows taken from the top of a stack.
pub(super) struct Cut {
    pub first: Row,
    pub height: usize,
    pub made: Made,
    /// Whether they are a board, and more rows like them follow at once.
    pub runs_on: bool,
}

/// What some rows make.
pub(super) enum Made {
    /// They only stood between grids.
    Nothing,
    Board(Result<Board, Error>),
    /// They are no whole number of boards with this side.
    Fragment {
        size: usize,
    },
}

#[derive(Debug, Default)]
pub(super) struct Stack {
    rows: VecDeque<Row>,
    /// Whether no more rows will join these.
    pub closed: bool,
    /// Whether any rows have left the stack.
    is_used: bool,
    /// Whether the top row follows a board at once, and so is no caption.
    runs_on: bool,
    /// The side of the last board, which the next one most likely shares.
    last_size: usize,
}

impl Stack {
    pub(super) fn has_room(&self) -> bool {
        !self.closed && self.rows.len() < LOOKAHEAD
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn push(&mut self, row: Row) {
        self.rows.push_back(row);
    }

    /// Takes the rows at the top that belong together, unless the stack is empty.
    pub(super) fn cut(&mut self, options: &ReadOptions) -> Option<Cut> {
        if self.rows.is_empty() {
            return None;
        }
        self.restore_trailing_tabs();
        self.drop_labels();
        let width = self.usual_width();
        let (height, made) = self.top(width, options);
        self.runs_on = matches!(made, Made::Board(_)) && !self.is_end(height, width);
        self.is_used = true;
        if let Made::Board(Ok(board)) = &made {
            self.last_size = board.size();
        }
        let first = self.rows.drain(..height).next()?;
        Some(Cut { first, height, made, runs_on: self.runs_on })
    }

    /// How many rows at the top belong together, and what they make.
    fn top(&self, width: usize, options: &ReadOptions) -> (usize, Made) {
        let size = options.size().filter(|&size| size < width && self.rows[0].delimiter.is_some());
        let size = size.unwrap_or_else(|| self.size_within_margins(width));
        if self.rows[0].is_empty() {
            let is_all_empty = self.rows.iter().take(size).all(Row::is_empty);
            match self.rows.get(size).filter(|next| !next.after_gap) {
                Some(next) if next.is_empty() && !is_all_empty => {
                    return (size + 1, Made::Board(Err(self.unclear_start())));
                }
                None if self.height(0, size, width).is_ok() && !(is_all_empty && self.is_used) => {}
                _ => return (1, Made::Nothing),
            }
        }
        match self.height(0, size, width) {
            Ok(()) if self.rows[0].width() == width => {
                (size, Made::Board(self.board(size, width, options)))
            }
            height => match (self.captions(size, width).filter(|_| !self.runs_on), height) {
                (Some(captions), _) => (captions, Made::Nothing),
                (None, Ok(())) => (size, Made::Board(self.board(size, width, options))),
                (None, Err(count)) => (count, Made::Fragment { size }),
            },
        }
    }

    fn usual_width(&self) -> usize {
        let widths = || self.rows.iter().take(VOTERS).map(Row::width);
        let votes =
            |width: &usize| std::cmp::Reverse(widths().filter(|other| other == width).count());
        widths().min_by_key(votes).unwrap_or(0)
    }

    /// Whether rows of this width end above the one at `index`.
    fn is_end(&self, index: usize, width: usize) -> bool {
        self.rows
            .get(index)
            .is_none_or(|row| row.after_gap || row.width() != width || row.is_empty())
    }

    /// Whether the `size` rows from `first` on make a board, or else how many rows are at fault.
    fn height(&self, first: usize, size: usize, width: usize) -> Result<(), usize> {
        let row = |index: usize| self.rows.get(first + index);
        let is_break = |index: usize| row(index).is_none_or(|row| row.after_gap);
        let is_end = |index: usize| self.is_end(first + index, width);
        let piece = (1..).find(|&index| is_break(index)).unwrap_or(1);
        if piece >= size {
            let is_out_of_view = !self.closed && row(piece).is_none();
            return if is_out_of_view || (size..=piece).step_by(size).any(is_end) {
                Ok(())
            } else {
                Err(piece)
            };
        }
        // Blank lines may stand inside a grid, as between its bands.
        if row(size - 1).is_some() && is_end(size) {
            return Ok(());
        }
        Err((piece..=size)
            .rfind(|&index| is_break(index) && row(index - 1).is_some())
            .unwrap_or(piece))
    }

    /// How many rows at the top are a caption, going by the whole grid below them.
    fn captions(&self, size: usize, width: usize) -> Option<usize> {
        let is_caption = |row: &&Row| {
            row.is_ruler()
                || (row.width() != width && (row.width() <= LONGEST_CAPTION || row.is_empty()))
        };
        let most = self.rows.iter().take(MAX_CAPTIONS).take_while(is_caption).count();
        let starts_grid =
            |&first: &usize| self.rows.get(first).is_some_and(|row| row.width() == width);
        (1..=most).filter(starts_grid).find(|&first| self.height(first, size, width).is_ok())
    }

    /// The columns that hold anything in the first `height` rows of this width.
    fn used_columns(&self, height: usize, width: usize) -> Range<usize> {
        let rows = || self.rows.iter().take(height).filter(|row| row.width() == width);
        let left = rows().filter_map(|row| row.cells().position(|cell| !cell.is_empty())).min();
        let right =
            rows().filter_map(|row| row.cells().rev().position(|cell| !cell.is_empty())).min();
        left.unwrap_or(0)..width - right.unwrap_or(0)
    }

    /// The side of the board, where a spreadsheet or a trailing delimiter may have added empty
    /// columns.
    fn size_within_margins(&self, width: usize) -> usize {
        let sizes = (self.used_columns(width, width).len().max(MIN_SIZE)..=width).rev();
        let starts = [0, self.rows.iter().take_while(|row| row.is_empty()).count()];
        let fits =
            |size: usize| starts.iter().any(|&first| self.height(first, size, width).is_ok());
        let fitting = sizes.filter(|&size| Shape::of_size(size).is_ok() && fits(size));
        let is_unusual = |&size: &usize| (size != self.last_size, size.isqrt().pow(2) != size);
        fitting.min_by_key(is_unusual).unwrap_or(width)
    }

    fn board(&self, size: usize, width: usize, options: &ReadOptions) -> Result<Board, Error> {
        let rows = || self.rows.iter().take(size);
        if let Some(odd) = rows().find(|row| row.width() != width) {
            let error = Error::new(format!(
                "this row has {} cells, but the others have {width}",
                odd.width()
            ));
            return Err(odd.blame(None, error.with_help("write a dot or 0 for each blank")));
        }
        let used = self.used_columns(size, width);
        let lefts = used.end.saturating_sub(size)..=used.start.min(width - size);
        let left = if used.start == 0 { 0 } else { *lefts.end() };
        if !lefts.contains(&left)
            || (lefts.start() != lefts.end() && used.start > 0 && used.end < width)
        {
            let error = Error::new(format!("this grid has {size} rows and {width} columns"));
            return Err(
                self.rows[0].blame(None, error.with_help("save only the board's own range"))
            );
        }
        let cells: Vec<&str> = rows().flat_map(|row| row.cells().skip(left).take(size)).collect();
        options.board(&cells).map_err(|fault| {
            let row = &self.rows[fault.cell.unwrap_or(0) / size];
            row.blame(fault.cell.map(|cell| cells[cell]), fault.error)
        })
    }

    /// Removes the numbers or letters down the left of a grid, and any ruler above it.
    fn drop_labels(&mut self) {
        let firsts: &[usize] = if self.rows[0].is_ruler() { &[1, 0] } else { &[0] };
        for &first in firsts {
            let Some(size) = self.rows.get(first).map(|row| row.width() - 1) else { continue };
            let rows = || self.rows.iter().skip(first).take(size);
            let is_labelled = rows().filter(|row| row.width() == size + 1).count() == size
                && counts_up(rows().filter_map(|row| row.cells().next()))
                && self
                    .rows
                    .get(first + size)
                    .is_none_or(|next| next.after_gap || next.is_ruler() && first == 1);
            let ruler_fits =
                first == 0 || self.rows[0].cells().filter(|cell| !cell.is_empty()).count() == size;
            if is_labelled && ruler_fits && size >= MIN_SIZE {
                self.rows.drain(..first);
                self.rows.iter_mut().take(size).for_each(Row::drop_first_cell);
                return;
            }
        }
    }

    /// Gives back the empty cells that an editor took for trailing white space.
    fn restore_trailing_tabs(&mut self) {
        let tabbed = self.rows.iter().enumerate().take_while(|(index, row)| {
            row.delimiter == Some('\t') && (*index == 0 || !row.after_gap)
        });
        let rows = || tabbed.clone().map(|(_, row)| row);
        let has_empty_cells = rows().any(|row| row.cells().any(str::is_empty));
        if has_empty_cells && !rows().any(|row| row.cells().next_back() == Some("")) {
            let (count, width) = (rows().count(), rows().map(Row::width).max().unwrap_or(0));
            self.rows.iter_mut().take(count).for_each(|row| row.pad(width));
        }
    }

    fn unclear_start(&self) -> Error {
        let error =
            Error::new("this grid has an empty row at each end, and only one of them is its own");
        self.rows[0].blame(None, error.with_help("write a dot or 0 in the board's empty row"))
    }
}
