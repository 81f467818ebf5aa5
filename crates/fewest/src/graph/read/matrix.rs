//! Adjacency matrices: row i has a number other than 0 in column j where an edge leads from i to j.

use std::borrow::Cow;

use super::ReadOptions;
use super::gather::{Draft, Edges};
use super::sample::{Sample, is_ignored, is_number, is_title, skip_to};
use super::separator::Separator;
use crate::Error;
use crate::error::quote;
use crate::graph::{Direction, weight};
use crate::input::{Input, Line};

/// A first row with this many numbers is no edge, so the rest of a long file need not be seen.
const SURELY_WIDE: usize = 32;

/// Whether a cell stands for an edge.
pub(super) fn is_edge(cell: &str) -> Result<bool, Error> {
    match (cell, weight::number(cell)) {
        ("" | "-" | "∞" | "false" | "False" | "null" | "None", _) => Ok(false),
        (_, Some(value)) if value < 0.0 => {
            Err(Error::new(format!("the weight {} is negative", quote(cell)))
                .with_help("write 0 where there is no edge"))
        }
        (_, Some(value)) if !value.is_nan() => Ok(value != 0.0 && value.is_finite()),
        _ => Err(Error::new(format!("the cell {} is not a number", quote(cell)))),
    }
}

/// Whether a square of cells is surely a matrix, and not as many edges or neighbour lists.
pub(super) fn is_convincing<Cell: AsRef<str>>(rows: &[Vec<Cell>]) -> bool {
    let size = rows.len();
    if size < 3 || rows.iter().any(|row| row.len() != size) {
        return false;
    }
    let cell = |row: usize, column: usize| rows[row][column].as_ref();
    let mut places = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    let has_no_loops = (0..size).all(|node| is_edge(cell(node, node)) == Ok(false));
    places.clone().all(|(row, column)| matches!(cell(row, column), "0" | "1"))
        || (has_no_loops
            && (size > 3 || places.all(|(row, column)| cell(row, column) == cell(column, row))))
}

/// A line and its cells.
type Row<'a> = (Line<'a>, Vec<Cow<'a, str>>);

/// What stands above the first row.
struct Top<'a> {
    separator: Separator,
    /// The names of the nodes, if the rows and columns have any.
    labels: Option<Vec<Cow<'a, str>>>,
    has_size_line: bool,
    rows: Vec<Row<'a>>,
}

impl<'a> Top<'a> {
    fn of(sample: &'a Sample) -> Self {
        let lines = sample.lines();
        let separator = Separator::of(&lines);
        let split = |&line: &Line<'a>| {
            let mut cells = Vec::new();
            separator.split(line, &mut cells).ok().map(|()| (line, cells))
        };
        let mut rows: Vec<_> = lines.iter().map_while(split).collect();
        let is_heading = |[(line, words), (_, below)]: &[Row<'_>; 2]| {
            let labels_next_row = below.first().is_some_and(|label| words.contains(label));
            is_title(line.text) || !(labels_next_row || words.iter().any(|word| is_number(word)))
        };
        rows.drain(..rows.array_windows().take_while(|pair| is_heading(pair)).count());
        let labels = labels(&rows);
        let has_size_line = match &rows[..] {
            [(_, first), (_, row), ..] => {
                matches!(&first[..], [size] if size.parse() == Ok(row.len()))
            }
            _ => false,
        };
        if labels.is_some() || has_size_line {
            rows.remove(0);
        }
        Self { separator, labels, has_size_line, rows }
    }
}

/// The names in the first of `rows`, if the rows below open with the same names in turn.
fn labels<'a>(rows: &[Row<'a>]) -> Option<Vec<Cow<'a, str>>> {
    let [(_, first), below @ ..] = rows else { return None };
    // The cell above the rows' labels may be missing, empty or a caption.
    let has_corner = below.first()?.1.len() <= first.len();
    let names = first.get(usize::from(has_corner)..)?;
    let is_labelled = names.len() > 1
        && below.len() >= names.len().min(SURELY_WIDE)
        && below.iter().zip(names).all(|((_, row), name)| row.first() == Some(name))
        && !(has_corner && is_number(&first[0]));
    is_labelled.then(|| names.to_vec())
}

pub(super) fn resembles(sample: &Sample) -> bool {
    let Top { labels, has_size_line, rows, .. } = Top::of(sample);
    let cells: Vec<_> = rows.into_iter().map(|(_, cells)| cells).collect();
    let numbers =
        |row: &[Cow<'_, str>]| row.iter().all(|cell| is_edge(cell).is_ok() || is_number(cell));
    let width = cells.first().map_or(0, Vec::len);
    match labels {
        Some(labels) => {
            cells.len() <= labels.len() && cells.iter().all(|row| numbers(&row[1.min(row.len())..]))
        }
        None if !cells.iter().all(|row| row.len() == width && numbers(row)) => false,
        None => {
            (width >= SURELY_WIDE && cells[0].iter().any(|cell| cell == "0"))
                || (has_size_line && cells.len() == width)
                || is_convincing(&cells)
        }
    }
}

pub(super) fn read(
    input: &mut Input<'_>,
    sample: &Sample,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let Top { separator, labels, has_size_line, rows } = Top::of(sample);
    let (first_line, first_row) =
        rows.first().ok_or_else(|| Error::new("the matrix has no rows"))?;
    let (is_labelled, first) = (labels.is_some(), usize::from(has_size_line));
    let names = labels.unwrap_or_else(|| {
        (first..first + first_row.len()).map(|id| id.to_string().into()).collect()
    });
    if !is_labelled {
        input.note(format!(
            "the input was read as an adjacency matrix, with its nodes numbered from {first}"
        ));
    }
    skip_to(input, first_line.number)?;

    let mut edges = Edges::new(options);
    names.iter().for_each(|name| edges.batch.node(name));
    let mut draft = Draft::new(Direction::Directed);
    let mut unread = names.iter();
    while let Some(line) = input.next_line()? {
        if is_ignored(line) {
            continue;
        }
        let mut cells = Vec::new();
        separator.split(line, &mut cells)?;
        let cells = &cells[usize::from(is_labelled).min(cells.len())..];
        let may_end_early = is_labelled && separator != Separator::Spaces;
        let fits = cells.len() == names.len() || (may_end_early && cells.len() < names.len());
        let from = unread
            .next()
            .filter(|_| fits)
            .ok_or_else(|| line.blame(line.text, not_square(names.len())))?;
        for (cell, to) in cells.iter().zip(&names) {
            if is_edge(cell).map_err(|error| line.blame(cell, error))? {
                edges.add_from(line, [from, to], Some(cell))?;
            }
        }
        draft.append(std::mem::replace(&mut edges, Edges::new(options)), options)?;
    }
    if unread.len() > 0 {
        return Err(not_square(names.len()).on_line(input.line_number() - 1));
    }
    if rows.iter().flat_map(|(_, cells)| cells).all(|cell| cell == "1" || is_edge(cell) != Ok(true))
    {
        draft.weights_go_without_saying();
    }
    Ok(draft)
}

pub(super) fn not_square(size: usize) -> Error {
    Error::new(format!("the matrix is not square: it needs {size} rows of {size} cells"))
}
