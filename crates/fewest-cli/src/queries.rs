//! `solve --queries`: many starts and goals on one map or graph.

use std::path::Path;

use fewest::input::Input;
use fewest::job::{Job, Records, Tally, Verb};
use fewest::{Error, Limits};

use crate::batch::Batch;
use crate::console::{Console, Stop};
use crate::only::Only;
use crate::request::{HasFormats, Request};
use crate::sheet::{Show, Words};
use crate::source::Source;

/// A job that is ready for queries, and those.
type Opened<Trips> = Result<(Trips, Records<'static, <Trips as Job>::Puzzle>), Error>;

/// Answers the queries at `path` on the only puzzle of `request`, which `read` gives.
pub(crate) fn answer<Asked: Verb<Puzzle: HasFormats>, Trips: Job>(
    console: &mut Console,
    request: &Request<Asked>,
    path: &Path,
    read: impl FnOnce(Input<'static>, &Limits) -> Result<Records<'static, Asked::Puzzle>, Error>,
    open: impl FnOnce(&Asked, Asked::Puzzle, Input<'static>, &Limits) -> Opened<Trips>,
) -> Result<Tally, Stop>
where
    Words: Show<Trips>,
{
    let (limits, source) = (request.limits()?, Source::new(path));
    if request.sources().iter().any(|puzzle| puzzle.name() == source.name()) {
        let (noun, name) = (Asked::NOUN, source.name());
        let message = format!("the {noun} and the queries cannot both come from {name}");
        return Err(Error::new(message).with_help("put them in separate files").into());
    }
    let only = Only::read(console, request, "--queries", |input| read(input, &limits))?;
    let puzzle = match only.record.puzzle {
        Ok(puzzle) => puzzle,
        Err(error) => {
            console.error(Some(only.source.name()), &error);
            return Ok(Tally::default());
        }
    };
    let mut batch = Batch::new(console, request.shared.style(), &limits);
    batch.expect(std::slice::from_ref(&source));
    let open = |input| open(request.verb(), puzzle, input, &limits);
    if let Some((trips, queries)) = batch.open(&source, request.decoding(), open) {
        batch.answer(&trips, &Words, &source, queries)?;
    }
    batch.finish(Trips::NOUN)
}
