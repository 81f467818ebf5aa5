//! Lines of text, and errors that point into them.

use crate::Error;
use crate::setting::{Setting, phrase};

/// The most bytes in one line or one record, after unpacking.
pub(crate) const MAX_RECORD: usize = 256 << 20;

pub(crate) fn too_large() -> Error {
    Error::new(format!("one record is larger than the limit of {} MiB", MAX_RECORD >> 20))
}

/// Whole lines, each ending in LF or CRLF, which another thread can parse.
#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub(crate) text: String,
    pub(crate) first_line: u64,
}

impl Block {
    /// All the text as one long line, for errors to point into.
    pub(crate) fn whole(&self) -> Line<'_> {
        Line { number: self.first_line, text: &self.text }
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        Line::split(&self.text, self.first_line)
    }
}

/// A line without its line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line<'a> {
    pub(crate) number: u64,
    pub(crate) text: &'a str,
}

impl<'a> Line<'a> {
    pub(crate) fn split(text: &'a str, first_line: u64) -> impl Iterator<Item = Self> + Clone {
        let line =
            |(text, number): (&'a str, _)| Self { number, text: text.trim_end_matches('\r') };
        text.lines().zip(first_line..).map(line)
    }

    /// `error`, pointing at `part`, a slice of this line.
    pub(crate) fn blame(self, part: &str, error: Error) -> Error {
        blame(self.text, self.number, part, error)
    }

    /// An error that says `message` of the whole line.
    pub(crate) fn fault(self, message: impl AsRef<str>) -> Error {
        self.blame(self.text, Error::new(message))
    }
}

/// `error`, pointing at `part`, a slice of `text`. Where the text there could not be decoded, that
/// is the likelier cause, and is reported instead.
pub(crate) fn blame(text: &str, first_line: u64, part: &str, error: Error) -> Error {
    let error = error.at(text, first_line, part);
    match error.place().map(|place| decoded(&place.excerpt)) {
        Some(Err(undecoded)) => undecoded.at(text, first_line, part),
        _ => error,
    }
}

/// `text`, unless some of its bytes were not valid. Whatever is kept as text goes through here,
/// such as a name; a comment or a title does not.
pub(crate) fn decoded(text: &str) -> Result<&str, Error> {
    if text.is_ascii() || !text.contains(char::REPLACEMENT_CHARACTER) {
        return Ok(text);
    }
    let [cyrillic, western] =
        ["windows-1251", "windows-1252"].map(|it| Setting::named("encoding").to(it));
    let help = phrase![
        "name its encoding, as ",
        cyrillic,
        " for Russian or ",
        western,
        " for Western text"
    ];
    Err(Error::new("this text is not valid in the encoding that it was read in").advising(help))
}
