//! Gathering headings, assignments, objects and lone values into cases.
//!
//! The text is taken in steps. Each looks at the first thing left and hands it to [`named`]
//! (`target = "0202"`) or [`nameless`] (an object, or a value by itself); anything else is prose.
//! A case ends with its object or its `Output:`, at an `Input:`, or where an argument comes again.

mod named;
mod nameless;

use std::ops::Range;

use super::lexer::{self, Heading};
use super::{Argument, Case};
use crate::Error;
use crate::error::{quote, span_of};
use crate::input::Input;
use crate::input::literal::{Fault, Kind, Value};

/// The cases of an input, one after another in constant memory.
#[derive(Debug)]
pub(crate) struct Cases {
    arguments: &'static [Argument],
    case: Case,
    /// Whether the case so far has only come up in passing, in talk about an earlier one.
    in_passing: bool,
    /// Whether the case gives a list or a map to a name that is no argument's.
    has_other_list: bool,
    /// The entries of the object being read: an argument's index, and its value's place and kind.
    entries: Vec<(usize, Range<usize>, Kind)>,
    /// The line of the `[` of a list of objects that is still open.
    open_list: Option<u64>,
    /// `None` until the first line that is not blank or a comment.
    opening: Option<Opening>,
    /// The last heading, until a value or the next heading uses it up.
    section: Option<Heading>,
    /// The indentation of the current line, or `None` at the start of a line.
    indent: Option<usize>,
    behind: Behind,
    /// Whether the window holds all that is left of the input.
    exhausted: bool,
    yielded: bool,
}

/// What the input opened with. Among objects or lists, prose is a bad record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opening {
    Object,
    List,
    Text,
}

/// What was dealt with last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Behind {
    BlankLine,
    Object,
    LoneValue,
    /// A value that failed to scan.
    Broken,
    /// A name that is no argument's and its `=`, on this line.
    OtherName,
    Text,
}

/// What one look at the window did.
enum Step {
    /// This many bytes were dealt with.
    Used(usize),
    /// This many bytes were dealt with, and the case is whole.
    Done(usize),
    NeedMore,
}

/// The text that is left, from a place where something starts.
#[derive(Clone, Copy)]
struct Ahead<'a> {
    text: &'a str,
    line: u64,
    /// Whether only indentation stands before it on its line.
    opens_line: bool,
}

impl Ahead<'_> {
    /// The bytes up to the end of `part`, a slice of the text.
    fn through(self, part: &str) -> usize {
        span_of(part, self.text).map_or(self.text.len(), |span| span.end)
    }

    fn skip_line(self) -> Step {
        Step::Used(self.text.find('\n').map_or(self.text.len(), |end| end + 1))
    }
}

impl Cases {
    pub(crate) fn new(arguments: &'static [Argument]) -> Self {
        Self {
            arguments,
            case: Case::new(arguments),
            in_passing: false,
            has_other_list: false,
            entries: Vec::new(),
            open_list: None,
            opening: None,
            section: None,
            indent: None,
            behind: Behind::BlankLine,
            exhausted: false,
            yielded: false,
        }
    }

    /// The next case. A faulty one, even a failed read, comes out of [`Case::record`] as an error.
    pub(crate) fn next(&mut self, input: &mut Input<'_>) -> Option<&Case> {
        input.straighten_quotes();
        loop {
            self.case.clear();
            (self.in_passing, self.has_other_list) = (false, false);
            if let Err(error) = self.gather(input) {
                input.advance(input.window().len());
                (self.exhausted, self.open_list) = (true, None);
                self.case.fail(input.line_number(), error);
            }
            if self.is_record(input) {
                self.yielded = true;
                return Some(&self.case);
            }
            if self.exhausted && input.window().is_empty() {
                return None;
            }
        }
    }

    /// Whether what was gathered is a case, good or bad, and not just talk. Notes what it ignores.
    fn is_record(&self, input: &mut Input<'_>) -> bool {
        let case = &self.case;
        if let Some((index, slip)) = case.misspelling() {
            let Argument { names, needed, .. } = self.arguments[index];
            if needed || index == 0 || (case.is_empty() && self.has_other_list) {
                return true;
            } else if !case.is_empty() {
                input.note(format!("{} was ignored; did you mean `{}`?", quote(slip), names[0]));
            }
        }
        if case.is_empty() {
            // Unknown names make a case if they name data, or are all that the input has.
            let is_last = self.exhausted && input.window().is_empty();
            return !case.strangers.is_empty() && !self.yielded && (self.has_other_list || is_last);
        }
        if case.fault.is_some() || case.missing().is_none() {
            return true;
        }
        match case.only_optional() {
            _ if self.in_passing => false,
            Some(name) if self.behind != Behind::Object => {
                let line = case.line;
                input.note(format!("`{name}` on line {line} is in no case, and was ignored"));
                false
            }
            _ => true,
        }
    }

