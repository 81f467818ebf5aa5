//! A job's run over its inputs, printed in order.

use std::io::{self, Write};

use fewest::input::{Input, Record};
use fewest::job::{Decoding, Job, Records, Runner, Tally};
use fewest::{Error, Limits};

use crate::console::{Console, Stop};
use crate::flags::spell;
use crate::options::Style;
use crate::progress::Progress;
use crate::sheet::{Context, Sheet, Show};
use crate::source::Source;
use crate::status::summary;

pub(crate) struct Batch<'a> {
    console: &'a mut Console,
    limits: &'a Limits,
    context: Context,
    progress: Option<Progress>,
    tally: Tally,
}

impl<'a> Batch<'a> {
    pub(crate) fn new(console: &'a mut Console, style: Style, limits: &'a Limits) -> Self {
        let context = Context::new(style, console.has_colour());
        Self { console, limits, context, progress: None, tally: Tally::default() }
    }

    /// Says which inputs are to come.
    pub(crate) fn expect(&mut self, sources: &[Source]) {
        self.context.names_source = sources.len() > 1;
        self.progress = Source::progress(sources);
        self.console.show(self.progress.clone());
    }

    /// What `read` makes of `source`. A failure is reported, and loses no other input.
    pub(crate) fn open<Opened>(
        &mut self,
        source: &Source,
        decoding: &Decoding,
        read: impl FnOnce(Input<'static>) -> Result<Opened, Error>,
    ) -> Option<Opened> {
        let input = source.open(self.progress.as_ref()).and_then(|input| decoding.apply(input));
        input
            .and_then(read)
            .inspect_err(|error| self.console.error(Some(source.name()), error))
            .ok()
    }

    /// Answers the `records` of `source`.
    pub(crate) fn answer<Asked: Job>(
        &mut self,
        job: &Asked,
        show: &impl Show<Asked>,
        source: &Source,
        mut records: Records<'_, Asked::Puzzle>,
    ) -> Result<(), Stop> {
        self.context.source = Some(source.name().to_owned());
        records.look_ahead(1);
        let reading = records.reading();
        // Only a second record tells a batch from a case that a person gets in full.
        let is_alone = records.look_ahead(2) == 1 && !self.context.names_source;
        let noted = records.notes().len();
        self.report(&records.spelt_notes(spell));
        if is_alone && let Some(only) = records.next() {
            return self.alone(job, show, Some(source), only, reading);
        }
        let (context, mut is_opening) = (&self.context, self.tally.cases() == 0);
        Runner::new(self.limits).shares(
            |size| Some((records.share(size)?, std::mem::take(&mut is_opening))),
            |(share, is_opening), limits| {
                let mut sheet = Sheet::new(context, is_opening);
                show.share(job, share, limits, &mut sheet).map(|()| sheet.page)
            },
            |page: io::Result<_>| {
                self.tally.merge(&page?.print(context, self.console)?);
                Ok::<_, Stop>(self.console.keep_up()?)
            },
        )?;
        self.report(&records.spelt_notes(spell)[noted..]);
        Ok(())
    }

    /// Answers the command's only case, which may use every thread itself. `reading` says how it
    /// was read from `source`.
    pub(crate) fn alone<Asked: Job>(
        &mut self,
        job: &Asked,
        show: &impl Show<Asked>,
        source: Option<&Source>,
        record: Record<Asked::Puzzle>,
        reading: String,
    ) -> Result<(), Stop> {
        self.console.show(None);
        self.context.source = source.map(|source| source.name().to_owned());
        self.context.is_alone = true;
        self.context.reading = record.puzzle.is_ok().then_some(reading);
        let mut sheet = Sheet::streaming(&self.context, self.console);
        sheet.answer(job, show, &[record], self.limits)?;
        self.tally.merge(&sheet.page.print(&self.context, self.console)?);
        Ok(())
    }

    /// Gives a person the summary of a batch, each case being a `noun`.
    pub(crate) fn finish(self, noun: &str) -> Result<Tally, Stop> {
        self.console.show(None);
        if self.context.style == Style::Person && !self.context.is_alone && self.tally.cases() > 0 {
            writeln!(self.console, "{}", summary(&self.tally, noun))?;
        }
        Ok(self.tally)
    }

    pub(crate) fn report(&mut self, notes: &[String]) {
        for note in notes {
            match self.context.named_source() {
                Some(source) => self.console.note(&format!("{source}: {note}")),
                None => self.console.note(note),
            }
        }
    }
}
