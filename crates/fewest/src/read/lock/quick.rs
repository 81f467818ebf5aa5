//! The shortcut for a line of JSON Lines with a classic lock and nothing else.
//!
//! A code with its quotes and its comma fits in a word, so eight are checked and converted at once:
//!
//! ```text
//! {"deadends": ["0201", "0101", "0102"], "target": "0202"}
//!               └ word ┘└ word ┘
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16, u16x32, u64x8};

use crate::lock::{Combination, Lock, Wheels};

/// The words in a vector.
const GROUP: usize = 8;
/// A code in its quotes.
const QUOTED: usize = 6;

/// The lock on the first line of `text` and that line's length, if it and the next are such lines
/// as far as can be seen. `codes` is scratch.
pub(super) fn line(level: Level, text: &[u8], codes: &mut Vec<u64>) -> Option<(Lock, usize)> {
    let rest = spaced(text.strip_prefix(b"{\"deadends\":")?).strip_prefix(b"[")?;
    codes.clear();
    let mut rest = dispatch!(level, simd => match rest.get(QUOTED + 1) {
        Some(b' ') => run::<_, 8>(simd, rest, codes),
        _ => run::<_, 7>(simd, rest, codes),
    });
    let wheels = Wheels::default();
    let code = |rest: &mut &[u8]| {
        let [b'"', digits @ .., b'"'] = rest.split_off(..QUOTED)? else { return None };
        wheels.parse_bytes(digits)
    };
    let last =
        if codes.is_empty() && rest.starts_with(b"]") { None } else { Some(code(&mut rest)?) };
    rest = spaced(spaced(rest.strip_prefix(b"],")?).strip_prefix(b"\"target\":")?);
    let target = code(&mut rest)?;
    let next = rest.strip_prefix(b"}\n").or_else(|| rest.strip_prefix(b"}\r\n"))?;
    // Anything but another object might belong to this case, as a pasted answer does.
    next.starts_with(b"{").then_some(())?;
    codes.extend(last.map(Combination::index));
    let deadends = codes.iter().map(|&index| Combination(index));
    let lock = Lock::new(wheels, Combination::default(), target, deadends).ok()?;
    Some((lock, text.len() - next.len()))
}

fn spaced(text: &[u8]) -> &[u8] {
    text.strip_prefix(b" ").unwrap_or(text)
}

/// Takes codes while each has a comma after it and is `PERIOD` bytes from the next.
#[inline(always)]
fn run<'text, Vectors: Simd, const PERIOD: usize>(
    simd: Vectors,
    mut text: &'text [u8],
    codes: &mut Vec<u64>,
) -> &'text [u8] {
    let period = u64::MAX >> (64 - 8 * PERIOD);
    let shape = u64::from_le_bytes(*b"\"0000\", ");
    // With the shape taken off, these bits are left only by a digit. Six more must not reach beyond.
    let (values, sixes) = (0x0f_0f0f_0f00, 0x06_0606_0600);
    while let Some(window) = text.first_chunk::<{ 8 * GROUP }>() {
        let word =
            |at: usize| u64::from_le_bytes(*window[at * PERIOD..].first_chunk().unwrap_or(&[0; 8]));
        let words = u64x8::from_slice(simd, &std::array::from_fn::<_, GROUP, _>(word)) ^ shape;
        let faults = (words | (words + sixes)) & (period & !values);
        let digits: u16x32<_> = ((words & values) >> 8).bitcast();
        let pairs: i16x32<_> = ((digits * (10 << 8 | 1)) >> 8).bitcast();
        let weights = i32x16::splat(simd, 1 << 16 | 100).bitcast::<i16x32<_>>();
        let numbers: u64x8<_> = pairs.pairwise_dot_product(weights).bitcast();
        codes.extend_from_slice(&numbers.to_array());
        let faulty = faults.simd_ne(0).to_bitmask();
        if faulty != 0 {
            let good = faulty.trailing_zeros() as usize;
            codes.truncate(codes.len() - GROUP + good);
            return &text[good * PERIOD..];
        }
        text = &text[GROUP * PERIOD..];
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Input;
    use crate::lock::{ReadOptions, Reader};

    #[test]
    fn it_takes_every_plain_line_and_no_line_that_the_grammar_reads_otherwise() {
        let mut rng = fastrand::Rng::with_seed(8);
        for round in 0..1500 {
            let (gap, end) = (["", " "][round % 2], ["\n", "\r\n"][round / 2 % 2]);
            let codes = (0..=rng.usize(..20)).map(|_| format!("\"{:04}\"", rng.u16(..10_000)));
            let codes = Vec::from_iter(codes);
            let (target, list) = (&codes[0], codes[1..].join(&format!(",{gap}")));
            let plain =
                format!("{{\"deadends\":{gap}[{list}],{gap}\"target\":{gap}{target}}}{end}");
            let mut changed = plain.clone().into_bytes();
            let at = rng.usize(..changed.len());
            match round % 3 {
                0 => {}
                1 => changed[at] = rng.choice(*b"09/:? \",]a\n").unwrap(),
                _ => _ = changed.remove(at),
            }
            let reader = Reader::new(Input::new(&changed[..]).unwrap(), &ReadOptions::default());
            let read = reader.ok().and_then(|mut reader| reader.next()?.puzzle.ok());
            let text = [&changed[..], &[b'{'; 64]].concat();
            for level in crate::cpu::all_levels() {
                let quick = line(level, &text, &mut Vec::new());
                assert!(quick.is_some() || round % 3 > 0, "{plain}");
                assert!(quick.is_none() || quick == read.clone().map(|lock| (lock, changed.len())));
            }
        }
    }
}
