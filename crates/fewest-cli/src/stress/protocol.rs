//! A LeetCode solution in any language, called by its driver in one process for all the cases.
//!
//! The driver reads each case's arguments as JSON, a line each. A line `reload` asks one that can
//! to load the solution anew; any other is started again. It replies once when it is ready, and
//! once to each case, with a line that starts with the byte 0x1E and `fewest`. Then comes JSON:
//!
//! | key | meaning |
//! |---|---|
//! | `answer` | a number, a truth value, a list, null for none, or the text of anything else |
//! | `crash` | the error, from a driver that can catch it |
//! | `refusal` | why the file cannot be tested, as a word; with `what` and `line` |
//! | `notes` | remarks, each with the word `note`, and `what` and `line` |
//!
//! The drivers word nothing themselves, so that each message is written once, in both languages.

use std::time::Duration;

use fewest::stress::{Answer, Case, Kind, Program, Response};
use fewest::{Error, Language};
use serde_json::Value;

use super::entry::Entry;
use super::process::{Event, Process};
use super::say::say;
use super::toolchain::{Launch, PATIENCE};

pub(super) struct Solution<'a> {
    launch: &'a Launch,
    entry: Entry<'a>,
    process: Option<Process>,
    should_reload: bool,
    /// Each once, with whether it matters only if the test fails.
    notes: Vec<(String, bool)>,
}

impl<'a> Solution<'a> {
    pub(super) fn new(launch: &'a Launch, entry: Entry<'a>) -> Self {
        Self { launch, entry, process: None, should_reload: false, notes: Vec::new() }
    }

    /// Ends the process, and returns the driver's notes.
    pub(super) fn into_notes(self, has_failed: bool) -> Vec<String> {
        let notes = self.notes.into_iter().filter(|&(_, is_a_cause)| has_failed || !is_a_cause);
        notes.map(|(note, _)| note).collect()
    }

    fn keep_note(&mut self, note: &Value) {
        let (language, name) = (self.launch.language, self.entry.function.name);
        let (what, line) = (note["what"].as_str().unwrap_or_default(), &note["line"]);
        let is_truth = self.entry.problem.signature().returns == Some(Kind::Truth);
        let wanted = if is_truth { "bool" } else { "int" };
        let text = match note["note"].as_str() {
            Some("stopped") => say!(
                language,
                "the file ran only as far as line {line}: {what}",
                "файл выполнился только до строки {line}: {what}",
            ),
            Some("division") => say!(
                language,
                "this looks like Python 2, but runs as Python 3: on line {line}, write // for /",
                "похоже на Python 2, но запущен Python 3: в строке {line} замените / на //",
            ),
            _ => say!(
                language,
                "{name} returns {what}, but LeetCode asks for {wanted}",
                "{name} возвращает {what}, а LeetCode ждёт {wanted}",
            ),
        };
        if self.notes.iter().all(|(known, _)| *known != text) {
            self.notes.push((text, note["note"] == "division"));
        }
    }
}

impl Program for Solution<'_> {
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        let (launch, entry) = (self.launch, Some(&self.entry));
        let mut process = match self.process.take() {
            Some(process) => process,
            None => start(launch, entry)?.0,
        };
        let reload = if std::mem::take(&mut self.should_reload) { "reload\n" } else { "" };
        process.send(format!("{reload}{case}"));
        let reply = match process.reply(launch.allowance(limit))? {
            Event::CaseWriter(line) => read(&line, entry, launch.language)?,
            Event::Ended(ended) => return Ok(launch.crash(&ended.crash(launch.language))),
            Event::Stopped(response) => return Ok(response),
        };
        self.process = Some(process);
        reply["notes"].as_array().into_iter().flatten().for_each(|note| self.keep_note(note));
        if let Some(error) = reply["crash"].as_str() {
            return Ok(launch.crash(error));
        }
        Ok(Response::Answered(answer(&reply["answer"])))
    }

    fn forget(&mut self) {
        self.should_reload = self.launch.can_reload;
        self.process.take_if(|_| !self.launch.can_reload);
    }

    fn spent(&self) -> Option<Duration> {
        self.process.as_ref().map(Process::spent)
    }
}

/// Starts a driver, and returns it with its first reply.
pub(super) fn start(launch: &Launch, entry: Option<&Entry>) -> Result<(Process, Value), Error> {
    let (mut process, language) = (launch.start()?, launch.language);
    let said = match process.reply(launch.allowance(PATIENCE))? {
        Event::CaseWriter(line) => return Ok((process, read(&line, entry, language)?)),
        Event::Ended(ended) => ended.crash(language).lines().collect::<Vec<_>>().join(" "),
        Event::Stopped(Response::OutOfMemory) => {
            say!(language, "raise --memory", "увеличьте --memory")
        }
        Event::Stopped(_) => say!(language, "it gave no reply", "ответа нет"),
    };
    let said = launch.in_users_terms(&said);
    let error = Error::new(say!(language, "it did not start: {said}", "запуск не удался: {said}"));
    Err(error.with_help(&launch.install))
}

pub(super) fn answer(value: &Value) -> Answer {
    let whole =
        |number: f64| (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64);
    match value {
        Value::Null => Answer::Nothing,
        Value::Bool(truth) => Answer::Truth(*truth),
        Value::Array(_) => Answer::List(value.to_string()),
        Value::String(other) => Answer::Other(other.clone()),
        _ => match value.as_i64().or(value.as_f64().and_then(whole)) {
            Some(number) => Answer::Number(number),
            None => Answer::Other(value.to_string()),
        },
    }
}

/// A driver's reply, unless it refuses the file.
fn read(line: &str, entry: Option<&Entry>, language: Language) -> Result<Value, Error> {
    // A number that JSON cannot write, such as infinity, is the one way to spoil a reply.
    let spoilt = line.trim_start_matches("{\"answer\":").trim_end_matches('}');
    let reply = line.parse().unwrap_or_else(|_| serde_json::json!({"answer": spoilt}));
    let Some(refusal) = reply["refusal"].as_str() else { return Ok(reply) };
    let what = reply["what"].as_str().unwrap_or_default();
    let name = entry.map_or("", |entry| entry.function.owner.unwrap_or(entry.function.name));
    let error = match (refusal, entry) {
        ("signature", Some(entry)) => wrong_signature(entry, what, language),
        ("python2", _) => {
            let message = say!(language, "this is Python 2: `{what}`", "это Python 2: `{what}`");
            Error::new(message).with_help(say!(
                language,
                "only Python 3 runs here, which has print(...), range, input, and // for whole numbers",
                "здесь запускается только Python 3: в нём print(...), range, input и // для целых",
            ))
        }
        ("load", _) => Error::new(what).with_help(say!(
            language,
            "the file must run as far as the end of {name}",
            "файл должен выполняться хотя бы до конца {name}",
        )),
        _ => Error::new(what).with_help(say!(
            language,
            "the file must be valid Python 3",
            "файл должен быть правильной программой на Python 3",
        )),
    };
    Err(reply["line"].as_u64().into_iter().fold(error, Error::on_line))
}

/// The function cannot be called as LeetCode calls it. It takes `taken`, if that is known.
fn wrong_signature(entry: &Entry, taken: &str, language: Language) -> Error {
    let name = entry.function.name;
    let message = match taken {
        "" => say!(language, "{name} takes other arguments", "{name} принимает другие аргументы"),
        _ => say!(language, "{name} takes ({taken})", "{name} принимает ({taken})"),
    };
    Error::new(message).with_help(entry.declaration(language))
}
