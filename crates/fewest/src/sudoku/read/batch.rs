//! A share of the input for one thread, and the verdicts on it.

use std::mem;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::bulk;
use super::layout::Layout;
use crate::cpu;
use crate::error::Error;
use crate::input::{Block, Line, Record};
use crate::sudoku::Board;
use crate::sudoku::model::CLASSIC_AREA;

/// Some consecutive records of an input. Where each is one line they are still text, so that the
/// thread that takes the batch also does the reading.
#[derive(Debug)]
#[doc(hidden)]
pub struct Batch(Contents);

#[derive(Debug)]
enum Contents {
    Lines(Lines),
    Records(Vec<Record<Board>>),
}

#[derive(Debug)]
struct Lines {
    block: Block,
    layout: Arc<Layout>,
    /// Where the block's memory goes back to, for the next read.
    used: Sender<Block>,
}

impl Drop for Lines {
    fn drop(&mut self) {
        // A reader that is gone needs no more memory.
        let _ = self.used.send(mem::take(&mut self.block));
    }
}

impl Batch {
    pub(super) fn of_lines(block: Block, layout: Arc<Layout>, used: Sender<Block>) -> Self {
        Self(Contents::Lines(Lines { block, layout, used }))
    }

    pub(super) fn of_records(records: Vec<Record<Board>>) -> Option<Self> {
        (!records.is_empty()).then_some(Self(Contents::Records(records)))
    }

    /// Whether the records are still lines of text, which [`Batch::check`] need not make boards of.
    #[doc(hidden)]
    pub fn is_text(&self) -> bool {
        matches!(self.0, Contents::Lines(_))
    }

    /// The records, in order. A solution that stood beside a board is its record's `output`.
    #[doc(hidden)]
    pub fn records(self) -> Vec<Record<Board>> {
        match self.0 {
            Contents::Records(records) => records,
            Contents::Lines(lines) => {
                let Block { text, first_line } = &lines.block;
                let mut records = Vec::with_capacity(text.len() / CLASSIC_AREA);
                records.extend(
                    Line::split(text, *first_line).filter_map(|line| lines.layout.record(line)),
                );
                records
            }
        }
    }

    /// Whether each board is valid. For 9×9 lines this is many times faster than asking each
    /// record.
    #[doc(hidden)]
    pub fn check(self) -> Verdicts {
        match self.0 {
            Contents::Lines(lines) => {
                let Block { text, first_line } = &lines.block;
                bulk::check_text(cpu::level(), &lines.layout, text.as_bytes(), *first_line)
            }
            Contents::Records(records) => {
                let mut verdicts = Verdicts::with_capacity(records.len());
                for record in records {
                    verdicts.push(record.puzzle.map(|board| board.is_valid()));
                }
                verdicts
            }
        }
    }
}

/// Whether each of many records is a valid board.
///
/// ```
/// let verdicts = fewest::sudoku::check_lines(format!("{:.<81}\n{:.<80}\n", "1", "1"), 1)?;
/// assert_eq!(verdicts.valid(), [true, false]);
/// let (position, error) = &verdicts.errors()[0];
/// assert_eq!((*position, error.message()), (1, "this board has 80 cells"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    valid: Vec<bool>,
    errors: Vec<(usize, Error)>,
}

impl Verdicts {
    /// A flag for each record, in order. One that could not be read is not valid.
    pub fn valid(&self) -> &[bool] {
        &self.valid
    }

    /// The records that could not be read, each with its position in [`Verdicts::valid`].
    pub fn errors(&self) -> &[(usize, Error)] {
        &self.errors
    }

    pub(super) fn with_capacity(records: usize) -> Self {
        Self { valid: Vec::with_capacity(records), errors: Vec::new() }
    }

    pub(super) fn push(&mut self, verdict: Result<bool, Error>) {
        self.valid.push(verdict == Ok(true));
        self.errors.extend(verdict.err().map(|error| (self.valid.len() - 1, error)));
    }

    pub(super) fn extend(&mut self, valid: &[bool]) {
        self.valid.extend_from_slice(valid);
    }

    pub(super) fn join(parts: Vec<Self>) -> Self {
        let mut whole = Self::with_capacity(parts.iter().map(|part| part.valid.len()).sum());
        for part in parts {
            let earlier = whole.valid.len();
            whole.errors.extend(part.errors.into_iter().map(|(at, error)| (earlier + at, error)));
            whole.extend(&part.valid);
        }
        whole
    }
}
