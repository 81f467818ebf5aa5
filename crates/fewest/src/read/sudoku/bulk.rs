//! Checking lines of 81 characters where they lie, without making a board of each.
//!
//! A line is *framed* by looking at the bytes around the place where the layout expects its board.
//! The 81 bytes between go to the vector kernel unseen, 64 lines at a time. Whatever does not
//! frame, or holds a byte that is not a digit or a dot, is read the ordinary way, so the answers
//! are the same.

use std::ops::Range;

use fearless_simd::Level;
use memchr::{memchr, memchr_iter};

use super::formats;
use super::layout::{Layout, Position};
use super::lines::{self, LONGEST_ID, LONGEST_NUMBER};
use super::verdicts::Verdicts;
use crate::error::Error;
use crate::read::input::line::Line;
use crate::sudoku::lanes::{self, Coding, LANES};
use crate::sudoku::{CLASSIC_AREA, Classic, MAX_SIZE};
use crate::{Limits, cpu, parallel};

/// Bytes in one thread's job.
const JOB: usize = 4 << 20;
/// Lines that the format is told from: one more than the largest grid has rows.
const START: usize = MAX_SIZE + 1;
/// What an unused lane holds.
const EMPTY: &Classic = &[b'.'; CLASSIC_AREA];

/// Checks the boards in `text`, one on each line, alone or in a table.
///
/// This is the fastest way for text that is already in memory, in ASCII or UTF-8. For files and the
/// other forms, see [`Reader`](crate::sudoku::Reader). Text above the first board is a title, and gets no
/// verdict. It uses at most `threads` threads; 0 means one per core.
///
/// ```
/// let text = format!("# two boards\n{:.<81}\n{:.<81}\n", "12", "11");
/// let verdicts = fewest::sudoku::check_lines(&text, 1)?;
/// assert_eq!(verdicts.valid(), [true, false]);
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
///
/// If the boards are written in another form. A bad line is not an error here: it keeps its place
/// among the verdicts.
pub fn check_lines(text: impl AsRef<[u8]>, threads: usize) -> Result<Verdicts, Error> {
    let text = text.as_ref();
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let layout = formats::layout_of(&String::from_utf8_lossy(start(text)))?;
    let threads = Limits::new().threads(threads).thread_count();
    if threads == 1 {
        return Ok(check_text(cpu::level(), &layout, text, 1));
    }
    let (mut rest, mut next_line) = (text, 1);
    let jobs = std::iter::from_fn(|| {
        let job =
            rest.split_off(..line_end(rest, JOB.min(rest.len()))).filter(|job| !job.is_empty())?;
        let first_line = next_line;
        next_line += count_lines(job);
        Some((job, first_line))
    });
    let parts = parallel::map(threads, jobs, |(job, first_line)| {
        check_text(cpu::level(), &layout, job, first_line)
    });
    Ok(Verdicts::join(parts))
}

/// The first lines of `text`, which hold all that its format is told from.
fn start(text: &[u8]) -> &[u8] {
    let mut lines = text.split_inclusive(|&byte| byte == b'\n');
    let mut counted = 0;
    let is_last = |line: &&[u8]| {
        counted += usize::from(!matches!(line, [b'#' | b'\r' | b'\n', ..]));
        counted == START
    };
    lines
        .find(is_last)
        .map_or(text, |last| &text[..last.as_ptr_range().end.addr() - text.as_ptr().addr()])
}

/// Checks `text`, which is whole lines.
pub(super) fn check_text(level: Level, layout: &Layout, text: &[u8], first_line: u64) -> Verdicts {
    let verdicts = Verdicts::with_capacity(text.len() / CLASSIC_AREA);
    let mut pass = Pass { layout, text, verdicts, numbered: (0, first_line) };
    let Some(position) = layout.position else {
        pass.read(0..text.len());
        return pass.verdicts;
    };
    let mut at = 0;
    let mut group = Group { boards: [EMPTY; LANES], starts: [0; LANES + 1], count: 0 };
    while at < text.len() {
        at = group.fill(position, text, at);
        pass.check(level, &group);
        if group.count < LANES && at < text.len() {
            at = pass.read(at..line_end(text, at));
        }
    }
    pass.verdicts
}

/// Framed lines that follow each other, with nothing but comments between.
struct Group<'a> {
    boards: [&'a Classic; LANES],
    /// Where each line starts, and where the last one ends.
    starts: [usize; LANES + 1],
    count: usize,
}

impl<'a> Group<'a> {
    /// Takes lines from `at` on until the lanes are full or one does not frame. Says where it
    /// stopped.
    fn fill(&mut self, position: Position, text: &'a [u8], mut at: usize) -> usize {
        self.count = 0;
        loop {
            if position.field == 0 {
                at = self.take_bare(text, at, b"\n");
                at = self.take_bare(text, at, b"\r\n");
            }
            if self.count == LANES {
                break;
            }
            let rest = &text[at..];
            if let [b'\n', ..] | [b'#', b' ', ..] | [b'\r', b'\n', ..] = rest {
                at = line_end(text, at);
                continue;
            }
            let Some((board, length)) = frame(position, rest) else { break };
            (self.boards[self.count], self.starts[self.count]) = (board, at);
            self.count += 1;
            at += length;
        }
        self.starts[self.count] = at;
        at
    }

