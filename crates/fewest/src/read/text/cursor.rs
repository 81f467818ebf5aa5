//! A place in a text that only moves forward, over spans that a grammar takes or has a reason to skip.

use super::margin::is_space;
use crate::Error;
use crate::error::{quote, span_of};
use crate::read::input::line::{Line, blame};

/// A copy is a bookmark: a grammar tries something on one, and keeps it if that works.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    first_line: u64,
    at: usize,
}

impl<'a> From<Line<'a>> for Cursor<'a> {
    fn from(line: Line<'a>) -> Self {
        Self::new(line.text, line.number)
    }
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str, first_line: u64) -> Self {
        Self { text, first_line, at: 0 }
    }

    /// The bytes that are behind it.
    pub(crate) fn offset(&self) -> usize {
        self.at
    }

    pub(crate) fn behind(&self) -> &'a str {
        &self.text[..self.at]
    }

    #[inline]
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// What is left of the current line, without its line end.
    pub(crate) fn rest_of_line(&self) -> &'a str {
        let rest = self.rest();
        rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())].trim_end_matches('\r')
    }

    /// The text from an `earlier` bookmark to here.
    pub(crate) fn since(&self, earlier: Self) -> &'a str {
        &self.text[earlier.at..self.at]
    }

    /// The number of the current line. It takes time in proportion to the text behind.
    pub(crate) fn line_number(&self) -> u64 {
        self.first_line + memchr::memchr_iter(b'\n', self.behind().as_bytes()).count() as u64
    }

    /// The number of the line that `part`, a slice of the text, starts on.
    pub(crate) fn line_of(&self, part: &str) -> u64 {
        Self { at: span_of(part, self.text).unwrap_or_default().start, ..*self }.line_number()
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    pub(crate) fn is_at_line_end(&self) -> bool {
        matches!(self.peek(), None | Some('\r' | '\n'))
    }

    #[inline]
    pub(crate) fn take(&mut self, bytes: usize) -> &'a str {
        let span = &self.rest()[..bytes];
        self.at += bytes;
        span
    }

    #[inline]
    pub(crate) fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'a str {
        let rest = self.rest();
        self.take(rest.find(|c| !belongs(c)).unwrap_or(rest.len()))
    }

    /// Takes the rest of the line and its line end, and returns the former.
    pub(crate) fn take_line(&mut self) -> &'a str {
        let line = self.take(self.rest_of_line().len());
        self.take_while(|c| c == '\r');
        self.eat("\n");
        line
    }

    /// Takes `token` if it is next.
    #[inline]
    pub(crate) fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token);
        self.at += if is_next { token.len() } else { 0 };
        is_next
    }

    /// Takes `token` if it is next on this line, with the space before it.
    pub(crate) fn eat_spaced(&mut self, token: &str) -> bool {
        self.attempt(|cursor| cursor.skip_space().eat(token).then_some(())).is_some()
    }

    /// Takes a name as programs have them: letters, digits and `_`, with no digit first.
    pub(crate) fn name(&mut self) -> Option<&'a str> {
        let is_letter =
            |c: char| c.is_alphabetic() || matches!(c, '_' | char::REPLACEMENT_CHARACTER);
        self.peek().filter(|&c| is_letter(c))?;
        Some(self.take_while(|c| is_letter(c) || c.is_ascii_digit()))
    }

    /// Takes the next run of this line that has no space in it, and the space before that.
    pub(crate) fn word(&mut self) -> Option<&'a str> {
        Some(self.skip_space().take_while(|c| !is_space(c))).filter(|word| !word.is_empty())
    }

    /// Passes over space within the line.
    #[inline]
    pub(crate) fn skip_space(&mut self) -> &mut Self {
        self.take_while(|c| is_space(c) && c != '\n');
        self
    }

    /// Passes over space and line ends.
    #[inline]
    pub(crate) fn skip_blank(&mut self) -> &mut Self {
        self.take_while(is_space);
        self
    }

    /// Runs `grammar`, and stays where it is if that finds nothing.
    pub(crate) fn attempt<Found>(
        &mut self,
        grammar: impl FnOnce(&mut Self) -> Option<Found>,
    ) -> Option<Found> {
        let mut ahead = *self;
        grammar(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Succeeds only if nothing but space is left.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        if self.skip_blank().is_done() { Ok(()) } else { Err(self.expected("nothing more")) }
    }

    /// An error for what comes next, which is not `what` should.
    pub(crate) fn expected(&self, what: &str) -> Error {
        let mut ahead = *self;
        match ahead.word() {
            Some(found) => {
                self.blame(found, Error::new(format!("expected {what}, found {}", quote(found))))
            }
            None => {
                self.blame(ahead.take(0), Error::new(format!("expected {what}, but the line ends")))
            }
        }
    }

    /// `error`, pointing at `part`, a slice of the text.
    pub(crate) fn blame(&self, part: &str, error: Error) -> Error {
        blame(self.text, self.first_line, part, error)
    }
}
