//! The known name that an unknown one was meant to be.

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
