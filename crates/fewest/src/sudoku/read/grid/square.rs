//! Noticing a grid that is written in unknown symbols, each line of which passes for a title.

use crate::input::{Line, Record};
use crate::sudoku::Board;
use crate::sudoku::read::ReadOptions;
use crate::sudoku::read::cells::Cells;
use crate::sudoku::shape::{MAX_SIZE, MIN_SIZE};

/// The latest lines of text that follow each other and have the same number of cells.
#[derive(Debug, Default)]
pub(super) struct Square {
    cells: Vec<String>,
    width: usize,
    /// The line that would be its next row.
    next_line: u64,
}

impl Square {
    /// Takes `line`, which is not a row. A square with digits or dots in it is a record.
    pub(super) fn add(&mut self, line: Line<'_>, options: &ReadOptions) -> Option<Record<Board>> {
        let row = Cells::split(line.text, options).texts;
        if (line.number, row.len()) != (self.next_line, self.width) {
            self.cells.clear();
        }
        (self.next_line, self.width) = (line.number + 1, row.len());
        if !(MIN_SIZE..=MAX_SIZE).contains(&self.width) {
            return None;
        }
        self.cells.extend(row.into_iter().map(str::to_owned));
        if self.cells.len() < self.width * self.width {
            return None;
        }
        let cells = std::mem::take(&mut self.cells);
        let texts: Vec<&str> = cells.iter().map(String::as_str).collect();
        let has_cells =
            texts.iter().any(|text| text.starts_with(|c: char| c.is_ascii_digit() || c == '.'));
        let board = options.board(&texts).map_err(|fault| fault.error);
        has_cells.then(|| Record::new(self.next_line - self.width as u64, board))
    }
}
