//! Answers, records, options and errors as JSON for the page.

use fewest::job::{Answer, Json, Options, Records, Takes};
use fewest::{Error, Setting};
use serde_json::{Value, json};

use crate::model::Model;

/// The error for JSON that is not what it should be.
pub(crate) fn damaged(error: serde_json::Error) -> Error {
    Error::new(format!("this is not a puzzle: {error}"))
}

/// The objects that `--json` prints, as a list.
pub(crate) fn json(answer: &impl Answer) -> Result<String, Error> {
    let mut line = Vec::new();
    answer.json(&mut Json::new(&mut line))?;
    let lines = String::from_utf8(line).expect("JSON is UTF-8");
    Ok(format!("[{}]", lines.trim_end().replace('\n', ",")))
}

/// A setting between two private-use characters, for `web/fault.js` to make a button of.
fn marked(setting: &Setting) -> String {
    let value = setting.value().map(|value| format!("={value}")).unwrap_or_default();
    format!("\u{e000}{}{value}\u{e000}", setting.name())
}

pub(crate) fn fault(error: &Error) -> Value {
    let error = error.spelt(marked);
    let excerpt = error.place().map(|place| {
        let (text, span) = (&place.excerpt, place.span.clone());
        [&text[..span.start], &text[span.clone()], &text[span.end..]]
    });
    let choices = error.choices().iter().map(|choice| {
        let option = [choice.setting.name(), choice.setting.value().unwrap_or("true")];
        json!({ "meaning": choice.meaning, "option": option })
    });
    json!({
        "choices": Value::from_iter(choices),
        "excerpt": excerpt,
        "help": error.help(),
        "limit": error.limit().map(|limit| limit.name()),
        "line": error.line(),
        "message": error.message(),
    })
}

/// The first `most` records of an input, each with its model or its fault.
pub(crate) fn records<Held: Model>(mut records: Records<'_, Held::Puzzle>, most: usize) -> Value {
    let cases = Value::from_iter(records.by_ref().take(most).map(|record| {
        let line = record.line;
        match record.puzzle.and_then(|puzzle| Held::of(&puzzle)) {
            Ok(model) => json!({ "line": line, "model": model }),
            Err(error) => json!({ "fault": fault(&error.on_line(line)), "line": line }),
        }
    }));
    let has_more = records.next().is_some();
    json!({ "cases": cases, "hasMore": has_more, "notes": records.spelt_notes(marked) })
}

/// The options, but for those that `are_omitted`.
pub(crate) fn fields<Asked: Options>(are_omitted: &[&str]) -> Vec<Value> {
    let fields = Asked::fields().into_iter().filter(|field| !are_omitted.contains(&field.name));
    let fields = fields.map(|field| {
        let separator = match field.takes {
            Takes::Several => Some(" "),
            Takes::List => Some(","),
            Takes::Nothing | Takes::One => None,
        };
        json!({
            "choices": field.choices,
            "default": field.default,
            "isSwitch": field.takes == Takes::Nothing,
            "name": field.name,
            "separator": separator,
        })
    });
    fields.collect()
}
