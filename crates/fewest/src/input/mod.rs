//! From bytes to text to records: what all the puzzles' readers share.
//!
//! An [`Input`] undoes gzip, encodings and line ends, and hands out whole lines in constant
//! memory. Each puzzle's reader turns those lines into [`Record`]s, and a bad record loses no other.

mod block;
mod decode;
mod heading;
mod quotes;
mod record;
mod text;

pub(crate) mod literal;
pub(crate) mod paste;
pub(crate) mod table;

#[cfg(test)]
mod tests;

pub use crate::printable::printable;
pub(crate) use block::{Block, Line};
pub(crate) use heading::{case_heading, output_heading};
pub use record::{Id, Record};
pub use text::Input;

/// The most bytes in one line or one record, after unpacking.
pub(crate) const MAX_RECORD: usize = 256 << 20;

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
