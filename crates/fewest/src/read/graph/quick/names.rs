//! The shortcut for rows of plain names, such as `user_17,gene.B2`.
//!
//! A row is plain if its fields have only ASCII letters, digits and `_-.@/`, and each starts and
//! ends with a letter or a digit. No rule about quotes, comments or punctuation then applies to it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::{Fields, ROW, WINDOW, field, field_ends};
use crate::read::graph::edges::Edges;

/// Reads rows from the start of `text` while each is plain and `is_edge`, which is given the row,
/// its ends and its weight. Returns the bytes read.
pub(in crate::read::graph) fn read(
    level: Level,
    fields: Fields,
    text: &str,
    edges: &mut Edges<'_>,
    is_edge: impl Fn(&str, [&str; 2], Option<&str>) -> bool,
) -> usize {
    dispatch!(level, simd => rows(simd, fields, text, edges, is_edge))
}

#[inline(always)]
fn rows(
    simd: impl Simd,
    fields: Fields,
    text: &str,
    edges: &mut Edges<'_>,
    is_edge: impl Fn(&str, [&str; 2], Option<&str>) -> bool,
) -> usize {
    let mut at = 0;
    while let Some(window) = text.as_bytes()[at..].first_chunk::<WINDOW>() {
        let Some((bounds, length)) = field_ends(simd, window, fields) else { break };
        if !is_plain(u8x64::from_slice(simd, &window[..ROW]), bounds) {
            break;
        }
        let row = &text[at..at + bounds.ilog2() as usize];
        let part = |column| {
            let (start, end) = field(bounds, column);
            &row[start..end]
        };
        let (ends, weight) =
            ([part(fields.ends[0]), part(fields.ends[1])], fields.weight.map(part));
        let kept = weight.filter(|_| edges.options.weighted);
        if !is_edge(row, ends, weight) || kept.is_some_and(|it| edges.add_weight(it).is_err()) {
            break;
        }
        edges.batch.edge(ends[0], ends[1]);
        edges.note_weight(weight, row);
        at += length;
    }
    at
}

/// Whether the fields that end at `bounds` are all plain.
#[inline(always)]
fn is_plain<Vectors: Simd>(row: u8x64<Vectors>, bounds: u64) -> bool {
    const LOWER_CASE: u8 = 0x20;
    let letters = ((row | LOWER_CASE) - b'a').simd_lt(26);
    let firm = (letters | (row - b'0').simd_lt(10)).to_bitmask();
    let joints = (row - b'-').simd_le(b'/' - b'-') | row.simd_eq(b'_') | row.simd_eq(b'@');
    let inside = ((1 << bounds.ilog2()) - 1) & !bounds;
    let outermost = bounds << 1 | 1 | bounds >> 1;
    inside & !(firm | joints.to_bitmask() & !outermost) == 0
}
