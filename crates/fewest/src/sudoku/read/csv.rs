//! A table with a column of boards, and perhaps columns of solutions and ids.

use std::cmp::Reverse;

use super::notation::same_but_for_case;
use super::{ReadOptions, lines};
use crate::error::{Error, quote};
use crate::input::{Id, Line, Record, nearest, table};
use crate::sudoku::Board;

/// Columns after so many are not looked at.
const MAX_COLUMNS: usize = 16_384;
const PUZZLE_NAMES: [&str; 6] = ["puzzle", "puzzles", "board", "quiz", "quizzes", "question"];
const SOLUTION_NAMES: [&str; 4] = ["solution", "answer", "решение", "ответ"];
const ID_NAMES: [&str; 5] = ["id", "puzzle_id", "name", "index", "номер"];

/// Which columns hold what.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    pub delimiter: u8,
    pub puzzle: usize,
    solution: Option<usize>,
    id: Option<usize>,
    pub header: Option<String>,
}

impl Columns {
    /// The columns of a table that starts with `rows`, below the line `above`. `None` if a
    /// board is best looked for on each line: with no header and one board to a row.
    pub(super) fn find(
        above: Option<&str>,
        rows: &[&str],
        options: &ReadOptions,
    ) -> Result<Option<Self>, Error> {
        let first = rows.first().copied().unwrap_or_default();
        let delimiter =
            table::delimiter(first).unwrap_or(if options.column.is_some() { b' ' } else { b',' });
        let width = fields(first, delimiter).count();
        let is_header = |line: &&str| match fields(line, delimiter).count() {
            1 => width == 1 && (options.column.is_some() || is_puzzle_name(line)),
            names => width > 1 && names + 1 >= width,
        };
        let header = above.filter(is_header);
        let names: Vec<&str> =
            header.into_iter().flat_map(|line| fields(line, delimiter)).collect();

        let boards: Vec<Vec<usize>> =
            rows.iter().map(|row| board_columns(row, delimiter, options)).collect();
        let puzzle = match &options.column {
            Some(wanted) => Some(column_named(wanted, &names, width)?),
            None => most_common(boards.iter().filter_map(|columns| columns.first().copied())),
        };
        let Some(puzzle) = puzzle else { return Ok(None) };
        // Solutions never stand in for a column of puzzles that are all broken.
        let is_stand_in = options.column.is_none()
            && names.get(puzzle).is_some_and(|name| is_solution_name(name));
        let named = names.iter().take(puzzle).position(|name| is_puzzle_name(&name.to_lowercase()));
        let puzzle = named.filter(|_| is_stand_in).unwrap_or(puzzle);
        let solution = most_common(
            boards
                .iter()
                .filter_map(|columns| columns.iter().copied().find(|&column| column > puzzle)),
        );
        let id = match header {
            Some(_) => ID_NAMES
                .iter()
                .find_map(|id| names.iter().position(|name| same_but_for_case(name, id))),
            None => Some(0).filter(|first| {
                puzzle > 0 && boards.first().is_some_and(|columns| !columns.contains(first))
            }),
        };
        let is_table = header.is_some() || solution.is_some() || options.column.is_some();
        Ok(is_table.then(|| Self {
            delimiter,
            puzzle,
            solution,
            id,
            header: header.map(str::to_owned),
        }))
    }

    /// A warning, if the header calls the column that was taken a solution.
    pub(super) fn doubt(&self) -> Option<String> {
        let name = fields(self.header.as_ref()?, self.delimiter).nth(self.puzzle)?;
        let note = format!(
            "the first column of boards, {}, was read; --column chooses another",
            quote(name)
        );
        (is_solution_name(name) && self.solution.is_some()).then_some(note)
    }

    /// The record in the row `line`.
    pub(super) fn record(&self, line: Line<'_>, options: &ReadOptions) -> Record<Board> {
        let wanted = [Some(self.puzzle), self.solution, self.id];
        let mut found = [None; 3];
        let last = wanted.into_iter().flatten().max().unwrap_or(0);
        for (column, field) in fields(line.text, self.delimiter).take(last + 1).enumerate() {
            for slot in (0..wanted.len()).filter(|&slot| wanted[slot] == Some(column)) {
                found[slot] = Some(field).filter(|field| !field.is_empty());
            }
        }
        let [puzzle, solution, id] = found;
        let missing = || {
            line.blame(
                line.text,
                Error::new(format!("this row has no board in column {}", self.puzzle + 1)),
            )
        };
        let board = puzzle.ok_or_else(missing).and_then(|field| lines::board(line, field, options));
        let mut record = Record::new(line.number, board);
        record.id = id.map(|id| Id::bare(&id.replace("\"\"", "\"")));
        record.output = solution.map(str::to_owned);
        record
    }
}

