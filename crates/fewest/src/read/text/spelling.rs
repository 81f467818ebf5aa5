//! Names with a slip in them.

/// The name among `known` that `name` is most likely a slip for, if any is close.
pub(crate) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let slips_allowed = match name.chars().count() {
        // Any two letters are one slip apart.
        ..=1 => 0,
        letters => (letters / 3).clamp(1, 3),
    };
    let scored = known
        .into_iter()
        .filter(|other| other.len().abs_diff(name.len()) <= 4 * slips_allowed && other.len() <= 200)
        .map(|other| (strsim::osa_distance(&name, &other.to_lowercase()), other));
    scored
        .filter(|&(slips, _)| slips <= slips_allowed)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, other)| other)
}

/// Whether `written` is likelier a slip for `name` than a word of its own, as `strat` is for
/// `start`. A short name has too many neighbours to tell.
pub(crate) fn is_slip(written: &str, name: &str) -> bool {
    let letters = name.chars().count();
    let slips_allowed = if letters < 8 { 1 } else { 2 };
    letters >= 4
        && written.chars().count().abs_diff(letters) <= slips_allowed
        && strsim::osa_distance(&written.to_lowercase(), name) <= slips_allowed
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
