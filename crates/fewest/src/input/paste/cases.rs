//! Gathering headings, assignments, objects and lone values into cases.

use super::lexer::{self, Assignment, Heading};
use super::{Argument, Case};
use crate::Error;
use crate::error::{quote, span_of};
use crate::input::literal::{Fault, Kind, Value};
use crate::input::{Id, Input};

/// The cases of an input, one after another in constant memory.
#[derive(Debug)]
pub(crate) struct Cases {
    arguments: &'static [Argument],
    case: Case,
    /// The entries of the object being read: an argument's index, and its value's place and kind.
    entries: Vec<(usize, std::ops::Range<usize>, Kind)>,
    /// The line of the `[` of a list of objects that is still open.
    open_list: Option<u64>,
    /// The indentation of the current line, or `None` at the start of a line.
    indent: Option<usize>,
    /// The last heading, until a value or the next heading uses it up.
    section: Option<Heading>,
    /// Whether the case so far has only come up in passing, in talk about an earlier one.
    in_passing: bool,
    /// Whether the window holds all that is left of the input.
    exhausted: bool,
    yielded: bool,
    /// Whether the input opened with an object, so that a line of anything else is a fault, not prose.
    /// `None` until the first line that is not blank, a comment or a fence.
    is_json: Option<bool>,
}

/// What one look at the window did.
enum Step {
    /// This many bytes were dealt with.
    Used(usize),
    /// This many bytes were dealt with, and the case is whole.
    Done(usize),
    NeedMore,
}

impl Cases {
    pub(crate) fn new(arguments: &'static [Argument]) -> Self {
        Self {
            arguments,
            case: Case::new(arguments),
            entries: Vec::new(),
            open_list: None,
            indent: None,
            section: None,
            in_passing: false,
            exhausted: false,
            yielded: false,
            is_json: None,
        }
    }

    /// The next case. A faulty one, even a failed read, comes out of [`Case::record`] as an error.
    pub(crate) fn next(&mut self, input: &mut Input<'_>) -> Option<&Case> {
        input.straighten_quotes();
        loop {
            self.case.clear();
            if let Err(error) = self.gather(input) {
                input.advance(input.window().len());
                (self.exhausted, self.open_list) = (true, None);
                self.fail(input.line_number(), error);
            }
            let misspelt = (0..self.arguments.len())
                .find(|&index| !self.case.has(index) && self.case.misspelling_of(index).is_some());
            let is_only_talk =
                self.in_passing && self.case.missing().is_some() && misspelt.is_none();
            let has_only_strangers =
                !self.case.strangers.is_empty() && (!self.yielded || misspelt.is_some());
            if (self.case.is_empty() && !has_only_strangers)
                || (is_only_talk && self.case.fault.is_none())
            {
                if self.exhausted && input.window().is_empty() {
                    return None;
                }
                continue;
            }
            if let Some(index) = misspelt.filter(|&index| !self.arguments[index].needed) {
                let slip = quote(self.case.misspelling_of(index).unwrap_or_default());
                input.note(format!(
                    "{slip} was ignored; did you mean `{}`?",
                    self.arguments[index].names[0]
                ));
            }
            self.yielded = true;
            return Some(&self.case);
        }
    }

    fn gather(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        self.in_passing = false;
        loop {
            let step = if input.window().is_empty() {
                Step::NeedMore
            } else {
                self.step(input.window(), input.line_number())
            };
            match step {
                Step::Used(length) | Step::Done(length) => {
                    if input.window()[..length].ends_with('\n') {
                        self.indent = None;
                    }
                    input.advance(length);
                    if matches!(step, Step::Done(_)) {
                        return Ok(());
                    }
                }
                Step::NeedMore if self.exhausted => {
                    let unclosed =
                        |line| Err(Error::new("this list of cases is never closed").on_line(line));
                    return self.open_list.take().map_or(Ok(()), unclosed);
                }
                Step::NeedMore => self.exhausted = !input.extend()?,
            }
        }
    }

