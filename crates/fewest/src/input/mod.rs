//! From bytes to text to records: what all the puzzles' readers share.
//!
//! An [`Input`] undoes gzip, encodings and line ends, and hands out whole lines in constant
//! memory. Each puzzle's reader turns those lines into [`Record`]s, and a bad record loses no other.

mod heading;

pub(crate) mod literal;
pub(crate) mod paste;
pub(crate) mod table;

pub use crate::printable::printable;
pub use crate::read::input::Input;
pub(crate) use crate::read::input::line::{Block, Line, MAX_RECORD};
pub use crate::read::record::{Id, Record};
pub(crate) use crate::read::text::spelling::nearest;
pub(crate) use heading::{case_heading, output_heading};

impl Id {
    /// The id that a literal gives, if it is a word or a string.
    pub(crate) fn of(value: literal::Value<'_>) -> Option<Self> {
        let text = value.text().filter(|_| !value.is_null())?;
        let is_word = value.kind() == literal::Kind::Word;
        Some(if is_word { Self::bare(&text) } else { Self::Text(text.into_owned()) })
    }
}
