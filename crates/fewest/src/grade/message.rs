//! Replies that come as JSON: chat messages, and what a call to a model returns.

use std::borrow::Cow;

use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{Kind, Value};

/// The words in a key or a column's name which say that it holds a reply.
const REPLY: &str =
    "completion completions response reply output prediction generation generated messages";
/// Keys that lead to the text of a reply in the services' formats, beside those.
const WRAPPING: [&str; 7] =
    ["choices", "candidates", "message", "content", "parts", "text", "value"];
const MAX_DEPTH: usize = 8;

/// `text` as one JSON or Python value that is no bare word.
pub(super) fn whole_value(text: &str) -> Option<Value<'_>> {
    let mut cursor = Cursor::new(text, 1);
    cursor
        .literal()
        .ok()
        .filter(|value| value.kind() != Kind::Word && cursor.skip_blank().is_done())
}

/// Whether a key or a column of this name holds a reply rather than a stored answer.
pub(super) fn names_reply(name: &str) -> bool {
    let is_reply = |word: &str| REPLY.split(' ').any(|known| word.eq_ignore_ascii_case(known));
    name.split(|c: char| !c.is_alphabetic()).any(is_reply) && !name.contains("token")
}

/// What the assistant said last: `reply` itself, unless that is messages or wraps them.
pub(super) fn content(reply: &str) -> Cow<'_, str> {
    let start = reply.trim_start();
    let is_json = start.strip_prefix('[').unwrap_or(start).trim_start().starts_with('{');
    let wraps = |value: &Value<'_>| {
        value.is_list() && value.items().any(is_message) || inner(*value).is_some()
    };
    match is_json.then(|| whole_value(reply)).flatten().filter(wraps) {
        Some(value) => text(value, MAX_DEPTH).unwrap_or_default().into(),
        None => reply.into(),
    }
}

fn is_message(value: Value<'_>) -> bool {
    value.get("role").or(value.get("from")).is_some() && inner(value).is_some()
}

fn inner(object: Value<'_>) -> Option<Value<'_>> {
    let is_named = |key: Value<'_>| {
        key.text().is_some_and(|key| names_reply(&key) || WRAPPING.contains(&&*key))
    };
    let is_text = |value: Value<'_>| value.kind() != Kind::Word || value.is_null();
    object.entries().find(|&(key, value)| is_named(key) && is_text(value)).map(|(_, value)| value)
}

fn text(value: Value<'_>, depth: usize) -> Option<String> {
    let is_one_of = |value: Value<'_>, keys: [&str; 2], names: &[&str]| {
        let name = keys.into_iter().find_map(|key| value.get(key)?.text());
        name.is_none_or(|name| names.contains(&&*name))
    };
    let is_said = |value: &Value<'_>| {
        is_one_of(*value, ["role", "from"], &["assistant", "model", "gpt"])
            && is_one_of(*value, ["type", "type"], &["text", "output_text", "message"])
    };
    let depth = depth.checked_sub(1)?;
    match value.kind() {
        Kind::Word => None,
        Kind::Quoted => value.text().map(Cow::into_owned),
        Kind::Map if value.get("error").is_some_and(|error| !error.is_null()) => None,
        Kind::Map => text(inner(Some(value).filter(is_said)?)?, depth),
        Kind::List if value.items().all(|item| item.kind() != Kind::Map) => {
            Some(value.raw().to_owned())
        }
        Kind::List if value.items().any(is_message) => {
            text(value.items().filter(is_said).last()?, depth)
        }
        Kind::List => {
            Some(value.items().filter_map(|part| text(part, depth)).collect::<Vec<_>>().join("\n"))
        }
    }
}
