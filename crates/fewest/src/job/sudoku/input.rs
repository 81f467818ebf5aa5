//! How the verbs are given boards.

use crate::Error;
use crate::input::{Input, Record};
use crate::job::options::{READING, options};
use crate::job::records::{Reads, Records, Share, Unread};
use crate::read::sudoku::Batch;
use crate::sudoku::{Board, Format, ReadOptions, Reader, Shape, Symbols};

options! {
    /// The options that all verbs on boards have.
    pub struct Boards {
        /// The rows and columns of a box.
        shape: Option<Shape> = "box".of("RxC")
            .default("the squarest, so 2x3 for 6×6 and 3x4 for 12×12").under(READING),
        /// The symbols in order, such as 0-F, A-Y, WORD or I,II,III,IV.
        symbols: Option<Symbols> = "symbols".of("SYMBOLS")
            .default("found from the board").under(READING),
        /// The column of a table to read, by name or by number from 1.
        column: Option<String> = "column".of("COLUMN")
            .default("the first with boards").under(READING),
        /// The form of the input.
        format: Option<Format> = "input-format".of("FORMAT").among(Format::ALL, Format::name)
            .default("found from its content").under(READING),
    }
}

impl Boards {
    pub(super) fn read<'a>(&self, input: Input<'a>) -> Result<Records<'a, Board>, Error> {
        let Self { format, shape, symbols, column } = self.clone();
        Reader::new(input, &ReadOptions { format, shape, symbols, column }).map(Records::new)
    }
}

impl Reads<Board> for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }

    fn reading(&self) -> String {
        self.format().to_string()
    }

    fn share(&mut self, size: usize) -> Option<Share<Board>> {
        let batch = self.next_batch(size)?;
        Some(if batch.is_text() { Share::unread(batch) } else { batch.records().into() })
    }
}

impl Unread<Board> for Batch {
    fn read(self: Box<Self>) -> Vec<Record<Board>> {
        self.records()
    }
}
