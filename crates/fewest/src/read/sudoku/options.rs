//! What a caller can tell the reader, where the text alone does not settle it.

use super::cells::same_but_for_case;
use crate::error::Error;
use crate::named::named;
use crate::setting::{Setting, phrase};
use crate::sudoku::{Board, Shape, Symbols};

/// A way in which boards are written.
///
/// ```
/// assert_eq!("grid".parse(), Ok(fewest::sudoku::Format::Grid));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A board on each line, with any text beside it. This includes `.sdm` files
    /// and HoDoKu's lines.
    Lines,
    /// A table with a column of boards.
    Csv,
    /// A row on each line. This includes `.ss` files, pencil marks and ranges of a spreadsheet.
    Grid,
    /// JSON or Python lists, objects, and pasted problems.
    Json,
    /// A SadMan `.sdk` file.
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

/// What is known of the input. Whatever is left as `None` is told from the text.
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

    /// Whether `text` is among the symbols that are named.
    pub(super) fn is_symbol(&self, text: &str) -> bool {
        let mut names = self.symbols.iter().flat_map(Symbols::names);
        names.any(|name| same_but_for_case(name, text))
    }

    /// These options with the boxes that a record states, unless they give others.
    pub(super) fn with_stated_shape(&self, shape: &str) -> Result<Self, Error> {
        Ok(Self { shape: Some(self.shape.map_or_else(|| shape.parse(), Ok)?), ..self.clone() })
    }

    /// Refuses options that contradict each other.
    pub(super) fn check(&self) -> Result<(), Error> {
        if let (Some(shape), Some(symbols)) = (self.shape, &self.symbols)
            && shape.size() != symbols.count()
        {
            let (size, count) = (shape.size(), symbols.count());
            let (shape, symbols) = (Setting::named("box").to(shape), Setting::named("symbols"));
            let needs = format!(" needs {size} symbols, but ");
            return Err(Error::saying(phrase![shape, needs, symbols, format!(" has {count}")]));
        }
        Ok(())
    }
}

impl Board {
    /// The options that read boards with this one's boxes and symbols.
    pub(crate) fn options_alike(&self) -> ReadOptions {
        let (shape, symbols) = (Some(self.shape()), Some(self.symbols().clone()));
        ReadOptions { shape, symbols, ..ReadOptions::default() }
    }
}
