//! The distance to every cell, as one flat array.

use super::length::Rank;
use super::{Cell, Grid, Length};

/// The whole distance of a cell that no path reaches.
pub(super) const UNREACHED: i32 = -1;

/// The distance from the nearest start to every cell.
///
/// ```
/// use fewest::maze::{Cell, Grid, Maze};
///
/// let grid = Grid::from_bytes(1, 4, &[0, 0, 1, 0])?;
/// let distances = Maze::new(grid, [Cell::new(0, 0)])?.distances(&fewest::Limits::new())?;
/// assert_eq!((distances.rows(), distances.cols()), (1, 4));
/// assert_eq!(distances.get(Cell::new(0, 1)), Some(1.into()));
/// assert_eq!(distances.iter().flatten().count(), 2);
/// assert_eq!(distances.farthest(), Some(1.into()));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    rows: u32,
    cols: u32,
    values: Values,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Values {
    Whole(Vec<i32>),
    Octile(Vec<Rank>),
}

/// [`Distances`] as bare numbers, row after row, with -1 for each cell that no path reaches.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub enum DistanceArray {
    /// Numbers of moves, or of breaks.
    Whole(Vec<i32>),
    /// Octile lengths.
    Real(Vec<f64>),
}

impl Distances {
    pub(super) fn whole(grid: &Grid, values: Vec<i32>) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), values: Values::Whole(values) }
    }

    pub(super) fn octile(grid: &Grid, values: Vec<Rank>) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), values: Values::Octile(values) }
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The distance to `cell`, if a path reaches it.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Length> {
        let inside = cell.row < self.rows && cell.col < self.cols;
        inside.then(|| self.at(cell.row as usize * self.cols as usize + cell.col as usize))?
    }

    /// The distance to each cell, in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<Length>> {
        (0..self.rows as usize * self.cols as usize).map(|index| self.at(index))
    }

    /// The distance to the farthest cell that a path reaches.
    pub fn farthest(&self) -> Option<Length> {
        self.iter().flatten().max()
    }

    /// The bare numbers. Whole distances are handed over without a copy.
    #[doc(hidden)]
    pub fn into_array(self) -> DistanceArray {
        let real = |rank: Rank| rank.length().map_or(-1.0, Length::to_f64);
        match self.values {
            Values::Whole(values) => DistanceArray::Whole(values),
            Values::Octile(values) => DistanceArray::Real(values.into_iter().map(real).collect()),
        }
    }

    #[inline]
    fn at(&self, index: usize) -> Option<Length> {
        match &self.values {
            Values::Whole(values) => u32::try_from(values[index]).ok().map(Length::from),
            Values::Octile(values) => values[index].length(),
        }
    }
}
