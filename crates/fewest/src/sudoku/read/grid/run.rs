//! Holding records back until the rows below them show that they were cut in the right places.
//!
//! A *run* is grids with nothing between them. Only its end tells whether a row was lost on the
//! way, so its boards wait for that end. A *fragment* is rows that make no whole number of boards.
//! It waits too, since the rest of its grid may follow a line that could not be read.

use std::collections::VecDeque;
use std::mem;

use super::row::Row;
use super::stack::{Cut, Made};
use crate::error::Error;
use crate::input::{Line, Record};
use crate::sudoku::Board;

/// The most rows whose boards wait, which bounds the memory.
pub(in crate::sudoku::read) const MAX_WAITING_ROWS: usize = 250_000;

/// The records between the stack and the reader.
#[derive(Debug, Default)]
pub(super) struct Runs {
    ready: VecDeque<Record<Board>>,
    /// The boards of a run that has not ended, its first row, and how many rows they took.
    waiting: Vec<Record<Board>>,
    first: Option<Row>,
    height: usize,
    fragment: Option<Fragment>,
}

impl Runs {
    /// The next record that nothing below it can change.
    pub(super) fn pop(&mut self) -> Option<Record<Board>> {
        self.ready.pop_front()
    }

    /// The record that was added last, unless it is a fragment or has been handed out.
    pub(super) fn last(&mut self) -> Option<&mut Record<Board>> {
        self.ready.back_mut().filter(|_| self.waiting.is_empty() && self.fragment.is_none())
    }

    pub(super) fn add_cut(&mut self, Cut { first, height, made, runs_on }: Cut) {
        match made {
            Made::Nothing => self.release(),
            Made::Board(board) => {
                self.release_fragment();
                self.waiting.push(Record::new(first.number, board));
                self.first.get_or_insert(first);
                self.height += height;
                if !runs_on {
                    self.release();
                }
            }
            Made::Fragment { size } => self.add_fragment(first, height, size),
        }
    }

    /// Takes a line that is no row, which is a title unless it stands within a grid.
    pub(super) fn add_text(&mut self, number: u64, text: String) {
        match &mut self.fragment {
            Some(Fragment { below: below @ None, .. }) => *below = Some((number, text)),
            _ => self.release(),
        }
    }

    /// Takes a record that was not cut from rows.
    pub(super) fn add_record(&mut self, record: Record<Board>) {
        self.release();
        self.ready.push_back(record);
    }

    /// Lets a run go unchecked if it is too long to wait for, and says so.
    pub(super) fn release_overlong(&mut self) -> Option<String> {
        let line = self.first.as_ref().filter(|_| self.height > MAX_WAITING_ROWS)?.number;
        self.release();
        Some(format!(
            "line {line}: over {MAX_WAITING_ROWS} rows follow without a gap, so a lost row would \
             shift the boards after it; put a blank line between grids"
        ))
    }

    /// Makes all that waits ready.
    pub(super) fn release(&mut self) {
        self.release_fragment();
        self.ready.extend(self.waiting.drain(..));
        (self.first, self.height) = (None, 0);
    }

    fn release_fragment(&mut self) {
        self.ready.extend(self.fragment.take().map(|fragment| fragment.record()));
    }

    /// A run that ends in a fragment is one as a whole, since any of its boards may be shifted.
    fn add_fragment(&mut self, first: Row, height: usize, size: usize) {
        let is_valid = |record: &Record<Board>| record.puzzle.as_ref().is_ok_and(Board::is_valid);
        let fragment = Fragment {
            first: self.first.take().unwrap_or(first),
            height: mem::take(&mut self.height) + height,
            size,
            suspect: self.waiting.drain(..).find(|record| !is_valid(record)).map(|bad| bad.line),
            below: None,
        };
        if let Some(whole) = self.fragment.as_ref().and_then(|above| above.joined_to(&fragment)) {
            self.fragment = None;
            self.ready.push_back(whole);
        } else {
            self.release_fragment();
            self.fragment = Some(fragment);
        }
    }
}

#[derive(Debug)]
struct Fragment {
    first: Row,
    height: usize,
    /// The side that its boards would have.
    size: usize,
    /// The line of the first bad board that was cut from it, as a shifted one nearly always is.
    suspect: Option<u64>,
    /// The number and the text of the line that ended it.
    below: Option<(u64, String)>,
}

impl Fragment {
    fn record(&self) -> Record<Board> {
        let Self { first, height, size, .. } = self;
        let error = if *height == 1 {
            Error::new(format!("this line has {} cells and is not part of a grid", first.width()))
                .with_help("a 9×9 board is 81 cells on one line, or 9 lines of 9")
        } else {
            let place = self.suspect.map(|line| format!(", perhaps near line {line}"));
            Error::new(format!("this grid has {height} rows of {size} cells")).with_help(format!(
                "a board is square, so look for a missing or an extra row{}",
                place.unwrap_or_default()
            ))
        };
        Record::new(first.number, Err(first.blame(None, error)))
    }

    /// One record for both fragments, if the line between them replaced a row or split a grid.
    fn joined_to(&self, next: &Self) -> Option<Record<Board>> {
        let (height, size) = (self.height + next.height, self.size);
        let is_one_grid =
            next.size == size && (height == size || (height + 1).is_multiple_of(size));
        let (number, text) = self.below.as_ref().filter(|_| is_one_grid)?;
        let error =
            Error::new(format!("this line is within a grid, but is no row of {size} cells"))
                .with_help("write a dot or 0 for each blank, and start a comment with #");
        let error = Line { number: *number, text }.blame(text.trim(), error);
        Some(Record::new(self.first.number, Err(error)))
    }
}