    /// Takes lines while they are a board and then `ending`, which costs one comparison each.
    #[inline(always)]
    fn take_bare<const END: usize>(
        &mut self,
        text: &'a [u8],
        mut at: usize,
        ending: &[u8; END],
    ) -> usize {
        let mut count = self.count;
        for line in text[at..].chunks_exact(CLASSIC_AREA + END).take(LANES - count) {
            let Some((board, _)) = line.split_first_chunk().filter(|(_, end)| end == ending) else {
                break;
            };
            (self.boards[count], self.starts[count]) = (board, at);
            count += 1;
            at += line.len();
        }
        self.count = count;
        at
    }
}

/// The bytes that should be the board of the first line of `text`, and the length of that line.
#[inline(always)]
fn frame(position: Position, text: &[u8]) -> Option<(&Classic, usize)> {
    let rest = if position.field == 0 { text } else { skip_fields(position, text)? };
    let (board, after) = match rest.strip_prefix(b"\"") {
        Some(quoted) => quoted
            .split_first_chunk()
            .and_then(|(board, after)| Some((board, after.strip_prefix(b"\"")?)))?,
        None => rest.split_first_chunk()?,
    };
    let tail = match after {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        [next, ..] if position.ends_board(*next) => rest_of_line(after),
        _ => return None,
    };
    Some((board, text.len() - after.len() + tail))
}

/// The length of what follows a board, with the line end. Most often that is one delimiter and the
/// solution, and testing for this is quicker than a search.
#[inline(always)]
fn rest_of_line(after: &[u8]) -> usize {
    const USUAL: usize = 1 + CLASSIC_AREA;
    let is_one_line =
        |usual: &[u8; USUAL]| usual.iter().fold(true, |is, &byte| is & (byte != b'\n'));
    match after.split_first_chunk() {
        Some((usual, [b'\n', ..])) if is_one_line(usual) => USUAL + 1,
        Some((usual, [b'\r', b'\n', ..])) if is_one_line(usual) => USUAL + 2,
        _ => line_end(after, 0),
    }
}

/// `text` after the fields before its board, if they are too short and plain to hide another
/// board, a comment or a quoted delimiter.
#[inline(always)]
fn skip_fields(position: Position, text: &[u8]) -> Option<&[u8]> {
    // HoDoKu's lines start with a colon, and what follows their board counts.
    let mut left = Some(position.field).filter(|_| !text.trim_ascii_start().starts_with(b":"))?;
    for (at, &byte) in text.iter().enumerate().take(LONGEST_ID + 1) {
        if byte == position.delimiter {
            // Spaces at the start of a field are padding, and do not count as delimiters.
            if byte == b' ' && (at == 0 || text[at - 1] == b' ') {
                return None;
            }
            left -= 1;
            if left == 0 {
                let is_plain = at <= LONGEST_NUMBER
                    || str::from_utf8(&text[..at]).is_ok_and(|id| lines::cut_board(id).is_none());
                return is_plain.then(|| &text[at + 1..]);
            }
        } else if matches!(byte, b'\n' | b'"' | b'#' | b'/' | b'`' | b'+')
            || text[..=at].ends_with(b"..")
        {
            break;
        }
    }
    None
}

/// One walk over a text.
struct Pass<'a> {
    layout: &'a Layout,
    text: &'a [u8],
    verdicts: Verdicts,
    /// The last place whose line number was needed, and that number.
    numbered: (usize, u64),
}

impl Pass<'_> {
    fn check(&mut self, level: Level, group: &Group<'_>) {
        let Group { boards, starts, count } = group;
        if *count == 0 {
            return;
        }
        let (end, length) = (starts[*count], starts[*count] - starts[0]);
        let upcoming = self.text.get(end + length..end + 2 * length).unwrap_or_default();
        let findings = lanes::check(level, boards, &Coding::TEXT, upcoming);
        let valid = &findings.valid[..*count];
        if findings.strays == 0 {
            return self.verdicts.extend(valid);
        }
        for (lane, &valid) in valid.iter().enumerate() {
            if findings.strays >> lane & 1 == 0 {
                self.verdicts.push(Ok(valid));
            } else {
                // The stray byte may be a line feed, so this may be several lines.
                self.read(starts[lane]..starts[lane + 1]);
            }
        }
    }

    /// Reads the whole lines in `span` the ordinary way, and returns its end.
    #[cold]
    fn read(&mut self, span: Range<usize>) -> usize {
        let (known, number) = self.numbered;
        self.numbered = (span.start, number + count_lines(&self.text[known..span.start]));
        let text = String::from_utf8_lossy(&self.text[span.clone()]);
        for record in self.layout.records(Line::split(&text, self.numbered.1)) {
            self.verdicts.push(record.puzzle.map(|board| board.is_valid()));
        }
        span.end
    }
}

/// Where the line that holds the byte `at` ends, after its line feed.
#[inline]
pub(super) fn line_end(text: &[u8], at: usize) -> usize {
    memchr(b'\n', &text[at..]).map_or(text.len(), |length| at + length + 1)
}

fn count_lines(text: &[u8]) -> u64 {
    memchr_iter(b'\n', text).count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_rest_of_a_line_ends_where_a_search_says() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..5000 {
            let mut after = vec![b'7'; rng.usize(80..88)];
            let length = after.len();
            for (byte, from) in [(b'\r', 79), (b'\n', 79), (b'\n', 0)] {
                after[rng.usize(from..length)] = if rng.u8(..4) > 0 { byte } else { b'7' };
            }
            assert_eq!(rest_of_line(&after), line_end(&after, 0), "{after:?}");
        }
    }
}
