//! Answering every case of every input, on all threads, in order and in constant memory.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fewest::input::{Input, Record};
use fewest::{Error, parallel};

use crate::console::{Console, Stop};
use crate::options::{Shared, Style};
use crate::reply::{Reply, Setting, Sheet};
use crate::source::Source;
use crate::status::{Ending, Tally};

/// The time that one job should take to read or to answer: long enough to be worth a thread, short
/// enough to bound its memory.
const JOB_TIME: Duration = Duration::from_millis(1);
const MAX_JOB: usize = 512;

/// A puzzle's reader: its items, and what it assumed on the way.
pub(crate) trait Reads: Iterator<Item: Send> {
    fn notes(&self) -> &[String];
}

/// A verb's run over its inputs.
pub(crate) struct Batch<'a> {
    pub(crate) console: &'a mut Console,
    pub(crate) shared: &'a Shared,
    /// What the summary calls a case.
    pub(crate) noun: &'static str,
}

impl Batch<'_> {
    /// Answers one case that was given by options or read already, from `source` if it has one.
    pub(crate) fn one<Puzzle>(
        self,
        source: Option<&Source>,
        record: &Record<Puzzle>,
        answer: impl FnOnce(&Puzzle, &mut Reply<'_, '_>) -> Result<Ending, Stop>,
    ) -> Result<Tally, Stop> {
        let setting = self.setting(source, false);
        Ok(alone(self.console, &setting, |sheet| sheet.case(record, answer))?)
    }

    /// Answers each record that `open` reads from `sources`.
    pub(crate) fn records<Puzzle, Reader: Reads<Item = Record<Puzzle>>>(
        self,
        sources: &[Source],
        open: impl FnMut(Input<'static>) -> Result<Reader, Error>,
        answer: impl Fn(&Puzzle, &mut Reply<'_, '_>) -> Result<Ending, Stop> + Sync,
    ) -> Result<Tally, Stop> {
        self.items(sources, open, |_| true, |record, sheet| sheet.case(&record, &answer))
    }

    /// As [`Batch::records`], for items that may hold many cases, which `is_one_case` tells.
    pub(crate) fn items<Reader: Reads>(
        mut self,
        sources: &[Source],
        mut open: impl FnMut(Input<'static>) -> Result<Reader, Error>,
        is_one_case: impl Fn(&Reader::Item) -> bool,
        answer: impl Fn(Reader::Item, &mut Sheet<'_>) -> io::Result<()> + Sync,
    ) -> Result<Tally, Stop> {
        let progress = Source::progress(sources);
        self.console.show(progress.clone());
        let mut tally = Tally::default();
        let mut in_full = false;
        for source in sources {
            let setting = self.setting(Some(source), sources.len() > 1);
            let mut reader = match source.open(progress.as_ref()).and_then(&mut open) {
                Ok(reader) => reader,
                Err(error) => {
                    self.console.error(Some(source.name()), &error);
                    continue;
                }
            };
            // Only a second item tells a batch from a case that a person gets in full.
            let mut opening: Vec<_> = reader.by_ref().take(2).collect();
            in_full = sources.len() == 1 && matches!(&opening[..], [only] if is_one_case(only));
            let noted = reader.notes().len();
            self.report_notes(&setting, reader.notes());
            tally.merge(&match opening.pop_if(|_| in_full) {
                Some(only) => alone(self.console, &setting, |sheet| answer(only, sheet))?,
                None => together(
                    self.console,
                    &setting,
                    opening.into_iter().chain(reader.by_ref()),
                    &is_one_case,
                    &answer,
                )?,
            });
            self.report_notes(&setting, &reader.notes()[noted..]);
        }
        self.console.show(None);
        if self.shared.style() == Style::Person && !in_full && tally.cases() > 0 {
            writeln!(self.console, "{}", tally.summary(self.noun))?;
        }
        Ok(tally)
    }

    fn setting(&self, source: Option<&Source>, names_source: bool) -> Setting {
        Setting {
            style: self.shared.style(),
            limits: self.shared.limits(),
            colour: self.console.has_colour(),
            source: source.map(|source| source.name().to_owned()),
            names_source,
        }
    }

    fn report_notes(&mut self, setting: &Setting, notes: &[String]) {
        for note in notes {
            match setting.named_source() {
                Some(source) => self.console.note(&format!("{source}: {note}")),
                None => self.console.note(note),
            }
        }
    }
}

/// Answers the command's only case, which may use every thread itself.
fn alone(
    console: &mut Console,
    setting: &Setting,
    answer: impl FnOnce(&mut Sheet<'_>) -> io::Result<()>,
) -> io::Result<Tally> {
    console.show(None);
    let mut sheet = Sheet::new(setting, Some(console));
    answer(&mut sheet)?;
    sheet.into_page().print(setting, console)
}

/// Answers `items` a job per thread. Jobs grow while they are quick, whatever the puzzle.
pub(crate) fn together<Item: Send>(
    console: &mut Console,
    setting: &Setting,
    items: impl Iterator<Item = Item>,
    is_one_case: impl Fn(&Item) -> bool,
    answer: impl Fn(Item, &mut Sheet<'_>) -> io::Result<()> + Sync,
) -> io::Result<Tally> {
    let job_size = AtomicUsize::new(1);
    let mut items = items.fuse();
    let jobs = std::iter::from_fn(|| {
        let (started, size, mut job) = (Instant::now(), job_size.load(Relaxed), Vec::new());
        for item in items.by_ref() {
            let fills_job = !is_one_case(&item);
            job.push(item);
            if fills_job || job.len() >= size || started.elapsed() > JOB_TIME {
                break;
            }
        }
        (!job.is_empty()).then_some(job)
    });
    let each_on_one_thread =
        Setting { limits: setting.limits.clone().threads(1), ..setting.clone() };
    let work = |(number, job): (usize, Vec<Item>)| {
        let (started, size) = (Instant::now(), job.len());
        let mut sheet = Sheet::new(&each_on_one_thread, None).opening(number == 0);
        job.into_iter().try_for_each(|item| answer(item, &mut sheet))?;
        let next_size = if started.elapsed() < JOB_TIME { 2 * size } else { size / 2 };
        job_size.store(next_size.clamp(1, MAX_JOB), Relaxed);
        io::Result::Ok(sheet.into_page())
    };
    let mut tally = Tally::default();
    parallel::in_order(setting.limits.thread_count(), jobs.enumerate(), work, |page| {
        tally.merge(&page?.print(setting, console)?);
        console.keep_up()
    })?;
    Ok(tally)
}
