//! The board.

use std::fmt;
use std::sync::Arc;

use super::shape::Shape;
use super::symbols::Symbols;
use crate::error::Error;

/// The cells of a 9×9 board.
pub(crate) const CLASSIC_AREA: usize = 81;
/// A 9×9 board as bytes in reading order.
pub(crate) type Classic = [u8; CLASSIC_AREA];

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
    pencil: Option<Arc<Pencil>>,
}

/// What is written on a board beside its clues, a value for each cell.
#[derive(PartialEq, Eq, Hash)]
enum Pencil {
    /// A player's work, which may be wrong and is no part of the puzzle.
    Game { entries: Vec<u8>, marks: Vec<u64> },
    /// The values that the puzzle itself leaves to each cell.
    Candidates(Vec<u64>),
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
    pub(crate) fn classic(cells: Classic) -> Self {
        let (symbols, cells) = (Symbols::numbers(9), Cells::Classic(cells));
        Self { shape: Shape::CLASSIC, symbols, cells, pencil: None }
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
        Ok(Self { shape, symbols: Symbols::numbers(size), cells: Cells::new(cells), pencil: None })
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
        let (symbols, cells) = (self.symbols.clone(), Cells::new(cells));
        Self { shape: self.shape, symbols, cells, pencil: None }
    }

    /// The same clues in a game under way, with [entries](Self::entries) and [marks](Self::marks).
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "1..4.41.2..3.32.".parse()?;
    /// let (mut entries, mut marks) = (vec![0; 16], vec![0b1111; 16]);
    /// (entries[1], marks[2]) = (2, 0b0110);
    /// let game = board.clone().with_game(entries, marks)?;
    /// assert_eq!(game.entries().map(|entries| entries[1]), Some(2));
    /// assert_eq!(game.marks().map(|marks| marks[2]), Some(0b0110));
    /// assert_eq!(game.clues_alone(), board);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is not one of each for every cell, or an entry is too large or covers a clue.
    pub fn with_game(self, entries: Vec<u8>, marks: Vec<u64>) -> Result<Self, Error> {
        Self::new(self.shape, &entries)?;
        let is_covered = |(&clue, &entry): (&u8, &u8)| clue != 0 && entry != 0;
        if let Some(cell) = self.cells().iter().zip(&entries).position(is_covered) {
            let (row, col) = (cell / self.size(), cell % self.size());
            return Err(Error::new(format!("cell {row},{col} has both a clue and an entry")));
        }
        let marks = self.fitted(marks)?;
        let is_begun = entries.iter().any(|&entry| entry != 0) || self.strikes_any(&marks);
        Ok(Self { pencil: is_begun.then(|| Arc::new(Pencil::Game { entries, marks })), ..self })
    }

    /// The same clues, where each blank may hold only its candidates, given as [marks](Self::marks)
    /// are. Solving keeps to them.
    ///
    /// ```
    /// let board: fewest::sudoku::Board = "..343412..434321".parse()?;
    /// let mut candidates = vec![0b1111; 16];
    /// candidates[0] = 0b0110;
    /// assert_eq!(board.with_candidates(candidates)?.count(9, &fewest::Limits::new()), Ok(1));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is not one set for every cell.
    pub fn with_candidates(self, candidates: Vec<u64>) -> Result<Self, Error> {
        let marks = self.fitted(candidates)?;
        let pencil = self.strikes_any(&marks).then(|| Arc::new(Pencil::Candidates(marks)));
        Ok(Self { pencil, ..self })
    }

    /// `marks` without bits beyond the size, and with every value for a cell that has a clue.
    fn fitted(&self, marks: Vec<u64>) -> Result<Vec<u64>, Error> {
        let (found, area, all) = (marks.len(), self.shape.area(), self.all_values());
        if found != area {
            return Err(Error::new(format!("the board has {area} cells, but marks for {found}")));
        }
        let fit = |(mark, &clue): (u64, &u8)| if clue == 0 { mark & all } else { all };
        Ok(marks.into_iter().zip(self.cells()).map(fit).collect())
    }

    fn strikes_any(&self, marks: &[u64]) -> bool {
        marks.iter().any(|&mark| mark != self.all_values())
    }

    fn all_values(&self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.size())
    }

    /// What the player of a saved game has filled in: a value for each cell, or 0. Checking and
    /// solving go by the clues and leave these out.
    pub fn entries(&self) -> Option<&[u8]> {
        match self.pencil.as_deref()? {
            Pencil::Game { entries, .. } => Some(entries),
            Pencil::Candidates(_) => None,
        }
    }

    /// The pencil marks of each cell, with bit `value - 1` set for each value that is left to it.
    /// A cell without marks has every value, even one that a clue rules out.
    pub fn marks(&self) -> Option<&[u64]> {
        let (Pencil::Game { marks, .. } | Pencil::Candidates(marks)) = self.pencil.as_deref()?;
        Some(marks)
    }

    /// The marks, if they are part of the puzzle and not a player's notes.
    #[inline]
    pub(crate) fn candidates(&self) -> Option<&[u64]> {
        match self.pencil.as_deref()? {
            Pencil::Game { .. } => None,
            Pencil::Candidates(candidates) => Some(candidates),
        }
    }

    /// Whether the puzzle's candidates, if it has any, let `cell` hold `value`, which is no blank.
    pub(crate) fn allows(&self, cell: usize, value: u8) -> bool {
        self.candidates().is_none_or(|candidates| candidates[cell] >> (value - 1) & 1 == 1)
    }

    /// The board without entries or marks.
    #[must_use]
    pub fn clues_alone(&self) -> Self {
        Self { pencil: None, ..self.clone() }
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
