//! LeetCode 1091: its grid, and the ways to make it simpler.

mod hard;
mod mistakes;

use std::ops::Range;

pub(super) use hard::hard;
pub(super) use mistakes::likely_mistake;

use super::case::json_list;
use crate::Limits;
use crate::maze::{Cell, Grid, Maze, Moves, Rules};

/// The longest side that the problem allows.
const MAX_SIDE: usize = 100;
/// Up to this side, shrinking tries every row with every column.
const SMALL_SIDE: usize = 16;

/// A row and a column, or a step in each. Signed, so that a step may leave the grid.
type Point = (isize, isize);

const DIRECTIONS: [Point; 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A square grid, row after row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Matrix {
    side: usize,
    walls: Vec<bool>,
}

impl Matrix {
    fn from_fn(side: usize, is_wall: impl FnMut(Point) -> bool) -> Self {
        Self { side, walls: points(side).map(is_wall).collect() }
    }

    fn goal(&self) -> Point {
        (self.side as isize - 1, self.side as isize - 1)
    }

    /// Where `point` is in `walls`, if it is on the grid.
    fn place(&self, (row, col): Point) -> Option<usize> {
        let inside = 0..self.side as isize;
        (inside.contains(&row) && inside.contains(&col))
            .then(|| row as usize * self.side + col as usize)
    }

    fn is_open(&self, point: Point) -> bool {
        self.place(point).is_some_and(|place| !self.walls[place])
    }

    /// Makes `point` a wall or open, if it is on the grid.
    fn set(&mut self, point: Point, is_wall: bool) {
        if let Some(place) = self.place(point) {
            self.walls[place] = is_wall;
        }
    }

    pub(super) fn maze(&self) -> Maze {
        let last = self.side as u32 - 1;
        Grid::from_bools(self.side, self.side, &self.walls)
            .and_then(|grid| Maze::new(grid, [Cell::new(0, 0)]))
            .and_then(|maze| maze.with_goals([Cell::new(last, last)]))
            .and_then(|maze| maze.with_rules(Rules::new().with_moves(Moves::Eight)))
            .expect("a square grid has its corners")
    }

    /// The cells on a shortest path, both ends included.
    pub(super) fn cells_on_path(&self) -> Option<usize> {
        self.maze().solve(&Limits::new()).found().map(|path| path.states().len())
    }

    pub(super) fn json(&self) -> String {
        let row = |walls: &[bool]| json_list(walls.iter().map(|&wall| u8::from(wall).to_string()));
        json_list(self.walls.chunks(self.side).map(row))
    }

    pub(super) fn size(&self) -> usize {
        self.wall_places().len().max(self.side)
    }

    /// Takes out a run of rows with as many columns, or clears a run of walls.
    pub(super) fn simplified(&self, parts: usize, index: usize) -> Option<Self> {
        let cuts = self.cuts(self.side.div_ceil(parts));
        if let Some((rows, cols)) = cuts.get(index) {
            return Some(self.without(rows, cols));
        }
        let walls = self.wall_places();
        let run = walls.chunks(walls.len().div_ceil(parts).max(1)).nth(index - cuts.len())?;
        let mut simpler = self.clone();
        run.iter().for_each(|&place| simpler.walls[place] = false);
        Some(simpler)
    }

    /// The runs of rows and of columns, each `width` long, that may be taken out together.
    fn cuts(&self, width: usize) -> Vec<(Range<usize>, Range<usize>)> {
        if width == self.side {
            return Vec::new();
        }
        let runs = || (0..=self.side - width).step_by(width).map(move |first| first..first + width);
        let pairs = runs().flat_map(|rows| runs().map(move |cols| (rows.clone(), cols)));
        pairs.filter(|(rows, cols)| self.side <= SMALL_SIDE * width || rows == cols).collect()
    }

    fn without(&self, rows: &Range<usize>, cols: &Range<usize>) -> Self {
        let is_kept = |place: &usize| {
            !rows.contains(&(place / self.side)) && !cols.contains(&(place % self.side))
        };
        let walls = (0..self.walls.len()).filter(is_kept).map(|place| self.walls[place]);
        Self { side: self.side - rows.len(), walls: walls.collect() }
    }

    fn wall_places(&self) -> Vec<usize> {
        (0..self.walls.len()).filter(|&place| self.walls[place]).collect()
    }
}

/// The cells of a grid in reading order.
fn points(side: usize) -> impl Iterator<Item = Point> {
    (0..side as isize).flat_map(move |row| (0..side as isize).map(move |col| (row, col)))
}

fn step(from: Point, direction: Point) -> Point {
    (from.0 + direction.0, from.1 + direction.1)
}
