//! Names with a slip in them.

/// Whether `written` is likelier a slip for `name`, which is in lower case, than a word of its own,
/// as `strat` is for `start`. A short name has too many neighbours to tell.
pub(crate) fn is_slip(written: &str, name: &str) -> bool {
    let letters = name.chars().count();
    let slips_allowed = if letters < 8 { 1 } else { 2 };
    let unshared = || alphabet(written.chars().map(lower)) ^ alphabet(name.chars());
    letters >= 4
        && written.chars().count().abs_diff(letters) <= slips_allowed
        && unshared().count_ones() as usize <= 2 * slips_allowed
        && strsim::osa_distance(&written.to_lowercase(), name) <= slips_allowed
}

/// A bit for each of `letters`. One slip changes two at most, which rules out most names cheaply.
fn alphabet(letters: impl Iterator<Item = char>) -> u64 {
    letters.fold(0, |bits, letter| bits | 1 << (u32::from(letter) % u64::BITS))
}

/// Whether `written` is `name`, which is in lower case, whatever its letter case and its `_`, `-`
/// and spaces: `Dead ends` is `deadends`.
#[inline]
pub(crate) fn is_same(written: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| !matches!(c, '_' | '-' | ' '))
    }
    match (written.as_bytes(), name.as_bytes()) {
        ([first, ..], [other, ..])
            if first.is_ascii_alphabetic() && !first.eq_ignore_ascii_case(other) =>
        {
            false
        }
        _ => written == name || letters(written).map(lower).eq(letters(name)),
    }
}

fn lower(c: char) -> char {
    if c.is_ascii() { c.to_ascii_lowercase() } else { c.to_lowercase().next().unwrap_or(c) }
}
