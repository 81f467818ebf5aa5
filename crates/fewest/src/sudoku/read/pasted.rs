//! Boards as JSON and Python write them, alone, in objects, or in a pasted problem.
//!
//! A board is a list of rows, a list of cells, or a string. A row is a list of cells or a string.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::ReadOptions;
use super::cells::Cells;
use super::lines::LONGEST_ID;
use super::notation::side_of;
use crate::error::{Error, quote, span_of};
use crate::input::literal::Value;
use crate::input::paste::{self, Argument, Case, Cases};
use crate::input::{Input, Line, Record};
use crate::sudoku::Board;
use crate::sudoku::shape::MAX_SIZE;

const BOARD: usize = 0;
const QUESTION: usize = 1;
const SOLUTION: usize = 2;
const BOX: usize = 3;

/// None is marked as needed, because a title such as `Puzzle: 7` must not make a file a paste.
const ARGUMENTS: &[Argument] = &[
    Argument {
        names: &[
            "board",
            "puzzle",
            "grid",
            "sudoku",
            "matrix",
            "quiz",
            "quizzes",
            "boards",
            "puzzles",
            "доска",
            "поле",
            "судоку",
        ],
        needed: false,
        fits: |value| value.is_list() || value.text().is_some_and(|text| text.len() >= 16),
    },
    // Data sets use this name for the board, or for a prompt beside it.
    Argument { names: &["question"], needed: false, fits: |_| false },
    Argument { names: &["solution", "solutions"], needed: false, fits: |_| false },
    // The rows of `generate` have it, and with other boxes their boards would be other puzzles.
    Argument { names: &["box"], needed: false, fits: |_| false },
];

pub(super) fn is_pasted(head: &str) -> bool {
    head.contains(['[', '{', '(']) && paste::is_paste(head, ARGUMENTS)
}

/// The boards of an input's cases.
#[derive(Debug)]
pub(super) struct Boards {
    cases: Cases,
    /// The boards of the last case that are not yet handed out.
    waiting: VecDeque<Record<Board>>,
}

impl Boards {
    pub(super) fn new() -> Self {
        Self { cases: Cases::new(ARGUMENTS), waiting: VecDeque::new() }
    }

    pub(super) fn next(
        &mut self,
        input: &mut Input<'_>,
        options: &ReadOptions,
    ) -> Option<Record<Board>> {
        while self.waiting.is_empty() {
            read(self.cases.next(input)?, options, &mut self.waiting);
        }
        self.waiting.pop_front()
    }
}

/// Adds the boards of `case` to `records`: one, or a list of them.
fn read(case: &Case, options: &ReadOptions, records: &mut VecDeque<Record<Board>>) {
    let stated_shape = case.get(BOX).and_then(|shape| shape.text()?.parse().ok());
    let options = &ReadOptions { shape: options.shape.or(stated_shape), ..options.clone() };
    let value = || case.get(BOARD).or(case.get(QUESTION)).map_or_else(|| case.need(BOARD), Ok);
    let whole = case.record(|_| value());
    match whole.puzzle {
        Ok(list) if holds_boards(list, options) => {
            let (mut line, mut counted) = (whole.line, 0);
            for item in list.items() {
                let start = span_of(item.raw(), list.raw()).map_or(counted, |span| span.start);
                line += list.raw()[counted..start].matches('\n').count() as u64;
                counted = start;
                records.push_back(Record::new(line, board(case, item, options)));
            }
        }
        _ => {
            let mut record = whole.and_then(|value| board(case, value, options));
            let stated =
                |value: Value<'_>| value.text().map_or(value.raw().to_owned(), Cow::into_owned);
            record.output = record.output.or(case.get(SOLUTION).map(stated));
            records.push_back(record);
        }
    }
}

/// Whether the items of `list` are whole boards, and not rows or cells.
fn holds_boards(list: Value<'_>, options: &ReadOptions) -> bool {
    // The second item has a say too, so that a broken first board costs no other.
    list.items().take(2).any(|item| is_board_in(list, item, options))
}

