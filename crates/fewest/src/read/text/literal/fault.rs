//! Why text is not a value.

use crate::Error;
use crate::error::quote;
use crate::read::text::cursor::Cursor;

/// The deepest nesting of brackets. A board in a case in a list needs four levels.
pub(super) const MAX_DEPTH: usize = 64;

/// A cheap account of a failure, since most text that a grammar tries is not meant as a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The bytes of the value that make sense.
    pub(crate) at: usize,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Ended,
    OpenString,
    TooDeep,
    Shortened,
    Expected(&'static str),
}

impl Fault {
    /// Whether more text could complete the value.
    pub(crate) fn is_cut_short(self) -> bool {
        self.cause == Cause::Ended
    }

    /// The same fault for a value that is taken to end after `length` bytes.
    pub(crate) fn within(self, length: usize) -> Self {
        if self.at < length { self } else { Self { at: length, cause: Cause::Ended } }
    }

    /// The error for the value that starts at `start`.
    pub(crate) fn error(self, mut start: Cursor<'_>) -> Error {
        let found = match self.cause {
            Cause::Ended => start.skip_blank().rest(),
            _ => &start.rest()[self.at..],
        };
        let found = &found[..found.ceil_char_boundary(1)];
        let error = match self.cause {
            Cause::Ended => Error::new("the value that starts here is never closed"),
            Cause::OpenString => Error::new("this quote is not closed on its line"),
            Cause::TooDeep => {
                Error::new(format!("brackets are nested deeper than the limit of {MAX_DEPTH}"))
            }
            Cause::Shortened => Error::new("`...` stands for items that were left out").with_help(
                "write the whole array, as with `print(array.tolist())` or `numpy.save`",
            ),
            Cause::Expected(what) => Error::new(format!("expected {what}, found {}", quote(found))),
        };
        start.blame(found, error)
    }
}
