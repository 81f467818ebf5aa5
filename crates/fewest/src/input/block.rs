//! Cutting a byte stream into blocks of whole lines of UTF-8.
//!
//! Bulk files are ASCII with LF or CRLF, so one vector pass over a block proves that and counts its
//! lines, and the block is handed on as it was read. Only other blocks are rewritten, a line at a time.

use std::io::{ErrorKind, Read};

use encoding_rs::WINDOWS_1251;
use fearless_simd::{Level, dispatch};

use super::MAX_RECORD;
use super::decode::Bytes;
use crate::{Error, cpu};

/// Bytes read at a time: small enough to stay in the second-level cache until it is parsed.
pub(super) const BLOCK: usize = 256 << 10;
/// The first read is smaller, because most inputs are one pasted problem.
const FIRST_READ: usize = 8 << 10;

/// Whole lines, each ending in LF or CRLF, which another thread can parse.
#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub(crate) text: String,
    pub(crate) first_line: u64,
}

impl Block {
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        Line::split(&self.text, self.first_line)
    }
}

/// A line without its line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line<'a> {
    pub(crate) number: u64,
    pub(crate) text: &'a str,
}

impl<'a> Line<'a> {
    pub(crate) fn split(text: &'a str, first_line: u64) -> impl Iterator<Item = Self> + Clone {
        text.lines().zip(first_line..).map(|(text, number)| Self { number, text })
    }

    /// `error`, pointing at `part`, a slice of this line.
    pub(crate) fn blame(self, part: &str, error: Error) -> Error {
        error.at(self.text, self.number, part)
    }

    pub(crate) fn is_blank(self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// Whether the line opens or closes a Markdown code block.
    pub(crate) fn is_fence(self) -> bool {
        let text = self.text.trim_start();
        text.starts_with("```") || text.trim_end() == "~~~"
    }

    /// Whether the line is a `#` or `//` comment. Not for mazes, where `#` is a wall.
    pub(crate) fn is_comment(self) -> bool {
        let text = self.text.trim_start();
        text.starts_with('#') || text.starts_with("//")
    }
}

/// The blocks of a stream.
pub(super) struct Blocks<'a> {
    bytes: Bytes<'a>,
    /// The start of a line whose end has not been read.
    unfinished: Vec<u8>,
    ended: bool,
    /// A read that failed, kept until the whole lines before it have been handed out.
    failure: Option<Error>,
    pub(super) next_line: u64,
    pub(super) saw_windows_1251: bool,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(bytes: Bytes<'a>) -> Self {
        Self {
            bytes,
            unfinished: Vec::new(),
            ended: false,
            failure: None,
            next_line: 1,
            saw_windows_1251: false,
        }
    }

    /// The next block, built in the memory of `spare`.
    pub(super) fn next(&mut self, spare: String) -> Result<Option<Block>, Error> {
        let bytes = self.whole_lines(spare.into_bytes());
        if bytes.is_empty() {
            return self
                .failure
                .take()
                .map_or(Ok(None), |failure| Err(failure.on_line(self.next_line)));
        }
        let (text, lines) = match count_clean_lines(cpu::level(), &bytes) {
            // SAFETY: `count_clean_lines` found every byte to be ASCII.
            Some(lines) => (unsafe { String::from_utf8_unchecked(bytes) }, lines),
            None => self.rewrite(&bytes),
        };
        let first_line = self.next_line;
        self.next_line += lines;
        Ok(Some(Block { text, first_line }))
    }

