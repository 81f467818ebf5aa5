//! `explain`, for every puzzle.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fewest::Error;
use fewest::input::printable;
use fewest::job::{Explained, Job, Verb};
use fewest::replay::Language;

use crate::console::{Console, Stop};
use crate::request::{Filed, Request};
use crate::save::Destination;
use crate::sheet::{Reply, Show};

const EXPLAINING: &str = "Explaining";

#[derive(Debug, clap::Args)]
pub(crate) struct Explain<Asked: Verb<Puzzle: Filed>> {
    /// The language to explain in [default: the locale's, else en]
    #[arg(long, value_name = "LANGUAGE", value_parser = language(), ignore_case = true)]
    #[arg(help_heading = EXPLAINING)]
    lang: Option<Language>,
    /// Tell every step, rather than fold a long run into a line per layer
    #[arg(long, help_heading = EXPLAINING)]
    all: bool,
    /// Write a page that plays the run forward and back, offline; of several puzzles, the first
    #[arg(long, value_name = "FILE", help_heading = EXPLAINING)]
    html: Option<PathBuf>,
    #[command(flatten)]
    request: Request<Asked>,
}

pub(crate) fn language() -> impl TypedValueParser<Value = Language> {
    let names = Language::ALL.iter().map(|language| language.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

impl<Asked: for<'a> Verb<Puzzle: Filed, Answer<'a> = Explained>> Explain<Asked> {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        let sources = self.request.sources();
        let narrator = Narrator {
            language: self.lang.unwrap_or_else(Language::of_locale),
            in_full: self.all,
            page: self.html.as_ref().map(|path| Destination::new(path, &sources)).transpose()?,
            is_page_taken: AtomicBool::new(false),
            is_page_missed: AtomicBool::new(false),
        };
        self.request.answer(console, &narrator, None)?;
        if narrator.is_page_missed.into_inner() && !narrator.is_page_taken.into_inner() {
            let error = Error::new("no page was written, as the first puzzle was not explained");
            return Err(error.with_help("give --html one puzzle at a time").into());
        }
        Ok(())
    }
}

struct Narrator {
    language: Language,
    in_full: bool,
    page: Option<Destination>,
    /// Whether the page has its puzzle.
    is_page_taken: AtomicBool,
    /// Whether some puzzle was explained without the page that was asked for.
    is_page_missed: AtomicBool,
}

impl<Asked: for<'a> Job<Answer<'a> = Explained>> Show<Asked> for Narrator {
    /// A problem pasted whole has several examples, so a batch is not refused: the first gets the page.
    fn save(&self, answer: &Explained, reply: &mut Reply<'_, '_>) -> Result<(), Error> {
        let Some(page) = &self.page else { return Ok(()) };
        if !reply.is_first() {
            self.is_page_missed.store(true, Relaxed);
            return Ok(());
        }
        self.is_page_taken.store(true, Relaxed);
        reply.save(page, answer.replay.html(self.language)?.as_bytes())?;
        if !reply.is_alone() {
            reply.note("the page shows only this puzzle; to watch another, give it alone");
        }
        Ok(())
    }

    fn tell(&self, answer: &Explained, reply: &mut Reply<'_, '_>) -> io::Result<()> {
        let Some(page) = &self.page else {
            let story = answer.replay.narrate(self.language);
            let story = story.in_full(self.in_full).colour(reply.has_colour());
            return if reply.is_alone() { write!(reply, "{story}") } else { reply.headline(story) };
        };
        reply.headline(answer.replay.conclusion(self.language))?;
        let path = page.path().to_string_lossy();
        match self.language {
            _ if !reply.is_first() => Ok(()),
            Language::Russian => writeln!(reply, "Откройте {} в браузере.", printable(&path)),
            _ => writeln!(reply, "Open {} in a browser.", printable(&path)),
        }
    }
}
