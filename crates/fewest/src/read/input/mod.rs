//! A grammar's view of its input: a window of whole lines that moves forward.

mod block;
mod decode;
#[cfg(feature = "gzip")]
mod gzip;
#[cfg(feature = "npy")]
mod npy;
#[cfg(feature = "spreadsheets")]
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) mod line;

use std::borrow::Cow;
use std::io::Read;
use std::{fmt, mem};

use self::block::Blocks;
use self::decode::Source;
use self::line::{Block, Line, MAX_RECORD, too_large};
use crate::Error;
use crate::printable::printable;

/// Notes kept per input.
const MAX_NOTES: usize = 20;

/// Puzzles from a file, a pipe or memory. Hand it to a puzzle's reader.
///
/// The bytes may be packed with gzip. They are text, a spreadsheet, a NumPy array or a picture.
/// Text is UTF-8 unless a byte order mark or [`Input::encoding`] says otherwise.
///
/// ```
/// use fewest::{input::Input, lock::{ReadOptions, Reader}};
/// let bytes = b"deadends = [], \xf6\xe5\xeb\xfc = '42'\r\n";
/// let input = Input::new(&bytes[..])?.encoding("windows-1251")?;
/// let mut locks = Reader::new(input, &ReadOptions::default())?;
/// assert_eq!(locks.next().unwrap().puzzle?.target().index(), 42);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Default)]
pub struct Input<'a> {
    /// The bytes, until they are first read.
    source: Source<'a>,
    blocks: Option<Blocks<'a>>,
    /// Whole lines, of which those before `position` are consumed.
    window: Cow<'a, str>,
    position: usize,
    /// The lines before `position`.
    lines_before: u64,
    is_cut: bool,
    is_starved: bool,
    spare: Vec<String>,
    notes: Vec<String>,
}

impl<'a> Input<'a> {
    /// Starts reading `bytes`, which need no buffer of their own.
    ///
    /// # Errors
    ///
    /// If the first bytes cannot be read or unpacked.
    pub fn new(bytes: impl Read + Send + 'a) -> Result<Self, Error> {
        Ok(Self { source: Source::unpack(Box::new(bytes))?, ..Self::default() })
    }

    /// Names the encoding of text that has no byte order mark, as `windows-1251` or `utf-16le`.
    ///
    /// # Errors
    ///
    /// If the WHATWG Encoding Standard has no such label.
    pub fn encoding(mut self, label: &str) -> Result<Self, Error> {
        self.source.set_encoding(label).map(|()| self)
    }

    /// Names the sheet to read, of a workbook that has several.
    #[must_use]
    pub fn sheet(mut self, name: &str) -> Self {
        self.source.sheet = Some(name.to_owned());
        self
    }

    /// All the text, ending in a line feed unless it is empty.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, is not text, or is over 256 MiB.
    pub fn into_text(mut self) -> Result<String, Error> {
        Ok(self.rest_of_input()?.text)
    }

    /// The first few hundred bytes of the content, for telling pictures from text.
    pub(crate) fn magic(&self) -> &[u8] {
        &self.source.magic
    }

    /// The whole content as bytes. Nothing may have been read as text before.
    pub(crate) fn bytes(&mut self) -> Result<Vec<u8>, Error> {
        self.source.take_bytes()
    }

    /// The next lines, without consuming them: empty only at the end of the input.
    pub(crate) fn peek(&mut self) -> Result<&str, Error> {
        if self.window().is_empty() {
            self.extend()?;
        }
        Ok(self.window())
    }

    /// The lines that are read and not yet consumed.
    pub(crate) fn window(&self) -> &str {
        &self.window[self.position..]
    }

    /// The number of the next line.
    pub(crate) fn line_number(&self) -> u64 {
        self.lines_before + 1
    }

    /// Lengthens the window by a block or by half, whichever is more. False at the end of the input.
    pub(crate) fn extend(&mut self) -> Result<bool, Error> {
        let before = self.window().len();
        if before > MAX_RECORD {
            return Err(too_large().on_line(self.line_number()));
        }
        while self.window().len() <= (before + before / 2).min(MAX_RECORD) {
            let Some(block) = self.read_block()? else { break };
            let window = self.window.to_mut();
            window.drain(..mem::take(&mut self.position));
            if window.is_empty() {
                self.spare.push(mem::replace(window, block.text));
            } else {
                window.push_str(&block.text);
                self.recycle(block);
            }
        }
        Ok(self.window().len() > before)
    }

