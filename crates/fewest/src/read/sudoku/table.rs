//! A table with a column of boards, and perhaps columns of solutions, ids and boxes.

use super::cells::is_quote;
use super::options::ReadOptions;
use super::prose::is_prose;
use super::{lines, literal};
use crate::error::{Error, quote};
use crate::nearest::nearest;
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::{Id, Record};
use crate::read::text::margin::trim;
use crate::read::text::row::{Row, Separator};
use crate::read::text::spelling::is_same;
use crate::sudoku::Board;

/// Rows that the columns are judged by, so that one bad row misleads nobody.
const SAMPLE: usize = 16;
const PUZZLE_NAMES: [&str; 6] = ["puzzle", "puzzles", "board", "quiz", "quizzes", "question"];
const SOLUTION_STEMS: [&str; 5] = ["solution", "solved", "answer", "решение", "ответ"];
const ID_NAMES: [&str; 5] = ["id", "puzzleid", "name", "index", "номер"];

/// Which columns hold what.
#[derive(Debug)]
pub(super) struct Columns {
    pub separator: Separator,
    /// The number and the text of the header's line.
    pub header: Option<(u64, String)>,
    /// Whether quoted fields span lines, so that only one thread can follow the rows.
    pub spans_lines: bool,
    pub puzzle: usize,
    solution: Option<usize>,
    id: Option<usize>,
    shape: Option<usize>,
}

/// One of a table's first rows.
struct Sample {
    number: u64,
    text: String,
    fields: Vec<String>,
    /// The columns that hold boards.
    boards: Vec<usize>,
}

impl Columns {
    /// The columns of the table that `head` starts, under the separator that sets most boards apart.
    /// `None` where there is no header and one board to a row, which [`lines`] finds by itself.
    pub(super) fn find(
        head: &str,
        line: u64,
        options: &ReadOptions,
    ) -> Result<Option<Self>, Error> {
        let mut tables: Vec<_> =
            separators(head, options).map(|it| (sample(head, line, &it, options), it)).collect();
        let found = |rows: &[Sample]| rows.iter().filter(|row| !row.boards.is_empty()).count();
        tables.sort_by_key(|(rows, _)| std::cmp::Reverse(found(rows)));
        let Some((rows, separator)) = tables.into_iter().next() else { return Ok(None) };
        let Some(first) = rows.iter().position(|row| !row.boards.is_empty()) else {
            return Ok(None);
        };
        let (above, width) = (&rows[..first], rows[first].fields.len());
        // pandas heads the columns of a series `,0`.
        let is_header = |row: &&Sample| {
            row.fields.len().abs_diff(width) <= usize::from(row.fields.len() > 1)
                && (is_prose(&row.text, options) || row.fields[0].is_empty())
        };
        // Bad rows may stand between a header and the first board.
        let is_known =
            |row: &&Sample| row.fields.len() > 1 && row.fields.iter().any(|it| is_known(it));
        let header = above.iter().rfind(is_known).or(above.last().filter(is_header));
        let names = header.map_or(&[][..], |header| &header.fields);

        let votes = |column| rows.iter().filter(|row| row.boards.contains(&column)).count();
        let boards: Vec<usize> = (0..width).filter(|&it| 2 * votes(it) >= found(&rows)).collect();
        let is_solution =
            |column: &usize| names.get(*column).is_some_and(|it| is_solution_name(it));
        let puzzle = match &options.column {
            Some(wanted) => Some(column_named(wanted, names, width)?),
            None => {
                let mut named = (0..names.len()).filter(|&column| is_puzzle_name(&names[column]));
                let unsolved = boards.iter().copied().find(|column| !is_solution(column));
                let found = named.clone().find(|column| boards.contains(column)).or(unsolved);
                found.or(named.next()).or(boards.first().copied())
            }
        };
        let Some(puzzle) = puzzle else { return Ok(None) };
        let others = || boards.iter().copied().filter(|&column| column != puzzle);
        let solution = others().find(is_solution).or(others().find(|&column| column > puzzle));
        let named = |wanted: &str| names.iter().position(|name| is_same(name, wanted));
        let id = match header {
            Some(_) => ID_NAMES.into_iter().find_map(named),
            None => Some(0).filter(|first| puzzle > 0 && !boards.contains(first)),
        };
        let spans_lines = rows.iter().any(|row| row.text.contains('\n') && !row.boards.is_empty());
        let is_table =
            header.is_some() || solution.is_some() || options.column.is_some() || spans_lines;
        let (header, shape) = (header.map(|row| (row.number, row.text.clone())), named("box"));
        Ok(is_table.then_some(Self { separator, header, spans_lines, puzzle, solution, id, shape }))
    }

