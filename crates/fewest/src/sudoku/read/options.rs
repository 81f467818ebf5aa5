//! What a caller can tell the reader, where the text alone does not settle it.

use crate::error::Error;
use crate::named::named;
use crate::sudoku::{Shape, Symbols};

/// A way in which boards are written.
///
/// ```
/// assert_eq!("grid".parse(), Ok(fewest::sudoku::Format::Grid));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A board on each line, with any text beside it. This includes `.sdm` files.
    Lines,
    /// A table with a column of boards.
    Csv,
    /// A row on each line. This includes `.ss` files and ranges of a spreadsheet.
    Grid,
    /// JSON or Python lists, objects, and pasted problems.
    Json,
    /// A SadMan `.sdk` file, of which only the puzzle is read.
    Sdk,
    /// OpenSudoku XML.
    OpenSudoku,
}

named!(
    Format,
    "input format",
    [
        Lines = "lines",
        Csv = "csv",
        Grid = "grid",
        Json = "json",
        Sdk = "sdk",
        OpenSudoku = "opensudoku"
    ]
);

/// What to assume about the input. Whatever is left as `None` is told from the text.
///
/// ```
/// use fewest::sudoku::{Board, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.symbols = Some("WORD".parse()?);
/// assert_eq!(Board::read("wo.. ..wo .... d...", &options)?.cells()[..2], [1, 2]);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the boards are written.
    pub format: Option<Format>,
    /// The shape of their boxes.
    pub shape: Option<Shape>,
    /// Their symbols.
    pub symbols: Option<Symbols>,
    /// The column of a table that holds them: its name, or its number from 1.
    pub column: Option<String>,
}

impl ReadOptions {
    /// The side of every board, if the options fix it.
    pub(super) fn size(&self) -> Option<usize> {
        self.shape.map(Shape::size).or(self.symbols.as_ref().map(Symbols::count))
    }

    /// Whether 81 digits and dots mean what they usually do.
    pub(super) fn allows_classic(&self) -> bool {
        self.shape.is_none_or(|shape| shape == Shape::CLASSIC)
            && self.symbols.as_ref().is_none_or(|symbols| *symbols == Symbols::numbers(9))
    }

    /// Refuses options that contradict each other.
    pub(super) fn check(&self) -> Result<(), Error> {
        if let (Some(shape), Some(symbols)) = (self.shape, &self.symbols)
            && shape.size() != symbols.count()
        {
            let (size, count) = (shape.size(), symbols.count());
            return Err(Error::new(format!(
                "--box {shape} needs {size} symbols, but --symbols has {count}"
            )));
        }
        Ok(())
    }
}
