//! The boards that some rows make, under the split that makes squares of them.

use std::collections::BTreeSet;

use super::labels;
use super::part::{Kind, Part};
use super::range::{self, Squares};
use crate::error::Error;
use crate::read::record::Record;
use crate::read::sudoku::cells::{Cell, Split};
use crate::read::sudoku::options::ReadOptions;
use crate::read::sudoku::symbols::{self, is_blank};
use crate::setting::{Setting, phrase};
use crate::sudoku::{Board, MIN_SIZE, Shape};

/// Rows that vote on the width of a grid. The smallest grid still has the majority.
const VOTERS: usize = 2 * MIN_SIZE - 1;

/// A line of a grid, and the slice of it that holds cells.
type Span<'a> = (&'a Part, &'a str);

struct Row<'a> {
    part: &'a Part,
    cells: Vec<Cell<'a>>,
    /// The weight of the rule or the gap above it.
    wall: u8,
}

/// The boards in `parts`, which are rows and rules, if they fill a whole number of squares.
pub(super) fn boards(parts: &[Part], options: &ReadOptions) -> Option<Vec<Record<Board>>> {
    let whole: Vec<Span<'_>> = parts.iter().map(|part| (part, part.content())).collect();
    let top = parts.iter().position(|part| part.kind == Kind::Row);
    let ruled = top.and_then(|top| Some((&whole[top + 1..], Some(labels::ruler(whole[top].1)?))));
    ruled.into_iter().chain([(&whole[..], None)]).find_map(|(body, size)| {
        let labelled = unlabelled(body).filter(|(_, rows)| size.is_none_or(|size| size == *rows));
        labelled
            .and_then(|(body, rows)| best_split(&body, Some(rows), options))
            .or_else(|| best_split(body, size, options))
    })
}

/// `body` without the labels of its rows, and how many rows those are.
fn unlabelled<'a>(body: &[Span<'a>]) -> Option<(Vec<Span<'a>>, usize)> {
    let rows = body.iter().filter(|(part, _)| part.kind == Kind::Row);
    let mut rests = labels::unlabelled(rows.map(|&(_, text)| text))?.into_iter();
    let count = rests.len();
    let rest = |&(part, text): &Span<'a>| match part.kind {
        Kind::Row => Some((part, rests.next()?)),
        _ => Some((part, text)),
    };
    Some((body.iter().filter_map(rest).collect(), count))
}

/// The first split that reads every board, or else the one under which fewest rows are odd. Labels
/// fix the `size`.
fn best_split(
    body: &[Span<'_>],
    size: Option<usize>,
    options: &ReadOptions,
) -> Option<Vec<Record<Board>>> {
    let mut faulty = Vec::new();
    for split in Split::ALL {
        let Some((rows, width)) = rows(body, split) else { continue };
        let odd = rows.iter().filter(|row| is_odd(row, width)).count();
        let cells: Vec<&[Cell<'_>]> = rows.iter().map(|row| &row.cells[..]).collect();
        let squares = range::squares(&cells, width, size.or(options.size()));
        let fits = |it: &Squares| size.is_none_or(|size| size == it.size) && 4 * odd <= rows.len();
        let Some(Squares { size, left, tops }) = squares.filter(fits) else { continue };
        let record = |top: usize| {
            let rows = &rows[top..top + size];
            Record::new(rows[0].part.number, board(rows, width, left, options))
        };
        let records: Vec<_> = tops.into_iter().map(record).collect();
        if records.iter().all(|record| record.puzzle.is_ok()) {
            return Some(records);
        }
        faulty.push((odd, records));
    }
    faulty.into_iter().min_by_key(|&(odd, _)| odd).map(|(_, records)| records)
}

/// The rows of `body`, and the width that most of them have. A rule is a row if it is as many
/// blanks, written as the other rows write them.
fn rows<'a>(body: &[Span<'a>], split: Split) -> Option<(Vec<Row<'a>>, usize)> {
    let has_rows = body.iter().any(|(part, _)| part.kind == Kind::Row);
    let sure = || body.iter().filter(|(part, _)| part.kind == Kind::Row || !has_rows);
    let votes: Vec<usize> = sure().take(VOTERS).map(|(_, text)| split.cells(text).len()).collect();
    let support = |width: &usize| votes.iter().filter(|&vote| vote == width).count();
    // An editor takes the tabs at the end of a line for white space, and drops them.
    let is_trimmed = split == Split::Fields('\t')
        && body.iter().all(|(_, text)| !text.ends_with('\t'))
        && body.iter().any(|(_, text)| text.contains("\t\t"));
    let width = match is_trimmed {
        true => sure().map(|(_, text)| split.cells(text).len()).max(),
        false => votes.iter().copied().max_by_key(support),
    };
    let width = width.filter(|&width| width >= MIN_SIZE)?;
    let (mut rows, mut wall) = (Vec::new(), 0);
    let mut used_blanks = None;
    for &(part, text) in body {
        let mut cells = split.cells(text);
        wall = wall.max(part.follows_gap.into());
        if let Kind::Rule(weight) = part.kind {
            let used = || blanks(sure().flat_map(|(_, text)| split.cells(text)));
            let is_row = cells.len() == width && {
                let used = used_blanks.get_or_insert_with(used);
                cells.iter().all(|cell| cell.text.is_empty() || used.contains(&cell.text))
            };
            if !is_row {
                wall = wall.max(weight);
                continue;
            }
        }
        if is_trimmed {
            cells.resize(width, Cell { text: "", wall: 0 });
        }
        rows.push(Row { part, cells, wall: std::mem::take(&mut wall) });
    }
    Some((rows, width))
}