    /// Deals with the first thing in `text`, which starts on `line`.
    fn step(&mut self, text: &str, line: u64) -> Step {
        let rest = text.trim_start_matches([' ', '\t', '\r', ',', ';']);
        let starts_line = self.indent.is_none();
        if starts_line
            && !rest.starts_with(['{', '[', '\n'])
            && let Some(step) = self.heading(text)
        {
            return step;
        }
        self.indent.get_or_insert(text.len() - rest.len());
        let through = |part: &str| span_of(part, text).map_or(0, |span| span.end);
        let whole_line = || Step::Used(text.find('\n').map_or(text.len(), |end| end + 1));
        match rest.as_bytes() {
            [b'\n' | b'#', ..] | [b'/', b'/', ..] => return whole_line(),
            [b']', ..] if self.open_list.take().is_some() => {
                return Step::Used(through(&rest[..1]));
            }
            [b'[', ..] if rest[1..].trim_start().starts_with('{') => {
                self.open_list = Some(line);
                return Step::Used(through(&rest[..1]));
            }
            _ if rest.len() < text.len() => return Step::Used(text.len() - rest.len()),
            _ => {}
        }
        if self.section == Some(Heading::Output) {
            return self.output(text, line);
        }
        if text.starts_with("```") {
            self.is_json = Some(false);
            return whole_line();
        }
        let is_json = *self.is_json.get_or_insert(text.starts_with('{'));
        let step = self
            .lone_value(text, line)
            .filter(|_| !is_json || text.starts_with(['{', '[']) || !self.case.is_empty());
        let step = step.or_else(|| {
            Some(self.assignment(
                lexer::assignment(text).filter(|found| !is_json || found.has_equals)?,
                text,
                line,
            ))
        });
        step.unwrap_or_else(|| {
            let first = text.lines().next().unwrap_or_default();
            if is_json && self.case.is_empty() {
                self.fail(
                    line,
                    Error::new(format!("expected a JSON object, found {}", quote(first)))
                        .at(text, line, first),
                );
                return Step::Done(first.len());
            }
            whole_line()
        })
    }

    fn heading(&mut self, text: &str) -> Option<Step> {
        let (heading, rest) = lexer::heading(text.lines().next()?)?;
        if heading == Heading::Input && !(self.case.is_empty() && self.case.strangers.is_empty()) {
            return Some(Step::Done(0));
        }
        (self.section, self.indent, self.is_json) = (Some(heading), Some(0), Some(false));
        Some(Step::Used(span_of(rest, text)?.start))
    }

    /// Keeps the answer after `Output:`, which must not be taken for an argument.
    fn output(&mut self, text: &str, line: u64) -> Step {
        let answer = match Value::first_in(text) {
            Ok(value) if !value.is_scalar() => value.raw(),
            Err(fault) if fault.is_cut_short() && !self.exhausted => return Step::NeedMore,
            _ => text.lines().next().unwrap_or_default(),
        };
        if answer.starts_with("```") {
            return Step::Used(answer.len());
        }
        self.section = Some(Heading::Prose);
        if self.case.is_empty() {
            self.case.line = line;
        }
        self.case.output = Some(answer.trim_matches([' ', '\t', '`', '*']).to_owned());
        Step::Done(answer.len())
    }

    /// An object, or a value without a name. `None` if `text` starts with neither.
    fn lone_value(&mut self, text: &str, line: u64) -> Option<Step> {
        let literal = lexer::skip_constructor(text);
        let bracketed = literal.starts_with("{\"") || lexer::opens_literal(literal);
        if literal.starts_with('{') && bracketed && !self.case.is_empty() {
            return Some(Step::Done(0));
        }
        self.entries.clear();
        let scanned =
            Value::visit_first_in(literal, &mut |key, value| self.entry(key, value, literal));
        let value = match scanned {
            Ok(value) => value,
            Err(fault) => return bracketed.then(|| self.broken(text, literal, fault, line)),
        };
        let end = span_of(value.raw(), text)?.end;
        if value.kind() == Kind::Map
            && !(self.entries.is_empty() && (self.arguments[0].fits)(value))
        {
            self.finish_object(value, line);
            return Some(Step::Done(end));
        }
        let is_data = bracketed
            || value.kind() == Kind::Quoted
            || value.raw().contains(|c: char| c.is_ascii_digit());
        if !is_data || !lexer::ends_lone_value(&text[end..]) {
            return None;
        }
        let fits = |index: &usize| (self.arguments[*index].fits)(value);
        let next = (0..self.arguments.len())
            .rfind(|&index| self.case.has(index))
            .map_or(0, |last| last + 1);
        let last = if self.case.is_empty() { 1 } else { self.arguments.len() };
        match (next..last).find(fits) {
            Some(index) => self.set(index, &text[..end], value, line),
            None if !bracketed && !fits(&0) => return Some(Step::Used(end)),
            None if !self.case.is_empty() => return Some(Step::Done(0)),
            // The reader says what is wrong with it.
            None => self.set(0, &text[..end], value, line),
        }
        Some(Step::Used(end))
    }

