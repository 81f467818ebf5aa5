//! The distance to every cell, as one flat array.

use super::length::Rank;
use super::surd::Surd;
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
    /// The decimal places of the values.
    places: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Values {
    Whole(Vec<i32>),
    Octile(Vec<Rank>),
    /// Sums of costs that outgrow those two. The largest value stands for none.
    Long(Vec<u128>),
    LongOctile(Vec<Surd>),
}

/// [`Distances`] as bare numbers, row after row, with -1 for each cell that no path reaches.
///
/// ```
/// use fewest::maze::{DistanceArray, Maze};
/// let distances = "S.#E".parse::<Maze>()?.distances(&fewest::Limits::new())?;
/// assert_eq!(distances.into_array(), DistanceArray::Whole(vec![0, 1, -1, -1]));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum DistanceArray {
    /// Numbers of moves, or of breaks.
    Whole(Vec<i32>),
    /// Octile lengths, and sums of costs that are not all small whole numbers.
    Real(Vec<f64>),
}

impl Distances {
    pub(super) fn new(grid: &Grid, values: Values, places: u8) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), values, places }
    }

    pub(super) fn whole(grid: &Grid, values: Vec<i32>) -> Self {
        Self::new(grid, Values::Whole(values), 0)
    }

    pub(super) fn octile(grid: &Grid, values: Vec<Rank>) -> Self {
        Self::new(grid, Values::Octile(values), 0)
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
    pub fn into_array(self) -> DistanceArray {
        match self.values {
            Values::Whole(values) if self.places == 0 => DistanceArray::Whole(values),
            _ => {
                DistanceArray::Real(self.iter().map(|it| it.map_or(-1.0, Length::to_f64)).collect())
            }
        }
    }

    #[inline]
    fn at(&self, index: usize) -> Option<Length> {
        let whole = |straight| Surd { straight, diagonal: 0 };
        let units = match &self.values {
            Values::Whole(values) => whole(values[index].try_into().ok()?),
            Values::Octile(values) => values[index].surd()?,
            Values::Long(values) => whole(Some(values[index]).filter(|&units| units != u128::MAX)?),
            Values::LongOctile(values) => Some(values[index]).filter(|&it| it != Surd::ENDLESS)?,
        };
        Some(Length::of(units, self.places))
    }
}