/// The ways in which `cells` write a blank.
fn blanks<'a>(cells: impl Iterator<Item = Cell<'a>>) -> Vec<&'a str> {
    let distinct: BTreeSet<&str> = cells.map(|cell| cell.text).collect();
    distinct.into_iter().filter(|text| is_blank(text)).collect()
}

fn is_odd(row: &Row<'_>, width: usize) -> bool {
    row.cells.len() != width
}

/// The board that takes all of `rows`, from the column `left` on.
fn board(
    rows: &[Row<'_>],
    width: usize,
    left: usize,
    options: &ReadOptions,
) -> Result<Board, Error> {
    if let Some(Row { part, cells, .. }) = rows.iter().find(|row| is_odd(row, width)) {
        let found = cells.len();
        let error = Error::new(format!("this row has {found} cells, but the others have {width}"));
        return Err(part.blame(None, error.with_help("write a dot or 0 for each blank")));
    }
    let size = rows.len();
    let own = rows.iter().flat_map(|row| &row.cells[left..left + size]);
    let cells: Vec<&str> = own.map(|cell| cell.text).collect();
    let drawn = if options.shape.is_some() { None } else { drawn_boxes(rows, left)? };
    symbols::board(&cells, drawn, options).map_err(|fault| match fault.cell {
        Some((index, cell)) => rows[index / size].part.blame(Some(cell), fault.error),
        None => rows[0].part.blame(None, fault.error),
    })
}

/// The boxes that the rules and bars of a board show, if they show any.
fn drawn_boxes(rows: &[Row<'_>], left: usize) -> Result<Option<Shape>, Error> {
    let size = rows.len();
    let width_in = |row: &Row<'_>| {
        range::box_side(row.cells[left..left + size].iter().map(|cell| cell.wall), size)
    };
    let width = width_in(&rows[0]).filter(|&it| rows.iter().all(|row| width_in(row) == Some(it)));
    let (height, width) = match (range::box_side(rows.iter().map(|row| row.wall), size), width) {
        (None, None) => return Ok(None),
        (Some(height), None) => (height, size / height),
        (None, Some(width)) => (size / width, width),
        (Some(height), Some(width)) => (height, width),
    };
    if height * width != size {
        let message = format!("boxes of {height}×{width} are drawn on a {size}×{size} board");
        let help = phrase!["mend the lines, or give the boxes with ", Setting::named("box")];
        return Err(rows[0].part.blame(None, Error::new(message).advising(help)));
    }
    Ok(Shape::new(height, width).ok())
}
