//! The textbook solver: take the blank cell with the fewest candidates, and try each in turn.
//!
//! A cell's *peers* are the cells of its row, its column and its box. Its *candidates* are the
//! values that no peer holds.

use crate::sudoku::{Board, Shape, Unit};

/// Up to `at_most` solutions of a board.
pub(super) fn solutions(board: &Board, at_most: usize) -> Vec<Board> {
    let mut found = Vec::new();
    if board.is_valid() {
        fill(board, &mut board.cells().to_vec(), at_most, &mut found);
    }
    found
}

fn fill(board: &Board, cells: &mut [u8], at_most: usize, found: &mut Vec<Board>) {
    let blanks = (0..cells.len()).filter(|&cell| cells[cell] == 0);
    let choices = blanks.map(|cell| (cell, candidates(board.shape(), cells, cell)));
    let Some((cell, values)) = choices.min_by_key(|(_, values)| values.len()) else {
        return found.push(board.with_cells(&*cells));
    };
    for value in values {
        if found.len() < at_most {
            cells[cell] = value;
            fill(board, cells, at_most, found);
        }
    }
    cells[cell] = 0;
}

fn candidates(shape: Shape, cells: &[u8], cell: usize) -> Vec<u8> {
    let mut taken = vec![false; shape.size() + 1];
    peers(shape, cell).for_each(|peer| taken[usize::from(cells[peer])] = true);
    (1..=shape.size() as u8).filter(|&value| !taken[usize::from(value)]).collect()
}

fn peers(shape: Shape, cell: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / shape.size(), cell % shape.size());
    [(Unit::Row, row), (Unit::Column, col), (Unit::Box, shape.box_of(row, col))]
        .into_iter()
        .flat_map(move |(unit, index)| shape.cells_of(unit, index))
        .map(move |(row, col)| row * shape.size() + col)
}
