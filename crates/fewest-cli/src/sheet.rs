//! Answers as text: a sheet for a run of cases, and a reply for each case on it.

use std::fmt::Display;
use std::io::{self, Write};

use fewest::input::{Id, Record, printable};
use fewest::job::{self, Answer, Ending, Job, Json, Share, Tally};
use fewest::{Error, Limit, Limits};

use crate::console::Console;
use crate::flags::spell;
use crate::options::Style;
use crate::save::Destination;

/// What the command does with a job's answers, beyond `--plain` and `--json`.
pub(crate) trait Show<Asked: Job>: Sync + Sized {
    /// Writes whole lines for a person: a headline, and more if the case is alone.
    fn tell(&self, answer: &Asked::Answer<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()>;

    /// Writes the files that were asked for, in any style, by [`CaseWriter::save`].
    fn save(
        &self,
        _answer: &Asked::Answer<'_>,
        _reply: &mut CaseWriter<'_, '_>,
    ) -> Result<(), Error> {
        Ok(())
    }

    /// Answers one thread's share of a batch.
    fn share(
        &self,
        job: &Asked,
        share: Share<Asked::Puzzle>,
        limits: &Limits,
        sheet: &mut Sheet<'_>,
    ) -> io::Result<()> {
        sheet.answer(job, self, &share.records(), limits)
    }
}

/// Shows the answers of every verb that has no options about showing them.
pub(crate) struct Words;

/// What all the cases of one input share.
#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) style: Style,
    colour: bool,
    /// The input's name, or `None` for a case given by options.
    pub(crate) source: Option<String>,
    /// Whether there are several inputs, so that answers say which they are from.
    pub(crate) names_source: bool,
    /// Whether the command has only one case, which a person gets in full rather than as a line.
    pub(crate) is_alone: bool,
    /// How that case was read, unless it has several readings.
    pub(crate) reading: Option<String>,
}

impl Context {
    pub(crate) fn new(style: Style, colour: bool) -> Self {
        Self { style, colour, source: None, names_source: false, is_alone: false, reading: None }
    }

    /// The input's name, if answers and notes must give it.
    pub(crate) fn named_source(&self) -> Option<&str> {
        self.source.as_deref().filter(|_| self.names_source)
    }
}

/// Something for standard error.
#[derive(Debug)]
enum Remark {
    Note(String),
    Error(Error),
}

/// The output of a run of cases, which a worker thread fills and the console prints.
#[derive(Debug, Default)]
pub(crate) struct Page {
    text: Vec<u8>,
    /// Each with the length of the text before it.
    remarks: Vec<(usize, Remark)>,
    pub(crate) tally: Tally,
}

impl Page {
    pub(crate) fn print(self, context: &Context, console: &mut Console) -> io::Result<Tally> {
        // First, so that the exit code holds even if the pipe closes below.
        console.raise(self.tally.status());
        let mut printed = 0;
        for (position, remark) in self.remarks {
            console.write_all(&self.text[printed..position])?;
            printed = position;
            match remark {
                Remark::Note(note) => console.note(&note),
                Remark::Error(error) => console.error(context.source.as_deref(), &error),
            }
        }
        console.write_all(&self.text[printed..])?;
        Ok(self.tally)
    }
}

