//! Reading mazes in the forms that people draw, paste and save.
//!
//! Text goes through three steps: its rows are found and copied into a sheet of symbols, the
//! symbols get their meaning, and the ends are chosen. Pictures join at the last.

mod flat;
mod layout;
mod legend;
mod lines;
mod map;
mod options;
mod output;
mod paste;
#[cfg(feature = "pictures")]
mod picture;
mod plan;
mod queries;
mod sheet;
mod size;
mod split;
mod strokes;
mod text;
mod thin;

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
#[cfg(feature = "pictures")]
use picture::read as read_picture;
use plan::Plan;

/// The mazes of an input, one after another. A bad one loses no other.
///
/// ```
/// use fewest::input::Input;
/// use fewest::maze::{ReadOptions, Reader};
///
/// let text = "S#E\n...\n\nS.\n.E\n";
/// let reader = Reader::new(Input::new(text.as_bytes())?, &ReadOptions::default())?;
/// let lines: Vec<u64> = reader.map(|record| record.line).collect();
/// assert_eq!(lines, [1, 4]);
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
    Text(Box<lines::Roles>),
    /// The cases, and the mazes of the latest that are still to be given out.
    Paste(Box<Cases>, VecDeque<Record<Plan>>),
    LargeMatrix,
    Map,
    Picture,
    Ended,
}

impl<'a> Reader<'a> {
    /// Starts reading, and tells the form by the content unless `options` name one.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, or the start of the input cannot be read.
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
    pub fn reading(&self) -> &str {
        &self.reading
    }

    fn next_plan(&mut self) -> Result<Option<Record<Plan>>, Error> {
        let Self { input, options, source, .. } = self;
        let line = input.line_number();
        match source {
            Source::Text(roles) => text::next(input, &lines::Sorter::new(options, roles), options),
            Source::Paste(cases, waiting) => {
                if waiting.is_empty()
                    && let Some(case) = cases.next(input)
                {
                    paste::read(case, options, waiting);
                }
                Ok(waiting.pop_front())
            }
            Source::LargeMatrix => {
                let plan = paste::read_large_matrix(input, options)?;
                *source = Source::after_large_matrix(input)?;
                Ok(Some(Record::new(line, Ok(plan))))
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
        let is_picture =
            [&b"\x89PNG"[..], b"\xff\xd8\xff"].iter().any(|magic| input.magic().starts_with(magic));
        let format = match options.format {
            Some(format) => format,
            None if is_picture => Format::Picture,
            None if map::is_map(input.peek()?) => Format::Map,
            None if paste::is_large_matrix(input.window()) || paste::is_paste(input.window()) => {
                Format::Json
            }
            None => Format::Drawing,
        };
        Ok(match format {
            Format::Picture | Format::Pixels => Self::Picture,
            Format::Map => Self::Map,
            Format::Json if paste::is_large_matrix(input.peek()?) => Self::LargeMatrix,
            Format::Json => Self::Paste(Box::new(Cases::new(&paste::ARGUMENTS)), VecDeque::new()),
            Format::Drawing | Format::Matrix | Format::Flat | Format::Thin => {
                Self::Text(Box::new(lines::roles(options)))
            }
        })
    }

    /// Also lets go of the text of the matrix, which may be hundreds of megabytes.
    fn after_large_matrix(input: &mut Input<'_>) -> Result<Self, Error> {
        while input.window().trim_start().is_empty() {
            if input.next_block()?.is_none() || input.peek()?.is_empty() {
                return Ok(Self::Ended);
            }
        }
        Self::of(input, &ReadOptions { format: Some(Format::Json), ..ReadOptions::default() })
    }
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
        Some(record.and_then(|mut plan| {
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
