//! The shortcut for the commonest large file: two ids on each row, and nothing else.
//!
//! One mask of the bytes that are no digits gives the fields of four rows. Each field is loaded as
//! a word and shifted so that its last digit is the word's last byte:
//!
//! ```text
//! text    30 1412↵7 58↵…
//! stops   ··1····1·1··1…
//! words   ······30  ····1412  ·······7  ······58
//! ```
//!
//! A second pass turns a run of such words into numbers, eight at a time.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16, u8x64, u16x32, u64x8};

/// The bytes under one mask, and room to load a word just past them.
const WINDOW: usize = 64 + 16;
const MOST_DIGITS: usize = 8;
/// The groups converted together: enough that their words have left the store buffer.
const RUN: usize = 32;

/// The ids of four rows, still as text.
type Group = [u64; 8];

/// Reads whole groups of rows from the start of `text`, as long as they are plain and their ids are
/// among `nodes`. Returns the bytes read.
pub(super) fn read(
    level: Level,
    text: &[u8],
    gap: u8,
    nodes: &Range<u32>,
    ends: &mut Vec<[u32; 2]>,
) -> usize {
    let has_returns = text.iter().take(WINDOW).any(|&byte| byte == b'\r');
    dispatch!(level, simd => match has_returns {
        true => runs::<_, true>(simd, text, gap, nodes, ends),
        false => runs::<_, false>(simd, text, gap, nodes, ends),
    })
}

#[inline(always)]
fn runs<Vectors: Simd, const CRLF: bool>(
    simd: Vectors,
    text: &[u8],
    gap: u8,
    nodes: &Range<u32>,
    ends: &mut Vec<[u32; 2]>,
) -> usize {
    let (mut groups, mut ids) = ([Group::default(); RUN], [[0; 8]; RUN]);
    let mut read = 0;
    loop {
        let (mut at, mut count) = (read, 0);
        while count < RUN
            && let Some(window) = text[at..].first_chunk()
            && let Some(length) = cut::<_, CRLF>(simd, window, gap, &mut groups[count])
        {
            (at, count) = (at + length, count + 1);
        }
        for (ids, group) in ids.iter_mut().zip(&groups[..count]) {
            *ids = numbers(simd, group);
        }
        let ids = ids[..count].as_flattened();
        if !ids.iter().fold(true, |all, id| all & nodes.contains(id)) {
            return read;
        }
        ends.extend_from_slice(ids.as_chunks().0);
        read = at;
        if count < RUN {
            return read;
        }
    }
}

/// Fills `group` from the rows that `window` starts with. Returns their length if they are plain.
///
/// Faults are collected rather than tested one by one, so every index must stay inside the window
/// whatever the text is.
#[inline(always)]
fn cut<Vectors: Simd, const CRLF: bool>(
    simd: Vectors,
    window: &[u8; WINDOW],
    gap: u8,
    group: &mut Group,
) -> Option<usize> {
    let values = u8x64::from_slice(simd, &window[..64]) - b'0';
    let all_stops = values.simd_gt(9).to_bitmask();
    let (mut stops, mut start) = (all_stops, 0);
    let (mut wrong_stops, mut spare_bytes) = (0, 0);
    for (field, word) in group.iter_mut().enumerate() {
        let ends_row = field % 2 == 1;
        let end = stops.trailing_zeros() as usize;
        stops &= stops.wrapping_sub(1);
        let line_end = if CRLF { b'\r' } else { b'\n' };
        wrong_stops |= window[end] ^ if ends_row { line_end } else { gap };
        // This wraps or reaches `MOST_DIGITS` unless the field has one to eight digits.
        let spare = (start + MOST_DIGITS).wrapping_sub(end);
        spare_bytes |= spare;
        let digits = u64::from_le_bytes(*window[start..].first_chunk()?);
        *word = digits.wrapping_shl(8u32.wrapping_mul(spare as u32));
        start = end + 1;
        if CRLF && ends_row {
            // A block has a carriage return only before a line feed.
            stops &= stops.wrapping_sub(1);
            start += 1;
        }
    }
    // `007` is a name, not the number 7.
    let padding = values.simd_eq(0).to_bitmask() & (all_stops << 1 | 1) & !(all_stops >> 1);
    let is_padded = (padding.trailing_zeros() as usize) < start;
    (wrong_stops == 0 && spare_bytes < MOST_DIGITS && start <= 64 && !is_padded).then_some(start)
}

/// Each step joins neighbouring lanes: eight digits to four pairs, two fours and one number.
#[inline(always)]
fn numbers<Vectors: Simd>(simd: Vectors, group: &Group) -> [u32; 8] {
    let digits: u16x32<_> = u64x8::from_slice(simd, group).bitcast();
    let pairs: i16x32<_> = (((digits & 0x0f0f) * (10 << 8 | 1)) >> 8).bitcast();
    let weights = |first: i32| i32x16::splat(simd, 1 << 16 | first).bitcast::<i16x32<_>>();
    let fours: u64x8<_> = pairs.pairwise_dot_product(weights(100)).bitcast();
    let side_by_side: i16x32<_> = (fours | fours >> 16).bitcast();
    let eights: u64x8<_> = side_by_side.pairwise_dot_product(weights(10_000)).bitcast();
    eights.to_array().map(|eight| eight as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::names::small_number;

    /// The rows that the text starts with, each with the length of the text up to its end.
    fn plain_rows(text: &str, nodes: &Range<u32>) -> Vec<([u32; 2], usize)> {
        let id = |name| small_number(name).filter(|id| nodes.contains(id));
        let rows = text.split_inclusive('\n').scan(0, |length, row| {
            *length += row.len();
            let (from, to) = row.trim_end_matches(['\r', '\n']).split_once(' ')?;
            Some(([id(from)?, id(to)?], *length))
        });
        rows.collect()
    }

    #[test]
    fn it_reads_only_plain_rows_and_nearly_all_of_the_short_ones() {
        let mut rng = fastrand::Rng::with_seed(7);
        let odd = ["007", "00", "-1", "x", "é", "", " 5", "1\t2", "1:", "/", "1\n2", "123456789"];
        for round in 0..600 {
            let (line_end, is_short) = (["\n", "\r\n"][round % 2], round % 3 == 0);
            let nodes = if round % 5 == 1 && !is_short { 1..90_000_000 } else { 0..u32::MAX };
            let mut field = || match rng.u16(..300) {
                0 if !is_short => odd[rng.usize(..odd.len())].to_owned(),
                _ if is_short => rng.u32(..1_000_000).to_string(),
                _ => (rng.u32(..100_000_000) >> rng.u32(..20)).to_string(),
            };
            let text: String = (0..300).map(|_| field() + " " + &field() + line_end).collect();
            let expected = plain_rows(&text, &nodes);
            for level in crate::cpu::all_levels() {
                let mut ends = Vec::new();
                let bytes = read(level, text.as_bytes(), b' ', &nodes, &mut ends);
                let (rows, lengths): (Vec<_>, Vec<_>) =
                    expected[..ends.len()].iter().copied().unzip();
                assert_eq!((&ends, bytes), (&rows, lengths.last().copied().unwrap_or(0)));
                assert!(!is_short || text.len() - bytes < WINDOW, "{level:?} stopped early");
            }
        }
    }
}
