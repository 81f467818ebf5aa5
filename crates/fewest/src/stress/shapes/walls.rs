//! Walls that keep the path from corner to corner from being the obvious one.
//!
//! Random walls leave a path that runs almost straight. These make it turn back, offer paths that
//! are nearly as short, or draw it out to thousands of cells.

use super::matrix::*;
use crate::random::Random;

type Kind = fn(Site, &mut Random) -> Matrix;

const KINDS: &[Kind] =
    &[rubble, winding, looped, fences, rubble, looped, serpentine, cut_off, sparse];

/// How often walls are thrown anew before a way is dug through them.
const THROWS: usize = 100;

/// The size of a grid, and the moves on it.
#[derive(Clone, Copy)]
pub(in crate::stress) struct Site {
    pub(in crate::stress) rows: usize,
    pub(in crate::stress) cols: usize,
    pub(in crate::stress) moves: &'static [Point],
}

impl Site {
    /// A site for four moves with sides of at most `longest`, of which one is at least half that.
    pub(in crate::stress) fn up_to(longest: usize, random: &mut Random) -> Self {
        let cols = longest - random.index(longest.div_ceil(2));
        let rows = 1 + random.index(longest).max(random.index(longest));
        Self { rows, cols, moves: FOUR }
    }

    pub(in crate::stress) fn square(side: usize, moves: &'static [Point]) -> Self {
        Self { rows: side, cols: side, moves }
    }

    /// Walls of the kind whose turn it is, as they are built or transposed. There are nine kinds.
    pub(in crate::stress) fn walls(self, turn: u64, random: &mut Random) -> Matrix {
        let matrix = KINDS[(turn % KINDS.len() as u64) as usize](self, random);
        if random.index(2) == 0 { matrix } else { matrix.transposed() }
    }

    /// Each cell but the corners is a wall `percent` times in a hundred.
    pub(in crate::stress) fn strewn(self, percent: usize, random: &mut Random) -> Matrix {
        let mut matrix = Matrix::from_fn(self.rows, self.cols, |_| random.index(100) < percent);
        matrix.set((0, 0), OPEN);
        matrix.set(matrix.corner(), OPEN);
        matrix
    }

    pub(in crate::stress) fn empty(self) -> Matrix {
        Matrix::from_fn(self.rows, self.cols, |_| OPEN)
    }

    fn can_cross(self, matrix: &Matrix) -> bool {
        let [start, goal] = [(0, 0), matrix.corner()];
        matrix.is_open(start) && matrix.walk(start, goal, self.moves).is_some()
    }

    /// The first of `throw`'s grids that can be crossed.
    fn crossable(self, mut throw: impl FnMut() -> Matrix) -> Matrix {
        let found = (0..THROWS).map(|_| throw()).find(|matrix| self.can_cross(matrix));
        found.unwrap_or_else(|| self.dug_through(throw()))
    }

    /// Digs from the far corner towards the near one until they are joined.
    fn dug_through(self, mut matrix: Matrix) -> Matrix {
        let mut point = matrix.corner();
        loop {
            matrix.set(point, OPEN);
            if self.can_cross(&matrix) {
                return matrix;
            }
            point = match point {
                (row @ 1.., col @ 1..) if self.moves == EIGHT => (row - 1, col - 1),
                (row, col) if row > col => (row - 1, col),
                (row, col) => (row, col - 1),
            };
        }
    }
}

/// Random walls, nearly thick enough to cut the corners apart.
fn rubble(site: Site, random: &mut Random) -> Matrix {
    let least = if site.moves == EIGHT { 35 } else { 18 };
    site.crossable(|| site.strewn(least + random.index(22), random))
}

/// Few walls or none: the most cells for a search to visit, and the most ways to reach each.
fn sparse(site: Site, random: &mut Random) -> Matrix {
    site.strewn(random.index(25), random)
}

/// No path: a wall on an end or around the goal, or a line of wall from side to side.
fn cut_off(site: Site, random: &mut Random) -> Matrix {
    let mut matrix = sparse(site, random);
    let (goal, line) = (matrix.corner(), 1 + random.index(site.rows.max(3) - 2) as isize);
    let wall: Vec<Point> = match random.index(6) {
        0 => vec![(0, 0)],
        1 => vec![goal],
        2 | 3 => site.moves.iter().map(|&direction| step(goal, direction)).collect(),
        _ => matrix.points().filter(|point| point.0 == line).collect(),
    };
    wall.into_iter().for_each(|point| matrix.set(point, WALL));
    matrix
}

/// Corridors dug depth first, which touch only where they branch. The one path turns every way.
fn winding(site: Site, random: &mut Random) -> Matrix {
    let mut matrix = Matrix::from_fn(site.rows, site.cols, |point| point != (0, 0));
    let around = |point| site.moves.iter().map(move |&direction| step(point, direction));
    let mut trail = vec![(0, 0)];
    while let Some(&here) = trail.last() {
        let mut ahead: Vec<_> = around(here).collect();
        random.shuffle(&mut ahead);
        let can_dig = |&point: &Point| {
            let open_beside = around(point).filter(|&beside| matrix.is_open(beside));
            matrix.get(point) == Some(WALL) && open_beside.count() == 1
        };
        match ahead.into_iter().find(can_dig) {
            Some(next) => {
                matrix.set(next, OPEN);
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    // The corridors need not have reached the goal.
    site.dug_through(matrix)
}

/// Corridors with a few more cells open, so that several paths compete.
fn looped(site: Site, random: &mut Random) -> Matrix {
    let (mut matrix, area) = (winding(site, random), site.rows * site.cols);
    for _ in 0..=random.index((area / 8).max(1)) {
        matrix.cells[random.index(area)] = OPEN;
    }
    matrix
}

/// Long straight walls in open ground, where heading for the goal leads into a pocket.
fn fences(site: Site, random: &mut Random) -> Matrix {
    let side = site.rows.min(site.cols).max(2);
    site.crossable(|| {
        let mut matrix = site.empty();
        for _ in 0..2 + random.index(side / 2) {
            let mut point = (random.index(site.rows) as isize, random.index(site.cols) as isize);
            let direction = FOUR[random.index(4)];
            for _ in 0..2 + random.index(side * 2 / 3) {
                matrix.set(point, WALL);
                point = step(point, direction);
            }
        }
        matrix
    })
}

/// Every other row is wall, with gaps at alternate ends: a path through half of the cells.
fn serpentine(site: Site, _: &mut Random) -> Matrix {
    Matrix::from_fn(site.rows, site.cols, |(row, col)| {
        let gap = if row % 4 == 1 { site.cols as isize - 1 } else { 0 };
        row % 2 == 1 && row != site.rows as isize - 1 && col != gap
    })
}
