//! Matrices whose numbers are the costs of their cells: as rows of text, or as a list of lists.

use std::mem;

use super::alphabet::{Alphabet, Role};
use super::ends::{self, Reading};
use super::options::Format;
use super::pasted::{ARGUMENTS, MAZE, give_arguments};
use super::plan::Plan;
use super::prose::Prose;
use crate::Error;
use crate::error::quote;
use crate::maze::{Cell, Grid, check_cost};
use crate::read::compete::{Entry, Grammar, Queue};
use crate::read::input::Input;
use crate::read::input::line::Line;
use crate::read::record::Record;
use crate::read::text::heading::{Section, heading};
use crate::read::text::literal::Value;
use crate::read::text::margin::{trim, words};
use crate::read::text::paste::{Case, Cases};
use crate::read::text::scalar::is_infinite;

pub(super) const FORMATS: [Entry<Alphabet, Reading>; 2] = [
    Entry {
        names: &["json"],
        meaning: "pasted problems or JSON",
        signature: Some(|text| text.contains(['[', '{'])),
        open: |_, alphabet| Ok(Some(Box::new(Lists(Cases::new(&ARGUMENTS), alphabet.clone())))),
    },
    Entry {
        names: &["matrix", "drawing"],
        meaning: "rows of costs",
        signature: Some(|_| true),
        open: |_, alphabet| Ok(Some(Box::new(Rows(Prose::default(), alphabet.clone())))),
    },
];

/// The costs so far, row after row.
#[derive(Default)]
struct Matrix {
    costs: Vec<f64>,
    rows: usize,
    cols: usize,
}

impl Matrix {
    fn push(&mut self, word: &str, alphabet: &Alphabet) -> Result<(), Error> {
        let is_wall = || word == "#" || word == "∞" || is_infinite(word);
        let respelt = || word.replace(',', ".").replace('−', "-").parse().ok();
        let cost = match word.parse::<f64>().ok().filter(|cost| !cost.is_infinite()) {
            _ if alphabet.named_word(word) == Some(Role::Wall) => f64::INFINITY,
            Some(cost) => cost,
            None if is_wall() => f64::INFINITY,
            None => respelt().filter(|cost: &f64| cost.is_finite()).ok_or_else(|| {
                let what = if word.is_empty() { "an empty cell".into() } else { quote(word) };
                Error::new(format!("{what} is not a cost"))
                    .with_help("a cost is a number of 0 or more, or inf for a wall")
            })?,
        };
        let col = self.costs.len() - self.rows * self.cols;
        check_cost(cost, Cell::new(self.rows as u32, col as u32))?;
        self.costs.push(cost);
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Error> {
        let (row, cols) = (self.rows, self.costs.len() - self.rows * self.cols);
        if row > 0 && cols != self.cols {
            let message = format!("row {row} has {cols} costs where others have {}", self.cols);
            return Err(Error::new(message).with_help("make every row the same length"));
        }
        (self.rows, self.cols) = (row + 1, cols);
        Grid::check_size(self.rows, self.cols)
    }

    fn plan(self) -> Result<Plan, Error> {
        let grid = Grid::from_costs(self.rows, self.cols, &self.costs)?;
        Ok(Plan { wall_number: Some("inf".into()), ..Plan::new(grid, Format::Matrix) })
    }
}

/// The cells of a row. A lone run of digits has a cell for each, unless a matrix was asked for.
fn fields<'a>(row: &'a str, alphabet: &Alphabet) -> Vec<&'a str> {
    let row = trim(row);
    let is_run = row.bytes().all(|byte| byte.is_ascii_digit() || byte == b'#');
    match [';', '\t', '|', ','].into_iter().find(|&delimiter| row.contains(delimiter)) {
        Some(delimiter) => {
            let inside = row.strip_suffix(delimiter).unwrap_or(row).trim_start_matches('|');
            inside.split(delimiter).map(|field| trim(field).trim_matches('"')).collect()
        }
        None if is_run && alphabet.options.format != Some(Format::Matrix) => {
            (0..row.len()).map(|at| &row[at..=at]).collect()
        }
        None => words(row).collect(),
    }
}

struct Lists(Cases, Alphabet);

impl Grammar<Reading> for Lists {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let Self(cases, alphabet) = self;
        cases.read(input, |case| {
            let Record { line, id, output, puzzle, .. } = case.record(|| {
                let mut plan = listed(case, case.need(MAZE)?, alphabet)?.plan()?;
                give_arguments(&mut plan, case, alphabet).map(|()| vec![plan])
            });
            records.push_back(Record {
                id,
                output,
                ..ends::record(line, puzzle, &alphabet.options)
            });
        })
    }
}

