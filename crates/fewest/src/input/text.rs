//! A reader's view of its input: a window of whole lines that moves forward.

use std::fmt;
use std::io::Read;
use std::mem;

use super::block::Blocks;
use super::{Block, Line, MAX_RECORD, decode, quotes};
use crate::Error;

/// Notes kept per input; a file that earns more has a fault that the first few show.
pub(super) const MAX_NOTES: usize = 20;

/// Puzzle text from a file, a pipe or memory, in any encoding and packing that fewest reads.
///
/// That is gzip or none; UTF-8, UTF-16 or Windows-1251; and LF, CRLF or bare CR. Hand it to a
/// puzzle's reader.
///
/// ```
/// use fewest::{input::Input, lock::{ReadOptions, Reader}};
/// let text = "deadends = [], target = '42'\r\n";
/// let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
/// let mut locks = Reader::new(Input::new(&utf16[..])?, &ReadOptions::default())?;
/// assert_eq!(locks.next().unwrap().puzzle?.target().index(), 42);
/// # Ok::<(), fewest::Error>(())
/// ```
pub struct Input<'a> {
    magic: Vec<u8>,
    /// The bytes, until they are first read as text.
    unread: Option<decode::Bytes<'a>>,
    blocks: Blocks<'a>,
    /// Whole lines, of which those before `position` are consumed.
    window: String,
    position: usize,
    /// The number of the line at `position`.
    line: u64,
    spare: Vec<String>,
    straighten: bool,
    notes: Vec<String>,
}

impl<'a> Input<'a> {
    /// Starts reading `bytes`, which need no buffer of their own.
    ///
    /// # Errors
    ///
    /// If the first bytes cannot be read or unpacked.
    pub fn new(bytes: impl Read + Send + 'a) -> Result<Self, Error> {
        let (magic, bytes) = decode::unpack(Box::new(bytes))?;
        Ok(Self {
            magic,
            unread: Some(bytes),
            blocks: Blocks::new(Box::new(std::io::empty())),
            window: String::new(),
            position: 0,
            line: 1,
            spare: Vec::new(),
            straighten: false,
            notes: Vec::new(),
        })
    }

    /// All the text that is left, ending in a line feed unless it is empty.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, is not text, or is over 256 MiB.
    #[doc(hidden)]
    pub fn into_text(mut self) -> Result<String, Error> {
        Ok(self.rest_of_input()?.text)
    }

    /// The first few hundred bytes of the content, for telling pictures from text.
    pub(crate) fn magic(&self) -> &[u8] {
        &self.magic
    }

    /// The whole content as bytes. Nothing may have been read as text before.
    pub(crate) fn bytes(&mut self) -> Result<Vec<u8>, Error> {
        let mut content = Vec::new();
        if let Some(bytes) = self.unread.take() {
            bytes.take(MAX_RECORD as u64 + 1).read_to_end(&mut content)?;
        }
        if content.len() > MAX_RECORD { Err(too_large()) } else { Ok(content) }
    }

    /// The next lines, without consuming them: empty only at the end of the input.
    ///
    /// At the start that is the first 256 KiB or so, which is what detection goes by.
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
        self.line
    }

    /// Lengthens the window by a block or by half, whichever is more. False at the end of the input.
    pub(crate) fn extend(&mut self) -> Result<bool, Error> {
        let before = self.window().len();
        if before > MAX_RECORD {
            return Err(too_large().on_line(self.line));
        }
        self.window.drain(..mem::take(&mut self.position));
        while self.window.len() <= (before + before / 2).min(MAX_RECORD) {
            let Some(block) = self.read_block()? else { break };
            if self.window.is_empty() {
                let used = mem::replace(&mut self.window, block.text);
                self.spare.push(used);
            } else {
                self.window.push_str(&block.text);
                self.recycle(block);
            }
        }
        Ok(self.window.len() > before)
    }

    /// Consumes the first `bytes` of the window.
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.window().as_bytes()[..bytes]).count() as u64;
        self.position += bytes;
    }

    /// Puts `text`, which has no line end, before what is left. It also frees what was consumed.
    pub(crate) fn put_back(&mut self, text: &str) {
        self.window = [text, self.window()].concat();
        self.position = 0;
    }

    /// The next line, without consuming it.
    pub(crate) fn peek_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let number = self.line;
        Ok(self.peek()?.lines().next().map(|text| Line { number, text }))
    }

    /// Consumes the next line.
    pub(crate) fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let Some(length) = memchr::memchr(b'\n', self.peek()?.as_bytes()) else { return Ok(None) };
        let text = &self.window[self.position..][..length];
        self.position += length + 1;
        self.line += 1;
        Ok(Some(Line { number: self.line - 1, text: text.strip_suffix('\r').unwrap_or(text) }))
    }

    /// Consumes the window, or the next block if the window is empty. A fresh block is not copied.
    pub(crate) fn next_block(&mut self) -> Result<Option<Block>, Error> {
        let block =
            if self.window().is_empty() { self.read_block()? } else { Some(self.take_window()) };
        self.line = self.blocks.next_line;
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

    /// Makes curly quotes straight from here on, for forms in which quotes are syntax.
    pub(crate) fn straighten_quotes(&mut self) {
        if !mem::replace(&mut self.straighten, true) && !self.window().is_ascii() {
            self.window = quotes::straighten(self.window());
            self.position = 0;
        }
    }

    /// Records something that the reader assumed, once.
    pub(crate) fn note(&mut self, note: impl AsRef<str>) {
        let note = super::printable(note.as_ref());
        if self.notes.len() < MAX_NOTES && !self.notes.iter().any(|earlier| *earlier == note) {
            self.notes.push(note.into_owned());
        }
    }

    /// What has been assumed so far.
    pub(crate) fn notes(&self) -> &[String] {
        &self.notes
    }

    fn take_window(&mut self) -> Block {
        self.window.drain(..mem::take(&mut self.position));
        Block {
            text: mem::take(&mut self.window),
            first_line: mem::replace(&mut self.line, self.blocks.next_line),
        }
    }

    fn read_block(&mut self) -> Result<Option<Block>, Error> {
        if let Some(bytes) = self.unread.take() {
            self.blocks = Blocks::new(decode::as_text(&self.magic, bytes)?);
        }
        let Some(mut block) = self.blocks.next(self.spare.pop().unwrap_or_default())? else {
            return Ok(None);
        };
        if mem::take(&mut self.blocks.saw_windows_1251) {
            self.note("the text is not UTF-8, so it was read as Windows-1251");
        }
        if self.straighten && !block.text.is_ascii() {
            block.text = quotes::straighten(&block.text);
        }
        Ok(Some(block))
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("line", &self.line).finish_non_exhaustive()
    }
}

fn too_large() -> Error {
    Error::new(format!("one record is larger than the limit of {} MiB", MAX_RECORD >> 20))
}
