//! `explain`, for every puzzle.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fewest::Error;
use fewest::job::{Explained, Job, Verb};
use fewest::replay::Language;

use crate::console::{Console, Stop};
use crate::page::ReplayPage;
use crate::request::{HasFormats, Request};
use crate::save::Force;
use crate::sheet::{CaseWriter, Show};

const EXPLAINING: &str = "Explaining";

#[derive(Debug, clap::Args)]
pub(crate) struct Explain<Asked: Verb<Puzzle: HasFormats>> {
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
    force: Force,
    #[command(flatten)]
    request: Request<Asked>,
}

pub(crate) fn language() -> impl TypedValueParser<Value = Language> {
    let names = Language::ALL.iter().map(|language| language.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

impl<Asked: for<'a> Verb<Puzzle: HasFormats, Answer<'a> = Explained>> Explain<Asked> {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        let narrator = Narrator {
            language: self.lang.unwrap_or_else(Language::of_locale),
            in_full: self.all,
            page: ReplayPage::new(self.html.as_deref(), self.force, &self.request.sources())?,
        };
        self.request.answer(console, &narrator)?;
        Ok(narrator.page.map_or(Ok(()), ReplayPage::finish)?)
    }
}

struct Narrator {
    language: Language,
    in_full: bool,
    page: Option<ReplayPage>,
}

impl<Asked: for<'a> Job<Answer<'a> = Explained>> Show<Asked> for Narrator {
    fn save(&self, answer: &Explained, reply: &mut CaseWriter<'_, '_>) -> Result<(), Error> {
        let html = || answer.replay.html(self.language);
        self.page.as_ref().map_or(Ok(()), |page| page.save(html, reply))
    }

    fn tell(&self, answer: &Explained, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        if let Some(page) = &self.page {
            return page.announce(&answer.replay.conclusion(self.language), self.language, reply);
        }
        let story = answer.replay.narrate(self.language);
        let story = story.in_full(self.in_full).colour(reply.has_colour());
        if reply.is_alone() { write!(reply, "{story}") } else { reply.headline(story) }
    }
}
