//! The pieces that people type: a name, with or without a weight beside it.

use super::sample::is_number;
use crate::graph::weight;
use crate::input::literal::Value;

/// Keys under which an edge's attributes hold its weight.
pub(super) const WEIGHT_KEYS: [&str; 7] =
    ["weight", "w", "cost", "length", "distance", "value", "label"];

/// Whether `text` is meant as a weight, even as one that is refused.
pub(super) fn is_weight(text: &str) -> bool {
    is_number(text) || (weight::number(text).is_some() && text != "Nan")
}

pub(super) fn is_hashtag(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|tag| tag.starts_with(char::is_alphanumeric))
}

/// Whether every bracket in `text` is closed.
pub(super) fn is_balanced(text: &str) -> bool {
    text.matches(['(', '[', '{']).count() == text.matches([')', ']', '}']).count()
}

/// The weight in a column of weights: the field itself, or an entry of NetworkX's `{'weight': 3}`.
pub(super) fn weight_in_field(field: &str) -> Option<&str> {
    if !field.starts_with('{') {
        return Some(field);
    }
    Value::first_in(field).map_or(Some(field), |map| weight_in_map(map).map(Value::raw))
}

pub(super) fn weight_in_map(map: Value<'_>) -> Option<Value<'_>> {
    let weighs = |value: &Value<'_>| value.text().is_some_and(|text| is_weight(&text));
    entry(map, &WEIGHT_KEYS[..1]).or_else(|| entry(map, &WEIGHT_KEYS).filter(weighs))
}

/// The value in `map` of the first of `keys` that it has, in any letter case.
pub(super) fn entry<'a>(map: Value<'a>, keys: &[&str]) -> Option<Value<'a>> {
    keys.iter().find_map(|wanted| {
        let is_wanted =
            |key: Value<'_>| key.text().is_some_and(|key| key.eq_ignore_ascii_case(wanted));
        map.entries().find(|&(key, _)| is_wanted(key)).map(|(_, value)| value)
    })
}

/// The offsets of the bytes of `text` that are outside quotes and brackets.
pub(super) fn outside(text: &str) -> impl Iterator<Item = usize> + Clone {
    let (mut quoted, mut depth) = (false, 0_usize);
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        match byte {
            b'"' => quoted = !quoted,
            b'(' | b'[' if !quoted => depth += 1,
            b')' | b']' if !quoted => depth = depth.saturating_sub(1),
            _ => return (!quoted && depth == 0).then_some(at),
        }
        None
    })
}

/// The pieces of `text` between ASCII `separators` that are outside quotes and brackets.
pub(super) fn pieces<'a>(
    text: &'a str,
    separators: &'static [u8],
) -> impl Iterator<Item = &'a str> + Clone {
    let cuts = outside(text).filter(|&at| separators.contains(&text.as_bytes()[at]));
    let mut start = 0;
    let piece = move |cut: usize| text[std::mem::replace(&mut start, cut + 1)..cut].trim();
    cuts.chain([text.len()]).map(piece).filter(|piece| !piece.is_empty())
}

/// What follows the bullet or the item's number that `text` starts with.
pub(super) fn after_marker(text: &str) -> Option<&str> {
    let (first, rest) = text.trim_start().split_once([' ', '\t'])?;
    let number = first.strip_suffix(['.', ')']).filter(|number| number.parse::<u32>().is_ok());
    (matches!(first, "-" | "*" | "•") || number.is_some()).then_some(rest)
}

/// `text` without a bullet or an item's number at its start, or a comment at its end.
pub(super) fn content(text: &str) -> &str {
    let text = after_marker(text).unwrap_or(text.trim_start());
    let opens_comment = |&at: &usize| {
        matches!(text.as_bytes()[at..], [b' ', b'#', b' ', ..] | [b' ', b'/', b'/', ..])
    };
    outside(text).find(opens_comment).map_or(text, |at| &text[..at]).trim()
}

pub(super) fn unquoted(name: &str) -> &str {
    let name = name.trim();
    let within = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or_else(|| within('\'')).unwrap_or(name)
}

/// The name and weight in `b(5)`, `b: 5`, `b=5`, `(b, 5)` or DOT's `b [weight=5]`, and with
/// `spaced` also in `b 5`.
pub(super) fn name_and_weight(item: &str, spaced: bool) -> (&str, Option<&str>) {
    let after = |separators: &[u8]| {
        let at = outside(item).filter(|&at| separators.contains(&item.as_bytes()[at])).last()?;
        Some((&item[..at], item[at + 1..].trim()))
    };
    if let Some((name, attributes)) = item.strip_suffix(']').and_then(|open| open.split_once('[')) {
        let attribute = |key: &&str| {
            let (_, value) = attributes.split_once(key)?;
            pieces(value.trim_start().strip_prefix('=')?, b",; ").next().map(unquoted)
        };
        let weight = ["weight", "label"]
            .iter()
            .filter_map(attribute)
            .chain([attributes])
            .find(|text| is_weight(text));
        if !name.is_empty() && (weight.is_some() || attributes.contains('=')) {
            return (unquoted(name), weight);
        }
    }
    let bracketed = item.strip_suffix(')').and_then(|open| match open.strip_prefix('(') {
        Some(pair) => pair.rsplit_once(','),
        None => open.rsplit_once('('),
    });
    let splits = [bracketed, after(b":="), after(b" \t").filter(|_| spaced)];
    let mut weighed =
        splits.into_iter().flatten().map(|(name, weight)| (unquoted(name), weight.trim()));
    match weighed.find(|&(name, weight)| !name.is_empty() && is_number(weight)) {
        Some((name, weight)) => (name, Some(weight)),
        None => (unquoted(item), None),
    }
}

/// Whether `name` is like `Route 66`, so that a number after a name need not be a weight.
pub(super) fn ends_in_number(name: &str) -> bool {
    name.rsplit_once(' ').is_some_and(|(_, last)| is_number(last))
}
