//! The shortcut for rows of plain numbers, which is what nearly every large file consists of.
//!
//! One vector load covers a row, and three comparisons turn it into bit masks:
//!
//! ```text
//! row         30 1412 0.5↵7 …
//! gaps        ··1····1····       exactly width - 1 of them, none beside another
//! strange     ············       no quote, `#`, `%` or stray space
//! line feed   ···········1
//! ```
//!
//! The start of the next row depends only on the last mask, so the rows overlap in the processor.
//! An id of up to eight digits is then checked and converted as one 64-bit word.
//! Rows of just two ids go through [`pairs`] first, which is quicker still. Rows with other names
//! go through [`names`].

pub(super) mod names;
mod pairs;

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::edges::Edges;
use crate::graph::names::small_number;

/// The longest row taken here, with its line end.
const ROW: usize = 64;
/// A row, and room to load a word at its last byte.
const WINDOW: usize = ROW + 8;
/// Spaces, quotes and comment signs all lie at or below this byte; digits, `-` and `.` above it.
const LAST_STRANGE: u8 = b',';

/// Where the parts of a plain row are.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    pub(super) gap: u8,
    pub(super) width: usize,
    pub(super) ends: [usize; 2],
    /// The column of the weights, if they are kept.
    pub(super) weight: Option<usize>,
    /// The DIMACS letter that opens each row.
    pub(super) tag: Option<u8>,
}

/// Reads rows between `nodes` from the start of `text`, until one is not plain. Returns the bytes
/// read.
pub(super) fn read_rows(
    level: Level,
    fields: Fields,
    nodes: &Range<u32>,
    text: &str,
    edges: &mut Edges<'_>,
) -> usize {
    edges.batch.ends.reserve(text.len() / (4 * fields.width));
    let mut bytes = 0;
    if (fields.width, fields.ends, fields.weight) == (2, [0, 1], None) {
        bytes = pairs::read(level, text.as_bytes(), fields.gap, nodes, &mut edges.batch.ends);
    }
    bytes + dispatch!(level, simd => rows(simd, nodes, fields, &text[bytes..], edges))
}

#[inline(always)]
fn rows<Vectors: Simd>(
    simd: Vectors,
    nodes: &Range<u32>,
    fields: Fields,
    text: &str,
    edges: &mut Edges<'_>,
) -> usize {
    let mut at = 0;
    while let Some(window) = text.as_bytes()[at..].first_chunk::<WINDOW>() {
        let Some((bounds, length)) = field_ends(simd, window, fields) else { break };
        if fields.ends[0] != 0 && !opens_an_edge(window, fields.tag, bounds) {
            break;
        }
        let ends =
            (id(window, field(bounds, fields.ends[0])), id(window, field(bounds, fields.ends[1])));
        let (Some(from), Some(to)) = ends else { break };
        if !nodes.contains(&from) || !nodes.contains(&to) {
            break;
        }
        if let Some(column) = fields.weight {
            let (start, end) = field(bounds, column);
            let Ok(()) = edges.add_weight(&text[at + start..at + end]) else { break };
        }
        edges.batch.ends.push([from, to]);
        at += length;
    }
    at
}

/// A bit just after each field of the row that `window` starts with, and the row's length.
#[inline(always)]
fn field_ends<Vectors: Simd>(
    simd: Vectors,
    window: &[u8; WINDOW],
    fields: Fields,
) -> Option<(u64, usize)> {
    let row = u8x64::from_slice(simd, &window[..ROW]);
    let line_feed = row.simd_eq(b'\n').to_bitmask().trailing_zeros() as usize;
    if !(1..ROW).contains(&line_feed) {
        return None;
    }
    let end: u64 = 1 << (line_feed - usize::from(window[line_feed - 1] == b'\r'));
    let gaps = row.simd_eq(fields.gap).to_bitmask() & (end - 1);
    let strange = row.simd_le(LAST_STRANGE).to_bitmask() & (end - 1) & !gaps;
    let bounds = gaps | end;
    let empty = bounds & (bounds << 1 | 1);
    let is_plain = strange | empty == 0 && bounds.count_ones() as usize == fields.width;
    is_plain.then_some((bounds, line_feed + 1))
}

/// Whether a row whose first field is no id opens with the `tag`, or without one, with no comment.
#[inline(always)]
fn opens_an_edge(window: &[u8; WINDOW], tag: Option<u8>, bounds: u64) -> bool {
    match tag {
        Some(tag) => window[0] == tag && bounds & 0b10 != 0,
        None => window[0].is_ascii_alphanumeric(),
    }
}

/// Where field `column` starts and ends.
#[inline(always)]
fn field(mut bounds: u64, column: usize) -> (usize, usize) {
    let mut start = 0;
    for _ in 0..column {
        start = bounds.trailing_zeros() as usize + 1;
        bounds &= bounds - 1;
    }
    (start, bounds.trailing_zeros() as usize)
}

/// What [`small_number`] makes of a field that is not empty.
#[inline(always)]
fn id(window: &[u8; WINDOW], (start, end): (usize, usize)) -> Option<u32> {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let length = end - start;
    if length > 8 {
        return small_number(str::from_utf8(&window[start..end]).ok()?);
    }
    let word = u64::from_le_bytes(*window[start..].first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    // The shift drops the bytes after the field, and pads its front with zeros.
    let digits = word << (64 - 8 * length);
    let above_nine = (digits.wrapping_add(EACH_BYTE * (0x7f - 9)) | digits) & (EACH_BYTE * 0x80);
    if above_nine != 0 || (word as u8 == 0 && length > 1) {
        return None;
    }
    // Each step joins neighbouring lanes: eight digits to four pairs, two fours and one number.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32)
}
