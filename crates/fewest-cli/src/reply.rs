//! Answers in the making: a sheet for a run of cases, and a reply for each case on it.

use std::io::{self, Write};

use fewest::input::{Id, Record, printable};
use fewest::{Error, Limit, Limits};

use crate::console::{Console, Stop};
use crate::json::Object;
use crate::options::Style;
use crate::status::{Ending, Tally};

/// What all the cases of one input share.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(crate) style: Style,
    pub(crate) limits: Limits,
    pub(crate) colour: bool,
    /// The input's name, or `None` for a case given by options.
    pub(crate) source: Option<String>,
    /// Whether there are several inputs, so that answers say which they are from.
    pub(crate) names_source: bool,
}

impl Setting {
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
    GaveUp(Limit),
}

/// The output of a run of cases, which a worker thread fills and the console prints.
#[derive(Debug, Default)]
pub(crate) struct Page {
    text: Vec<u8>,
    /// Each with the length of the text before it.
    remarks: Vec<(usize, Remark)>,
    tally: Tally,
}

impl Page {
    pub(crate) fn print(self, setting: &Setting, console: &mut Console) -> io::Result<Tally> {
        // First, so that the exit code holds even if the pipe closes below.
        console.raise(self.tally.status());
        let mut printed = 0;
        for (position, remark) in self.remarks {
            console.write_all(&self.text[printed..position])?;
            printed = position;
            match remark {
                Remark::Note(note) => console.note(&note),
                Remark::Error(error) => console.error(setting.source.as_deref(), &error),
                Remark::GaveUp(limit) => console.gave_up(limit),
            }
        }
        console.write_all(&self.text[printed..])?;
        Ok(self.tally)
    }
}

/// A page being written.
pub(crate) struct Sheet<'a> {
    setting: &'a Setting,
    page: Page,
    /// Set when the command has only one case: its answer is drawn in full and streams out.
    console: Option<&'a mut Console>,
    /// Whether its cases are the first of their input.
    is_opening: bool,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(setting: &'a Setting, console: Option<&'a mut Console>) -> Self {
        Self { setting, page: Page::default(), is_opening: console.is_some(), console }
    }

    pub(crate) fn opening(self, is_opening: bool) -> Self {
        Self { is_opening, ..self }
    }

    pub(crate) fn setting(&self) -> &'a Setting {
        self.setting
    }

    /// Answers one record. A bad one, or one that `answer` refuses or gives up on, keeps its place.
    ///
    /// `answer` does its fallible work first and then writes whole lines.
    pub(crate) fn case<Puzzle>(
        &mut self,
        record: &Record<Puzzle>,
        answer: impl FnOnce(&Puzzle, &mut Reply<'_, 'a>) -> Result<Ending, Stop>,
    ) -> io::Result<()> {
        let mut reply = Reply {
            sheet: self,
            line: record.line,
            id: record.id.as_ref(),
            output: record.output.as_deref(),
        };
        let answered = record
            .puzzle
            .as_ref()
            .map_err(|error| error.clone().into())
            .and_then(|puzzle| answer(puzzle, &mut reply));
        let ending = match answered {
            Ok(ending) => ending,
            Err(Stop::Refused(error)) => reply.refuse(error)?,
            Err(Stop::GaveUp(limit)) => reply.give_up(limit)?,
            Err(Stop::Write(error)) => return Err(error),
        };
        self.count(ending, 1);
        Ok(())
    }

    /// Counts cases whose lines a bulk path wrote straight to the sheet.
    pub(crate) fn count(&mut self, ending: Ending, cases: u64) {
        self.page.tally.add(ending, cases);
    }

    pub(crate) fn into_page(self) -> Page {
        self.page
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

/// The answer to one case, as a [`Write`].
pub(crate) struct Reply<'case, 'sheet> {
    sheet: &'case mut Sheet<'sheet>,
    line: u64,
    id: Option<&'case Id>,
    output: Option<&'case str>,
}

impl<'case, 'sheet> Reply<'case, 'sheet> {
    pub(crate) fn style(&self) -> Style {
        self.sheet.setting.style
    }

    pub(crate) fn limits(&self) -> &'sheet Limits {
        &self.sheet.setting.limits
    }

    /// Whether this is the command's only case, which a person gets in full rather than as a line.
    pub(crate) fn is_alone(&self) -> bool {
        self.sheet.console.is_some()
    }

    /// Whether no case of the same input comes before this one.
    pub(crate) fn is_first(&self) -> bool {
        self.sheet.is_opening && self.sheet.page.tally.cases() == 0
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.sheet.setting.colour
    }

    /// The answer that was pasted beside the case.
    pub(crate) fn pasted_output(&self) -> Option<&'case str> {
        self.output
    }

    /// Writes a line for a person. In a batch it starts by saying which case it is about.
    pub(crate) fn headline(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        let label = self.label();
        writeln!(self, "{label}{text}")
    }

    /// Opens the case's JSON object, with its `line`, `id` and `file`.
    pub(crate) fn json(&mut self) -> Object<'_, Sheet<'sheet>> {
        let file = self.sheet.setting.named_source();
        let object = Object::new(self.sheet).optional("file", file).field("line", self.line);
        match self.id {
            Some(Id::Number(id)) => object.field("id", id),
            Some(Id::Text(id)) => object.field("id", id),
            None => object,
        }
    }

    /// Says something about this case on standard error.
    pub(crate) fn note(&mut self, note: impl std::fmt::Display) {
        self.remark(Remark::Note(format!("{}{note}", self.label())));
    }

    fn label(&self) -> String {
        if self.is_alone() {
            return String::new();
        }
        let place = match self.sheet.setting.named_source() {
            Some(source) => format!("{source}:{}", self.line),
            None => format!("line {}", self.line),
        };
        match self.id {
            Some(id) => format!("{place} ({}): ", printable(&id.to_string())),
            None => format!("{place}: "),
        }
    }

    fn refuse(&mut self, error: Error) -> io::Result<Ending> {
        let error =
            if self.sheet.setting.source.is_some() { error.on_line(self.line) } else { error };
        match self.style() {
            Style::Person if self.is_alone() => {}
            Style::Person => self.headline("error")?,
            Style::Plain => writeln!(self, "error")?,
            Style::Json => {
                let help = error.help().map(|help| format!("; {help}")).unwrap_or_default();
                self.json().field("error", format!("{}{help}", error.message())).end()?;
            }
        }
        self.remark(Remark::Error(error));
        Ok(Ending::BAD)
    }

    fn give_up(&mut self, limit: Limit) -> io::Result<Ending> {
        match self.style() {
            Style::Person => self.headline("unknown")?,
            Style::Plain => writeln!(self, "unknown")?,
            Style::Json => self.json().field("limit", limit.name()).end()?,
        }
        self.remark(Remark::GaveUp(limit));
        Ok(Ending::GAVE_UP)
    }

    fn remark(&mut self, remark: Remark) {
        let page = &mut self.sheet.page;
        page.remarks.push((page.text.len(), remark));
    }
}

impl Write for Reply<'_, '_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sheet.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.sheet.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