fn is_board_in(list: Value<'_>, item: Value<'_>, options: &ReadOptions) -> bool {
    let length = match item.text() {
        Some(text) if text.len() < 16 => return false,
        Some(text) => Cells::split(&text, options).texts.len(),
        None if item
            .items()
            .next()
            .is_some_and(|row| row.text().is_none_or(|text| text.len() > 3) && !row.is_null()) =>
        {
            return true;
        }
        None => item.items().count(),
    };
    let count = list.items().take(MAX_SIZE + 1).count();
    let is_small_board = side_of(length)
        .is_some_and(|side| options.size().map_or(count.abs_diff(length) > 2, |size| size == side));
    // A square of more than 64 rows is one board that is too large.
    is_small_board
        || (length > LONGEST_ID && (side_of(length).is_some() || list.items().count() != length))
}

fn board(case: &Case, value: Value<'_>, options: &ReadOptions) -> Result<Board, Error> {
    if let Some(text) = value.text() {
        return board_in_string(&text, options).map_err(|error| case.blame(value, error));
    }
    let items: Vec<Value<'_>> = value.items().take(MAX_SIZE * MAX_SIZE + 1).collect();
    let is_row =
        |item: &Value<'_>| !item.is_null() && item.text().is_none_or(|text| text.len() > 3);
    let cells = if items.first().is_some_and(is_row) {
        cells_of_rows(case, value, &items, options)?
    } else {
        items.iter().map(|&item| cell(item)).collect()
    };
    let texts: Vec<&str> = cells.iter().map(|(text, _)| text.as_ref()).collect();
    options
        .board(&texts)
        .map_err(|fault| case.blame(fault.cell.map_or(value, |at| cells[at].1), fault.error))
}

/// The text of a cell, and the value that it came from.
type Cell<'a> = (Cow<'a, str>, Value<'a>);

fn cell(value: Value<'_>) -> Cell<'_> {
    let text = match value.text() {
        Some(text) if text.trim().is_empty() || value.is_null() => "".into(),
        Some(text) => text,
        None => value.raw().into(),
    };
    (text, value)
}

fn cells_of_rows<'a>(
    case: &Case,
    board: Value<'a>,
    rows: &[Value<'a>],
    options: &ReadOptions,
) -> Result<Vec<Cell<'a>>, Error> {
    if rows.len() > MAX_SIZE {
        let error = Error::new(format!("this board has more than {MAX_SIZE} rows"));
        return Err(
            case.blame(board, error.with_help(format!("the limit is {MAX_SIZE}×{MAX_SIZE}")))
        );
    }
    let mut cells = Vec::with_capacity(rows.len() * rows.len());
    for (index, &row) in rows.iter().enumerate() {
        let before = cells.len();
        match row.text() {
            Some(text) => cells.extend(
                Cells::split(&text, options)
                    .texts
                    .into_iter()
                    .map(|text| (text.to_owned().into(), row)),
            ),
            None => cells.extend(row.items().take(MAX_SIZE * MAX_SIZE).map(cell)),
        }
        let (width, height) = (cells.len() - before, rows.len());
        if width != height {
            let error = Error::new(format!(
                "row {index} has {width} cells, but the board has {height} rows"
            ));
            return Err(case.blame(row, error.with_help("a board is square")));
        }
    }
    Ok(cells)
}

/// A board on one line, or a grid with its line breaks, in a string.
fn board_in_string(text: &str, options: &ReadOptions) -> Result<Board, Error> {
    let board = if text.trim().contains('\n') {
        Board::read(text, &ReadOptions { format: Some(super::Format::Grid), ..options.clone() })
    } else {
        super::lines::board(Line { number: 1, text }, text.trim(), options)
    };
    // The place of such an error is within the string, which the input may have escaped.
    board.map_err(|error| {
        let help = error.help().map_or_else(|| format!("in {}", quote(text)), str::to_owned);
        Error::new(error.message()).with_help(help)
    })
}
