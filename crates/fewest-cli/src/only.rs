//! The options that take one puzzle and no batch.

use fewest::Error;
use fewest::input::{Input, Record};
use fewest::job::{Records, Verb};

use crate::console::Console;
use crate::request::{HasFormats, Request};
use crate::source::Source;

/// The only puzzle of a request.
pub(crate) struct Only<Puzzle> {
    pub(crate) source: Source,
    pub(crate) record: Record<Puzzle>,
    pub(crate) reading: String,
}

impl<Puzzle: HasFormats> Only<Puzzle> {
    /// Reads it by `read`, for a `flag` that cannot take several, and prints the notes on it.
    pub(crate) fn read<Asked: Verb<Puzzle = Puzzle>>(
        console: &mut Console,
        request: &Request<Asked>,
        flag: &str,
        read: impl FnOnce(Input<'static>) -> Result<Records<'static, Puzzle>, Error>,
    ) -> Result<Self, Error> {
        let several = |what: &str| {
            Error::new(format!("{flag} takes one {}, but {what}", Asked::NOUN))
                .with_help("give them one at a time")
        };
        let Ok([source]) = <[Source; 1]>::try_from(request.sources()) else {
            return Err(several("there are several files"));
        };
        let mut reading = String::new();
        let take = |mut records: Records<'_, Puzzle>| {
            let first = records
                .next()
                .ok_or_else(|| Error::new(format!("the input has no {}", Asked::NOUN)))?;
            reading = records.reading();
            let is_puzzle =
                |record: &Record<Puzzle>| record.puzzle.is_ok() || !record.readings.is_empty();
            if let Some(second) = records.next().filter(|_| is_puzzle(&first)) {
                let surplus = || several("a second starts here").on_line(second.line);
                return Err(second.puzzle.as_ref().err().cloned().unwrap_or_else(surplus));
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
