//! Boards as JSON, Python, NumPy and pandas write them: alone, in objects, or in a pasted problem.
//!
//! A board is a list of rows, a list of cells, a string or a frame. A row is a list of cells, a
//! string, or an object of cells.

use std::borrow::Cow;

use super::cells::is_quote;
use super::grid::{self, labels};
use super::lines::{self, LONGEST_ID};
use super::options::ReadOptions;
use super::prose;
use super::symbols::{self, is_blank, number, side_of, too_large};
use crate::error::{Error, span_of};
use crate::read::compete::{Grammar, Opened, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::cursor::Cursor;
use crate::read::text::frame::Frame;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::margin::trim;
use crate::read::text::paste::{Argument, Case, Cases, Role};
use crate::sudoku::{Board, MAX_SIZE, MIN_SIZE};

const BOARD: usize = 0;
const QUESTION: usize = 1;
const SOLUTION: usize = 2;
const BOX: usize = 3;

const ARGUMENTS: [Argument; 4] = [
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
        role: Role::Needed,
        fits: |value| match value.kind() {
            Kind::List => true,
            Kind::Map => frame(value).is_some(),
            _ => {
                value.raw().len() >= MIN_SIZE * MIN_SIZE
                    && !Line { number: 0, text: value.raw() }.is_title()
            }
        },
    },
    // Data sets use this name for the board, or for a prompt beside it.
    Argument { names: &["question"], role: Role::Keyword, fits: |_| false },
    Argument { names: &["solution", "solutions"], role: Role::Keyword, fits: |_| false },
    // The rows of `generate` have it, and with other boxes their boards would be other puzzles.
    Argument { names: &["box"], role: Role::Keyword, fits: |value| value.kind() == Kind::Quoted },
];

/// Whether a line of `text` opens a value that is more than a row, or binds one to a name.
pub(super) fn is_signed(text: &str) -> bool {
    let head = prose::head(text);
    Line::split(head, 1).any(opens_value) && !has_bare_cells(head)
}

/// Within the fields of a table, a value does not count.
fn opens_value(line: Line<'_>) -> bool {
    // The brackets of a type stand before its `=`.
    let typed =
        line.text.split_once('=').filter(|(name, _)| name.contains(']') && !name.contains(','));
    let text = typed.map_or(line.text, |(_, value)| value);
    let Some(at) = text.find(|c| matches!(c, '[' | '{') || is_quote(c)) else { return false };
    let (before, value) = (trim(&text[..at]), &text[at..]);
    let is_bound = before.ends_with(['=', '(']) && before.starts_with(char::is_alphabetic);
    let inside = value.strip_prefix(['[', '{']).map(trim);
    let is_nested = inside.is_some_and(|inside| match inside.strip_prefix(is_quote) {
        Some(string) => value.starts_with('{') || string.find(is_quote) >= Some(MIN_SIZE),
        None => inside.is_empty() || inside.starts_with(['[', '{', '(']),
    });
    (typed.is_some() || is_bound || is_nested)
        && !line.is_comment()
        && !before.contains([',', ';', '\t', '|'])
}

/// Whether a board stands beside lists without names, where it would be passed over as prose.
fn has_bare_cells(head: &str) -> bool {
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    let is_bare = |line: &&str| {
        !line.starts_with(' ') && line.chars().all(|c| is_cell(c) || " |".contains(c))
    };
    let cells = head.lines().filter(is_bare).map(|line| line.matches(is_cell).count());
    !head.contains([':', '='])
        && cells.filter(|&count| count >= MIN_SIZE).sum::<usize>() >= MIN_SIZE * MIN_SIZE
}

