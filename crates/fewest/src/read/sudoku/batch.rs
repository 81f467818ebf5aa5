//! A share of the input for one thread.

use std::mem;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::bulk;
use super::even::Even;
use super::layout::Layout;
use super::verdicts::Verdicts;
use crate::cpu;
use crate::read::input::line::Block;
use crate::read::record::Record;
use crate::sudoku::Board;
use crate::sudoku::CLASSIC_AREA;

/// Some consecutive records of an input. Where each is one line they are still text, so that the
/// thread that takes the batch also does the reading.
#[derive(Debug)]
pub(crate) struct Batch(Contents);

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
    pub(crate) fn is_text(&self) -> bool {
        matches!(self.0, Contents::Lines(_))
    }

    /// The records, in order. A solution that stood beside a board is its record's `output`.
    pub(crate) fn records(self) -> Vec<Record<Board>> {
        match self.0 {
            Contents::Records(records) => records,
            Contents::Lines(lines) => {
                let mut records = Vec::with_capacity(lines.block.text.len() / CLASSIC_AREA);
                records.extend(lines.layout.records(lines.block.lines()));
                records
            }
        }
    }

    /// The cells of the boards, if the batch is lines that are all alike.
    pub(crate) fn even(&self) -> Option<Even> {
        let Contents::Lines(Lines { block, layout, .. }) = &self.0 else { return None };
        Even::of(&block.text, &layout.records(block.lines().take(1)).next()?)
    }

    /// Whether each board is valid. For 9×9 lines this is many times faster than asking each
    /// record.
    pub(crate) fn check(self) -> Verdicts {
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
