//! The board.

use std::fmt;

use super::shape::Shape;
use super::symbols::Symbols;
use crate::error::Error;

/// The cells of a 9×9 board.
pub(super) const CLASSIC_AREA: usize = 81;
/// A 9×9 board as bytes in reading order.
pub(super) type Classic = [u8; CLASSIC_AREA];

/// A Sudoku board of 4×4 to 64×64 cells. It need not obey the rules.
///
/// A cell holds 0 for a blank, or a value from 1 to the size. [`Symbols`] say how values are
/// written. A board prints as one line, with dots for blanks.
///
/// ```
/// use fewest::sudoku::Board;
///
/// let board = Board::from_digits(&[1, 0, 0, 4, 0, 4, 1, 0, 2, 0, 0, 3, 0, 3, 2, 0])?;
/// assert_eq!((board.size(), board.get(0, 3), board.clues()), (4, Some(4), 8));
/// assert_eq!((board.shape().box_rows(), board.symbols().name(4)), (2, "4"));
/// assert_eq!(board.rows().next(), Some(&board.cells()[..4]));
/// assert_eq!(board.to_string(), "1..4.41.2..3.32.");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    symbols: Symbols,
    cells: Cells,
}

/// 9×9 boards come by the million, so they take no allocation.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Cells {
    Classic(Classic),
    Other(Box<[u8]>),
}

impl Cells {
    fn new(cells: &[u8]) -> Self {
        cells.try_into().map_or_else(|_| Self::Other(cells.into()), Self::Classic)
    }
}

impl Board {
    /// A 9×9 board from values that are known to be 0 to 9.
    #[inline]
    pub(super) fn classic(cells: Classic) -> Self {
        Self { shape: Shape::CLASSIC, symbols: Symbols::numbers(9), cells: Cells::Classic(cells) }
    }

    /// A board of this shape from its cells in reading order, written as numbers.
    ///
    /// ```
    /// use fewest::sudoku::{Board, Shape};
    ///
    /// let tall_boxes = Shape::new(3, 2)?;
    /// assert_eq!(Board::new(tall_boxes, [0; 36])?.size(), 6);
    /// assert!(Board::new(tall_boxes, [7; 36]).is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cells do not fill the shape, or a value is larger than the size.
    pub fn new(shape: Shape, cells: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (cells, size) = (cells.as_ref(), shape.size());
        if cells.len() != shape.area() {
            let (found, area) = (cells.len(), shape.area());
            return Err(Error::new(format!("a {size}×{size} board has {area} cells, not {found}")));
        }
        if let Some(cell) = cells.iter().position(|&value| usize::from(value) > size) {
            let (value, row, col) = (cells[cell], cell / size, cell % size);
            return Err(Error::new(format!("cell {row},{col} holds {value}"))
                .with_help(format!("use 1 to {size}, and 0 for a blank")));
        }
        Ok(Self { shape, symbols: Symbols::numbers(size), cells: Cells::new(cells) })
    }

    /// A board with the usual boxes from its cells in reading order, 0 for a blank.
    ///
    /// ```
    /// use fewest::sudoku::Board;
    ///
    /// assert_eq!(Board::from_digits(&[0; 36])?.shape().to_string(), "2x3");
    /// assert!(Board::from_digits(&[0; 80]).is_err());
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the cells do not make a square board, or a value is larger than its size.
    pub fn from_digits(cells: &[u8]) -> Result<Self, Error> {
        let size = cells.len().isqrt();
        if size * size != cells.len() {
            return Err(Error::new(format!("{} cells do not make a square board", cells.len()))
                .with_help("a 9×9 board has 81"));
        }
        Self::new(Shape::of_size(size)?, cells)
    }

    /// The same board, written with other symbols.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "1234............".parse()?;
    /// assert_eq!(board.with_symbols("WORD".parse()?)?.to_string(), "WORD............");
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are not as many symbols as cells in a row.
    pub fn with_symbols(self, symbols: Symbols) -> Result<Self, Error> {
        let (size, count) = (self.size(), symbols.count());
        if count != size {
            return Err(Error::new(format!(
                "a {size}×{size} board has {size} symbols, not {count}"
            )));
        }
        Ok(Self { symbols, ..self })
    }

    /// A board of this shape and these symbols with other cells, which are known to fit.
    pub(super) fn with_cells(&self, cells: impl AsRef<[u8]>) -> Self {
        let cells = cells.as_ref();
        debug_assert!(Self::new(self.shape, cells).is_ok());
        Self { shape: self.shape, symbols: self.symbols.clone(), cells: Cells::new(cells) }
    }

    /// The shape of the boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells in a row.
    #[inline]
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// How the values are written.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The values in reading order, 0 for a blank.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        match &self.cells {
            Cells::Classic(cells) => cells,
            Cells::Other(cells) => cells,
        }
    }

    /// The value of a cell, 0 for a blank, or `None` outside the board.
    pub fn get(&self, row: usize, col: usize) -> Option<u8> {
        self.rows().nth(row)?.get(col).copied()
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.cells().chunks_exact(self.size())
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        self.cells().iter().filter(|&&value| value != 0).count()
    }
}

/// One line, with spaces between the symbols if any is longer than a character.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A batch prints millions of these, and finding each symbol's name would outlast solving.
        if let (Cells::Classic(cells), true) = (&self.cells, self.symbols.are_numbers()) {
            let text = cells.map(|value| if value == 0 { b'.' } else { b'0' + value });
            return f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?);
        }
        let gap = if self.symbols.width() > 1 { " " } else { "" };
        let names: Vec<&str> = self.cells().iter().map(|&value| self.symbols.name(value)).collect();
        f.write_str(&names.join(gap))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({} boxes, {self})", self.shape)
    }
}
