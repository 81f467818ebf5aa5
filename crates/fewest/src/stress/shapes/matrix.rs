//! A grid of small numbers, with the plain search that wrong solvers are made from.

use std::collections::VecDeque;
use std::ops::Range;

use super::runs::Runs;
use crate::maze::{Cell, Grid};
use crate::stress::answer::json_list;

/// A row and a column, or a step in each. Signed, so that a step may leave the grid.
pub(in crate::stress) type Point = (isize, isize);

pub(in crate::stress) const EIGHT: &[Point] =
    &[(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
pub(in crate::stress) const FOUR: &[Point] = EIGHT.split_at(4).0;
pub(in crate::stress) const RIGHT_AND_DOWN: &[Point] = &[(0, 1), (1, 0)];

// What a cell holds, where the problem has no numbers of its own. Ends that are kept in the cells
// move along when rows and columns are taken out.
pub(in crate::stress) const OPEN: u8 = 0;
pub(in crate::stress) const WALL: u8 = 1;
pub(in crate::stress) const START: u8 = 2;
pub(in crate::stress) const GOAL: u8 = 3;

/// Up to this side, shrinking a square tries every row with every column.
const SMALL_SIDE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct Matrix {
    pub(in crate::stress) rows: usize,
    pub(in crate::stress) cols: usize,
    /// Row after row.
    pub(in crate::stress) cells: Vec<u8>,
}

impl Matrix {
    pub(in crate::stress) fn from_fn<Value: Into<u8>>(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(Point) -> Value,
    ) -> Self {
        Self { rows, cols, cells: points(rows, cols).map(|point| cell(point).into()).collect() }
    }

    /// Matrix number `index` among all those of the `sizes` whose cells are below `values`. If
    /// there are not so many, `index` goes on to count what follows them.
    pub(in crate::stress) fn numbered(
        sizes: &[(usize, usize)],
        values: u64,
        index: &mut u64,
    ) -> Option<Self> {
        for &(rows, cols) in sizes {
            let count = values.pow((rows * cols) as u32);
            if *index < count {
                let digit = |place| (*index / values.pow(place as u32) % values) as u8;
                return Some(Self { rows, cols, cells: (0..rows * cols).map(digit).collect() });
            }
            *index -= count;
        }
        None
    }

    pub(in crate::stress) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        points(self.rows, self.cols)
    }

    pub(in crate::stress) fn holding(&self, value: u8) -> Vec<Point> {
        self.points().filter(|&point| self.get(point) == Some(value)).collect()
    }

    /// The bottom right cell.
    pub(in crate::stress) fn corner(&self) -> Point {
        (self.rows as isize - 1, self.cols as isize - 1)
    }

    /// Where `point` is in `cells`, if it is on the grid.
    pub(in crate::stress) fn place(&self, (row, col): Point) -> Option<usize> {
        let (row, col) = (row.cast_unsigned(), col.cast_unsigned());
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    pub(in crate::stress) fn get(&self, point: Point) -> Option<u8> {
        self.place(point).map(|place| self.cells[place])
    }

    pub(in crate::stress) fn is_open(&self, point: Point) -> bool {
        self.get(point).is_some_and(|value| value != WALL)
    }

    /// Does nothing off the grid.
    pub(in crate::stress) fn set(&mut self, point: Point, value: u8) {
        if let Some(place) = self.place(point) {
            self.cells[place] = value;
        }
    }

    pub(in crate::stress) fn transposed(&self) -> Self {
        let cell = |(row, col): Point| self.cells[col as usize * self.cols + row as usize];
        Self::from_fn(self.cols, self.rows, cell)
    }

    pub(in crate::stress) fn grid(&self) -> Grid {
        let walls: Vec<_> = self.cells.iter().map(|&value| value == WALL).collect();
        Grid::from_bools(self.rows, self.cols, &walls).expect("a matrix has cells")
    }

    pub(in crate::stress) fn json(&self) -> String {
        json_list(self.cells.chunks(self.cols).map(json_list))
    }

    /// Each cell's distance from the nearest of `starts`, by the `moves` that `allows`, which is
    /// given the two cells of a move.
    pub(in crate::stress) fn flood(
        &self,
        starts: &[Point],
        moves: &[Point],
        allows: impl Fn(Point, Point) -> bool,
    ) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.cells.len()];
        starts.iter().filter_map(|&start| self.place(start)).for_each(|at| distances[at] = Some(0));
        let mut todo: VecDeque<_> = starts.iter().map(|&start| (start, 0)).collect();
        while let Some((from, distance)) = todo.pop_front() {
            for to in moves.iter().map(|&direction| step(from, direction)) {
                if let Some(place) = self.place(to)
                    && distances[place].is_none()
                    && allows(from, to)
                {
                    distances[place] = Some(distance + 1);
                    todo.push_back((to, distance + 1));
                }
            }
        }
        distances
    }

    /// The fewest `moves` from `start`, be that open or not, through open cells to `goal`.
    pub(in crate::stress) fn walk(
        &self,
        start: Point,
        goal: Point,
        moves: &[Point],
    ) -> Option<usize> {
        self.flood(&[start], moves, |_, to| self.is_open(to))[self.place(goal)?]
    }

    /// The most rows, columns or cells that hold `value`.
    pub(in crate::stress) fn size(&self, value: u8) -> usize {
        self.holding(value).len().max(self.rows).max(self.cols)
    }

    /// Takes out a run of rows or of columns, or makes one of the `changes` to a run of cells.
    pub(in crate::stress) fn simplified(
        &self,
        parts: usize,
        mut index: usize,
        changes: &[(u8, u8)],
    ) -> Option<Self> {
        if let Some(rows) = Runs::new(self.rows, parts).take(&mut index) {
            return Some(self.without(&rows, &(0..0)));
        }
        if let Some(cols) = Runs::new(self.cols, parts).take(&mut index) {
            return Some(self.without(&(0..0), &cols));
        }
        changes.iter().find_map(|&change| self.changed(parts, &mut index, change))
    }

    /// The same for a square, which stays one: rows go with as many columns, and walls are cleared.
    pub(in crate::stress) fn simplified_square(&self, parts: usize, index: usize) -> Option<Self> {
        let (side, width) = (self.rows, self.rows.div_ceil(parts));
        let runs = || (0..=side - width).step_by(width).map(move |first| first..first + width);
        let pairs = runs().flat_map(|rows| runs().map(move |cols| (rows.clone(), cols)));
        let cuts: Vec<_> =
            pairs.filter(|(rows, cols)| side <= SMALL_SIDE * width || rows == cols).collect();
        match cuts.get(index) {
            Some((rows, cols)) => Some(self.without(rows, cols)),
            None => self.changed(parts, &mut (index - cuts.len()), (WALL, OPEN)),
        }
    }

    fn changed(&self, parts: usize, index: &mut usize, (old, new): (u8, u8)) -> Option<Self> {
        let points = self.holding(old);
        let run = Runs::new(points.len(), parts).take(index)?;
        let mut simpler = self.clone();
        points[run].iter().for_each(|&point| simpler.set(point, new));
        Some(simpler)
    }

    fn without(&self, rows: &Range<usize>, cols: &Range<usize>) -> Self {
        let is_kept = |place: &usize| {
            !rows.contains(&(place / self.cols)) && !cols.contains(&(place % self.cols))
        };
        let cells = (0..self.cells.len()).filter(is_kept).map(|place| self.cells[place]).collect();
        Self { rows: self.rows - rows.len(), cols: self.cols - cols.len(), cells }
    }
}

/// The cells of a grid in reading order.
fn points(rows: usize, cols: usize) -> impl Iterator<Item = Point> {
    (0..rows as isize).flat_map(move |row| (0..cols as isize).map(move |col| (row, col)))
}

pub(in crate::stress) fn step(from: Point, direction: Point) -> Point {
    (from.0 + direction.0, from.1 + direction.1)
}

pub(in crate::stress) fn cell((row, col): Point) -> Cell {
    Cell::new(row as u32, col as u32)
}

/// Each list that lacks one of `moves`.
pub(in crate::stress) fn all_but_one(moves: &[Point]) -> impl Iterator<Item = Vec<Point>> {
    (0..moves.len()).map(|missing| super::runs::without(moves, missing..missing + 1))
}
