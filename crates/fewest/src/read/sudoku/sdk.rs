//! SadMan's `.sdk` files: a grid under `[Puzzle]`, then sections that record a game under way.
//!
//! `[State]` is the grid with the player's entries. `[PencilMarks]` has the marks of each cell,
//! between commas. Any other section, such as `[Colours]`, is no part of the game.

use super::game::Game;
use super::options::ReadOptions;
use super::{grid, marks, prose};
use crate::error::{Error, quote};
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::sudoku::Board;

/// Whether `text` has a section that only these files have.
pub(super) fn is_signed(text: &str) -> bool {
    prose::head(text).lines().filter_map(heading).any(|name| name == "puzzle" || name == "state")
}

fn heading(line: &str) -> Option<String> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(char::is_alphabetic).then(|| name.to_lowercase())
}

pub(super) fn open(input: &mut Input<'_>, options: &ReadOptions) -> Opened<Board> {
    let is_there = options.format.is_some() || is_signed(input.peek()?);
    Ok(is_there.then(|| Box::new(Sections(options.clone())) as _))
}

struct Sections(ReadOptions);

impl Grammar<Board> for Sections {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Board>) -> Result<bool, Error> {
        Ok(next(input, &self.0)?.map(|record| records.push_back(record)).is_some())
    }
}

/// The next puzzle with its sections. Its grid may also stand first, without a heading.
fn next(input: &mut Input<'_>, options: &ReadOptions) -> Result<Option<Record<Board>>, Error> {
    let mut record: Option<Record<Board>> = None;
    while let Some(line) = input.peek_line()? {
        let (name, number) = (heading(line.text), line.number);
        if name.as_deref() == Some("puzzle") && record.is_some() {
            break;
        }
        if name.is_some() {
            input.next_line()?;
        }
        let (first_line, text) = (input.line_number(), body(input)?);
        let grid = |options| grid::only(&text, first_line, options);
        record = match (name.as_deref(), record) {
            (None, _) => grid(options),
            (Some("puzzle"), _) => {
                Some(grid(options).unwrap_or_else(|| Record::new(number, Err(empty()))))
            }
            (Some("state"), Some(record)) => Some(record.and_then(|clues| {
                let state = grid::only(&text, first_line, &clues.options_alike());
                played(&clues, &state.ok_or_else(empty)?.puzzle?).map_err(|it| it.on_line(number))
            })),
            (Some("pencilmarks"), Some(record)) => {
                Some(record.and_then(|board| marked(&board, &text, first_line)))
            }
            (_, record) => record,
        };
    }
    Ok(record)
}

/// Consumes the lines up to the next heading.
fn body(input: &mut Input<'_>) -> Result<String, Error> {
    let mut text = String::new();
    while let Some(line) = input.peek_line()?.filter(|line| heading(line.text).is_none()) {
        text.extend([line.text, "\n"]);
        input.next_line()?;
    }
    Ok(text)
}

fn empty() -> Error {
    Error::new("this section has no grid")
}

fn played(clues: &Board, state: &Board) -> Result<Board, Error> {
    let mut game = Game::of(clues);
    state.cells().iter().enumerate().for_each(|(cell, &value)| game.enter(cell, value));
    game.board()
}

fn marked(board: &Board, text: &str, first_line: u64) -> Result<Board, Error> {
    let (mut game, size) = (Game::of(board), board.size());
    let is_row = |line: &Line<'_>| !line.is_blank() && !line.is_comment();
    let rows: Vec<Line<'_>> = Line::split(text, first_line).filter(is_row).collect();
    for (row, line) in rows.iter().enumerate() {
        if rows.len() != size || line.text.split(',').count() != size {
            let error = Error::new(format!("these marks are not {size} rows of {size} cells"));
            return Err(line.blame(line.text, error));
        }
        for (col, cell) in line.text.split(',').map(str::trim).enumerate() {
            let stray =
                || line.blame(cell, Error::new(format!("{} is no list of marks", quote(cell))));
            game.mark(row * size + col, marks::set_of(cell, size).ok_or_else(stray)?);
        }
    }
    game.board()
}
