//! A board's geometry: its size, its boxes, and which cells make up each unit.
//!
//! A *unit* is a row, a column or a box. Cells are numbered in reading order, and so are boxes.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, quote};
use crate::setting::{Setting, phrase};

/// The side of the smallest board.
pub(crate) const MIN_SIZE: usize = 4;
/// The side of the largest board: one bit per symbol fills a `u64`.
pub(crate) const MAX_SIZE: usize = 64;

/// A kind of group in which no symbol may appear twice.
///
/// ```
/// use fewest::sudoku::Unit;
///
/// assert_eq!(Unit::ALL.map(Unit::name), ["row", "column", "box"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    /// A row, counted from the top.
    Row,
    /// A column, counted from the left.
    Column,
    /// A box, counted in reading order.
    Box,
}

impl Unit {
    /// The three kinds, in the order in which they are checked and reported.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// `row`, `column` or `box`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// The shape of a board's boxes, which also fixes its size.
///
/// ```
/// let shape: fewest::sudoku::Shape = "2x3".parse()?;
/// assert_eq!((shape.box_rows(), shape.box_cols()), (2, 3));
/// assert_eq!((shape.size(), shape.area()), (6, 36));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_rows: u8,
    box_cols: u8,
}

impl Shape {
    /// The 9×9 board with 3×3 boxes.
    pub const CLASSIC: Self = Self { box_rows: 3, box_cols: 3 };

    /// The board whose boxes have so many rows and columns.
    ///
    /// ```
    /// use fewest::sudoku::Shape;
    ///
    /// assert_eq!(Shape::new(3, 3)?, Shape::CLASSIC);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board would be smaller than 4×4 or larger than 64×64.
    pub fn new(box_rows: usize, box_cols: usize) -> Result<Self, Error> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&box_rows.saturating_mul(box_cols)) {
            return Err(Error::new(format!("boxes of {box_rows}×{box_cols} make no board"))
                .with_help(format!("a box has {MIN_SIZE} to {MAX_SIZE} cells")));
        }
        Ok(Self { box_rows: box_rows as u8, box_cols: box_cols as u8 })
    }

    /// The usual shape for a side of `size`: the squarest boxes, wider than they are tall.
    ///
    /// ```
    /// use fewest::sudoku::Shape;
    ///
    /// assert_eq!(Shape::of_size(12)?, Shape::new(3, 4)?);
    /// assert!(Shape::of_size(7).is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `size` is outside 4 to 64, or prime.
    pub fn of_size(size: usize) -> Result<Self, Error> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(Error::new(format!("a board cannot be {size}×{size}"))
                .with_help(format!("a side has {MIN_SIZE} to {MAX_SIZE} cells")));
        }
        match (2..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)) {
            Some(rows) => Self::new(rows, size / rows),
            None => Err(Error::new(format!("a {size}×{size} board does not divide into boxes"))
                .advising(phrase![
                    "to check rows and columns alone, add ",
                    Setting::named("box").to(format_args!("1x{size}"))
                ])),
        }
    }

    /// The cells in a row, which is also the number of symbols.
    #[inline]
    pub fn size(self) -> usize {
        self.box_rows() * self.box_cols()
    }

    /// The cells on the board.
    #[inline]
    pub fn area(self) -> usize {
        self.size() * self.size()
    }

    /// The height of a box.
    #[inline]
    pub fn box_rows(self) -> usize {
        self.box_rows.into()
    }

    /// The width of a box.
    #[inline]
    pub fn box_cols(self) -> usize {
        self.box_cols.into()
    }

    /// The box that holds a cell: `(row / 3) * 3 + col / 3` on the classic board.
    ///
    /// ```
    /// assert_eq!(fewest::sudoku::Shape::CLASSIC.box_of(4, 8), 5);
    /// ```
    #[inline]
    pub fn box_of(self, row: usize, col: usize) -> usize {
        // A band of boxes is as many boxes wide as one box is tall.
        row / self.box_rows() * self.box_rows() + col / self.box_cols()
    }

    /// The `(row, col)` of each cell of a unit, in reading order.
    pub(crate) fn cells_of(self, unit: Unit, index: usize) -> impl Iterator<Item = (usize, usize)> {
        let (height, width) = (self.box_rows(), self.box_cols());
        (0..self.size()).map(move |step| match unit {
            Unit::Row => (index, step),
            Unit::Column => (step, index),
            Unit::Box => {
                (index / height * height + step / width, index % height * width + step % width)
            }
        })
    }
}

/// Reads the rows and columns of a box: `2x3`.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let sides = text.split_once(['x', 'X', '×', 'х', 'Х', '*', ',']);
        let side = |digits: &str| digits.trim().parse().ok();
        match sides.and_then(|(rows, cols)| side(rows).zip(side(cols))) {
            Some((rows, cols)) => Self::new(rows, cols),
            None => Err(Error::new(format!("{} is not a box shape", quote(text)))
                .with_help("write a box's rows and columns, such as 2x3")),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows, self.box_cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_boxes_are_the_squarest_and_lie_flat() {
        let usual = |size| Shape::of_size(size).map(|shape| shape.to_string()).ok();
        let expected = ["2x2", "2x3", "2x4", "3x3", "3x4", "8x8"].map(|text| Some(text.into()));
        assert_eq!([4, 6, 8, 9, 12, 64].map(usual), expected);
        assert_eq!([0, 3, 7, 65].map(usual), [None, None, None, None]);
    }

    #[test]
    fn the_cells_of_a_box_are_those_that_name_it() {
        for shape in ["2x3", "3x2", "3x3", "1x5"].map(|text| text.parse::<Shape>().unwrap()) {
            for index in 0..shape.size() {
                let all = (0..shape.area()).map(|cell| (cell / shape.size(), cell % shape.size()));
                let inside = all.filter(|&(row, col)| shape.box_of(row, col) == index);
                assert!(inside.eq(shape.cells_of(Unit::Box, index)), "{shape}, box {index}");
            }
        }
    }
}
