//! Octile paths by the `pathfinding` crate's A*, with whole-number costs and the octile bound.

use std::f64::consts::SQRT_2;
use std::hint::black_box;

use fewest::maze::Cell;

use super::{Query, Run};
use crate::maze::maps::Map;

const STRAIGHT: u64 = 1 << 40;
const DIAGONAL: u64 = (STRAIGHT as f64 * SQRT_2) as u64;
const OFFSETS: [(i32, i32); 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

pub(super) fn run(map: &Map, queries: &[Query]) -> Run {
    Run::of(queries, |start, goal| {
        let bound = |cell: &Cell| {
            let (rows, cols) = (cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col));
            u64::from(rows.abs_diff(cols)) * STRAIGHT + u64::from(rows.min(cols)) * DIAGONAL
        };
        let moves = |&cell: &Cell| moves(map, cell);
        let found = pathfinding::prelude::astar(&start, moves, bound, |&cell| cell == goal);
        black_box(found).map(|(_, cost)| cost as f64 / STRAIGHT as f64)
    })
}

fn moves(map: &Map, from: Cell) -> impl Iterator<Item = (Cell, u64)> {
    let is_open = |row: u32, col: u32| {
        let (row, col) = (row as usize, col as usize);
        row < map.rows && col < map.cols && !map.walls[row * map.cols + col]
    };
    OFFSETS.into_iter().filter_map(move |(down, right)| {
        let to = Cell::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right));
        let is_straight = down == 0 || right == 0;
        let has_room = || is_straight || is_open(from.row, to.col) && is_open(to.row, from.col);
        let cost = if is_straight { STRAIGHT } else { DIAGONAL };
        (is_open(to.row, to.col) && has_room()).then_some((to, cost))
    })
}
