//! Telling a board of another size from a line that was cut short, and from a row.
//!
//! The first 16, 36 or 64 cells of a 9×9 board can pass for a whole board, and so can 100.

use super::lines;
use super::options::ReadOptions;
use crate::error::Error;
use crate::read::input::line::Line;
use crate::setting::{Setting, phrase};
use crate::sudoku::Board;
use crate::sudoku::CLASSIC_AREA;

/// The side that half of the boards or more have. Of two, 9 or else the larger.
pub(super) fn usual(sizes: &[usize]) -> Option<usize> {
    let is_common =
        |size: &usize| 2 * sizes.iter().filter(|&other| other == size).count() >= sizes.len();
    sizes.iter().copied().filter(is_common).max_by_key(|&size| (size * size == CLASSIC_AREA, size))
}

/// The error for `board` among boards of the `usual` size, unless its clues bear its own size out.
#[inline]
pub(super) fn misfit(board: &Board, usual: usize) -> Option<Error> {
    (board.size() != usual && !shows_its_size(board, usual)).then(|| {
        let (area, usual_area) = (board.cells().len(), usual * usual);
        Error::new(format!("this board has {area} cells, but the others have {usual_area}"))
            .advising(phrase![
                "if the sizes really differ, add ",
                Setting::named("input-format").to("lines")
            ])
    })
}

/// A larger board uses a symbol that the others lack. A smaller one is well under their size, and
/// has a puzzle's share of clues, with all of its symbols but one at most.
fn shows_its_size(board: &Board, usual: usize) -> bool {
    let (size, cells) = (board.size(), board.cells());
    if size > usual {
        return cells.iter().any(|&value| usize::from(value) > usual);
    }
    let unused = (1..=size as u8).filter(|value| !cells.contains(value)).count();
    2 * cells.len() <= usual * usual && 4 * board.clues() >= cells.len() && unused <= 1
}

/// Whether most of `rows` are small boards and no rows of a large one: they have the clues of
/// puzzles, and repeat a symbol as a row would not.
pub(super) fn are_small_boards<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    options: &ReadOptions,
) -> bool {
    let read: Vec<Option<Board>> =
        rows.map(|row| lines::record(row, options)?.puzzle.ok()).collect();
    let boards = || read.iter().flatten();
    let repeats = |board: &Board| {
        (1..=board.size() as u8)
            .any(|value| board.cells().iter().filter(|&&it| it == value).count() > 1)
    };
    2 * boards().count() > read.len()
        && boards().map(Board::clues).sum::<usize>() >= 2 * read.len()
        && boards().any(repeats)
}
