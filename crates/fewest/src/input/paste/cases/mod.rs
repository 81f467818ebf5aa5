//! Gathering headings, assignments, calls, objects and lone values into cases.
//!
//! The text is taken in steps. Each looks at the first thing left and hands it to one of these:
//!
//! | | takes |
//! |---|---|
//! | [`named`] | `target = "0202"` |
//! | [`unpacking`] | `start, end = (0, 1), (2, 0)` |
//! | [`nameless`] | an object, or a value by itself |
//! | [`calls`] | `openLock(["0201"], "0202")` |
//! | [`nesting`] | the brackets and keys around a list of objects |
//! | [`leftovers`] | everything else |
//!
//! A case ends with its object, its call or its `Output:`, at an `Input:`, or where an argument
//! comes again.

mod calls;
mod leftovers;
mod named;
mod nameless;
mod nesting;
mod unpacking;

use super::assignment::Assignment;
use super::case::Entry;
use super::{Argument, Case, lexer};
use crate::Error;
use crate::error::{quote, span_of};
use crate::input::Input;
use crate::input::heading::{self, Section};
use crate::input::literal::{Fault, Value};
use leftovers::Leftover;
use nesting::Nesting;

/// The cases of an input, one after another in constant memory.
#[derive(Debug)]
pub(crate) struct Cases {
    arguments: &'static [Argument],
    case: Case,
    /// Whether the case so far has only come up in passing, in talk about an earlier one.
    in_passing: bool,
    /// The entries of the object or the call being read.
    entries: Vec<Entry>,
    /// What has looked like data since the last case, and was not taken.
    leftovers: Vec<Leftover>,
    nesting: Nesting,
    /// `None` until the first line that is not blank or a comment.
    opening: Option<Opening>,
    section: Section,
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
    /// A name that is no argument's and its sign, so that what follows on the line is no lone value.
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

impl<'a> Ahead<'a> {
    fn first_line(self) -> &'a str {
        self.text.lines().next().unwrap_or_default()
    }

    /// The bytes before `rest`, an end of the text.
    fn before(self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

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
            entries: Vec::new(),
            leftovers: Vec::new(),
            nesting: Nesting::default(),
            opening: None,
            section: Section::Opening,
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
            self.in_passing = false;
            if let Err(error) = self.gather(input) {
                input.advance(input.window().len());
                (self.exhausted, self.nesting) = (true, Nesting::default());
                // This is the cause of any fault that the case already has.
                self.case.start_on(input.line_number());
                self.case.fault = Some(error);
            }
            self.report_leftovers(input);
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
        if case.is_empty() {
            // If unknown names are all that the input has, the error should name them.
            let is_last = self.exhausted && input.window().is_empty();
            return is_last && !self.yielded && !case.strangers.is_empty();
        }
        if let Some((slip, name)) = case.harmless_slip() {
            input.note(format!("{} was ignored; did you mean `{name}`?", quote(slip)));
        }
        if case.fault.is_some() || case.missing().is_none() {
            return true;
        }
        match case.only_optional() {
            _ if self.in_passing && case.output.is_none() => false,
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
                Step::NeedMore if self.exhausted => return self.nesting.finish(),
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
        let (section, rest) = heading::heading(text.lines().next()?)?;
        let has_begun =
            !(self.case.is_empty() && self.case.strangers.is_empty() && self.leftovers.is_empty());
        if section.opens_case() && has_begun {
            return Some(Step::Done(0));
        }
        (self.section, self.indent) = (section, Some(0));
        (self.opening, self.behind) = (Some(Opening::Text), Behind::Text);
        Some(Step::Used(span_of(rest, text)?.start))
    }

    fn content(&mut self, ahead: Ahead<'_>) -> Step {
        match ahead.text.as_bytes() {
            [b'\n' | b'#', ..] | [b'/', b'/', ..] => {
                if ahead.opens_line {
                    self.behind = Behind::BlankLine;
                }
                ahead.skip_line()
            }
            [b'`', b'`', b'`', ..] => self.fence(ahead),
            _ if self.section == Section::Output => self.output(ahead),
            _ => self.around_cases(ahead).unwrap_or_else(|| self.data_or_prose(ahead)),
        }
    }

    /// Skips one end of a Markdown fence, with the name of its language.
    fn fence(&mut self, ahead: Ahead<'_>) -> Step {
        (self.opening, self.behind) = (Some(Opening::Text), Behind::Text);
        let rest = ahead.text.trim_start_matches('`');
        let (_, after_language) = lexer::split_name(rest);
        if after_language.trim_start_matches([' ', '+', '\r']).starts_with('\n') {
            ahead.skip_line()
        } else {
            Step::Used(ahead.before(rest))
        }
    }

    fn data_or_prose(&mut self, ahead: Ahead<'_>) -> Step {
        if let Some(message) = lexer::after_timestamp(ahead.text) {
            return Step::Used(ahead.before(message));
        }
        let opening = *self.opening.get_or_insert(match ahead.text.as_bytes() {
            [b'{', ..] => Opening::Object,
            [b'[', ..] => Opening::List,
            _ => Opening::Text,
        });
        let opens_bracket = ahead.text.starts_with(['{', '[']);
        if !opens_bracket && let Some(step) = self.call(ahead) {
            return step;
        }
        if !opens_bracket
            && ahead.opens_line
            && let Some(step) = self.unpacking(ahead)
        {
            return step;
        }
        let wants_object = opening == Opening::Object && self.case.is_empty();
        let may_be_value = (opens_bracket || !wants_object)
            && (ahead.opens_line || self.behind != Behind::OtherName);
        if may_be_value && let Some(step) = self.nameless(ahead) {
            return step;
        }
        match Assignment::first_in(ahead.text) {
            Some(found) if found.has_equals || opening != Opening::Object => {
                self.named(found, ahead)
            }
            _ if wants_object => self.bad_record(ahead),
            _ => self.prose(ahead),
        }
    }

    /// Keeps the answer after `Output:`, which must not be taken for an argument.
    fn output(&mut self, ahead: Ahead<'_>) -> Step {
        let answer = match Value::first_in(ahead.text) {
            Ok(value) if !value.is_scalar() => value.raw(),
            Err(fault) if self.may_go_on(fault) => return Step::NeedMore,
            _ => ahead.first_line(),
        };
        self.section = Section::AfterOutput;
        self.case.start_on(ahead.line);
        self.case.output = Some(answer.trim_matches([' ', '\t', '`', '*']).to_owned());
        Step::Done(ahead.through(answer))
    }

    /// Whether `fault` is only that the window ends before the input does.
    fn may_go_on(&self, fault: Fault) -> bool {
        fault.is_cut_short() && !self.exhausted
    }

    /// Skips the `literal` ahead that failed to scan, and makes the case an error.
    fn broken(&mut self, ahead: Ahead<'_>, literal: &str, fault: Fault) -> Step {
        if self.may_go_on(fault) {
            return Step::NeedMore;
        }
        let lead = ahead.before(literal);
        let length = lexer::broken_length(literal, self.indent.unwrap_or(0));
        let line = ahead.line + ahead.text[..lead].matches('\n').count() as u64;
        self.case.fail(ahead.line, fault.ending_by(length).error(&literal[..length], line));
        self.nesting.is_damaged = true;
        self.behind = Behind::Broken;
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
