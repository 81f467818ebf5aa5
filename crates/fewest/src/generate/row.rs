//! A generated item as a flat row of named values.

use std::fmt::Display;

use crate::canonical::{Canonical, Form};
use crate::{Limit, Limits};

/// A generated puzzle with its answer. It prints as the text that its puzzle's reader takes.
///
/// ```
/// use fewest::generate::{Generate, Labelled, Value};
/// let item = fewest::maze::Generator::new(Default::default(), 1)?.item(7, &fewest::Limits::new())?;
/// assert_eq!(item.row()[0], ("index", Value::Count(7)));
/// # Ok::<(), fewest::Error>(())
/// ```
pub trait Labelled: Display {
    /// The puzzle, its answer and its difficulty. The items of a stream all have the same columns,
    /// and a column always has the same kind of value.
    fn row(&self) -> Row;

    /// The canonical form of the puzzle.
    ///
    /// # Errors
    ///
    /// The limit at which the search for it gave up.
    fn form(&self, limits: &Limits) -> Result<Form, Limit>;
}

/// The form of a puzzle that a generator made.
pub(crate) fn form_of(puzzle: &impl Canonical, limits: &Limits) -> Result<Form, Limit> {
    puzzle.canonical(limits).map_err(|error| error.limit().expect("no item has pencil marks"))
}

/// Named values in a fixed order, the first three being `index`, `seed` and `generator`.
/// [`Labelled`] has an example.
pub type Row = Vec<(&'static str, Value)>;

/// One value of a [`Row`]. [`Labelled`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Yes or no.
    Flag(bool),
    /// A number that is never negative.
    Count(u64),
    /// A number of moves, or -1 where there is no path.
    Moves(i64),
    /// A number with one decimal, as ten times itself.
    Tenths(u8),
    /// Text.
    Text(String),
    /// A list of numbers.
    Counts(Vec<u64>),
    /// A list of texts.
    Texts(Vec<String>),
}

impl Value {
    pub(crate) fn count(count: usize) -> Self {
        Self::Count(count as u64)
    }

    pub(crate) fn moves(moves: Option<usize>) -> Self {
        Self::Moves(moves.map_or(-1, |moves| moves as i64))
    }

    pub(crate) fn text(text: impl Display) -> Self {
        Self::Text(text.to_string())
    }
}