    /// Notes one entry of the object that `text` starts with.
    fn entry(&mut self, key: Value<'_>, value: Value<'_>, text: &str) {
        let name = key.text().unwrap_or_default();
        if let Some(index) = self.index_of(&name) {
            self.entries.extend(span_of(value.raw(), text).map(|span| (index, span, value.kind())));
        } else if name.eq_ignore_ascii_case("id") {
            self.case.id = Id::of(value);
        } else if name.eq_ignore_ascii_case("input") && value.kind() == Kind::Map {
            value.entries().for_each(|(key, value)| self.entry(key, value, text));
        } else {
            self.case.add_stranger(&name);
        }
    }

    fn finish_object(&mut self, object: Value<'_>, line: u64) {
        self.case.keep(object.raw(), line);
        self.in_passing = false;
        for (index, span, kind) in self.entries.drain(..) {
            if self
                .case
                .get(index)
                .is_some_and(|earlier| earlier.raw() != &object.raw()[span.clone()])
            {
                let error = Error::new(format!(
                    "this case gives `{}` twice",
                    self.arguments[index].names[0]
                ));
                self.case.fault = Some(error.within(object.raw(), line, span.clone()));
            }
            self.case.set(index, span, kind);
        }
        if self.case.is_empty() {
            self.case.fault = self.case.need(self.case.missing().unwrap_or(0)).err();
        }
    }

    fn assignment(&mut self, assignment: Assignment<'_>, text: &str, line: u64) -> Step {
        let skip_name = Step::Used(text.len() - assignment.rest.len());
        let index = self.index_of(assignment.name);
        let is_repeat = index.is_some_and(|index| self.case.has(index));
        let value = match assignment.value() {
            None if assignment.is_cut_short() && !self.exhausted => return Step::NeedMore,
            Some(Ok(value)) => value,
            Some(Err(_)) if is_repeat => return Step::Done(0),
            Some(Err((literal, fault))) if index.is_some() || fault.is_cut_short() => {
                return self.broken(text, literal, fault, line);
            }
            None | Some(Err(_)) => return skip_name,
        };
        let end = span_of(value.raw(), text).map_or(text.len(), |span| span.end);
        match index {
            Some(index) if !assignment.leads && self.case.get(index) == Some(value) => {}
            Some(_) if is_repeat => return Step::Done(0),
            Some(index) => {
                self.in_passing = !assignment.leads
                    && self.section == Some(Heading::Prose)
                    && (self.case.is_empty() || self.in_passing);
                self.set(index, &text[..end], value, line);
            }
            None if value.kind() == Kind::Word && !assignment.name.eq_ignore_ascii_case("id") => {
                self.case.add_stranger(assignment.name);
                return skip_name;
            }
            None if assignment.name.eq_ignore_ascii_case("id") => match self.case.id {
                Some(_) => return Step::Done(0),
                None => self.case.id = Id::of(value),
            },
            None => {
                if self.case.is_empty() {
                    self.case.line = line;
                }
                self.case.add_stranger(assignment.name);
            }
        }
        Step::Used(end)
    }

    /// Skips the `literal` in `text` that failed to scan, and makes the case an error.
    fn broken(&mut self, text: &str, literal: &str, fault: Fault, line: u64) -> Step {
        if fault.is_cut_short() && !self.exhausted {
            return Step::NeedMore;
        }
        let lead = text.len() - literal.len();
        let length = lexer::broken_length(literal, self.indent.unwrap_or(0));
        let literal_line = line + text[..lead].matches('\n').count() as u64;
        self.fail(line, fault.ending_by(length).error(&literal[..length], literal_line));
        self.open_list = None;
        Step::Done(lead + length)
    }

    fn set(&mut self, index: usize, piece: &str, value: Value<'_>, line: u64) {
        self.case.keep(piece, line);
        self.case.set(index, piece.len() - value.raw().len()..piece.len(), value.kind());
    }

    fn fail(&mut self, line: u64, error: Error) {
        if self.case.is_empty() {
            self.case.line = line;
        }
        self.case.fault = Some(error);
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.arguments.iter().position(|argument| argument.is_named(name))
    }
}
