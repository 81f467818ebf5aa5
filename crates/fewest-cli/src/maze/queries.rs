//! `fewest maze solve --queries`: many starts and goals on one map.

use std::io::{self, Write};
use std::path::Path;

use fewest::Error;
use fewest::job::Job;
use fewest::job::maze::{Route, Solve, Trips};
use fewest::maze::Needs;

use super::only::Only;
use super::route::headline;
use crate::batch::Batch;
use crate::console::{Console, Stop};
use crate::options::Style;
use crate::request::Request;
use crate::sheet::{Reply, Show, Words};
use crate::source::Source;

pub(super) fn run(
    console: &mut Console,
    request: &Request<Solve>,
    path: &Path,
) -> Result<(), Stop> {
    let (solve, limits, source) = (request.verb(), request.limits()?, Source::new(path));
    if request.sources().iter().any(|map| map.name() == source.name()) {
        let message = format!("the map and the queries cannot both come from {}", source.name());
        return Err(Error::new(message).with_help("put them in separate files").into());
    }
    let read_map = |input| solve.mazes.read(input, Needs::Nothing);
    let only = Only::read(console, request, "--queries", read_map)?;
    let map = match only.record.puzzle {
        Ok(map) => map,
        Err(error) => {
            console.error(Some(only.source.name()), &error);
            return Ok(());
        }
    };
    let mut batch = Batch::new(console, request.shared.style(), &limits);
    batch.expect(std::slice::from_ref(&source));
    let read = |input| Trips::read(solve, map, input, &limits);
    if let Some((trips, queries)) = batch.open(&source, request.decoding(), read) {
        batch.answer(&trips, &Words, &source, queries)?;
    }
    let tally = batch.finish(Trips::NOUN)?;
    if request.shared.style() == Style::Person && tally.confirmed + tally.refuted > 0 {
        writeln!(console, "{} of {} published lengths matched", tally.confirmed, tally.cases())?;
    }
    Ok(())
}

impl Show<Trips> for Words {
    fn tell(&self, answer: &Route<'_>, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        reply.headline(headline(answer))
    }
}
