//! Names with a slip in them.

/// Whether `written` is likelier a slip for `name` than a word of its own, as `strat` is for
/// `start`. A short name has too many neighbours to tell.
pub(crate) fn is_slip(written: &str, name: &str) -> bool {
    let letters = name.chars().count();
    let slips_allowed = if letters < 8 { 1 } else { 2 };
    letters >= 4
        && written.chars().count().abs_diff(letters) <= slips_allowed
        && (alphabet(written) ^ alphabet(name)).count_ones() as usize <= 2 * slips_allowed
        && strsim::osa_distance(&written.to_lowercase(), name) <= slips_allowed
}

/// A bit for each letter of `text`. One slip changes two at most, which rules out most names cheaply.
fn alphabet(text: &str) -> u64 {
    let bit = |letter: char| 1 << (u32::from(letter) % u64::BITS);
    let lower = |c: char| {
        if c.is_ascii() { c.to_ascii_lowercase() } else { c.to_lowercase().next().unwrap_or(c) }
    };
    text.chars().map(lower).fold(0, |bits, letter| bits | bit(letter))
}

/// Whether `written` is `name`, which is in lower case, whatever its letter case and its `_`, `-`
/// and spaces: `Dead ends` is `deadends`.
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
        _ => written == name || letters(written).flat_map(char::to_lowercase).eq(letters(name)),
    }
}