/// The fields of `row`, without the spaces and quotes around them.
pub(super) fn fields(row: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(row);
    let next = move || {
        let text = rest?.trim_start_matches(' ');
        let quoted = text.strip_prefix('"').map_or(0, quoted_length);
        let end = memchr::memchr(delimiter, &text.as_bytes()[quoted..]).map(|end| quoted + end);
        rest = end.map(|end| &text[end + 1..]);
        let field = text[..end.unwrap_or(text.len())].trim_ascii_end();
        // `="…"` and a leading apostrophe keep a spreadsheet from taking digits for a number.
        let field =
            field.strip_prefix('=').filter(|formula| formula.starts_with('"')).unwrap_or(field);
        let unquoted =
            ['"', '\''].into_iter().find_map(|mark| field.strip_prefix(mark)?.strip_suffix(mark));
        Some(unquoted.or(field.strip_prefix('\'')).unwrap_or(field).trim_ascii())
    };
    std::iter::from_fn(next).take(MAX_COLUMNS)
}

/// The bytes of a quoted field, given what follows its opening quote; 0 if it is not closed.
fn quoted_length(inside: &str) -> usize {
    let mut quotes = memchr::memchr_iter(b'"', inside.as_bytes());
    while let Some(at) = quotes.next() {
        if !inside[at + 1..].starts_with('"') {
            return at + 2;
        }
        quotes.next();
    }
    0
}

/// The columns of `row` that resemble its largest board.
fn board_columns(row: &str, delimiter: u8, options: &ReadOptions) -> Vec<usize> {
    let is_only_board =
        |field: &str| lines::find_board(field, options).is_some_and(|(_, text, _)| text == field);
    let areas: Vec<usize> = fields(row, delimiter)
        .map(|field| lines::area(field, options).filter(|_| is_only_board(field)).unwrap_or(0))
        .collect();
    let least = match areas.iter().max() {
        Some(&largest) if largest > lines::LONGEST_ID => lines::LONGEST_ID + 1,
        largest => largest.map_or(0, |largest| largest * 3 / 4) + 1,
    };
    (0..areas.len()).filter(|&column| areas[column] >= least).collect()
}

/// Whether `line` is the header of a table with one column. Titles have capitals, headers seldom.
fn is_puzzle_name(line: &str) -> bool {
    PUZZLE_NAMES.contains(&line.trim_matches([' ', '"']))
}

fn is_solution_name(name: &str) -> bool {
    SOLUTION_NAMES.iter().any(|word| name.to_lowercase().contains(word))
}

/// Whether `line` has several fields, and one is a usual name for a column of boards.
pub(super) fn names_boards(line: &str) -> bool {
    let is_known = |name: &str| is_puzzle_name(&name.to_lowercase()) || is_solution_name(name);
    table::delimiter(line).is_some_and(|delimiter| fields(line, delimiter).any(is_known))
}

/// The column that most rows vote for, and the leftmost of equals.
fn most_common(votes: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    votes.clone().min_by_key(|&column| {
        (Reverse(votes.clone().filter(|&vote| vote == column).count()), column)
    })
}

/// The column that has the name `wanted`, or that number from 1.
fn column_named(wanted: &str, names: &[&str], width: usize) -> Result<usize, Error> {
    let numbered = wanted.parse::<usize>().ok().filter(|number| (1..=width).contains(number));
    let named = names.iter().position(|name| same_but_for_case(name, wanted.trim()));
    named.or(numbered.map(|number| number - 1)).ok_or_else(|| {
        let help = match nearest(wanted, names.iter().copied()) {
            Some(name) => format!("did you mean {}?", quote(name)),
            None if names.is_empty() => {
                format!("it has no header, so give a number from 1 to {width}")
            }
            None => format!("its columns are {}", quote(&names.join(", "))),
        };
        Error::new(format!("the table has no column {}", quote(wanted))).with_help(help)
    })
}
