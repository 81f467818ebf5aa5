//! `fewest maze solve --queries`: many starts and goals on one map.

use std::io::{self, Write};
use std::path::Path;

use fewest::job::maze::{Route, Solve, Trips};
use fewest::maze::Needs;

use super::route::headline;
use crate::console::{Console, Stop};
use crate::options::Style;
use crate::queries;
use crate::request::Request;
use crate::sheet::{CaseWriter, Show, Words};

pub(super) fn run(
    console: &mut Console,
    request: &Request<Solve>,
    path: &Path,
) -> Result<(), Stop> {
    let read = |input, _: &_| request.verb().mazes.read(input, Needs::Nothing);
    let tally = queries::answer(console, request, path, read, Trips::read)?;
    if request.shared.style() == Style::Person && tally.confirmed + tally.refuted > 0 {
        writeln!(console, "{} of {} published lengths matched", tally.confirmed, tally.cases())?;
    }
    Ok(())
}

impl Show<Trips> for Words {
    fn tell(&self, answer: &Route<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        reply.headline(headline(answer))
    }
}