    /// Whether the window is known to hold all that is left.
    pub(crate) fn has_ended(&self) -> bool {
        self.blocks.as_ref().is_none_or(Blocks::has_ended)
    }

    /// Consumes the first `bytes` of the window.
    pub(crate) fn advance(&mut self, bytes: usize) {
        let passed = &self.window().as_bytes()[..bytes];
        self.lines_before += memchr::memchr_iter(b'\n', passed).count() as u64;
        self.position += bytes;
    }

    /// Consumes the first `bytes` of the window, which are known to be one line.
    pub(crate) fn advance_by_line(&mut self, bytes: usize) {
        self.lines_before += 1;
        self.position += bytes;
    }

    /// The next line, without consuming it.
    pub(crate) fn peek_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let number = self.line_number();
        Ok(Line::split(self.peek()?, number).next())
    }

    /// Consumes the next line.
    pub(crate) fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let Some(length) = memchr::memchr(b'\n', self.peek()?.as_bytes()) else { return Ok(None) };
        let text = self.window[self.position..][..length].trim_end_matches('\r');
        self.position += length + 1;
        self.lines_before += 1;
        Ok(Some(Line { number: self.lines_before, text }))
    }

    /// Consumes the window, or the next block if the window is empty. A fresh block is not copied.
    pub(crate) fn next_block(&mut self) -> Result<Option<Block>, Error> {
        if !self.window().is_empty() {
            return Ok(Some(self.take_window()));
        }
        let block = self.read_block()?;
        self.lines_before = self.blocks.as_ref().map_or(self.lines_before, Blocks::lines);
        Ok(block)
    }

    /// Consumes everything that is left, as one record.
    pub(crate) fn rest_of_input(&mut self) -> Result<Block, Error> {
        while self.extend()? {}
        Ok(self.take_window())
    }

    /// Takes back a finished block's memory, which saves mapping and clearing a new one.
    pub(crate) fn recycle(&mut self, block: Block) {
        self.spare.push(block.text);
    }

    /// Gives back `block`, which is the last lines that were consumed.
    pub(crate) fn unread(&mut self, block: Block) {
        self.window = (block.text + self.window()).into();
        (self.position, self.lines_before) = (0, block.first_line - 1);
    }

    /// `text`, which is whole lines and starts on `first_line`, as an input of its own.
    /// If it `is_cut`, more follows that the input does not have.
    pub(crate) fn sample(text: &'a str, first_line: u64, is_cut: bool) -> Self {
        Self { window: text.into(), lines_before: first_line - 1, is_cut, ..Self::default() }
    }

    /// Whether this is only the start of an input, so that what it lacks may yet follow.
    pub(crate) fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Whether it is cut, and has been asked for what follows.
    pub(crate) fn is_starved(&self) -> bool {
        self.is_starved
    }

    /// The whole lines of the window that cover `size` bytes, and whether more follows them.
    pub(crate) fn first_lines(&self, size: usize) -> (&str, bool) {
        let window = self.window();
        let end = window.as_bytes().get(size..).and_then(|rest| memchr::memchr(b'\n', rest));
        let length = end.map_or(window.len(), |end| size + end + 1);
        (&window[..length], length < window.len() || !self.has_ended())
    }

    /// Tells the user, once, of something that changes no answer.
    pub(crate) fn note(&mut self, note: impl AsRef<str>) {
        let note = printable(note.as_ref());
        if self.notes.len() < MAX_NOTES && !self.notes.iter().any(|earlier| *earlier == note) {
            self.notes.push(note.into_owned());
        }
    }

    pub(crate) fn notes(&self) -> &[String] {
        &self.notes
    }

    fn take_window(&mut self) -> Block {
        let (first_line, start) = (self.line_number(), self.position);
        self.advance(self.window().len());
        self.position = 0;
        let mut text = mem::take(&mut self.window).into_owned();
        text.drain(..start);
        Block { text, first_line }
    }

    fn read_block(&mut self) -> Result<Option<Block>, Error> {
        self.is_starved = self.is_cut;
        if let Some(text) = self.source.take_text()? {
            self.blocks = Some(Blocks::new(text));
        }
        let Some(blocks) = &mut self.blocks else { return Ok(None) };
        blocks.next(self.spare.pop().unwrap_or_default())
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("line", &self.line_number()).finish_non_exhaustive()
    }
}
