//! `--html`: the page of a command's first puzzle.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fewest::Error;
use fewest::input::printable;
use fewest::replay::Language;

use crate::save::{Destination, Force, Kind};
use crate::sheet::CaseWriter;
use crate::source::Source;

pub(crate) struct ReplayPage {
    destination: Destination,
    /// Whether the page has its puzzle.
    is_taken: AtomicBool,
    /// Whether some puzzle was explained without the page.
    is_missed: AtomicBool,
}

impl ReplayPage {
    /// The page at `path`, if one is asked for.
    pub(crate) fn new(
        path: Option<&Path>,
        force: Force,
        sources: &[Source],
    ) -> Result<Option<Self>, Error> {
        let destination =
            path.map(|path| Destination::new(path, Kind::Page, force, sources)).transpose()?;
        let (is_taken, is_missed) = Default::default();
        Ok(destination.map(|destination| Self { destination, is_taken, is_missed }))
    }

    /// A problem pasted whole has several examples, so a batch is not refused: the first gets the page.
    pub(crate) fn save(
        &self,
        html: impl FnOnce() -> Result<String, Error>,
        reply: &mut CaseWriter<'_, '_>,
    ) -> Result<(), Error> {
        if !reply.is_first() {
            self.is_missed.store(true, Relaxed);
            return Ok(());
        }
        self.is_taken.store(true, Relaxed);
        reply.save(&self.destination, html()?.as_bytes())?;
        if !reply.is_alone() {
            reply.note("the page shows only this puzzle; to watch another, give it alone");
        }
        Ok(())
    }

    /// Gives a person a puzzle's conclusion and, if it has the page, says where that is.
    pub(crate) fn announce(
        &self,
        conclusion: &str,
        language: Language,
        reply: &mut CaseWriter<'_, '_>,
    ) -> io::Result<()> {
        reply.headline(conclusion)?;
        let path = self.destination.path().to_string_lossy();
        match language {
            _ if !reply.is_first() => Ok(()),
            Language::Russian => writeln!(reply, "Откройте {} в браузере.", printable(&path)),
            _ => writeln!(reply, "Open {} in a browser.", printable(&path)),
        }
    }

    pub(crate) fn finish(self) -> Result<(), Error> {
        if self.is_missed.into_inner() && !self.is_taken.into_inner() {
            let error = Error::new("no page was written, as the first puzzle was not explained");
            return Err(error.with_help("give --html one puzzle at a time"));
        }
        Ok(())
    }
}
