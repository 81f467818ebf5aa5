//! `audit`, for every puzzle.

mod show;

use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::{Path, PathBuf};

use fewest::input::Input;
use fewest::job::{
    self, Answer, Auditable, Decoding, Flaw, Json, Measuring, Records, Report, Verb,
};
use fewest::verify::Measure;
use fewest::{Error, Limits};
use tempfile::NamedTempFile;

use crate::console::{Console, Stop, cause};
use crate::flags::Flags;
use crate::options::{Shared, Style};
use crate::progress::Progress;
use crate::request::HasFormats;
use crate::save::{Destination, Force, Kind};
use crate::source::Source;
use crate::status::counted;

#[derive(Debug, clap::Args)]
pub(crate) struct Audit<Asked: Verb<Puzzle: HasFormats>> {
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    #[arg(help = format!("{}; `-` or none reads standard input", Asked::Puzzle::FORMS))]
    file: PathBuf,
    /// Another set, such as the training set, with which FILE is to share no puzzle
    #[arg(long, value_name = "FILE", num_args = 1)]
    against: Vec<PathBuf>,
    /// Write the set without its flawed items and repeats
    #[arg(long, value_name = "FILE")]
    clean: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    reading: Flags<Asked>,
    #[command(flatten)]
    decoding: Flags<Decoding>,
    #[command(flatten)]
    shared: Shared,
}

// The audit of puzzles whose labels may be lengths.
#[derive(Debug, clap::Args)]
pub(crate) struct PathAudit<Asked: Verb<Puzzle: HasFormats>> {
    #[command(flatten)]
    audit: Audit<Asked>,
    #[command(flatten)]
    measuring: Flags<Measuring>,
}

impl<Asked: Verb<Puzzle: HasFormats + Auditable>> PathAudit<Asked> {
    pub(crate) fn run(&self, console: &mut Console) -> Result<(), Stop> {
        self.audit.run(self.measuring.0.measure, console)
    }
}

impl<Asked: Verb<Puzzle: HasFormats + Auditable>> Audit<Asked> {
    pub(crate) fn run(&self, measure: Option<Measure>, console: &mut Console) -> Result<(), Stop> {
        self.reading.0.check()?;
        let limits = self.shared.limits()?;
        let sources: Vec<_> =
            [&self.file].into_iter().chain(&self.against).map(|it| Source::new(it)).collect();
        if sources.iter().filter(|source| source.is_standard_input()).count() > 1 {
            let error = Error::new("two sets cannot both come from standard input");
            return Err(error.with_help("put one of them in a file").into());
        }
        let is_set = |file: &Source| {
            let first = self.read(file, None, &limits).ok().and_then(|mut records| records.next());
            first.is_some_and(|first| first.puzzle.is_ok())
        };
        let destination = |path| Destination::new(path, Kind::Set(&is_set), self.force, &sources);
        let cleaned = self.clean.as_deref().map(destination).transpose()?;
        // Cleaning reads the set again, which a pipe does not allow.
        let spool = (cleaned.is_some() && !self.file.is_file()).then(|| self.spool()).transpose();
        let spool = spool.map_err(|error| Error::new(cause(&error)).in_file(sources[0].name()))?;
        let set = Source::new(spool.as_ref().map_or(&*self.file, NamedTempFile::path));

        let mut audit = job::Audit::new().measure(measure.unwrap_or_default());
        let progress = Source::progress(&sources);
        console.show(progress.clone());
        let open = |(place, source): (usize, &Source)| {
            let records =
                self.read(if place == 0 { &set } else { source }, progress.as_ref(), &limits);
            records.inspect_err(|error| console.error(Some(source.name()), error)).ok()
        };
        // Without one of its sets, an audit would pass what it should not.
        let Some(sets) = sources.iter().enumerate().map(open).collect::<Option<Vec<_>>>() else {
            return Ok(());
        };
        for ((place, source), mut records) in (0u32..).zip(&sources).zip(sets) {
            let (draw, refuse) =
                (|size| records.share(size), |error| console.error(Some(source.name()), &error));
            match place {
                0 => audit.examine(draw, &limits, refuse)?,
                _ => audit.against(place, draw, &limits).map_err(|it| it.in_file(source.name()))?,
            }
            records
                .notes()
                .iter()
                .for_each(|note| console.note(&format!("{}: {note}", source.name())));
        }
        let report = audit.finish();
        console.show(None);
        console.raise(report.ending().0);

        // First, so that the file is written even if the pipe closes below.
        let written =
            cleaned.as_ref().map(|file| self.clean(&report, &set, file, &limits, console));
        match self.shared.style() {
            Style::Person => show::tell(&report, Asked::NOUN, &sources, console)?,
            Style::Plain => report.plain(console)?,
            Style::Json => report.json(&mut Json::new(console))?,
        }
        Ok(written.unwrap_or(Ok(()))?)
    }

    fn read(
        &self,
        source: &Source,
        progress: Option<&Progress>,
        limits: &Limits,
    ) -> Result<Records<'static, Asked::Puzzle>, Error> {
        self.reading.0.read(self.decoding.0.apply(source.open(progress)?)?, limits)
    }

    fn spool(&self) -> io::Result<NamedTempFile> {
        let mut spool = NamedTempFile::new()?;
        if self.file == Path::new("-") {
            io::copy(&mut io::stdin(), &mut spool)?;
        } else {
            io::copy(&mut File::open(&self.file)?, &mut spool)?;
        }
        Ok(spool)
    }

    /// Writes the kept items of `set` as they stand there, or else as rows.
    fn clean(
        &self,
        report: &Report,
        set: &Source,
        file: &Destination,
        limits: &Limits,
        console: &mut Console,
    ) -> Result<(), Error> {
        // An item that met a limit may be sound, and a set without a puzzle was likely misread.
        if report.count(Flaw::Unknown) > 0 || report.count(Flaw::Bad) == report.items() {
            let path = file.path().display();
            console.note(&format!("{path} was not written, since not every item was audited"));
            return Ok(());
        }
        let (mut draft, kept) = (tempfile::tempfile()?, report.kept().filter(|&it| it).count());
        let copied =
            report.copy_kept(self.decoding.0.apply(set.open(None)?)?, &mut BufWriter::new(&draft));
        draft.rewind()?;
        let copy =
            copied.and_then(|()| self.reading.0.read(Input::new(draft.try_clone()?)?, limits));
        let audited = self.read(set, None, limits)?;
        let is_copy = kept == 0 || copy.is_ok_and(|copy| report.is_copy(audited, copy));
        if !is_copy {
            draft = tempfile::tempfile()?;
            report.write_kept(self.read(set, None, limits)?, &mut BufWriter::new(&draft))?;
        }
        draft.rewind()?;
        file.write_from(&mut draft)?;
        let form = if is_copy {
            ""
        } else {
            ", as JSON rows of the puzzles, their names and their labels"
        };
        console.note(&format!(
            "wrote {} to {}{form}",
            counted(kept, Asked::NOUN),
            file.path().display()
        ));
        Ok(())
    }
}