pub(super) fn open(input: &mut Input<'_>, options: &ReadOptions) -> Opened<Board> {
    let head = prose::head(input.peek()?);
    let has_value = |line: Line<'_>| trim(line.text).starts_with(['[', '(']) || opens_value(line);
    let is_there = Line::split(head, 1).any(has_value) && !has_bare_cells(head);
    let pasted = Pasted { cases: Cases::new(&ARGUMENTS), options: options.clone() };
    Ok((is_there || options.format.is_some()).then(|| Box::new(pasted) as _))
}

struct Pasted {
    cases: Cases,
    options: ReadOptions,
}

impl Grammar<Board> for Pasted {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Board>) -> Result<bool, Error> {
        let mut ends_loose = false;
        let has_more =
            self.cases.read(input, |case| ends_loose = add_boards(case, &self.options, records))?;
        if ends_loose && input.peek()?.trim_start().starts_with([',', '[']) {
            self.cases.reopen_list();
        }
        Ok(has_more)
    }
}

/// Adds the boards of `case` to `records`: one, or a list of them. True if the list ends in
/// cells, whose closing bracket was not its own.
fn add_boards(case: &Case<'_>, options: &ReadOptions, records: &mut Queue<Board>) -> bool {
    let mut whole = case.record(|| {
        let value =
            case.get(BOARD)?.or(case.get(QUESTION)?).map_or_else(|| case.need(BOARD), Ok)?;
        let options = match case.get(BOX)?.filter(|shape| !shape.is_null()) {
            Some(shape) => {
                options.with_stated_shape(&written(shape)).map_err(|it| case.blame(shape, it))?
            }
            None => options.clone(),
        };
        Ok((value, options))
    });
    let read =
        |value, options: &ReadOptions| board(value, options).map_err(|(at, it)| case.blame(at, it));
    let Some((list, options)) =
        whole.puzzle.as_ref().ok().filter(|(list, options)| holds_boards(*list, options))
    else {
        let solution = case.get(SOLUTION).ok().flatten();
        whole.output = whole.output.or(solution.map(|value| written(value).into_owned()));
        records.push_back(whole.and_then(|(value, options)| read(value, &options)));
        return false;
    };
    let (mut line, mut counted, mut follows_cell) = (whole.line, 0, false);
    for item in list.items() {
        let start = span_of(item.raw(), list.raw()).map_or(counted, |span| span.start);
        line += list.raw()[counted..start].matches('\n').count() as u64;
        // Cells in a row are one board that has lost its bracket.
        let is_loose = is_cell(item) && !item.is_null();
        if !is_loose {
            records
                .push_back(Record::new(line, read(item.get("question").unwrap_or(item), options)));
        } else if !follows_cell {
            let error = Error::new("this cell is in no board").with_help("look for a missing `[`");
            records.push_back(Record::failed(case.blame(item, error)));
        }
        (counted, follows_cell) = (start, is_loose);
    }
    follows_cell
}

/// Whether the items of `list` are whole boards, and not rows or cells.
fn holds_boards(list: Value<'_>, options: &ReadOptions) -> bool {
    let is_board = |item: Value<'_>| {
        let length = match item.text() {
            Some(text) => lines::usual_split(&text).len(),
            None if members(item).next().is_some_and(|first| !is_cell(first)) => return true,
            None => members(item).count(),
        };
        let is_square = || list.items().count().abs_diff(length) <= 2;
        match side_of(length) {
            Some(side) if length <= LONGEST_ID => {
                options.size().map_or(!is_square(), |it| it == side)
            }
            Some(side) => {
                !members(item).any(|cell| number(cell.raw()) > Some(side)) || !is_square()
            }
            None => length > LONGEST_ID && !is_square(),
        }
    };
    // The second item has a say too, so that a broken first board costs no other.
    list.items().take(2).any(|item| item.get("question").is_some() || is_board(item))
}

