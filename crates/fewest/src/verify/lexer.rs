//! The pieces that any answer is written in: words, numbers, arrows and numbered lines.

use std::borrow::Cow;

/// Longer ones come before those that they start with.
const ARROWS: [&str; 14] = [
    "-->",
    "->",
    "==>",
    "=>",
    "—>",
    "→",
    "⟶",
    "⇒",
    "➔",
    "➜",
    "\\to",
    "\\rightarrow",
    "\\Rightarrow",
    "\\longrightarrow",
];

/// The arrow that `text` starts with.
pub(crate) fn arrow(text: &str) -> Option<&'static str> {
    let may_start = matches!(text.as_bytes().first(), Some(b'-' | b'=' | b'\\' | 0x80..));
    may_start.then(|| ARROWS.into_iter().find(|arrow| text.starts_with(arrow))).flatten()
}

/// Whether an arrow comes next in `text`, after any spaces and closing quotes.
pub(super) fn arrow_follows(text: &str) -> bool {
    arrow(text.trim_start_matches([' ', '"', '\'', '`', '*'])).is_some()
}

/// The word or signed decimal number that `text` starts with: empty if it starts with neither.
pub(crate) fn word(text: &str) -> &str {
    let is_digit_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let belongs = |&(at, c): &(usize, char)| match c {
        '-' => {
            (at == 0 || text[..at].ends_with(['e', 'E']) && is_digit_at(0)) && is_digit_at(at + 1)
        }
        '.' => at > 0 && is_digit_at(at - 1) && is_digit_at(at + 1),
        '\'' => at > 0 && text[at..].starts_with("'t"),
        _ => c.is_alphanumeric() || (c == '_' && at > 0),
    };
    &text[..text.char_indices().find(|place| !belongs(place)).map_or(text.len(), |(at, _)| at)]
}

pub(super) fn is_number(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok()
}

/// `text` without the numbers of a numbered list, and with plain minus signs and apostrophes.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    let is_numbered = |line: &&str| after_numbering(line).is_some();
    let mut text = Cow::from(text);
    if text.contains('\n') && text.lines().filter(is_numbered).count() > 1 {
        let lines = text.lines().map(|line| after_numbering(line).unwrap_or(line));
        text = lines.collect::<Vec<_>>().join("\n").into();
    }
    if text.contains('−') || text.contains("n’t") {
        text = text.replace('−', "-").replace("n’t", "n't").into();
    }
    text
}

/// What follows the `1.`, `2)` or `**Step 3:**` that `line` starts with.
fn after_numbering(line: &str) -> Option<&str> {
    let marker = line.trim_start_matches([' ', '\t', '*', '-']);
    let (name, number) = marker.split_once(' ').unwrap_or_default();
    let is_named = ["step", "move", "шаг", "ход"].contains(&name.to_lowercase().as_str());
    let number = if is_named { number } else { marker };
    let mark = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = mark.trim_start_matches('*').strip_prefix(['.', ')', ':'])?.trim_start_matches('*');
    rest.strip_prefix(' ').filter(|_| mark.len() < number.len())
}

/// The two lines of a contest's output: a number, and below it the path.
pub(super) fn number_above_path(text: &str) -> Option<(&str, &str)> {
    let (number, path) = text.trim().split_once('\n')?;
    Some((number.trim(), path))
        .filter(|(number, path)| is_number(number) && path.contains(' ') && !path.contains('\n'))
}

/// The only comma of `text` that touches digits on both sides: the digits before it, its place, and
/// those after it. `None` if they are part of a list.
pub(super) fn lone_comma(text: &str) -> Option<(&str, usize, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_inside =
        |&at: &usize| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    let mut commas = memchr::memchr_iter(b',', text.as_bytes()).filter(is_inside);
    let comma = commas.next().filter(|_| commas.next().is_none())?;
    let before = text[..comma].trim_end_matches(is_digit);
    let after = text[comma + 1..].trim_start_matches(is_digit);
    let is_listed = (before.ends_with(['(', '[']) && after.starts_with([')', ']']))
        || before.trim_end_matches([' ', ',']).ends_with(is_digit)
        || after.trim_start_matches([' ', ',']).starts_with(is_digit);
    (!is_listed)
        .then(|| (&text[before.len()..comma], comma, &text[comma + 1..text.len() - after.len()]))
}
