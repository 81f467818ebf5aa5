//! The ways of drawing an arrow, and finding one in a line.

use crate::graph::read::item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::graph::read::forms) enum Arrow {
    Forward,
    Backward,
    BothWays,
}

/// Longer spellings come before those that they start with.
const ARROWS: [(&str, Arrow); 14] = [
    ("<->", Arrow::BothWays),
    ("<-->", Arrow::BothWays),
    ("<=>", Arrow::BothWays),
    ("-->", Arrow::Forward),
    ("->", Arrow::Forward),
    ("=>", Arrow::Forward),
    ("→", Arrow::Forward),
    ("<--", Arrow::Backward),
    ("<-", Arrow::Backward),
    ("←", Arrow::Backward),
    ("↔", Arrow::BothWays),
    ("---", Arrow::BothWays),
    ("--", Arrow::BothWays),
    ("—>", Arrow::Forward),
];
/// A dash is an edge only with spaces round it, or in a file that has nothing but `a-b` lines.
const DASHES: [&str; 3] = ["-", "–", "—"];

/// The text before the first arrow, the arrow, and the text after it.
pub(in crate::graph::read::forms) fn split(
    text: &str,
    tight_dashes: bool,
) -> Option<(&str, Arrow, &str)> {
    item::outside(text).find_map(|at| {
        let (before, rest) = text.split_at_checked(at)?;
        if rest.starts_with(|c: char| c.is_alphanumeric() || c == ' ') {
            return None;
        }
        let arrow =
            ARROWS.iter().find_map(|&(sign, arrow)| Some((arrow, rest.strip_prefix(sign)?)));
        let (arrow, after) = arrow.or_else(|| {
            let after = DASHES.iter().find_map(|dash| rest.strip_prefix(dash))?;
            let is_spaced = before.ends_with(' ') && after.starts_with(' ');
            (is_spaced || (tight_dashes && at > 0)).then_some((Arrow::BothWays, after))
        })?;
        Some((before.trim(), arrow, after.trim()))
    })
}
