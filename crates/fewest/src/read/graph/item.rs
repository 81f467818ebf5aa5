//! The pieces that people type: a name, with or without a weight beside it.

use std::borrow::Cow;

use crate::Error;
use crate::error::quote;
use crate::graph::weight;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::margin::{self, is_space, trim};
use crate::read::text::scalar;

pub(super) type Text<'t> = Cow<'t, str>;
pub(super) type Fields<'t> = Vec<Text<'t>>;
pub(super) type Attributes<'t> = Vec<(Text<'t>, Text<'t>)>;

/// Whether `text` is written in digits, unlike the names `inf` and `Nan`.
pub(super) fn is_number(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-', '−', '.', ',']);
    unsigned.starts_with(|c: char| c.is_ascii_digit()) && weight::number(text).is_some()
}

/// The numbers on a line that has only whole ones.
pub(super) fn whole_numbers(text: &str) -> Option<Vec<u64>> {
    margin::words(text).map(|word| word.parse().ok()).collect()
}

/// The whole number in NumPy's spellings of a float, `2.` and `2.000000000000000000e+00`.
pub(super) fn spelt_as_float(name: &str) -> Option<String> {
    let is_float = name.starts_with(|c: char| c.is_ascii_digit())
        && (name.ends_with('.') || name.contains("e+"));
    is_float.then(|| scalar::whole(name)).flatten().map(|whole| whole.to_string())
}

/// The characters of `text` that are outside quotes and brackets, with their offsets.
pub(super) fn outside(text: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let (mut closing, mut depth, mut after_word) = (None, 0_usize, false);
    text.char_indices().filter(move |&(at, c)| {
        let may_open = !std::mem::replace(&mut after_word, c.is_alphanumeric());
        match (c, closing) {
            (_, Some(quote)) => closing = Some(quote).filter(|&quote| quote != c),
            ('"' | '\'' | '“' | '«', _) if may_open => {
                closing =
                    closing_quote(c).filter(|&quote| text[at + c.len_utf8()..].contains(quote));
            }
            ('(' | '[' | '{', _) => depth += 1,
            (')' | ']' | '}', _) => depth = depth.saturating_sub(1),
            _ => return depth == 0,
        }
        false
    })
}

fn closing_quote(opening: char) -> Option<char> {
    "\"'“«".chars().zip("\"'”»".chars()).find(|pair| pair.0 == opening).map(|pair| pair.1)
}

/// The trimmed pieces of `text` between the characters outside quotes and brackets that `cut`.
pub(super) fn pieces(text: &str, cut: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let cuts = outside(text).filter(move |&(_, c)| cut(c)).chain([(text.len(), ' ')]);
    let mut start = 0;
    cuts.map(move |(at, c)| trim(&text[std::mem::replace(&mut start, at + c.len_utf8())..at]))
}

/// The words of `text`, of which one in quotes or brackets may hold spaces.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    pieces(text, is_space).filter(|word| !word.is_empty())
}

pub(super) fn unquoted(name: &str) -> &str {
    let name = name.trim();
    let mut letters = name.chars();
    let closing = letters.next().and_then(closing_quote);
    closing.and_then(|quote| letters.as_str().strip_suffix(quote)).unwrap_or(name)
}

/// Refuses a `name` without quotes that is a sign, a piece of code or a missing value.
pub(super) fn check_name(name: &str) -> Result<(), Error> {
    let count = |brackets: [char; 3]| name.matches(brackets).count();
    let is_strange = || {
        name.chars().all(|c| c.is_ascii_punctuation() || "–—→←↔∞".contains(c))
            || ["->", "<-", "→", "←", "<NA>", "<?", ": "].iter().any(|sign| name.contains(sign))
            || name.ends_with([',', ':', ';'])
            || name.starts_with(['"', '['])
            || (name.starts_with('(') && !name.contains(','))
            || scalar::starts_with_error(name)
            || count(['(', '[', '{']) != count([')', ']', '}'])
            || (name.contains([',', ' ']) && name.split([',', ' ']).all(is_number))
    };
    if matches!(name, "NaN" | "INF") || !name.chars().all(char::is_alphanumeric) && is_strange() {
        let error = Error::new(format!("{} does not look like a node", quote(name)));
        return Err(error.with_help("put it in quotes if it is one"));
    }
    Ok(())
}

/// The name and weight in `b(5)`, `b: 5`, `b=5`, `(b, 5)` or `b [weight=5]`, if `item` is one.
pub(super) fn weighted(item: &str) -> Option<(&str, &str)> {
    let split = if let Some(open) = item.strip_suffix(']') {
        let (name, inner) = open.rsplit_once('[')?;
        let value = |key| inner.split([',', ' ']).find_map(|pair| pair.strip_prefix(key));
        (name, value("weight=").or(value("label=")).unwrap_or(inner))
    } else if let Some(open) = item.strip_suffix(')') {
        match open.strip_prefix('(') {
            Some(pair) => pair.rsplit_once(',')?,
            None => open.rsplit_once('(')?,
        }
    } else {
        let (at, _) = outside(item).filter(|(_, c)| matches!(c, ':' | '=')).last()?;
        (&item[..at], &item[at + 1..])
    };
    let (name, weight) = (split.0.trim(), unquoted(split.1));
    (!name.is_empty() && is_number(weight)).then_some((name, weight))
}

/// The name and the number in `b 5` or `Route 66`.
pub(super) fn before_number(item: &str) -> Option<(&str, &str)> {
    let (name, last) = item.rsplit_once([' ', '\t'])?;
    is_number(last).then_some((name.trim(), last))
}

/// The plain values among `entries`.
pub(super) fn attributes<'t>(
    entries: impl Iterator<Item = (Value<'t>, Value<'t>)>,
) -> Attributes<'t> {
    entries
        .filter(|(_, it)| !it.is_null())
        .filter_map(|(key, it)| key.text().zip(it.text()))
        .collect()
}

/// The attributes in a field like NetworkX's `{'weight': 3}`.
pub(super) fn written_attributes(field: &str) -> Result<Attributes<'_>, Error> {
    let mut cursor = Cursor::new(field, 1);
    match cursor.literal() {
        Ok(map) if cursor.is_done() && map.kind() == Kind::Map => Ok(attributes(map.entries())),
        _ => Err(Error::new("expected attributes like `{'weight': 3}`")),
    }
}
