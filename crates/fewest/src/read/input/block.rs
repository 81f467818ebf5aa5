//! Cutting a byte stream into blocks of whole lines of UTF-8.
//!
//! Bulk files are ASCII with LF or CRLF, so one vector pass over a block proves that and counts its
//! lines, and the block is handed on as it was read. In other blocks a byte that is not
//! UTF-8 becomes U+FFFD, and a bare CR becomes LF.

use std::io::{ErrorKind, Read};
use std::string::FromUtf8Error;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::decode::Bytes;
use super::line::{Block, MAX_RECORD};
use crate::{Error, cpu};

/// Bytes read at a time: small enough to stay in the second-level cache until it is parsed.
pub(super) const BLOCK: usize = 256 << 10;
/// The first read is smaller, because most inputs are one pasted problem.
const FIRST_READ: usize = 8 << 10;
/// The bytes in a vector.
const LANES: usize = 64;

/// The blocks of a stream.
pub(super) struct Blocks<'a> {
    bytes: Bytes<'a>,
    /// The start of a line whose end has not been read.
    unfinished: Vec<u8>,
    ended: bool,
    /// A read that failed, kept until the whole lines before it have been handed out.
    failure: Option<Error>,
    next_line: u64,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(bytes: Bytes<'a>) -> Self {
        Self { bytes, unfinished: Vec::new(), ended: false, failure: None, next_line: 1 }
    }

    /// The lines handed out so far.
    pub(super) fn lines(&self) -> u64 {
        self.next_line - 1
    }

    /// Whether every block and every error has been handed out.
    pub(super) fn has_ended(&self) -> bool {
        self.ended && self.failure.is_none()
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
            None => with_line_feeds(bytes),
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
}

/// The text of `bytes` with LF at the end of every line, and the number of lines.
fn with_line_feeds(mut bytes: Vec<u8>) -> (String, u64) {
    let mut from = 0;
    while let Some(at) = memchr::memchr(b'\r', &bytes[from..]).map(|at| from + at) {
        // CRLF written through a text-mode file on Windows is CR CR LF.
        if !matches!(bytes[at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]) {
            bytes[at] = b'\n';
        }
        from = at + 1;
    }
    let lines = memchr::memchr_iter(b'\n', &bytes).count() as u64;
    let lossy = |error: FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into_owned();
    (String::from_utf8(bytes).unwrap_or_else(lossy), lines)
}

/// The number of lines, if `bytes` is ASCII, ends in LF, and has CR only before LF.
pub(super) fn count_clean_lines(level: Level, bytes: &[u8]) -> Option<u64> {
    // A load that straddles two cache lines costs as much as two.
    let (head, body) = bytes.split_at(bytes.as_ptr().align_offset(LANES).min(bytes.len()));
    let (rows, tail) = body.as_chunks::<LANES>();
    let (mut first, mut last) = ([0; LANES], [0; LANES]);
    first[LANES - head.len()..].copy_from_slice(head);
    last[..tail.len()].copy_from_slice(tail);
    let clean = dispatch!(level, simd => count_line_feeds(simd, [&[first], rows, &[last]]));
    clean.filter(|_| bytes.ends_with(b"\n"))
}

#[inline(always)]
fn count_line_feeds(simd: impl Simd, parts: [&[[u8; LANES]]; 3]) -> Option<u64> {
    let (mut lines, mut all, mut strays, mut carried) = (0, u8x64::splat(simd, 0), 0, 0);
    for part in parts {
        for row in part {
            let row = u8x64::from_slice(simd, row);
            let (feeds, returns) =
                (row.simd_eq(b'\n').to_bitmask(), row.simd_eq(b'\r').to_bitmask());
            lines += u64::from(feeds.count_ones());
            all |= row;
            strays |= (returns << 1 | carried) & !feeds;
            carried = returns >> (LANES - 1);
        }
    }
    (all.reduce_max().is_ascii() && strays == 0).then_some(lines)
}
