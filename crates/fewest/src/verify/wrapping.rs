//! Taking an answer out of what it comes wrapped in: tags, code fences and JSON.

use std::borrow::Cow;

use super::lexer;
use super::words::{Prose, Stance};
use crate::input::literal::{Kind, Value};

/// The keys of a JSON object that hold an answer, as in the output of `solve --json`.
const ANSWER_KEYS: [&str; 13] = [
    "answer",
    "result",
    "path",
    "route",
    "moves",
    "steps",
    "directions",
    "distance",
    "length",
    "solution",
    "board",
    "grid",
    "final_answer",
];
/// Wrappers within wrappers: tags around a fence around JSON around a string.
const MAX_LAYERS: usize = 4;

/// The parts of `text` that are offered as answers. Text outside a wrapper is reasoning.
///
/// A puzzle may be judged by a `measure` other than distance. In an object that has that key, the
/// distance is that of one path among several, and no answer.
pub(crate) fn offers<'a>(text: &'a str, measure: Option<&'static str>) -> Vec<Cow<'a, str>> {
    let mut offers = Offers { found: Vec::new(), measure };
    let after_thought = text.rsplit_once("</think>").map_or(text, |(_, after)| after);
    offers.unwrap(after_thought, MAX_LAYERS);
    offers.found
}

struct Offers<'a> {
    found: Vec<Cow<'a, str>>,
    measure: Option<&'static str>,
}

impl<'a> Offers<'a> {
    fn unwrap(&mut self, text: &'a str, layers: usize) {
        // Answers in bulk are bare, or plain JSON, and need not be searched for each wrapper.
        let has_any = |[one, two, three]: [u8; 3]| {
            memchr::memchr3(one, two, three, text.as_bytes()).is_some()
        };
        if layers == 0 || !has_any(*b"<`{") {
            return self.found.push(text.into());
        }
        let inner = if has_any(*b"<`\\") { wrapped(text) } else { Vec::new() };
        if !inner.is_empty() {
            return inner.into_iter().for_each(|text| self.unwrap(text, layers - 1));
        }
        match Value::first_in(text) {
            Ok(value) if value.kind() == Kind::Map && value.raw() == text.trim() => {
                self.unwrap_object(value, layers);
            }
            // What is left of an object that was cut short is no answer.
            Err(_) if text.trim_start().starts_with("{\"") => {}
            _ => self.found.push(text.into()),
        }
    }

    fn unwrap_object(&mut self, object: Value<'a>, layers: usize) {
        let entries: Vec<_> =
            object.entries().filter_map(|(key, value)| Some((key.text()?, value))).collect();
        let keyed = |wanted: &[&str]| {
            let is_wanted = |key: &str| wanted.iter().any(|known| known.eq_ignore_ascii_case(key));
            let wanted = entries.iter().filter(|(key, _)| is_wanted(key));
            wanted.map(|&(_, value)| value).collect::<Vec<_>>()
        };
        let mut values = match self.measure {
            Some(measure) if !keyed(&[measure]).is_empty() => keyed(&[measure, "path"]),
            _ => keyed(&ANSWER_KEYS),
        };
        if values.is_empty() {
            values = keyed(&["status"]);
        }
        for value in values {
            match value.text() {
                Some(Cow::Owned(text)) => {
                    let mut unescaped = Offers { found: Vec::new(), measure: self.measure };
                    unescaped.unwrap(&text, layers - 1);
                    let owned = unescaped.found.into_iter().map(Cow::into_owned);
                    self.found.extend(owned.map(Cow::Owned));
                }
                Some(Cow::Borrowed(text)) => self.unwrap(text, layers - 1),
                None => self.unwrap(value.raw(), layers - 1),
            }
        }
    }
}

/// What stands in the tags of `text`, or else in its boxes, or else in its fences.
fn wrapped(text: &str) -> Vec<&str> {
    let mut inner = between(text, "<answer>", "</answer>");
    if inner.is_empty() {
        inner.extend(text.split("\\boxed{").skip(1).filter_map(up_to_closing_brace));
    }
    if inner.is_empty() {
        inner.extend(between(text, "```", "```").into_iter().map(without_language));
        // A fence also holds code and working, so an answer stated beside it counts too.
        let outside = text.split("```").step_by(2).filter(|_| !inner.is_empty());
        let stated: Vec<_> = outside.flat_map(str::lines).filter_map(stated_answer).collect();
        inner.extend(stated);
    }
    inner
}

fn up_to_closing_brace(text: &str) -> Option<&str> {
    let mut depth = 1;
    let closes = |c| {
        depth += i64::from(c == '{') - i64::from(c == '}');
        depth == 0
    };
    text.find(closes).map(|end| &text[..end])
}

/// What follows `Answer:` or `the answer is` on `line`, if it opens with a number or "impossible".
fn stated_answer(line: &str) -> Option<&str> {
    let mut words = ["Answer", "answer", "Ответ", "ответ"].into_iter();
    let (_, after) = words.find_map(|word| line.split_once(word))?;
    let stated = after.strip_prefix(" is").unwrap_or(after).trim_start_matches([':', ' ', '*']);
    let first = lexer::word(stated);
    let is_answer = lexer::is_number(first)
        || first.starts_with(|c: char| c.is_ascii_digit())
        || Prose::of(first).stance() == Stance::Impossible;
    is_answer.then_some(stated)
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
