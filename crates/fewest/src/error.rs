//! Bad input: what was found, where, and what to do about it.

use std::fmt;
use std::ops::Range;

use crate::Limit;
use crate::printable::printable;
use crate::setting::{Choice, Phrase, Setting, phrase};

/// Characters kept on each side of the offending text when a long line is quoted.
const CONTEXT: usize = 48;
/// Characters of the user's text that a message quotes.
const QUOTED: usize = 40;

/// Input that cannot be read, or a request that makes no sense.
///
/// A call that can meet both bad input and a [`Limit`] tells them apart by [`Error::limit`].
/// The texts are safe to print: control characters from the input are escaped.
///
/// ```
/// let error = fewest::Error::new("no target").with_help("add one");
/// assert_eq!((error.message(), error.help()), ("no target", Some("add one")));
/// assert_eq!(error.to_string(), "no target; add one");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: Phrase,
    help: Option<Phrase>,
    choices: Vec<Choice>,
    line: Option<u64>,
    place: Option<Place>,
    limit: Option<Limit>,
    lacks_start: bool,
}

/// The part of a line that an [`Error`] is about.
///
/// ```
/// use fewest::lock::{ReadOptions, Reader};
///
/// let input = fewest::input::Input::new(&br#"deadends = ["0201", "021"], target = "0202""#[..])?;
/// let error = Reader::new(input, &ReadOptions::default())?.next().unwrap().puzzle.unwrap_err();
/// let place = error.place().unwrap();
/// assert_eq!((error.line(), &place.excerpt[place.span.clone()]), (Some(1), r#""021""#));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, cut to the surroundings of the fault if it is long.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub span: Range<usize>,
}

impl Error {
    /// An error that says what was found.
    pub fn new(message: impl AsRef<str>) -> Self {
        Self::saying(message.as_ref().into())
    }

    /// As [`Error::new`], with settings in the message.
    pub(crate) fn saying(message: Phrase) -> Self {
        let (help, choices, line, place, limit, lacks_start) = Default::default();
        Self(Box::new(Details { message, help, choices, line, place, limit, lacks_start }))
    }

    /// The error for a search that neither the options nor the input give a start.
    pub(crate) fn no_start() -> Self {
        let mut error = Self::new("no node to start from");
        error.0.lacks_start = true;
        error.advising(phrase!["name one with ", Setting::named("from")])
    }

    pub(crate) fn lacks_start(&self) -> bool {
        self.0.lacks_start
    }

    /// Adds what to do about it.
    #[must_use]
    pub fn with_help(self, help: impl AsRef<str>) -> Self {
        self.advising(help.as_ref().into())
    }

    /// As [`Error::with_help`], with settings in the help.
    #[must_use]
    pub(crate) fn advising(mut self, help: Phrase) -> Self {
        self.0.help = Some(help);
        self
    }

    /// Makes this a question, whose help lists the `choices`.
    #[must_use]
    pub(crate) fn asking(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.0.choices = choices.into_iter().collect();
        let mut help = Phrase::default();
        for (index, Choice { meaning, setting }) in self.0.choices.iter().enumerate() {
            let joint = if index == 0 { "" } else { "; " };
            help = help.then(format!("{joint}for {meaning}, pass ")).then(setting.clone());
        }
        self.advising(help)
    }

    /// The same error, with each [`Setting`] in its texts as `spell` writes it.
    #[must_use]
    pub fn spelt(&self, spell: impl Fn(&Setting) -> String) -> Self {
        let mut error = self.clone();
        error.0.message = self.0.message.spelt(&spell);
        error.0.help = self.0.help.as_ref().map(|help| help.spelt(&spell));
        error
    }

    /// Adds the line, counted from 1, unless the error already has one.
    ///
    /// ```
    /// assert_eq!(fewest::Error::new("bad").on_line(3).on_line(4).line(), Some(3));
    /// ```
    #[must_use]
    pub fn on_line(mut self, line: u64) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// The same fault, placed in the file `name` by its message alone, to be told beside another input.
    #[must_use]
    pub fn in_file(mut self, name: &str) -> Self {
        let line = self.0.line.take().map(|line| format!(":{line}")).unwrap_or_default();
        self.0.place = None;
        self.about(format_args!("{name}{line}"))
    }

