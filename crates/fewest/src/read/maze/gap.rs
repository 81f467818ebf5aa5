//! Empty lines, which part two mazes or are rows of blank cells.

use super::alphabet::Alphabet;
use super::line::{Kind, ahead, skip};
use super::sheet::Separator;
use crate::Error;
use crate::read::input::Input;

/// Empty lines, one under another.
#[derive(Clone, Debug, Default)]
pub(super) struct Gap {
    pub(super) lines: usize,
    /// The text of the first line, and how many from there on are alike.
    first: (String, usize),
    /// The same from the last line up.
    last: (String, usize),
}

impl Gap {
    /// Consumes the empty lines that come next.
    pub(super) fn take(input: &mut Input<'_>, alphabet: &Alphabet) -> Result<Self, Error> {
        let mut gap = Self::default();
        while let Some([line]) = ahead(input, alphabet)?
            && alphabet.kind(line) == Kind::Empty
        {
            if gap.last.0 != line {
                gap.last = (line.to_owned(), 0);
            }
            (gap.lines, gap.last.1) = (gap.lines + 1, gap.last.1 + 1);
            if gap.last.1 == gap.lines {
                gap.first.clone_from(&gap.last);
            }
            skip(input, 1)?;
        }
        Ok(gap)
    }

    /// How many of the first lines are rows of `width` empty cells.
    pub(super) fn first_rows(&self, separator: Separator, width: usize) -> usize {
        rows(&self.first, separator, width)
    }

    /// How many of the last lines are.
    pub(super) fn last_rows(&self, separator: Separator, width: usize) -> usize {
        rows(&self.last, separator, width)
    }
}

fn rows((text, lines): &(String, usize), separator: Separator, width: usize) -> usize {
    if !text.is_empty() && separator.fields(text).count() == width { *lines } else { 0 }
}
