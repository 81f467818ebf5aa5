//! A verb as the command line asks for it: its files, its options and the shared ones.

use std::path::PathBuf;

use fewest::input::Record;
use fewest::job::{Decoding, Tally, Verb};
use fewest::{Error, Limits};

use crate::batch::Batch;
use crate::console::{Console, Stop};
use crate::flags::Flags;
use crate::options::Shared;
use crate::sheet::{Show, Words};
use crate::source::Source;

/// A puzzle that comes in files.
pub(crate) trait HasFormats {
    /// The forms that the files may have, for `--help`.
    const FORMS: &str;
}

#[derive(Debug, clap::Args)]
pub(crate) struct Request<Asked: Verb<Puzzle: HasFormats>> {
    #[arg(value_name = "FILE")]
    #[arg(help = format!("{}; `-` or none reads standard input", Asked::Puzzle::FORMS))]
    files: Vec<PathBuf>,
    #[command(flatten)]
    verb: Flags<Asked>,
    #[command(flatten)]
    decoding: Flags<Decoding>,
    #[command(flatten)]
    pub(crate) shared: Shared,
}

impl<Asked: Verb<Puzzle: HasFormats>> Request<Asked> {
    /// Answers every case, for a verb that needs no more than that.
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop>
    where
        Words: Show<Asked>,
    {
        self.answer(console, &Words).map(drop)
    }

    /// Answers every case.
    pub(crate) fn answer(
        &self,
        console: &mut Console,
        show: &impl Show<Asked>,
    ) -> Result<Tally, Stop> {
        let (verb, limits) = (self.verb(), self.limits()?);
        let mut batch = Batch::new(console, self.shared.style(), &limits);
        if let Some(puzzle) = self.given()? {
            let record = Record::new(1, Ok(puzzle));
            batch.alone(verb, show, None, record, String::new())?;
            return batch.finish(Asked::NOUN);
        }
        let sources = self.sources();
        batch.expect(&sources);
        for source in &sources {
            let opened = batch.open(source, self.decoding(), |input| verb.read(input, &limits));
            let Some(records) = opened else { continue };
            batch.answer(verb, show, source, records)?;
        }
        batch.finish(Asked::NOUN)
    }

    pub(crate) fn verb(&self) -> &Asked {
        &self.verb.0
    }

    pub(crate) fn verb_mut(&mut self) -> &mut Asked {
        &mut self.verb.0
    }

    pub(crate) fn decoding(&self) -> &Decoding {
        &self.decoding.0
    }

    /// The limits of the work, once all the options have been checked.
    pub(crate) fn limits(&self) -> Result<Limits, Error> {
        self.verb().check()?;
        self.shared.limits()
    }

    /// The inputs: none if the options spell the puzzle out.
    pub(crate) fn sources(&self) -> Vec<Source> {
        if matches!(self.given(), Ok(None)) { Source::all(&self.files) } else { Vec::new() }
    }

    pub(crate) fn given(&self) -> Result<Option<Asked::Puzzle>, Error> {
        if self.files.is_empty() { self.verb().given() } else { Ok(None) }
    }
}