fn listed(case: &Case<'_>, rows: Value<'_>, alphabet: &Alphabet) -> Result<Matrix, Error> {
    let mut matrix = Matrix::default();
    for row in rows.items() {
        for cell in row.items() {
            let word = cell.text().unwrap_or(cell.raw().into());
            matrix.push(&word, alphabet).map_err(|error| case.blame(cell, error))?;
        }
        let text = row.text().unwrap_or_default();
        let pushed = fields(&text, alphabet).iter().try_for_each(|it| matrix.push(it, alphabet));
        pushed.and_then(|()| matrix.end_row()).map_err(|error| case.blame(row, error))?;
    }
    Ok(matrix)
}

/// It keeps the prose that stands above the next matrix.
struct Rows(Prose, Alphabet);

impl Grammar<Reading> for Rows {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Reading>) -> Result<bool, Error> {
        let Self(above, alphabet) = self;
        let mut prose = mem::take(above);
        take_margin(input, &mut prose, |_| true)?;
        let (first, size) = (input.line_number(), take_size(input, alphabet)?);
        let mut matrix = Ok(Matrix::default());
        while let Some(line) = input.peek_line()?.filter(|&line| !ends_rows(line)) {
            let is_rule = line.text.contains('|') && line.text.chars().all(|c| "|-: ".contains(c));
            matrix = matrix.and_then(|mut matrix| {
                if !is_rule {
                    for word in fields(line.text, alphabet) {
                        matrix.push(word, alphabet).map_err(|error| line.blame(word, error))?;
                    }
                    matrix.end_row().map_err(|error| line.blame(line.text, error))?;
                }
                Ok(matrix)
            });
            input.next_line()?;
        }
        if input.line_number() == first {
            return Ok(false);
        }
        let output = take_margin(input, &mut prose, |line| !line.is_blank())?;
        let output = take_margin(input, above, |_| true)?.or(output);
        if input.peek()?.is_empty() {
            prose.append(mem::take(above));
        }
        let plans = matrix.and_then(|matrix| {
            if let Some(rows) = size.filter(|&rows| rows != matrix.rows) {
                return Err(Error::new(format!(
                    "the size says {rows} rows, but {} follow",
                    matrix.rows
                )));
            }
            let mut plan = matrix.plan()?;
            prose.give_to(&mut plan);
            Ok(vec![plan])
        });
        records.push_back(Record { output, ..ends::record(first, plans, &alphabet.options) });
        Ok(true)
    }
}

/// Whether `line` cannot be a row, not even a damaged one.
fn ends_rows(line: Line<'_>) -> bool {
    let is_heading = heading(line.text).is_some() || Prose::labelled(line.text).is_some();
    line.is_blank() || line.is_fence() || is_heading || line.is_title() && line.is_prose()
}

/// Consumes the lines that are no rows, for as long as they `belong`. Returns a stated output.
fn take_margin(
    input: &mut Input<'_>,
    prose: &mut Prose,
    belongs: fn(Line<'_>) -> bool,
) -> Result<Option<String>, Error> {
    let (mut output, mut awaits_output) = (None, false);
    while let Some(line) = input.peek_line()?.filter(|&line| belongs(line)) {
        let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        let pieces = || line.text.split([' ', '\t', ',', ';', '|']).filter(|it| !it.is_empty());
        let is_talk =
            line.is_prose() && 2 * pieces().filter(|it| is_number(it)).count() < pieces().count();
        match heading(line.text) {
            Some((Section::Output, beside)) => {
                (output, awaits_output) = (Some(trim(beside).to_owned()), trim(beside).is_empty());
            }
            _ if mem::take(&mut awaits_output) => output = Some(trim(line.text).to_owned()),
            Some((Section::Case, beside)) if is_number(trim(beside)) => {
                let label = beside.as_ptr().addr() - line.text.as_ptr().addr();
                input.advance(label);
                break;
            }
            _ if ends_rows(line) || is_talk => {
                prose.read(line.text, |it| line.blame(line.text, it))
            }
            _ => break,
        }
        input.next_line()?;
    }
    Ok(output)
}

/// Consumes a first line `ROWS COLS` or `SIDE` that is unlike the row below, and returns the rows.
fn take_size(input: &mut Input<'_>, alphabet: &Alphabet) -> Result<Option<usize>, Error> {
    let mut lines = input.peek()?.lines();
    let (first, below) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let sides: Option<Vec<usize>> = words(first).take(3).map(|side| side.parse().ok()).collect();
    let width = fields(below, alphabet).len();
    let rows = match sides.as_deref() {
        _ if fields(first, alphabet).len() == width => None,
        Some(&([rows @ cols] | [rows, cols])) => (cols == width && cols > 0).then_some(rows),
        _ => None,
    };
    if rows.is_some() {
        input.next_line()?;
    }
    Ok(rows)
}
