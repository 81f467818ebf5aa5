//! Grids: a row on each line, with rules, titles and blank lines around them.
//!
//! Lines that look like cells gather in a [`stack`], up to the next title. Boards are cut from its
//! top, and wait in [`run`] until it is sure that no row was lost.

mod row;
pub(super) mod run;
mod square;
mod stack;

use std::mem;

pub(super) use row::Row;
use run::Runs;
use square::Square;
use stack::Stack;

use super::cells::is_rule;
use super::sdk::Sections;
use super::{ReadOptions, lines, output};
use crate::error::Error;
use crate::input::{Input, Line, Record, output_heading};
use crate::sudoku::Board;

/// The grids of an input, one after another in constant memory.
#[derive(Debug)]
pub(super) struct Grids {
    stack: Stack,
    after_gap: bool,
    /// What closed the stack, which takes its turn when the stack is empty.
    closer: Closer,
    runs: Runs,
    /// The marks that this input uses for blanks though they could draw rules, each with the
    /// width of its rows.
    strokes_as_blanks: Vec<(&'static str, usize)>,
    sections: Option<Sections>,
    square: Square,
}

/// What can close a stack.
#[derive(Debug)]
enum Closer {
    /// A line's number and text.
    Title(u64, String),
    /// A board that is not made of rows.
    Board(Record<Board>),
    /// A read that failed, after which there is no more.
    Failure(Error),
    End,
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
            closer: Closer::End,
            runs: Runs::default(),
            strokes_as_blanks,
            sections,
            square: Square::default(),
        }
    }

    pub(super) fn next(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Option<Record<Board>> {
        loop {
            if let Some(record) = self.runs.pop() {
                return Some(record);
            }
            self.fill(input, options);
            if let Some(cut) = self.stack.cut(options) {
                self.runs.add_cut(cut);
                if let Closer::Title(_, text) = &self.closer
                    && self.stack.is_empty()
                    && let Some(beside) = output_heading(text).map(str::to_owned)
                {
                    self.answer(|it| output::attach_after_heading(it, beside, input, options));
                }
                if let Some(note) = self.runs.release_overlong() {
                    input.note(note);
                }
                continue;
            }
            match mem::replace(&mut self.closer, Closer::End) {
                Closer::Title(number, text) => self.runs.add_text(number, text),
                Closer::Board(record) => {
                    self.runs.add_record(record);
                    self.answer(|it| output::attach(it, input, options));
                }
                Closer::Failure(error) => {
                    self.runs.add_record(Record::failed(error));
                    continue;
                }
                Closer::End => {
                    self.runs.release();
                    return self.runs.pop();
                }
            }
            self.stack.closed = false;
        }
    }

    /// Gives the last board the answer that is pasted below it.
    fn answer(&mut self, attach: impl FnOnce(&mut Record<Board>) -> Result<(), Error>) {
        if let Some(Err(error)) = self.runs.last().map(attach) {
            self.runs.add_record(Record::failed(error));
        }
    }

    /// Reads lines until the stack is full or closed.
    fn fill(&mut self, input: &mut Input<'_>, options: &ReadOptions) {
        while self.stack.has_room() {
            self.closer = match input.next_line() {
                Err(error) => Closer::Failure(error),
                Ok(None) => Closer::End,
                Ok(Some(line)) => match self.part(line, options) {
                    Part::Title => Closer::Title(line.number, line.text.to_owned()),
                    Part::Board(record) => Closer::Board(record),
                    Part::Row(mut row) => {
                        row.after_gap = mem::take(&mut self.after_gap);
                        self.stack.push(row);
                        continue;
                    }
                    Part::Gap => {
                        self.after_gap = true;
                        continue;
                    }
                    Part::Nothing => continue,
                },
            };
            self.stack.closed = true;
        }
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
            _ if !self.stack.is_empty() && output_heading(line.text).is_some() => Part::Title,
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