/// A page being written.
pub(crate) struct Sheet<'a> {
    pub(crate) context: &'a Context,
    pub(crate) page: Page,
    /// Where the text goes at once, if it is not to wait on the page.
    console: Option<&'a mut Console>,
    /// Whether its cases are the command's first.
    is_opening: bool,
    /// Whether it is only to be compared with another reading's, so that it takes files as text.
    is_draft: bool,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(context: &'a Context, is_opening: bool) -> Self {
        Self { context, page: Page::default(), console: None, is_opening, is_draft: false }
    }

    /// A sheet for the command's only case, whose answer may be too large to hold.
    pub(crate) fn streaming(context: &'a Context, console: &'a mut Console) -> Self {
        Self { console: Some(console), ..Self::new(context, true) }
    }

    /// Answers `records`. A bad one, or one that the job refuses or gives up on, keeps its place.
    pub(crate) fn answer<Asked: Job>(
        &mut self,
        job: &Asked,
        show: &impl Show<Asked>,
        records: &[Record<Asked::Puzzle>],
        limits: &Limits,
    ) -> io::Result<()> {
        let (context, is_opening) = (self.context, self.is_opening);
        let shown = |answer: &Asked::Answer<'_>| {
            let mut draft = Sheet { is_draft: true, ..Sheet::new(context, is_opening) };
            let written = draft.write_answer(show, answer, Place::default());
            (written.ok(), draft.page.text, draft.page.tally)
        };
        for (record, answer) in records.iter().zip(job::answers(job, records, limits, shown)) {
            let place = Place { line: record.line, id: record.id.as_ref() };
            let written = match answer {
                // An answer that is worked out as it is written may give up half way.
                Ok(answer) => self
                    .write_answer(show, &answer, place)
                    .or_else(|error| error.downcast::<Limit>().map(|limit| Err(limit.into())))?,
                Err(error) => Err(error),
            };
            written.or_else(|error| self.write_error(error, place))?;
        }
        Ok(())
    }

    /// Writes `answer`, unless a file of it cannot be saved.
    fn write_answer<Asked: Job>(
        &mut self,
        show: &impl Show<Asked>,
        answer: &Asked::Answer<'_>,
        place: Place<'_>,
    ) -> io::Result<Result<(), Error>> {
        let mut reply = CaseWriter { sheet: self, place };
        if let Err(error) = show.save(answer, &mut reply) {
            return Ok(Err(error));
        }
        match reply.sheet.context.style {
            Style::Person => show.tell(answer, &mut reply)?,
            Style::Json => answer.json(&mut reply.json())?,
            Style::Plain => {
                answer.plain(reply.sheet)?;
                if Asked::Answer::IS_TABLE && !reply.is_alone() {
                    writeln!(reply)?;
                }
            }
        }
        if let Some(note) = answer.note() {
            reply.note(note.spelt(spell));
        }
        let tally = &mut self.page.tally;
        tally.add(answer.ending(), 1);
        tally.confirmed += u64::from(answer.confirms() == Some(true));
        tally.refuted += u64::from(answer.confirms() == Some(false));
        Ok(Ok(()))
    }

    /// Writes what keeps the place of a case that has no answer.
    pub(crate) fn write_error(&mut self, error: Error, place: Place<'_>) -> io::Result<()> {
        let error = if self.context.source.is_some() { error.on_line(place.line) } else { error };
        let word = if error.limit().is_some() { "unknown" } else { "error" };
        let mut reply = CaseWriter { sheet: self, place };
        match reply.sheet.context.style {
            Style::Person if reply.is_alone() && error.limit().is_none() => {}
            Style::Person => reply.headline(word)?,
            Style::Plain => writeln!(reply, "{word}")?,
            Style::Json => reply.json().failure(&error.spelt(spell))?,
        }
        self.page.tally.add(Ending::of_error(&error), 1);
        self.page.remarks.push((self.page.text.len(), Remark::Error(error)));
        Ok(())
    }
}

impl Write for Sheet<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match &mut self.console {
            Some(console) => console.write_all(bytes),
            None => self.page.text.write_all(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Where a case stands in its input.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place<'a> {
    pub(crate) line: u64,
    pub(crate) id: Option<&'a Id>,
}

/// The answer to one case, as a [`Write`].
pub(crate) struct CaseWriter<'case, 'sheet> {
    sheet: &'case mut Sheet<'sheet>,
    place: Place<'case>,
}

impl<'sheet> CaseWriter<'_, 'sheet> {
    /// Whether this is the command's only case, which a person gets in full rather than as a line.
    pub(crate) fn is_alone(&self) -> bool {
        self.sheet.context.is_alone
    }

    /// Whether no case comes before this one.
    pub(crate) fn is_first(&self) -> bool {
        self.sheet.is_opening && self.sheet.page.tally.cases() == 0
    }

    /// The case's id, or else its line.
    pub(crate) fn name(&self) -> String {
        let id = self.place.id.map(|id| printable(&id.to_string()).into_owned());
        id.unwrap_or_else(|| format!("line {}", self.place.line))
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.sheet.context.colour
    }

    /// How the case was read, if it is alone and has one reading, so that a person is to be told.
    pub(crate) fn reading(&self) -> Option<&'sheet str> {
        self.sheet.context.reading.as_deref()
    }

    /// Writes a line for a person. In a batch it starts by saying which case it is about.
    pub(crate) fn headline(&mut self, text: impl Display) -> io::Result<()> {
        let label = self.label();
        writeln!(self, "{label}{text}")
    }

    /// Says something about this case on standard error.
    pub(crate) fn note(&mut self, note: impl Display) {
        let remark = Remark::Note(format!("{}{note}", self.label()));
        self.sheet.page.remarks.push((self.sheet.page.text.len(), remark));
    }

    /// Writes a file that is part of the answer.
    pub(crate) fn save(&mut self, file: &Destination, content: &[u8]) -> Result<(), Error> {
        if !self.sheet.is_draft {
            return file.write(content);
        }
        self.sheet.page.text.extend_from_slice(content);
        Ok(())
    }

    fn json(&mut self) -> Json<'_, Sheet<'sheet>> {
        let file = self.sheet.context.named_source();
        Json::new(self.sheet).in_file(file).about(self.place.line, self.place.id)
    }

    fn label(&self) -> String {
        let Place { line, id } = self.place;
        let place = match self.sheet.context.named_source() {
            _ if self.is_alone() => return String::new(),
            Some(source) => format!("{source}:{line}"),
            None => format!("line {line}"),
        };
        match id {
            Some(id) => format!("{place} ({}): ", printable(&id.to_string())),
            None => format!("{place}: "),
        }
    }
}

impl Write for CaseWriter<'_, '_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sheet.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
