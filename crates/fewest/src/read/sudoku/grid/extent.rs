//! How far down a grid goes, and which lines a broken one takes with it.
//!
//! A *paragraph* is rows and rules with no blank line or title among them. A grid is one paragraph,
//! or as many as make it square. So a lost row shifts no grid below the next blank line or title.

use super::part::{Kind, Part};
use super::rows;
use crate::error::Error;
use crate::read::record::Record;
use crate::read::sudoku::cells::Split;
use crate::read::sudoku::lines::usual_split;
use crate::read::sudoku::options::ReadOptions;
use crate::read::sudoku::prose::caption;
use crate::read::sudoku::symbols::too_large;
use crate::sudoku::{Board, MAX_SIZE};

/// Some parts from the top, and the records that they make.
pub(super) type Taken = (usize, Vec<Record<Board>>);

/// The grids at the top of `parts`, whose first paragraph has `length` of them.
pub(super) fn take(parts: &[Part], length: usize, options: &ReadOptions) -> Taken {
    let Some(top) = parts[..length].iter().position(|part| part.kind == Kind::Row) else {
        return (length, rows::boards(&parts[..length], options).unwrap_or_default());
    };
    let found = grids(parts, top, length, options);
    if found.as_ref().is_some_and(is_flawless) || !is_captioned(&parts[top..], options) {
        return found.unwrap_or_else(|| fragment(parts, top, length));
    }
    (top + 1, Vec::new())
}

/// The shortest run of paragraphs that reads well, or else the longest that makes squares.
fn grids(parts: &[Part], top: usize, length: usize, options: &ReadOptions) -> Option<Taken> {
    let read = |end: usize| Some((end, rows::boards(&parts[..end], options)?));
    let mut best = read(length);
    if best.as_ref().is_some_and(is_flawless) {
        return best;
    }
    let widths = Split::ALL.map(|split| split.cells(parts[top].content()).len());
    let drawn = parts.iter().take_while(|part| part.is_drawn()).count();
    for (end, height) in ends(&parts[..drawn]).filter(|&(end, _)| end > length) {
        if widths.iter().any(|width| width.abs_diff(height) <= 1) {
            best = read(end).or(best);
        }
        if best.as_ref().is_some_and(is_flawless) {
            break;
        }
    }
    best
}

fn is_flawless((_, records): &Taken) -> bool {
    records.iter().all(|record| record.puzzle.is_ok())
}

/// Where each paragraph ends, and how many rows stand above that.
fn ends(parts: &[Part]) -> impl Iterator<Item = (usize, usize)> + Clone {
    let heights = parts.iter().scan(0, |height, part| {
        *height += usize::from(part.kind == Kind::Row);
        Some(*height)
    });
    let is_end = |end: usize| {
        parts[end - 1].is_drawn()
            && parts.get(end).is_none_or(|next| next.follows_gap || !next.is_drawn())
    };
    (1..).zip(heights).filter(move |&(end, _)| is_end(end))
}

/// Whether the first of `parts` is a number or a date above a grid, and is not as long as its rows.
fn is_captioned(parts: &[Part], options: &ReadOptions) -> bool {
    let Some(digits) = caption(parts[0].content()) else { return false };
    let below = &parts[1..];
    let Some(top) = below.iter().position(|part| part.kind == Kind::Row) else { return false };
    let below = &below[top..];
    let found = ends(below).next().and_then(|(length, _)| grids(below, 0, length, options));
    let first = found.and_then(|(_, records)| records.into_iter().next()?.puzzle.ok());
    first.is_some_and(|board| board.size() != digits)
}

/// One bad record for rows that make no square: the first paragraph, or as many as nearly do.
fn fragment(parts: &[Part], top: usize, length: usize) -> Taken {
    let rows = parts[..length].iter().filter(|part| part.kind == Kind::Row);
    let (first, count) = (&parts[top], rows.clone().count());
    let widths = rows.clone().take(3).map(|row| usual_split(row.content()).len());
    let width = widths.max().unwrap_or_default();
    let reach = parts.iter().take_while(|part| part.is_drawn() || part.kind == Kind::Title).count();
    let at = |wanted: usize| ends(&parts[..reach]).find(|&(_, height)| height == wanted);
    let near = [width, width.saturating_sub(1), width + 1].into_iter().find_map(at);
    let near = near.filter(|&(_, height)| height < count + width);
    let (end, height) = near.unwrap_or((length, count));
    let odd = rows.take(MAX_SIZE).find(|row| usual_split(row.content()).len() != width);
    let error = if let Some(title) = parts[..end].iter().find(|part| part.kind == Kind::Title) {
        let error =
            Error::new(format!("this line is within a grid, but is no row of {width} cells"));
        title.blame(None, error.with_help("write a dot for each blank, and start a comment with #"))
    } else if height.min(width) > MAX_SIZE {
        first.blame(None, too_large())
    } else if let Some(odd) = odd.filter(|_| height > 1) {
        let error = Error::new(format!("this row is not {width} cells long, as others are"));
        odd.blame(None, error.with_help("write a dot or 0 for each blank"))
    } else if height == 1 {
        let error = Error::new(format!("this line has {width} cells and is not part of a grid"));
        first.blame(None, error.with_help("a 9×9 board is 81 cells on one line, or 9 lines of 9"))
    } else {
        let error = Error::new(format!("this grid has {height} rows of {width} cells"));
        let help = "a board is square, so look for a missing or an extra row";
        first.blame(None, error.with_help(help))
    };
    (end, vec![Record::new(first.number, Err(error))])
}
