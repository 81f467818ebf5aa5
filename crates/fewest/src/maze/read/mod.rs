//! Reading mazes in the forms that people draw, paste and save.
//!
//! Text goes through three steps: its rows are found and copied into a sheet of symbols, the
//! symbols get their meaning, and the ends are chosen. Pictures join at the last.

mod answer;
mod arguments;
mod contest;
mod ends;
mod flat;
mod large;
mod layout;
mod legend;
mod lines;
mod map;
mod markdown;
mod names;
mod options;
mod output;
mod paste;
#[cfg(feature = "pictures")]
mod picture;
mod plan;
mod prose;
mod queries;
mod range;
mod sheet;
mod size;
mod split;
mod strokes;
mod text;
mod thin;
mod variables;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::str::FromStr;

pub use options::{Format, Needs, ReadOptions};
pub use queries::{Queries, Query};

use super::Maze;
use crate::Error;
use crate::input::paste::Cases;
use crate::input::{Input, Record};
use arguments::ARGUMENTS;
#[cfg(feature = "pictures")]
use picture::read as read_picture;
use plan::Plan;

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
/// assert!(reader.notes().is_empty());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    input: Input<'a>,
    options: ReadOptions,
    source: Source,
    reading: String,
    has_yielded: bool,
}

/// Where the next maze comes from.
#[derive(Debug)]
enum Source {
    Text(Box<lines::Sorter>),
    /// The cases, and the mazes of the latest that are still to be given out.
    Paste(Box<Cases>, VecDeque<Record<Plan>>),
    /// A large matrix, which starts this far into the input.
    LargeMatrix(usize),
    Map,
    Picture,
    Ended,
}

impl<'a> Reader<'a> {
    /// Starts reading, and tells the form by the content unless `options` name one.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, or the input cannot be read or is of another kind.
    pub fn new(mut input: Input<'a>, options: &ReadOptions) -> Result<Self, Error> {
        options.check()?;
        let source = Source::of(&mut input, options)?;
        Ok(Self {
            input,
            options: options.clone(),
            source,
            reading: String::new(),
            has_yielded: false,
        })
    }

    /// What has been assumed so far that the user may want to overrule.
    pub fn notes(&self) -> &[String] {
        self.input.notes()
    }

    /// A sentence on how the latest maze was read: its form, its size, and where its ends came from.
    #[doc(hidden)]
    pub fn reading(&self) -> &str {
        &self.reading
    }

    fn next_plan(&mut self) -> Result<Option<Record<Plan>>, Error> {
        let Self { input, options, source, .. } = self;
        let line = input.line_number();
        match source {
            Source::Text(sorter) => text::next(input, sorter),
            Source::Paste(cases, waiting) => {
                if waiting.is_empty()
                    && let Some(case) = cases.next(input)
                {
                    paste::read(case, options, waiting);
                }
                Ok(waiting.pop_front())
            }
            Source::LargeMatrix(start) => {
                let plan = Plan::of(large::take(input, *start)?, options);
                let mut cases = Cases::new(&ARGUMENTS);
                let case = cases.next(input);
                let record = case.map(|case| case.record(|case| plan?.with_arguments(case)));
                *source = Source::values(input)?;
                Ok(record.map(|record| Record { line, ..record }))
            }
            Source::Map => map::next(input, options),
            Source::Picture => {
                *source = Source::Ended;
                read_picture(&input.bytes()?, options).map(|plan| Some(Record::new(line, Ok(plan))))
            }
            Source::Ended => Ok(None),
        }
    }
}

impl Source {
    fn of(input: &mut Input<'_>, options: &ReadOptions) -> Result<Self, Error> {
        let format = match options.format {
            Some(format) => format,
            None => detect(input)?,
        };
        Ok(match format {
            Format::Picture | Format::Pixels => Self::Picture,
            Format::Map => Self::Map,
            Format::Json => Self::values(input)?,
            Format::Drawing | Format::Matrix | Format::Flat | Format::Thin => {
                Self::Text(Box::new(lines::Sorter::new(options)))
            }
        })
    }

    /// The source of the pasted values that come next.
    fn values(input: &mut Input<'_>) -> Result<Self, Error> {
        if input.window().trim_start().is_empty() {
            input.extend()?;
        }
        let cases = || Self::Paste(Box::new(Cases::new(&ARGUMENTS)), VecDeque::new());
        Ok(large::find(input.window()).map_or_else(cases, Self::LargeMatrix))
    }
}

/// The form that the start of `input` shows. [`Format::Drawing`] stands for any rows of text.
fn detect(input: &mut Input<'_>) -> Result<Format, Error> {
    match picture_kind(input.magic()) {
        Some("PNG" | "JPEG") => return Ok(Format::Picture),
        Some(kind) => {
            return Err(Error::new(format!("a maze cannot be read from {kind}"))
                .with_help("save the picture as PNG or JPEG"));
        }
        None => {}
    }
    let head = input.peek()?;
    if map::is_map(head) {
        Ok(Format::Map)
    } else if queries::is_scenario(head) {
        Err(Error::new("the input is a scenario, which has queries but no map")
            .with_help("name the .map file, and give this one with --queries"))
    } else if large::find(head).is_some() || paste::is_paste(head) {
        Ok(Format::Json)
    } else {
        Ok(Format::Drawing)
    }
}

/// The kind of picture whose file starts with `magic`.
fn picture_kind(magic: &[u8]) -> Option<&'static str> {
    Some(match magic {
        [0x89, b'P', b'N', b'G', ..] => "PNG",
        [0xff, 0xd8, 0xff, ..] => "JPEG",
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => "GIF",
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => "BMP",
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => "TIFF",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "WebP",
        [0, 0, 0, _, b'f', b't', b'y', b'p', b'h', b'e', ..] => "HEIC",
        [b'%', b'P', b'D', b'F', b'-', ..] => "PDF",
        [b'<', ..] if memchr::memmem::find(magic, b"<svg").is_some() => "SVG",
        _ => return None,
    })
}

impl Iterator for Reader<'_> {
    type Item = Record<Maze>;

    fn next(&mut self) -> Option<Record<Maze>> {
        let record = match self.next_plan() {
            Ok(Some(record)) => record,
            Ok(None) if self.has_yielded => return None,
            Ok(None) => Record::failed(no_maze()),
            Err(error) => {
                self.source = Source::Ended;
                Record::failed(error)
            }
        };
        self.has_yielded = true;
        let pasted_cell = record.output.as_deref().and_then(|output| output.parse().ok());
        Some(record.and_then(|mut plan| {
            plan.note_cell_as_answer(pasted_cell, &self.options);
            let finished = plan.finish(&self.options);
            plan.notes.iter().for_each(|note| self.input.note(note));
            let (maze, reading) = finished?;
            self.reading = reading;
            Ok(maze)
        }))
    }
}

#[cfg(not(feature = "pictures"))]
fn read_picture(_: &[u8], _: &ReadOptions) -> Result<Plan, Error> {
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
            Err(Error::new("a second maze starts here")
                .with_help("read several with a `Reader`")
                .on_line(second.line))
        })
    }
}