    /// Reads on to the last line end in the next [`BLOCK`] bytes, or further if there is none.
    fn whole_lines(&mut self, mut buffer: Vec<u8>) -> Vec<u8> {
        let mut filled = self.unfinished.len();
        buffer.resize(buffer.len().max(filled), 0);
        buffer[..filled].copy_from_slice(&self.unfinished);
        self.unfinished.clear();
        loop {
            let searched = filled.saturating_sub(2);
            filled = self.fill(&mut buffer, filled);
            if self.ended && self.failure.is_none() {
                buffer.truncate(filled);
                if buffer.last().is_some_and(|&last| last != b'\n') {
                    buffer.push(b'\n');
                }
                return buffer;
            }
            // One or two CRs at the very end may be the start of a longer line end.
            let unsettled = buffer[..filled].iter().rev().take(2).take_while(|&&end| end == b'\r');
            let fresh = &buffer[searched..filled - unsettled.count()];
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', fresh) {
                self.unfinished.extend(&buffer[searched + end + 1..filled]);
                buffer.truncate(searched + end + 1);
                return buffer;
            }
            if filled > MAX_RECORD {
                let message =
                    format!("a line is longer than the limit of {} MiB", MAX_RECORD >> 20);
                (self.ended, self.failure) = (true, Some(Error::new(message)));
            }
            if self.ended {
                return Vec::new();
            }
        }
    }

    /// Reads [`BLOCK`] more bytes after the first `filled`, unless the input ends.
    fn fill(&mut self, buffer: &mut Vec<u8>, mut filled: usize) -> usize {
        let wanted = filled + BLOCK;
        while !self.ended && filled < wanted {
            let room = if self.next_line == 1 && filled < FIRST_READ { FIRST_READ } else { wanted };
            buffer.resize(buffer.len().max(room), 0);
            match self.bytes.read(&mut buffer[filled..room]) {
                Ok(0) => self.ended = true,
                Ok(read) => filled += read,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.ended, self.failure) = (true, Some(error.into())),
            }
        }
        filled
    }

    /// The lines as UTF-8 with LF, and their number. A line that is not UTF-8 is Windows-1251.
    fn rewrite(&mut self, mut bytes: &[u8]) -> (String, u64) {
        let (mut text, mut lines) = (String::with_capacity(bytes.len()), 0);
        while let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) {
            let line = &bytes[..end];
            match str::from_utf8(line) {
                Ok(line) if line.is_ascii() => text.extend(line.split(END_OF_FILE)),
                Ok(line) => text.extend(line.chars().filter_map(visible)),
                Err(_) => {
                    self.saw_windows_1251 = true;
                    let (line, _) = WINDOWS_1251.decode_without_bom_handling(line);
                    text.extend(line.chars().filter_map(visible));
                }
            }
            text.push('\n');
            lines += 1;
            // Text written with CRLF through a text-mode file on Windows ends its lines in CR CR LF.
            let ending = [&b"\r\r\n"[..], b"\r\n"]
                .into_iter()
                .find(|ending| bytes[end..].starts_with(ending));
            bytes = &bytes[end + ending.map_or(1, <[u8]>::len)..];
        }
        // A word processor makes one character of three blanks in a row.
        (if text.contains('…') { text.replace('…', "...") } else { text }, lines)
    }
}

/// Ctrl-Z, which old Windows programs leave at the end of a file.
const END_OF_FILE: char = '\x1a';

/// What a person sees of `c`: a space for any kind of space, nothing for an invisible mark.
fn visible(c: char) -> Option<char> {
    match c {
        END_OF_FILE | '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{200e}' | '\u{200f}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{2212}' => Some('-'),
        _ => Some(c),
    }
}

/// The number of lines, if `bytes` is ASCII, ends in LF, and has CR only before LF.
pub(super) fn count_clean_lines(level: Level, bytes: &[u8]) -> Option<u64> {
    let (&b'\n', body) = bytes.split_last()? else { return None };
    if body.ends_with(&[END_OF_FILE as u8]) {
        return None;
    }
    dispatch!(level, _ => count_line_feeds(body, &bytes[1..])).map(|line_feeds| line_feeds + 1)
}

/// Written for the compiler to vectorise: byte-wide sums over runs too short to overflow them.
#[inline(always)]
fn count_line_feeds(bytes: &[u8], next_bytes: &[u8]) -> Option<u64> {
    const LANES: usize = 64;
    const RUN: usize = LANES * u8::MAX as usize;
    let fault = |byte: u8, next: u8| byte | (u8::from((byte == b'\r') & (next != b'\n')) << 7);
    let (mut line_feeds, mut faults, mut tail_faults) = (0, [0; LANES], 0);
    for (run, next_run) in bytes.chunks(RUN).zip(next_bytes.chunks(RUN)) {
        let ((rows, tail), (next_rows, next_tail)) =
            (run.as_chunks::<LANES>(), next_run.as_chunks::<LANES>());
        let mut sums = [0_u8; LANES];
        for (row, next_row) in rows.iter().zip(next_rows) {
            for lane in 0..LANES {
                sums[lane] = sums[lane].wrapping_add(u8::from(row[lane] == b'\n'));
                faults[lane] |= fault(row[lane], next_row[lane]);
            }
        }
        line_feeds += sums.into_iter().map(u64::from).sum::<u64>();
        line_feeds += tail.iter().filter(|&&byte| byte == b'\n').count() as u64;
        tail_faults |=
            tail.iter().zip(next_tail).fold(0, |all, (&byte, &next)| all | fault(byte, next));
    }
    faults
        .into_iter()
        .fold(tail_faults, |all: u8, fault| all | fault)
        .is_ascii()
        .then_some(line_feeds)
}
