//! What `explain` does for every puzzle.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest::replay::{Language, Replay};
use fewest::{Error, Limits, Outcome, Path};
use serde_json::{Map, Value};

use crate::console::Stop;
use crate::options::{Style, one_of};
use crate::paths::Solved;
use crate::reply::Reply;
use crate::save::Destination;
use crate::source::Source;
use crate::status::{Ending, Status};

const LEFT_OUT: Ending = Ending(Status::Bad, "not explained");

/// How an explanation is to be given.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Explaining")]
pub(crate) struct Telling {
    /// The language to explain in [default: the locale's, else en]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of(Language::ALL, Language::name), ignore_case = true)]
    lang: Option<Language>,
    /// Tell every step, rather than fold a long run into a line per layer
    #[arg(long, conflicts_with = "html")]
    all: bool,
    /// Write a page that plays the run forward and back, and works offline
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

/// What a puzzle's replay answers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Asked {
    Distance,
    Validity,
}

/// Explains the cases of one command.
pub(crate) struct Explainer {
    asked: Asked,
    language: Language,
    in_full: bool,
    page: Option<Destination>,
    /// Set when a page was asked for and the input turns out to hold several cases.
    has_several: AtomicBool,
}

impl Telling {
    /// Refuses a page that would overwrite one of `sources`.
    pub(crate) fn explainer(&self, asked: Asked, sources: &[Source]) -> Result<Explainer, Error> {
        Ok(Explainer {
            asked,
            language: self.lang.unwrap_or_else(Language::of_locale),
            in_full: self.all,
            page: self.html.as_ref().map(|path| Destination::new(path, sources)).transpose()?,
            has_several: AtomicBool::new(false),
        })
    }
}

impl Explainer {
    /// Explains the case that `record` records.
    pub(crate) fn answer(
        &self,
        reply: &mut Reply<'_, '_>,
        record: impl FnOnce(&Limits) -> Result<Replay, Stop>,
    ) -> Result<Ending, Stop> {
        if self.page.is_some() && !reply.is_alone() {
            self.has_several.store(true, Relaxed);
            return Ok(LEFT_OUT);
        }
        let replay = record(reply.limits())?;
        if let Some(page) = &self.page {
            page.write(replay.html(self.language)?.as_bytes())?;
        }
        match (reply.style(), self.asked, replay.distance()) {
            (Style::Person, ..) => self.narrate(&replay, reply)?,
            (Style::Json, ..) => write_events(&replay, reply)?,
            (Style::Plain, Asked::Validity, _) => writeln!(reply, "{}", replay.succeeded())?,
            (Style::Plain, Asked::Distance, Some(distance)) => writeln!(reply, "{distance}")?,
            (Style::Plain, Asked::Distance, None) => writeln!(reply, "-1")?,
        }
        Ok(match (self.asked, replay.succeeded()) {
            (Asked::Distance, true) => Ending(Status::Yes, "solved"),
            (Asked::Distance, false) => Ending(Status::No, "without a path"),
            (Asked::Validity, true) => Ending(Status::Yes, "valid"),
            (Asked::Validity, false) => Ending(Status::No, "invalid"),
        })
    }

    /// Says, once, why no page was written for a batch.
    pub(crate) fn finish(self) -> Result<(), Stop> {
        if self.has_several.into_inner() {
            let error = Error::new("--html takes one puzzle, but the input has several");
            return Err(error.with_help("give them one at a time").into());
        }
        Ok(())
    }

    fn narrate(&self, replay: &Replay, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        if let Some(page) = &self.page {
            let path = page.path().to_string_lossy();
            let conclusion = replay.conclusion(self.language);
            return writeln!(reply, "{conclusion}\n→ {}", fewest::input::printable(&path));
        }
        let story = replay.narrate(self.language).in_full(self.in_full).colour(reply.has_colour());
        if reply.is_alone() { write!(reply, "{story}") } else { reply.headline(story) }
    }
}

/// Notes a pasted `Output:` that is not the distance, in the words of `solve`.
pub(crate) fn compare_with_pasted<State, Distance: Copy + Display>(
    reply: &mut Reply<'_, '_>,
    solve: impl FnOnce(&Limits) -> Outcome<Path<State, Distance>>,
) {
    if reply.pasted_output().is_some()
        && let Ok(solved) = Solved::new(solve(reply.limits()), None)
    {
        solved.compare_with_pasted(reply, |_| None);
    }
}

/// Writes the events as they are, but for the result, which also says which record it answers.
fn write_events(replay: &Replay, reply: &mut Reply<'_, '_>) -> io::Result<()> {
    let mut events = replay.events().peekable();
    while let Some(event) = events.next() {
        if events.peek().is_some() {
            writeln!(reply, "{event}")?;
        } else {
            let result: Map<String, Value> = serde_json::from_str(&event)?;
            result.iter().fold(reply.json(), |json, (key, value)| json.field(key, value)).end()?;
        }
    }
    Ok(())
}