    /// Says which item of a batch the message is about.
    #[must_use]
    pub(crate) fn about(mut self, item: impl fmt::Display) -> Self {
        self.0.message = phrase![format!("{item}: "), self.0.message];
        self
    }

    /// Points at the bytes `span` of `text`, whose first line has the number `first_line`.
    /// An error that already points somewhere keeps its place.
    #[must_use]
    pub(crate) fn within(mut self, text: &str, first_line: u64, span: Range<usize>) -> Self {
        if self.0.place.is_some() {
            return self;
        }
        let (before, rest) = text.split_at(text.floor_char_boundary(span.start));
        let earlier_lines = memchr::memchr_iter(b'\n', before.as_bytes()).count();
        let before = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        let rest = rest.lines().next().unwrap_or_default();
        let (fault, after) = rest.split_at(rest.floor_char_boundary(span.len()));

        let lead = printable(&keep_end(before, CONTEXT)).into_owned();
        let marked = printable(&keep_start(fault, 2 * CONTEXT)).into_owned();
        self.0.line = Some(first_line + earlier_lines as u64);
        self.0.place = Some(Place {
            span: lead.len()..lead.len() + marked.len(),
            excerpt: lead + &marked + &printable(&keep_start(after, CONTEXT)),
        });
        self
    }

    /// Points at `part`, a slice of `text`. Any other string points at the first line as a whole.
    #[must_use]
    pub(crate) fn at(self, text: &str, first_line: u64, part: &str) -> Self {
        let span = span_of(part, text).unwrap_or(0..text.len());
        self.within(text, first_line, span)
    }

    /// The same error without its line and place, for text that was copied out of the input.
    #[must_use]
    pub(crate) fn unplaced(mut self) -> Self {
        (self.0.line, self.0.place) = (None, None);
        self
    }

    /// What was found.
    pub fn message(&self) -> &str {
        self.0.message.as_str()
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(Phrase::as_str)
    }

    /// The readings to choose from, if the input has several and this is a question.
    pub fn choices(&self) -> &[Choice] {
        &self.0.choices
    }

    /// The line of the input, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The offending text within its line.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The limit at which the call gave up, if it did. Nothing is wrong with the input then.
    ///
    /// ```
    /// use fewest::graph::{Direction, Graph, Query};
    /// use fewest::{Limit, Limits};
    ///
    /// let graph = Graph::from_edges(Direction::Directed, [("a", "b"), ("b", "c")])?;
    /// let count = Query::named(&graph, ["a"], ["c"])?.count(&Limits::new().max_states(1));
    /// assert_eq!(count.unwrap_err().limit(), Some(Limit::States));
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn limit(&self) -> Option<Limit> {
        self.0.limit
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Error {}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        let mut error = Self::new(limit.to_string());
        error.0.limit = Some(limit);
        error
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(format!("cannot read the input: {error}"))
    }
}

/// The user's text in backticks, shortened if long, for use in a message.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", keep_start(text, QUOTED))
}

/// Where `part` lies in `text`, if it is a slice of it.
pub(crate) fn span_of(part: &str, text: &str) -> Option<Range<usize>> {
    let start = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    (start + part.len() <= text.len()).then_some(start..start + part.len())
}

fn keep_start(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

fn keep_end(text: &str, characters: usize) -> String {
    match text.char_indices().nth_back(characters) {
        Some((cut, c)) => format!("…{}", &text[cut + c.len_utf8()..]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_the_line_of_the_fault() {
        let text = "one\r\nдва x три\r\n";
        let at = text.find('x').unwrap();
        let error = Error::new("bad").within(text, 10, at..at + 1);
        let place = error.place().unwrap();
        assert_eq!(error.line(), Some(11));
        assert_eq!(
            (place.excerpt.as_str(), &place.excerpt[place.span.clone()]),
            ("два x три", "x")
        );
    }

    #[test]
    fn a_long_line_is_cut_around_the_fault_and_escaped() {
        let text = format!("{}\x07{}", "a".repeat(500), "b".repeat(500));
        let error = Error::new("bad").within(&text, 1, 500..501);
        let place = error.place().unwrap();
        assert_eq!(place.excerpt, format!("…{}\\u{{7}}{}…", "a".repeat(48), "b".repeat(48)));
        assert_eq!(&place.excerpt[place.span.clone()], "\\u{7}");
    }
}
