//! Where the boards lie in a range of rows, which a spreadsheet may pad with empty rows and columns.

use crate::read::sudoku::cells::Cell;
use crate::sudoku::{MIN_SIZE, Shape};

/// The boards of a range: their side, their first column, and the first row of each.
pub(super) struct Squares {
    pub size: usize,
    pub left: usize,
    pub tops: Vec<usize>,
}

/// The one way in which squares cover all that is written in `rows`, most of which have `width`
/// cells. A side of 9, 16 or 25 comes first, and then the longest.
pub(super) fn squares(rows: &[&[Cell<'_>]], width: usize, size: Option<usize>) -> Option<Squares> {
    let is_written = |cell: &Cell<'_>| !cell.text.is_empty();
    let written: Vec<bool> = rows.iter().map(|row| row.iter().any(is_written)).collect();
    let regular = || rows.iter().filter(|row| row.len() == width);
    let first = regular().filter_map(|row| row.iter().position(is_written)).min();
    let last = regular().filter_map(|row| row.iter().rposition(is_written)).max();
    let used = first.zip(last).map_or(0..width, |(first, last)| first..last + 1);
    let mut sizes: Vec<usize> = (used.len().max(MIN_SIZE)..=width).rev().collect();
    match size {
        Some(size) if sizes.contains(&size) => sizes = vec![size],
        _ => {
            sizes.sort_by_key(|&size| (![9, 16, 25].contains(&size), Shape::of_size(size).is_err()))
        }
    }
    let (size, tops) = sizes.into_iter().find_map(|size| Some((size, tops(&written, size)?)))?;
    let left = only(used.end.saturating_sub(size)..used.start.min(width - size) + 1)?;
    Some(Squares { size, left, tops })
}

/// The first row of each board, if empty rows set them apart or nothing stands between them.
fn tops(written: &[bool], size: usize) -> Option<Vec<usize>> {
    let packed = || (0..written.len()).step_by(size).collect();
    apart(written, size).or_else(|| written.len().is_multiple_of(size).then(packed))
}

fn apart(written: &[bool], size: usize) -> Option<Vec<usize>> {
    let (mut tops, mut from) = (Vec::new(), 0);
    while let Some(first) = (from..written.len()).find(|&row| written[row]) {
        let ends =
            |top: &usize| top + size == written.len() || written.get(top + size) == Some(&false);
        let top = only((from.max((first + 1).saturating_sub(size))..=first).filter(ends))?;
        tops.push(top);
        from = top + size + 1;
    }
    (!tops.is_empty()).then_some(tops)
}

fn only(mut choices: impl Iterator<Item = usize>) -> Option<usize> {
    choices.next().filter(|_| choices.next().is_none())
}

/// How many cells a box spans, if the heaviest `walls` within a board stand at even steps. The
/// wall before the first cell is the frame.
pub(super) fn box_side(walls: impl Iterator<Item = u8> + Clone, size: usize) -> Option<usize> {
    let inner = || walls.clone().enumerate().skip(1);
    let heaviest = inner().map(|(_, wall)| wall).max()?;
    let (step, _) = inner().find(|&(_, wall)| wall == heaviest)?;
    let is_even = inner().all(|(at, wall)| (wall == heaviest) == at.is_multiple_of(step));
    (step > 1 && size.is_multiple_of(step) && is_even).then_some(step)
}