    pub(super) fn states_shapes(&self) -> bool {
        self.shape.is_some()
    }

    /// The record on `line`. Only a line that needs it is split by `row`, which is made on first use.
    pub(super) fn record(
        &self,
        line: Line<'_>,
        row: &mut Option<Row>,
        options: &ReadOptions,
    ) -> Record<Board> {
        let delimiter = if let Separator::Delimiter(byte) = self.separator { byte } else { b'|' };
        if self.separator != Separator::Delimiter(delimiter) || line.text.contains('"') {
            let row = row.get_or_insert_with(|| Row::new(self.separator.clone()));
            if row.split(line).is_ok() {
                return self.of_fields(line, row.fields(), options);
            }
        }
        self.of_fields(line, line.text.split(char::from(delimiter)), options)
    }

    fn of_fields<'a>(
        &self,
        line: Line<'_>,
        fields: impl Iterator<Item = &'a str>,
        options: &ReadOptions,
    ) -> Record<Board> {
        let (wanted, mut found) =
            ([Some(self.puzzle), self.solution, self.id, self.shape], [None; 4]);
        let last = wanted.into_iter().flatten().max().unwrap_or(0);
        for (column, field) in fields.take(last + 1).enumerate() {
            for slot in (0..wanted.len()).filter(|&slot| wanted[slot] == Some(column)) {
                found[slot] = Some(bare(field)).filter(|field| !field.is_empty());
            }
        }
        let [puzzle, solution, id, shape] = found;
        let read = || {
            let missing =
                || Error::new(format!("this row has no board in column {}", self.puzzle + 1));
            let puzzle = puzzle.ok_or_else(missing)?;
            match shape {
                Some(shape) => board(line, puzzle, &options.with_stated_shape(shape)?),
                None => board(line, puzzle, options),
            }
        };
        let mut record = Record::new(line.number, read().map_err(|it| line.blame(line.text, it)));
        (record.id, record.output) = (id.map(Id::bare), solution.map(str::to_owned));
        record
    }
}

/// The separators that the table in `head` may have.
fn separators<'a>(head: &'a str, options: &ReadOptions) -> impl Iterator<Item = Separator> + 'a {
    let mut pairs = head.lines().zip(head.lines().skip(1)).take(SAMPLE);
    let printed =
        pairs.find(|(header, _)| header.split(' ').filter(|name| is_known(name)).count() > 1);
    let aligned = printed.and_then(|(header, first)| Separator::aligned(header, first));
    let is_asked = options.column.is_some() || head.contains('"');
    let is_possible = move |separator: &Separator| match *separator {
        Separator::Delimiter(byte) => is_asked || head.as_bytes().contains(&byte),
        _ => head.contains('|'),
    };
    let spaces = options.column.as_ref().map(|_| Separator::Delimiter(b' '));
    let written = Separator::DELIMITERS.into_iter().chain([Separator::Bars]).filter(is_possible);
    aligned.into_iter().chain(written).chain(spaces)
}

