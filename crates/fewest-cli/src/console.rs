//! The standard streams: answers in whole lines on one, notes and errors on the other.

use std::io::{self, ErrorKind, IsTerminal, Stdout, Write};
use std::time::{Duration, Instant};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};
use fewest::input::printable;
use fewest::{Error, Limit};

use crate::flags::spell;
use crate::interrupt::Hold;
use crate::progress::Progress;
use crate::status::{Status, exit_code};

/// Output is held back until there is this much of it, or it is this old.
const BUFFER: usize = 64 << 10;
const STALE: Duration = Duration::from_millis(100);
/// Errors drawn with their line of input. Later ones take one line each.
const DRAWN_ERRORS: usize = 10;

/// Why the command cannot go on.
#[derive(Debug)]
pub(crate) enum Stop {
    /// Bad usage or input, or a limit.
    Refused(Error),
    /// Standard output failed.
    Write(io::Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Refused(limit.into())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

/// The system's words for `error`, without its number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

/// Standard output as a [`Write`], with standard error and the exit status beside it.
pub(crate) struct Console {
    out: AutoStream<Stdout>,
    buffer: Vec<u8>,
    flushed: Instant,
    /// Keeps Ctrl-C waiting while a line is partly written.
    open_line: Option<Hold>,
    colour: bool,
    progress: Option<Progress>,
    errors: usize,
    has_given_up: bool,
    status: Status,
}

impl Console {
    pub(crate) fn new() -> Self {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Self {
            // Without colour no escapes are written, so nothing has to be stripped.
            out: AutoStream::new(
                io::stdout(),
                if colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi },
            ),
            buffer: Vec::new(),
            flushed: Instant::now(),
            open_line: None,
            colour,
            progress: None,
            errors: 0,
            has_given_up: false,
            status: Status::Yes,
        }
    }

    /// Whether standard output takes ANSI colours.
    pub(crate) fn has_colour(&self) -> bool {
        self.colour
    }

    /// Makes the exit code at least as grave as `status`.
    pub(crate) fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Keeps `progress` clear of everything else that is written, and removes the bar before it.
    pub(crate) fn show(&mut self, progress: Option<Progress>) {
        if let Some(earlier) = std::mem::replace(&mut self.progress, progress) {
            earlier.clear();
        }
    }

    pub(crate) fn note(&mut self, note: &str) {
        self.say(&format!("note: {}", printable(note)));
    }

    /// Reports bad input in the file named `source`, or in the options; or that a limit was met.
    pub(crate) fn error(&mut self, source: Option<&str>, error: &Error) {
        if let Some(limit) = error.limit() {
            return self.gave_up(limit);
        }
        self.raise(Status::Bad);
        self.errors += 1;
        let error = error.spelt(spell);
        let title = match (source, error.line()) {
            (Some(source), Some(line)) => format!("{source}:{line}: {}", error.message()),
            (Some(source), None) => format!("{source}: {}", error.message()),
            (None, Some(line)) => format!("line {line}: {}", error.message()),
            (None, None) => error.message().to_owned(),
        };
        if self.errors > DRAWN_ERRORS {
            return self.say(&format!("error: {title}"));
        }
        let snippet = error.place().zip(error.line()).map(|(place, line)| {
            let source = Snippet::source(&place.excerpt).line_start(line as usize);
            source.annotation(AnnotationKind::Primary.span(place.span.clone()))
        });
        let report = Group::with_title(Level::ERROR.primary_title(&title));
        let Some(snippet) = snippet else {
            // With no excerpt there is no margin for the help to hang from.
            let help = error.help().map(|help| Group::with_title(Level::HELP.primary_title(help)));
            for group in std::iter::once(report).chain(help) {
                self.say(&Renderer::styled().render(&[group]));
            }
            return;
        };
        let help = error.help().map(|help| Level::HELP.message(help));
        self.say(&Renderer::styled().render(&[report.element(snippet).elements(help)]));
    }

    /// Says how to lift `limit`, the first time that one is reached.
    pub(crate) fn gave_up(&mut self, limit: Limit) {
        if !std::mem::replace(&mut self.has_given_up, true) {
            self.note(&format!("{limit}, so the answer is unknown; raise --{}", limit.name()));
        }
        self.raise(Status::GaveUp);
    }

    /// Flushes the output, reports why the command stopped if it did, and returns the exit code.
    pub(crate) fn close(mut self, done: Result<(), Stop>) -> u8 {
        self.show(None);
        let flushed = self.flush().map_err(Stop::Write);
        match done.and(flushed) {
            Ok(()) => {}
            Err(Stop::Refused(error)) => self.error(None, &error),
            Err(Stop::Write(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(Stop::Write(error)) => {
                let message = format!("cannot write the output: {}", cause(&error));
                self.error(None, &Error::new(message));
            }
        }
        exit_code(self.status)
    }

    /// Sends the whole lines on if they have waited a while, so that a slow batch shows its answers.
    pub(crate) fn keep_up(&mut self) -> io::Result<()> {
        self.progress.iter().for_each(Progress::tick);
        if self.flushed.elapsed() > STALE { self.send(self.whole_lines()) } else { Ok(()) }
    }

    /// Writes a message after the answers that came before it.
    pub(crate) fn say(&mut self, message: &str) {
        // A failed write keeps its bytes, so the next one fails too and is reported. And if
        // standard error fails, there is nowhere left to say so.
        let _ = self.send(self.whole_lines());
        let write = || anstream::stderr().write_all(format!("{message}\n").as_bytes());
        let _ = self.progress.as_ref().map_or_else(write, |progress| progress.suspend(write));
    }

    fn whole_lines(&self) -> usize {
        memchr::memrchr(b'\n', &self.buffer).map_or(0, |end| end + 1)
    }

    fn send(&mut self, length: usize) -> io::Result<()> {
        let mut buffer = std::mem::take(&mut self.buffer);
        let sent = self.send_bytes(&buffer[..length]).map(|()| drop(buffer.drain(..length)));
        self.buffer = buffer;
        sent
    }

    fn send_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some(&last) = bytes.last() else { return Ok(()) };
        let hold = self.open_line.take().unwrap_or_else(Hold::new);
        let mut write = || self.out.write_all(bytes).and_then(|()| self.out.flush());
        match self.progress.as_ref().filter(|_| io::stdout().is_terminal()) {
            Some(progress) => progress.suspend(write)?,
            None => write()?,
        }
        self.open_line = (last != b'\n').then_some(hold);
        self.flushed = Instant::now();
        Ok(())
    }
}

impl Write for Console {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() >= BUFFER && bytes.ends_with(b"\n") {
            return self.flush().and_then(|()| self.send_bytes(bytes)).map(|()| bytes.len());
        }
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() >= BUFFER {
            let lines = self.whole_lines();
            self.send(if lines > 0 { lines } else { self.buffer.len() })?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(self.buffer.len())
    }
}