/// The board that `value` is, or an error and the part of `value` that has it.
fn board<'a>(value: Value<'a>, options: &ReadOptions) -> Result<Board, (Value<'a>, Error)> {
    if let Some(string) = value.text() {
        return text(&string, options).map_err(|error| (value, error));
    }
    let items: Vec<Value<'a>> = value.items().take(MAX_SIZE * MAX_SIZE + 1).collect();
    let cells = match items.first() {
        None if value.kind() == Kind::Map => {
            let no_frame = || (value, Error::new("this object is no board"));
            square(frame(value).ok_or_else(no_frame)?.rows, |_| value)?
        }
        Some(&first) if first.is_scalar() && !is_cell(first) => return of_strings(&items, options),
        Some(&first) if !is_cell(first) => {
            let labels = |row: Value<'a>| row.entries().map(|(label, _)| label);
            if let Some(&odd) = items.iter().find(|&&row| !labels(row).eq(labels(first))) {
                return Err((odd, Error::new("this row has other columns than the first")));
            }
            square(items.iter().map(|&row| members(row).collect()).collect(), |row| items[row])?
        }
        _ => items,
    };
    let texts: Vec<Cow<'a, str>> = cells.iter().map(|&cell| written(cell)).collect();
    symbols::board(&texts.iter().map(|text| trim(text)).collect::<Vec<_>>(), None, options)
        .map_err(|fault| (fault.cell.map_or(value, |(index, _)| cells[index]), fault.error))
}

/// The cells of `rows`, if each has as many as there are rows. `place` is where a row is written.
fn square<'a>(
    rows: Vec<Vec<Value<'a>>>,
    place: impl Fn(usize) -> Value<'a>,
) -> Result<Vec<Value<'a>>, (Value<'a>, Error)> {
    let height = rows.len();
    let Some(odd) = rows.iter().position(|row| row.len() != height) else {
        return if height > MAX_SIZE { Err((place(0), too_large())) } else { Ok(rows.concat()) };
    };
    let message =
        format!("row {odd} has {} cells, but the board has {height} rows", rows[odd].len());
    Err((place(odd), Error::new(message).with_help("a board is square")))
}

/// The grid that has a string for each line.
fn of_strings<'a>(rows: &[Value<'a>], options: &ReadOptions) -> Result<Board, (Value<'a>, Error)> {
    let lines: Vec<Cow<'a, str>> = rows.iter().map(|&row| written(row)).collect();
    drawn(&lines.join("\n"), options).map_err(|error| {
        let row = error.line().and_then(|line| rows.get(line as usize - 1));
        (*row.unwrap_or(&rows[0]), error.unplaced())
    })
}

/// The board in a string or a field: on one line, as a grid, or as a list. An error has no place,
/// since the input may have escaped the text.
pub(super) fn text(text: &str, options: &ReadOptions) -> Result<Board, Error> {
    let (text, mut cursor) = (trim(text), Cursor::new(text, 1));
    let list = text.starts_with('[').then(|| cursor.literal().ok()).flatten();
    let found = match list.filter(|_| cursor.finish().is_ok()) {
        Some(list) => board(list, options).map_err(|(_, error)| error),
        None if text.contains('\n') => drawn(text, options),
        None => lines::board(Line { number: 1, text }, text, options),
    };
    found.map_err(Error::unplaced)
}

fn drawn(text: &str, options: &ReadOptions) -> Result<Board, Error> {
    grid::only(text, 1, options)
        .map_or_else(|| Err(Error::new("this text is no grid")), |it| it.puzzle)
}

/// The frame of cells that pandas wrote as `object`, whose columns count up.
fn frame(object: Value<'_>) -> Option<Frame<'_>> {
    let (_, first) = object.entries().next()?;
    let frame = (!first.is_scalar()).then(|| Frame::of(object)).flatten()?;
    let names: Vec<Cow<'_, str>> = frame.columns.iter().map(|&name| written(name)).collect();
    (labels::ruler(&names.join(" ")) == Some(names.len())).then_some(frame)
}

/// The items of a list, or the values of an object.
fn members(row: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    row.items().chain(row.entries().map(|(_, cell)| cell))
}

fn is_cell(value: Value<'_>) -> bool {
    let is_float = |text: &str| text.contains('.') && value.kind() == Kind::Word;
    value.text().is_some_and(|it| it.chars().count() < MIN_SIZE || is_blank(&it) || is_float(&it))
}

fn written(value: Value<'_>) -> Cow<'_, str> {
    value.text().unwrap_or(value.raw().into())
}