    fn gather(&mut self, input: &mut Input<'_>) -> Result<(), Error> {
        loop {
            let step = match input.window() {
                "" => Step::NeedMore,
                text => self.step(text, input.line_number()),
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

    /// Deals with the first thing in `window`, which starts on `line`.
    fn step(&mut self, window: &str, line: u64) -> Step {
        let text = window.trim_start_matches([' ', '\t', '\r', ',', ';']);
        let (gap, opens_line) = (window.len() - text.len(), self.indent.is_none());
        if opens_line
            && !text.starts_with(['{', '[', '\n'])
            && let Some(step) = self.heading(window)
        {
            return step;
        }
        self.indent.get_or_insert(gap);
        match self.content(Ahead { text, line, opens_line }) {
            Step::Used(length) => Step::Used(gap + length),
            Step::Done(length) if length > 0 => Step::Done(gap + length),
            // The same text will be looked at again, from the same place.
            again => {
                self.indent = self.indent.filter(|_| !opens_line);
                again
            }
        }
    }

    fn heading(&mut self, text: &str) -> Option<Step> {
        let (heading, rest) = lexer::heading(text.lines().next()?)?;
        if heading == Heading::Input && !(self.case.is_empty() && self.case.strangers.is_empty()) {
            return Some(Step::Done(0));
        }
        (self.section, self.indent) = (Some(heading), Some(0));
        (self.opening, self.behind) = (Some(Opening::Text), Behind::Text);
        Some(Step::Used(span_of(rest, text)?.start))
    }

    fn content(&mut self, ahead: Ahead<'_>) -> Step {
        let text = ahead.text;
        match text.as_bytes() {
            [b'\n' | b'#', ..] | [b'/', b'/', ..] => {
                if ahead.opens_line {
                    self.behind = Behind::BlankLine;
                }
                ahead.skip_line()
            }
            [b']', ..] if self.open_list.is_some() || self.opening == Some(Opening::Object) => {
                self.open_list = None;
                Step::Used(1)
            }
            [b'[', ..] if text[1..].trim_start().starts_with('{') => {
                self.open_list = Some(ahead.line);
                Step::Used(1)
            }
            [b'`', b'`', b'`', ..] => {
                (self.opening, self.behind) = (Some(Opening::Text), Behind::Text);
                ahead.skip_line()
            }
            _ if self.section == Some(Heading::Output) => self.output(ahead),
            _ => self.data_or_prose(ahead),
        }
    }

    fn data_or_prose(&mut self, ahead: Ahead<'_>) -> Step {
        let opening = *self.opening.get_or_insert(match ahead.text.as_bytes() {
            [b'{', ..] => Opening::Object,
            [b'[', ..] => Opening::List,
            _ => Opening::Text,
        });
        let wants_object = opening == Opening::Object && self.case.is_empty();
        let may_be_value = (!wants_object || ahead.text.starts_with(['{', '[']))
            && (ahead.opens_line || self.behind != Behind::OtherName);
        if may_be_value && let Some(step) = self.nameless(ahead) {
            return step;
        }
        match lexer::assignment(ahead.text) {
            Some(found) if found.has_equals || opening != Opening::Object => {
                self.named(found, ahead)
            }
            _ if wants_object || self.stands_among_records(ahead) => self.bad_record(ahead),
            _ => {
                self.behind = Behind::Text;
                ahead.skip_line()
            }
        }
    }

    /// Whether a line of prose stands right between two objects or lists, and is not a title.
    fn stands_among_records(&self, ahead: Ahead<'_>) -> bool {
        let follows_record = self.behind == Behind::Object
            || (self.behind == Behind::LoneValue && self.opening == Some(Opening::List));
        let (line, below) = ahead.text.split_once('\n').unwrap_or_default();
        ahead.opens_line
            && follows_record
            && (self.case.is_empty() || self.case.is_whole())
            && below.starts_with(['{', '['])
            && !lexer::is_title(line)
    }

    fn bad_record(&mut self, ahead: Ahead<'_>) -> Step {
        if !self.case.is_empty() {
            return Step::Done(0);
        }
        let found = ahead.text.lines().next().unwrap_or_default();
        let expected = if self.opening == Some(Opening::List) { "a list" } else { "a JSON object" };
        let error = Error::new(format!("expected {expected}, found {}", quote(found)));
        self.case.fail(ahead.line, error.at(ahead.text, ahead.line, found));
        Step::Done(found.len())
    }

    /// Keeps the answer after `Output:`, which must not be taken for an argument.
    fn output(&mut self, ahead: Ahead<'_>) -> Step {
        let answer = match Value::first_in(ahead.text) {
            Ok(value) if !value.is_scalar() => value.raw(),
            Err(fault) if fault.is_cut_short() && !self.exhausted => return Step::NeedMore,
            _ => ahead.text.lines().next().unwrap_or_default(),
        };
        self.section = Some(Heading::Prose);
        self.case.start_on(ahead.line);
        self.case.output = Some(answer.trim_matches([' ', '\t', '`', '*']).to_owned());
        Step::Done(ahead.through(answer))
    }

    /// Skips the `literal` ahead that failed to scan, and makes the case an error.
    fn broken(&mut self, ahead: Ahead<'_>, literal: &str, fault: Fault) -> Step {
        if fault.is_cut_short() && !self.exhausted {
            return Step::NeedMore;
        }
        let lead = ahead.text.len() - literal.len();
        let length = lexer::broken_length(literal, self.indent.unwrap_or(0));
        let line = ahead.line + ahead.text[..lead].matches('\n').count() as u64;
        self.case.fail(ahead.line, fault.ending_by(length).error(&literal[..length], line));
        (self.open_list, self.behind) = (None, Behind::Broken);
        Step::Done(lead + length)
    }

    /// Gives `value`, which lies ahead, to the argument at `index`, and moves past it.
    fn take(&mut self, index: usize, value: Value<'_>, ahead: Ahead<'_>) -> Step {
        let end = ahead.through(value.raw());
        self.case.keep(&ahead.text[..end], ahead.line);
        self.case.set(index, end - value.raw().len()..end, value.kind());
        Step::Used(end)
    }
}