/// The first rows of `head` that hold anything, up to the last board that has a say.
fn sample(head: &str, line: u64, separator: &Separator, options: &ReadOptions) -> Vec<Sample> {
    let (mut input, mut row) = (Input::sample(head, line, false), Row::new(separator.clone()));
    let (mut rows, mut boards) = (Vec::new(), 0);
    while let Ok(Some(split)) = row.read(&mut input)
        && boards < SAMPLE
    {
        let Line { number, text } = row.line();
        if split.is_ok() && row.width() > 0 && !row.is_rule() && !is_remark(row.line()) {
            let fields: Vec<String> = row.fields().map(|field| bare(field).to_owned()).collect();
            let sample = Sample {
                number,
                text: text.to_owned(),
                boards: board_columns(&fields, options),
                fields,
            };
            boards += usize::from(!sample.boards.is_empty());
            rows.push(sample);
        }
    }
    rows
}

/// Whether `line` is a comment even in a table, where `#1` may be an id.
pub(super) fn is_remark(line: Line<'_>) -> bool {
    let after_mark = trim(line.text).trim_start_matches(['#', '/']);
    line.is_comment() && (after_mark.starts_with(' ') || !after_mark.contains([',', ';', '\t']))
}

/// The columns whose `fields` are about as long as the largest board among them.
fn board_columns(fields: &[String], options: &ReadOptions) -> Vec<usize> {
    let reads = |field: &str| literal::text(field, options).is_ok();
    let length = |field: &String| match lines::find(field, options) {
        _ if lines::is_rounded(field) => usize::MAX,
        _ if is_nested(field) && reads(field) => field.len(),
        Some(text) if text == field && (!text.contains(lines::is_separator) || reads(text)) => {
            text.len()
        }
        _ => 0,
    };
    let lengths: Vec<usize> = fields.iter().map(length).collect();
    let least = lines::LONGEST_ID.min(lengths.iter().max().map_or(0, |longest| longest / 4 * 3));
    (0..fields.len()).filter(|&column| lengths[column] > least).collect()
}

/// `field` without the `="…"` or the apostrophe that keep a spreadsheet from taking it for a number.
#[inline]
fn bare(field: &str) -> &str {
    match trim(field) {
        text if text.starts_with("=\"") => text[1..].trim_matches('"'),
        text if text.starts_with('\'') => text.trim_matches(is_quote),
        text => text,
    }
}

fn is_nested(field: &str) -> bool {
    field.starts_with('[') || field.contains('\n')
}

fn board(line: Line<'_>, field: &str, options: &ReadOptions) -> Result<Board, Error> {
    if is_nested(field) {
        literal::text(field, options)
    } else {
        lines::board(line, field, options)
    }
}

fn is_known(name: &str) -> bool {
    is_puzzle_name(name) || is_solution_name(name)
}

fn is_puzzle_name(name: &str) -> bool {
    PUZZLE_NAMES.iter().any(|known| is_same(name, known))
}

fn is_solution_name(name: &str) -> bool {
    let name = name.to_lowercase();
    SOLUTION_STEMS.iter().any(|stem| name.contains(stem)) && !name.contains("unsolved")
}

/// The column that has the name `wanted`, or that number from 1.
fn column_named(wanted: &str, names: &[String], width: usize) -> Result<usize, Error> {
    let numbered = wanted.parse::<usize>().ok().filter(|number| (1..=width).contains(number));
    let named = names.iter().position(|name| name.to_lowercase() == wanted.trim().to_lowercase());
    named.or(numbered.map(|number| number - 1)).ok_or_else(|| {
        let help = match nearest(wanted, names.iter().map(String::as_str)) {
            Some(name) => format!("did you mean {}?", quote(name)),
            None if names.is_empty() => {
                format!("it has no header, so give a number from 1 to {width}")
            }
            None => format!("its columns are {}", quote(&names.join(", "))),
        };
        Error::new(format!("the table has no column {}", quote(wanted))).with_help(help)
    })
}
