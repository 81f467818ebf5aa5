//! What `explain` does for every puzzle.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest::input::printable;
use fewest::replay::{Language, Replay};
use fewest::{Error, Limits, Outcome, Path};
use serde_json::{Map, Value};

use crate::console::Stop;
use crate::options::{Style, one_of};
use crate::paths::{NO_PATH, SOLVED, Solved};
use crate::reply::Reply;
use crate::save::Destination;
use crate::source::Source;
use crate::status::{Ending, Status};

/// How an explanation is to be given.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Explaining")]
pub(crate) struct Telling {
    /// The language to explain in [default: the locale's, else en]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of(Language::ALL, Language::name), ignore_case = true)]
    lang: Option<Language>,
    /// Tell every step, rather than fold a long run into a line per layer
    #[arg(long)]
    all: bool,
    /// Write a page that plays the run forward and back, offline; of several puzzles, the first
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
    /// Whether the page has its puzzle.
    is_page_taken: AtomicBool,
    /// Whether some puzzle was explained without the page that was asked for.
    is_page_missed: AtomicBool,
}

impl Telling {
    /// Refuses a page that would overwrite one of `sources`.
    pub(crate) fn explainer(&self, asked: Asked, sources: &[Source]) -> Result<Explainer, Error> {
        Ok(Explainer {
            asked,
            language: self.lang.unwrap_or_else(Language::of_locale),
            in_full: self.all,
            page: self.html.as_ref().map(|path| Destination::new(path, sources)).transpose()?,
            is_page_taken: AtomicBool::new(false),
            is_page_missed: AtomicBool::new(false),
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
        let replay = record(reply.limits())?;
        let page = self.write_page(&replay, reply)?;
        match (reply.style(), self.asked, replay.distance()) {
            (Style::Person, ..) => self.narrate(&replay, page, reply)?,
            (Style::Json, ..) => write_events(&replay, reply)?,
            (Style::Plain, Asked::Validity, _) => writeln!(reply, "{}", replay.succeeded())?,
            (Style::Plain, Asked::Distance, Some(distance)) => writeln!(reply, "{distance}")?,
            (Style::Plain, Asked::Distance, None) => writeln!(reply, "-1")?,
        }
        Ok(match (self.asked, replay.succeeded()) {
            (Asked::Distance, true) => SOLVED,
            (Asked::Distance, false) => NO_PATH,
            (Asked::Validity, true) => Ending(Status::Yes, "valid"),
            (Asked::Validity, false) => Ending(Status::No, "invalid"),
        })
    }

    /// Fails if puzzles were explained, but not the one that the page was for.
    pub(crate) fn finish(self) -> Result<(), Stop> {
        if self.is_page_missed.into_inner() && !self.is_page_taken.into_inner() {
            let error = Error::new("no page was written, as the first puzzle was not explained");
            return Err(error.with_help("give --html one puzzle at a time").into());
        }
        Ok(())
    }

    /// Writes the page, and returns where, if one was asked for and this is the first puzzle.
    ///
    /// A problem pasted whole has several examples, so a batch is not refused.
    fn write_page(
        &self,
        replay: &Replay,
        reply: &mut Reply<'_, '_>,
    ) -> Result<Option<&Destination>, Error> {
        let Some(page) = &self.page else { return Ok(None) };
        if !reply.is_first() || self.is_page_taken.swap(true, Relaxed) {
            self.is_page_missed.store(true, Relaxed);
            return Ok(None);
        }
        page.write(replay.html(self.language)?.as_bytes())?;
        if !reply.is_alone() {
            reply.note("the page shows only this puzzle; to watch another, give it alone");
        }
        Ok(Some(page))
    }

    fn narrate(
        &self,
        replay: &Replay,
        written: Option<&Destination>,
        reply: &mut Reply<'_, '_>,
    ) -> io::Result<()> {
        if self.page.is_none() {
            let story = replay.narrate(self.language);
            let story = story.in_full(self.in_full).colour(reply.has_colour());
            return if reply.is_alone() { write!(reply, "{story}") } else { reply.headline(story) };
        }
        reply.headline(replay.conclusion(self.language))?;
        let Some(page) = written else { return Ok(()) };
        let path = page.path().to_string_lossy();
        match self.language {
            Language::Russian => writeln!(reply, "Откройте {} в браузере.", printable(&path)),
            _ => writeln!(reply, "Open {} in a browser.", printable(&path)),
        }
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
