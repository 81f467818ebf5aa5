//! Grids on which the path is not the obvious one.
//!
//! With eight moves, random walls leave a path that runs almost straight. These make it turn back,
//! offer paths that are nearly as short, or draw it out to thousands of cells. They grow with their
//! number, so the first failure tends to be a small one.

use super::{DIRECTIONS, MAX_SIDE, Matrix, Point, points, step};
use crate::random::Random;

/// The grids that come first: all of side 1 and 2, and those of side 3 whose ends are open.
const EDGES: [(usize, u64); 3] = [(1, 1 << 1), (2, 1 << 4), (3, 1 << 7)];

type Kind = fn(usize, &mut Random) -> Matrix;

const KINDS: &[Kind] =
    &[rubble, winding, looped, fences, rubble, looped, serpentine, cut_off, sparse];

/// The side of the grids grows by one after this many, until it is `USUAL_SIDE`.
const GROWTH: u64 = 10;
const USUAL_SIDE: u64 = 30;
/// After that, one grid in this many has the longest side. It shares no factor with the number
/// of kinds, so that every kind gets its turn.
const LARGE_EVERY: u64 = 10;
const LEAST_SIDE: u64 = 4;

/// Case number `index`.
pub(in crate::stress) fn hard(mut index: u64, random: &mut Random) -> Matrix {
    for (side, count) in EDGES {
        if index < count {
            // Each bit is a cell. Seven bits moved up by one leave the ends of nine cells open.
            let walls = if side == 3 { index << 1 } else { index };
            return Matrix {
                side,
                walls: (0..side * side).map(|bit| walls >> bit & 1 == 1).collect(),
            };
        }
        index -= count;
    }
    let side = match LEAST_SIDE + index / GROWTH {
        growing @ ..USUAL_SIDE => growing as usize,
        _ if index.is_multiple_of(LARGE_EVERY) => MAX_SIDE,
        _ => (LEAST_SIDE + random.below(USUAL_SIDE)) as usize,
    };
    let matrix = KINDS[(index % KINDS.len() as u64) as usize](side, random);
    if random.index(2) == 0 { matrix } else { transposed(&matrix) }
}

/// Random walls, nearly thick enough to cut the corners apart.
fn rubble(side: usize, random: &mut Random) -> Matrix {
    loop {
        let matrix = strewn(side, 35 + random.index(22), random);
        if matrix.cells_on_path().is_some() {
            return matrix;
        }
    }
}

/// Few walls or none: the most cells for a search to visit, and the most ways to reach each.
fn sparse(side: usize, random: &mut Random) -> Matrix {
    strewn(side, random.index(25), random)
}

/// No path: a wall on an end or around the goal, or a line of wall from side to side.
fn cut_off(side: usize, random: &mut Random) -> Matrix {
    let mut matrix = sparse(side, random);
    let (goal, line) = (matrix.goal(), 1 + random.index(side - 2) as isize);
    let wall: Vec<Point> = match random.index(6) {
        0 => vec![(0, 0)],
        1 => vec![goal],
        2 | 3 => DIRECTIONS.map(|direction| step(goal, direction)).into(),
        _ => points(side).filter(|point| point.0 == line).collect(),
    };
    wall.into_iter().for_each(|point| matrix.set(point, true));
    matrix
}

/// Corridors dug depth first, which touch only where they branch. The one path turns every way.
fn winding(side: usize, random: &mut Random) -> Matrix {
    let mut matrix = Matrix::from_fn(side, |point| point != (0, 0));
    let mut trail = vec![(0, 0)];
    while let Some(&here) = trail.last() {
        let mut ahead = DIRECTIONS.map(|direction| step(here, direction));
        random.shuffle(&mut ahead);
        let can_dig = |&point: &Point| {
            let open_beside = DIRECTIONS.iter().filter(|&&way| matrix.is_open(step(point, way)));
            matrix.place(point).is_some() && !matrix.is_open(point) && open_beside.count() == 1
        };
        match ahead.into_iter().find(can_dig) {
            Some(next) => {
                matrix.set(next, false);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    // The corridors need not have reached the goal, so it digs its own way to them.
    for corner in (0..side as isize).rev() {
        matrix.set((corner, corner), false);
        if matrix.cells_on_path().is_some() {
            break;
        }
    }
    matrix
}

/// Corridors with a few more cells open, so that several paths compete.
fn looped(side: usize, random: &mut Random) -> Matrix {
    let mut matrix = winding(side, random);
    for _ in 0..=random.index(side * side / 8) {
        matrix.walls[random.index(side * side)] = false;
    }
    matrix
}

/// Long straight walls in open ground, where heading for the goal leads into a pocket.
fn fences(side: usize, random: &mut Random) -> Matrix {
    loop {
        let mut matrix = Matrix::from_fn(side, |_| false);
        for _ in 0..2 + random.index(side / 2) {
            let mut point = (random.index(side) as isize, random.index(side) as isize);
            let direction = DIRECTIONS[random.index(4)];
            for _ in 0..2 + random.index(side * 2 / 3) {
                matrix.set(point, true);
                point = step(point, direction);
            }
        }
        if matrix.cells_on_path().is_some() {
            return matrix;
        }
    }
}

/// Every other row is wall, with gaps at alternate ends: a path through half of the cells.
fn serpentine(side: usize, _: &mut Random) -> Matrix {
    let last = side as isize - 1;
    Matrix::from_fn(side, |(row, col)| {
        let gap = if row % 4 == 1 { last } else { 0 };
        row % 2 == 1 && row != last && col != gap
    })
}

/// Each cell but the ends is a wall `percent` times in a hundred.
fn strewn(side: usize, percent: usize, random: &mut Random) -> Matrix {
    let mut matrix = Matrix::from_fn(side, |_| random.index(100) < percent);
    matrix.set((0, 0), false);
    matrix.set(matrix.goal(), false);
    matrix
}

fn transposed(matrix: &Matrix) -> Matrix {
    Matrix::from_fn(matrix.side, |(row, col)| !matrix.is_open((col, row)))
}
