//! Reading mazes in the forms that people draw, paste and save.
//!
//! | step | modules |
//! |---|---|
//! | the kinds of file compete for the input | [`map`], [`pasted`], [`column`], [`rows`]; `picture` |
//! | a maze's rows become a [`sheet`], a byte a cell | [`block`], [`literal`] |
//! | the sheet becomes a [`plan`] for each reading | [`cells`], [`thin`], [`legend`] |
//! | each plan gets its [`ends`] | [`arguments`], [`contest`] |

mod alphabet;
mod answer;
mod arguments;
mod block;
mod cells;
mod column;
mod contest;
mod delimiter;
mod dialect;
mod ends;
mod large;
mod legend;
mod line;
mod literal;
mod map;
mod names;
mod options;
mod pasted;
#[cfg(feature = "pictures")]
mod picture;
mod plan;
mod price;
mod queries;
mod region;
mod rows;
mod sheet;
mod strokes;
#[cfg(test)]
mod tests;
mod thin;

use std::str::FromStr;

use super::compete::{Entry, Records, Winner};
use super::input::Input;
use super::record::Record;
use crate::maze::Maze;
use crate::setting::phrase;
use crate::{Error, Setting};
use alphabet::Alphabet;
use ends::Reading;

pub use options::{Format, Needs, ReadOptions};
pub use price::Price;
pub use queries::{Queries, Query};

const FORMATS: [Entry<Alphabet, Reading>; 4] = [
    Entry {
        names: &["map"],
        meaning: "a Moving AI map",
        signature: Some(map::is_map),
        open: map::open,
    },
    Entry {
        names: &["json"],
        meaning: "pasted problems or JSON",
        signature: Some(|text| large::find(text).is_some()),
        open: pasted::open,
    },
    Entry { names: &["flat"], meaning: "a table of mazes", signature: None, open: column::open },
    Entry {
        names: &["matrix", "drawing", "flat", "thin"],
        meaning: "rows of cells",
        signature: None,
        open: rows::open,
    },
];

/// The mazes of an input, one after another. A bad one loses no other, unless it is past the limits.
///
/// ```
/// use fewest::input::Input;
/// use fewest::maze::{ReadOptions, Reader};
///
/// let text = "S#E\n...\n\nS.\n.E\n";
/// let mut reader = Reader::new(Input::new(text.as_bytes())?, &ReadOptions::default())?;
/// let lines: Vec<u64> = reader.by_ref().map(|record| record.line).collect();
/// assert_eq!(lines, [1, 4]);
/// assert_eq!(reader.reading(), "Read as a drawing of 2×2 cells.");
/// assert!(reader.notes().is_empty());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    records: Records<'a, Reading>,
    sentence: String,
}

impl<'a> Reader<'a> {
    /// Finds the form of `input` and starts reading it.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, or the input cannot be read or is of another kind.
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        options.check()?;
        let alphabet = Alphabet::new(options);
        let records = if is_picture(&input, options)? {
            let plans = read_picture(&input.bytes()?, options);
            let record = ends::finish(Record::new(1, plans), options);
            let winner = Winner { entry: &FORMATS[0], records: Some([record].into()) };
            Records::of(input, Some(winner), &alphabet, no_maze())?
        } else if queries::is_scenario(input.peek()?) {
            let help =
                phrase!["name the .map file, and give this one with ", Setting::named("queries")];
            return Err(
                Error::new("the input is a scenario, which has queries but no map").advising(help)
            );
        } else {
            Records::open(input, &FORMATS, options.format.map(Format::name), &alphabet, no_maze())?
        };
        Ok(Self { records, sentence: String::new() })
    }

    /// Remarks on the input so far. None of them bears on an answer.
    pub fn notes(&self) -> &[String] {
        self.records.notes()
    }

    /// A sentence on how the latest maze was read: its form, its size, and where its ends came from.
    pub fn reading(&self) -> &str {
        &self.sentence
    }
}

impl Iterator for Reader<'_> {
    type Item = Record<Maze>;

    fn next(&mut self) -> Option<Record<Maze>> {
        let record = self.records.next()?;
        let is_tie = !record.readings.is_empty();
        Some(record.and_then(|Reading { maze, sentence }| {
            self.sentence =
                if is_tie { "Read in several ways, which agree.".into() } else { sentence };
            Ok(maze)
        }))
    }
}

/// Whether `input` is to be read as a picture. One of a kind that cannot be read is an error.
fn is_picture(input: &Input<'_>, options: &ReadOptions) -> Result<bool, Error> {
    let kind = match input.magic() {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => return Ok(true),
        // A size or a comment follows, which tells it from a title.
        [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', rest @ ..]
            if matches!(
                rest.trim_ascii_start(),
                [b'0'..=b'9' | b'W', ..] | [b'#', b' ' | b'A'..=b'z', ..]
            ) =>
        {
            return Ok(true);
        }
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => "TIFF",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "WebP",
        [0, 0, 0, _, b'f', b't', b'y', b'p', b'h', b'e', ..] => "HEIC",
        [b'%', b'P', b'D', b'F', b'-', ..] => "PDF",
        magic @ [b'<', ..] if memchr::memmem::find(magic, b"<svg").is_some() => "SVG",
        _ => return Ok(matches!(options.format, Some(Format::Picture | Format::Pixels))),
    };
    Err(Error::new(format!("a maze cannot be read from {kind}"))
        .with_help("save the picture as PNG"))
}

#[cfg(feature = "pictures")]
use picture::read as read_picture;

#[cfg(not(feature = "pictures"))]
fn read_picture(_: &[u8], _: &ReadOptions) -> Result<Vec<plan::Plan>, Error> {
    Err(Error::new("the input is a picture").with_help("build fewest with its `pictures` feature"))
}

fn no_maze() -> Error {
    Error::new("the input has no maze")
        .with_help("draw one with # for walls, . for open cells, S and E, or give a 0/1 matrix")
}

impl FromStr for Maze {
    type Err = Error;

    /// Reads one maze in any form of text, with the default options.
    ///
    /// ```
    /// let maze: fewest::maze::Maze = "S#E\n...".parse()?;
    /// assert_eq!(maze.solve(&fewest::Limits::new()).found().unwrap().moves(), 4);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut reader = Reader::new(Input::new(text.as_bytes())?, &ReadOptions::default())?;
        let maze = reader.next().ok_or_else(no_maze)?.puzzle?;
        reader.next().map_or(Ok(maze), |second| {
            let error = Error::new("a second maze starts here");
            Err(error.with_help("read several with a `Reader`").on_line(second.line))
        })
    }
}
