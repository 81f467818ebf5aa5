//! Taking an answer out of what it comes wrapped in: tags, code fences and JSON.

use std::borrow::Cow;

use crate::input::literal::{Kind, Value};

/// The keys of a JSON object that hold an answer, as in the output of `solve --json`.
const ANSWER_KEYS: [&str; 8] =
    ["answer", "path", "moves", "directions", "distance", "length", "solution", "board"];
/// Wrappers within wrappers: tags around a fence around JSON around a string.
const MAX_LAYERS: usize = 4;

/// The parts of `text` that are offered as answers. Text outside a wrapper is reasoning.
pub(crate) fn offers(text: &str) -> Vec<Cow<'_, str>> {
    let mut offers = Vec::new();
    unwrap(text, MAX_LAYERS, &mut offers);
    offers
}

fn unwrap<'a>(text: &'a str, layers: usize, offers: &mut Vec<Cow<'a, str>>) {
    let is_bare = || memchr::memchr3(b'<', b'`', b'{', text.as_bytes()).is_none();
    if layers == 0 || is_bare() {
        return offers.push(text.into());
    }
    let mut inner = between(text, "<answer>", "</answer>");
    if inner.is_empty() {
        inner = between(text, "\\boxed{", "}");
    }
    if inner.is_empty() {
        inner = between(text, "```", "```").into_iter().map(without_language).collect();
    }
    if !inner.is_empty() {
        return inner.into_iter().for_each(|text| unwrap(text, layers - 1, offers));
    }
    let whole = Value::first_in(text)
        .ok()
        .filter(|value| value.kind() == Kind::Map && value.raw() == text.trim());
    let Some(object) = whole else { return offers.push(text.into()) };

    let keyed = |wanted: &[&str]| {
        let has_key = |key: Value<'_>| {
            key.text()
                .is_some_and(|key| wanted.iter().any(|known| known.eq_ignore_ascii_case(&key)))
        };
        object
            .entries()
            .filter(|&(key, _)| has_key(key))
            .map(|(_, value)| value)
            .collect::<Vec<_>>()
    };
    // With `breaks` the distance is that of one path among several, not the answer.
    let keys = if keyed(&["breaks"]).is_empty() { &ANSWER_KEYS[..] } else { &["breaks", "path"] };
    let values =
        Some(keyed(keys)).filter(|values| !values.is_empty()).unwrap_or_else(|| keyed(&["status"]));
    for value in values {
        match value.text() {
            Some(Cow::Owned(text)) => {
                let mut unescaped = Vec::new();
                unwrap(&text, layers - 1, &mut unescaped);
                offers.extend(unescaped.into_iter().map(|offer| Cow::Owned(offer.into_owned())));
            }
            Some(Cow::Borrowed(text)) => unwrap(text, layers - 1, offers),
            None => unwrap(value.raw(), layers - 1, offers),
        }
    }
}

/// What stands between each `opening` and the `closing` after it, in either letter case.
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Vec<&'a str> {
    let lower = text.to_ascii_lowercase();
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(start) = lower[from..].find(opening).map(|at| from + at + opening.len()) {
        let Some(end) = lower[start..].find(closing).map(|at| start + at) else { break };
        // An opening that is only talked about, as in "use <answer> tags", starts nothing.
        let start = lower[start..end].rfind(opening).map_or(start, |at| start + at + opening.len());
        found.push(&text[start..end]);
        from = end + closing.len();
    }
    found
}

/// A fenced block without the name of its language.
fn without_language(block: &str) -> &str {
    let is_language =
        |name: &str| name.trim_end().chars().all(|c| c.is_ascii_lowercase() || c == '+');
    block
        .split_once('\n')
        .filter(|&(first, rest)| is_language(first) && !rest.trim().is_empty())
        .map_or(block, |(_, rest)| rest)
}
