//! Grids: a row on each line, with rules, titles and blank lines around them.
//!
//! Lines that look like cells gather in a stack, up to the next title. Boards are cut from its top.

mod row;
mod square;
mod stack;

pub(super) use row::Row;
use square::Square;
use stack::Stack;

use super::cells::is_rule;
use super::sdk::Sections;
use super::{ReadOptions, lines};
use crate::error::Error;
use crate::input::{Input, Line, Record};
use crate::sudoku::Board;

/// The grids of an input, one after another in constant memory.
#[derive(Debug)]
pub(super) struct Grids {
    stack: Stack,
    after_gap: bool,
    /// The record that ended the stack: a board on one line, or a read that failed.
    waiting: Option<Record<Board>>,
    /// The marks that this input uses for blanks though they could draw rules, each with the
    /// width of its rows.
    strokes_as_blanks: Vec<(&'static str, usize)>,
    sections: Option<Sections>,
    square: Square,
    ended: bool,
}

/// What a line is to a grid.
enum Part {
    Row(Row),
    /// A rule or a comment, which may stand anywhere.
    Nothing,
    Gap,
    Title,
    Board(Record<Board>),
}

impl Grids {
    /// Prepares to read the input that starts with `head`.
    pub(super) fn new(head: &str, sections: Option<Sections>, options: &ReadOptions) -> Self {
        let rows: Vec<Row> = Line::split(head, 1)
            .filter(|line| !line.is_comment())
            .filter_map(|line| Row::read(line, options))
            .collect();
        let mut strokes_as_blanks = Vec::new();
        for stroke in ["-", "_", "*", "--", "__", "–", "—"] {
            let user = rows.iter().rev().find(|row| row.cells().any(|cell| cell == stroke));
            let width =
                user.map(Row::width).or(rows.is_empty().then(|| options.size().unwrap_or(9)));
            strokes_as_blanks.extend(width.map(|width| (stroke, width)));
        }
        Self {
            stack: Stack::default(),
            after_gap: false,
            waiting: None,
            strokes_as_blanks,
            sections,
            square: Square::default(),
            ended: false,
        }
    }

    pub(super) fn next(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Option<Record<Board>> {
        loop {
            if let Err(error) = self.fill(input, options) {
                (self.waiting, self.stack.closed, self.ended) =
                    (Some(Record::failed(error)), true, true);
            }
            if let Some(record) = self.stack.cut(options) {
                return Some(record);
            }
            if self.stack.is_empty() {
                self.stack.closed = self.ended;
                if self.waiting.is_some() || self.ended {
                    return self.waiting.take();
                }
            }
        }
    }

    fn fill(&mut self, input: &mut Input<'_>, options: &ReadOptions) -> Result<(), Error> {
        while self.stack.has_room() {
            let Some(line) = input.next_line()? else {
                (self.stack.closed, self.ended) = (true, true);
                break;
            };
            match self.part(line, options) {
                Part::Row(mut row) => {
                    row.after_gap = std::mem::take(&mut self.after_gap);
                    self.stack.push(row);
                }
                Part::Nothing => {}
                Part::Gap => self.after_gap = true,
                Part::Title => self.stack.closed = true,
                Part::Board(record) => (self.stack.closed, self.waiting) = (true, Some(record)),
            }
        }
        Ok(())
    }

    fn part(&mut self, line: Line<'_>, options: &ReadOptions) -> Part {
        if line.is_fence()
            || self.sections.as_mut().is_some_and(|sections| sections.skips(line.text))
        {
            return Part::Title;
        }
        if line.is_comment() {
            return Part::Nothing;
        }
        match Row::split(line, options) {
            Some(row) if !is_rule(line.text) || row.is_empty() || self.is_blank_row(&row, line) => {
                Part::Row(row)
            }
            _ if line.is_blank() => Part::Gap,
            _ if is_rule(line.text) => Part::Nothing,
            _ if !lines::has_long_board(line.text, options) => {
                self.square.add(line, options).map_or(Part::Title, Part::Board)
            }
            _ => lines::record(line, options).map_or(Part::Title, Part::Board),
        }
    }

    fn is_blank_row(&self, row: &Row, line: Line<'_>) -> bool {
        let is_made_of = |&(stroke, width): &(&str, usize)| {
            row.width() == width && row.cells().all(|cell| cell == stroke)
        };
        !line.text.contains('+') && self.strokes_as_blanks.iter().any(is_made_of)
    }
}
