//! The options that take one maze and no batch.

use fewest::Error;
use fewest::input::{Input, Record};
use fewest::job::{Records, Verb};
use fewest::maze::Maze;

use super::show::Painter;
use crate::batch::Batch;
use crate::console::{Console, Stop};
use crate::request::Request;
use crate::sheet::Show;
use crate::source::Source;

/// The only maze of a request.
pub(super) struct Only {
    pub(super) source: Source,
    pub(super) record: Record<Maze>,
    reading: String,
}

impl Only {
    /// Reads it by `read`, for a `flag` that cannot take several, and prints the notes on it.
    pub(super) fn read(
        console: &mut Console,
        request: &Request<impl Verb<Puzzle = Maze>>,
        flag: &str,
        read: impl FnOnce(Input<'static>) -> Result<Records<'static, Maze>, Error>,
    ) -> Result<Self, Error> {
        let several = |what: &str| {
            Error::new(format!("{flag} takes one maze, but {what}"))
                .with_help("give them one at a time")
        };
        let Ok([source]) = <[Source; 1]>::try_from(request.sources()) else {
            return Err(several("there are several files"));
        };
        let mut reading = String::new();
        let take = |mut records: Records<'_, Maze>| {
            let first = records.next().ok_or_else(|| Error::new("the input has no maze"))?;
            reading = records.reading();
            let is_maze =
                |record: &Record<Maze>| record.puzzle.is_ok() || !record.readings.is_empty();
            if let Some(second) = records.next().filter(|_| is_maze(&first)) {
                let surplus = || several("a second starts here").on_line(second.line);
                return Err(second.puzzle.clone().err().unwrap_or_else(surplus));
            }
            records.notes().iter().for_each(|note| console.note(note));
            Ok(first)
        };
        let input = source.open(None).and_then(|input| request.decoding().apply(input));
        let record = input.and_then(read).and_then(take);
        let record =
            record.unwrap_or_else(|error| Record::new(error.line().unwrap_or(1), Err(error)));
        Ok(Self { source, record, reading })
    }
}

/// Answers each maze, or the only one if `painter` has a picture to draw.
pub(super) fn answer<Asked: Verb<Puzzle = Maze>>(
    console: &mut Console,
    request: &Request<Asked>,
    painter: &Painter,
) -> Result<(), Stop>
where
    Painter: Show<Asked>,
{
    if !painter.has_picture() {
        return request.answer(console, painter, None).map(drop);
    }
    let (verb, limits) = (request.verb(), request.limits()?);
    let only = Only::read(console, request, "--draw", |input| verb.read(input, &limits))?;
    let mut batch = Batch::new(console, request.shared.style(), &limits);
    batch.alone(verb, painter, Some(&only.source), only.record, only.reading)
}
