//! The arguments of one case, each with the place it came from.

use std::ops::Range;

use super::Argument;
use crate::Error;
use crate::error::{quote, span_of};
use crate::input::literal::{Kind, Value};
use crate::input::{Id, Record, nearest};

/// Unknown names kept per case, to suggest a spelling from.
const MAX_STRANGERS: usize = 32;

/// A value for the argument at `index`, by its place in some text.
#[derive(Debug)]
pub(super) struct Entry {
    pub(super) index: usize,
    pub(super) span: Range<usize>,
    kind: Kind,
}

impl Entry {
    /// The entry for `value`, if that is a slice of `text`.
    pub(super) fn new(index: usize, value: Value<'_>, text: &str) -> Option<Self> {
        Some(Self { index, span: span_of(value.raw(), text)?, kind: value.kind() })
    }
}

/// One case. Its memory is reused for the next.
#[derive(Debug)]
pub(crate) struct Case {
    arguments: &'static [Argument],
    pub(super) line: u64,
    /// The pieces of the input that hold the values, end to end.
    text: String,
    /// Where each piece starts in `text`, and on which line of the input.
    pieces: Vec<(usize, u64)>,
    values: Vec<Option<(Range<usize>, Kind)>>,
    /// The names that are no argument's.
    pub(super) strangers: Vec<String>,
    /// The first of those that an object or a call gives two numbers.
    strange_pair: Option<String>,
    pub(super) id: Option<Id>,
    pub(super) output: Option<String>,
    pub(super) fault: Option<Error>,
}

impl Case {
    pub(super) fn new(arguments: &'static [Argument]) -> Self {
        Self {
            arguments,
            line: 0,
            text: String::new(),
            pieces: Vec::new(),
            values: vec![None; arguments.len()],
            strangers: Vec::new(),
            strange_pair: None,
            id: None,
            output: None,
            fault: None,
        }
    }

    /// The value of the argument at `index`. An optional argument that is `null` counts as absent.
    pub(crate) fn get(&self, index: usize) -> Option<Value<'_>> {
        let (span, kind) = self.values[index].clone()?;
        Some(Value::known(&self.text[span], kind))
            .filter(|value| self.arguments[index].needed || !value.is_null())
    }

    /// The value of the argument at `index`, or an error that names it and any misspelling of it.
    pub(crate) fn need(&self, index: usize) -> Result<Value<'_>, Error> {
        self.get(index).ok_or_else(|| self.lack_of(index, self.misspelling_of(index)))
    }

    /// `error`, pointing at `value`, which is one of this case's values or an item of one.
    pub(crate) fn blame(&self, value: Value<'_>, error: Error) -> Error {
        let Some(span) = span_of(value.raw(), &self.text) else { return error.on_line(self.line) };
        let next = self.pieces.partition_point(|&(start, _)| start <= span.start);
        let (start, line) = self.pieces[next - 1];
        let end = self.pieces.get(next).map_or(self.text.len(), |&(end, _)| end);
        error.at(&self.text[start..end], line, value.raw())
    }

    /// The case as a record, with `read` making its puzzle unless the case itself is faulty.
    pub(crate) fn record<Puzzle>(
        &self,
        read: impl FnOnce(&Self) -> Result<Puzzle, Error>,
    ) -> Record<Puzzle> {
        let puzzle = match (&self.fault, self.missing()) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Some(_)) => Err(self.lack()),
            (None, None) => read(self),
        };
        Record {
            id: self.id.clone(),
            output: self.output.clone(),
            ..Record::new(self.line, puzzle)
        }
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.pieces.clear();
        self.values.fill(None);
        self.strangers.clear();
        self.strange_pair = None;
        (self.line, self.id, self.output, self.fault) = (0, None, None, None);
    }

    /// The error for a case that lacks a needed argument, or else its first.
    pub(super) fn lack(&self) -> Error {
        let index = self.missing().unwrap_or(0);
        self.lack_of(index, self.misspelling_of(index))
    }

    /// The error for a case without the argument at `index`, for which it may have a `slip`.
    pub(super) fn lack_of(&self, index: usize, slip: Option<&str>) -> Error {
        let name = self.arguments[index].names[0];
        let help = match slip {
            Some(slip) => format!("it has {}: rename that to `{name}`", quote(slip)),
            None if self.strangers.is_empty() => format!("add `{name}`"),
            None => format!("add `{name}`; {} was ignored", quote(&self.strangers.join(", "))),
        };
        Error::new(format!("this case has no `{name}`")).with_help(help).on_line(self.line)
    }

    /// Makes `line` the case's line, unless it has begun already.
    pub(super) fn start_on(&mut self, line: u64) {
        if self.is_empty() {
            self.line = line;
        }
    }

    /// Makes the case an error, unless it is one already.
    pub(super) fn fail(&mut self, line: u64, error: Error) {
        self.start_on(line);
        self.fault.get_or_insert(error);
    }

    /// Keeps a copy of `piece`, which starts on `line`, for later calls of [`Case::set`].
    pub(super) fn keep(&mut self, piece: &str, line: u64) {
        self.start_on(line);
        self.pieces.push((self.text.len(), line));
        self.text.push_str(piece);
    }

    /// Gives the argument at `index` the value at `span` of the piece that was kept last.
    pub(super) fn set(&mut self, index: usize, span: Range<usize>, kind: Kind) {
        let start = self.pieces.last().map_or(0, |&(start, _)| start);
        self.values[index] = Some((start + span.start..start + span.end, kind));
    }

    /// Takes all of `entries`, whose places are in `piece`, as an object or a call gives them.
    pub(super) fn fill(&mut self, piece: &str, line: u64, entries: impl Iterator<Item = Entry>) {
        self.keep(piece, line);
        for Entry { index, span, kind } in entries {
            if self.get(index).is_some_and(|earlier| earlier.raw() != &piece[span.clone()]) {
                let name = self.arguments[index].names[0];
                let error = Error::new(format!("this case gives `{name}` twice"));
                self.fail(line, error.within(piece, line, span.clone()));
            }
            self.set(index, span, kind);
        }
        if self.is_empty() {
            self.fail(line, self.lack());
        }
    }

    pub(super) fn add_stranger(&mut self, name: &str) {
        if self.strangers.len() < MAX_STRANGERS && !self.strangers.iter().any(|known| known == name)
        {
            self.strangers.push(name.to_owned());
        }
    }

    /// Remembers a key or a keyword that is no argument's, whose value no leftover will report.
    pub(super) fn add_strange_entry(&mut self, name: &str, value: Value<'_>) {
        self.add_stranger(name);
        let is_number = |item: Value<'_>| item.raw().parse::<u32>().is_ok();
        if self.strange_pair.is_none() && value.items().take(3).map(is_number).eq([true; 2]) {
            self.strange_pair = Some(name.to_owned());
        }
    }

    /// An unknown key or keyword whose value is two numbers, as a cell of a maze is.
    pub(crate) fn strange_pair(&self) -> Option<&str> {
        self.strange_pair.as_deref()
    }

    pub(super) fn has(&self, index: usize) -> bool {
        self.values[index].is_some()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.fault.is_none() && self.values.iter().all(Option::is_none)
    }

    /// Whether it has begun and lacks no needed argument.
    pub(super) fn is_whole(&self) -> bool {
        !self.is_empty() && self.missing().is_none()
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.arguments.iter().position(|argument| argument.is_named(name))
    }

    /// The name of an argument that has a value, if none of those is needed.
    pub(super) fn only_optional(&self) -> Option<&'static str> {
        let given = || (0..self.values.len()).filter(|&index| self.has(index));
        let first = given().next().filter(|_| given().all(|index| !self.arguments[index].needed));
        first.map(|index| self.arguments[index].names[0])
    }

    /// An unknown name that looks like a slip for an argument that the case can do without, and
    /// that argument's name.
    pub(super) fn harmless_slip(&self) -> Option<(&str, &'static str)> {
        if self.strangers.is_empty() || self.fault.is_some() {
            return None;
        }
        // A name such as `goal_y` is near many that are no slips, such as `goal_id`.
        let is_compound = |index: usize| self.arguments[index].names[0].contains('_');
        // No reader can do without its first argument, even if it is not marked as needed.
        let optional = (1..self.values.len()).filter(|&index| !self.arguments[index].needed);
        optional
            .filter(|&index| !self.has(index) && !is_compound(index))
            .find_map(|index| Some((self.misspelling_of(index)?, self.arguments[index].names[0])))
    }

    /// The first needed argument that has no value.
    pub(super) fn missing(&self) -> Option<usize> {
        (0..self.values.len()).find(|&index| self.arguments[index].needed && !self.has(index))
    }

    /// The unknown name that looks like a slip for the argument at `index`.
    fn misspelling_of(&self, index: usize) -> Option<&str> {
        nearest(self.arguments[index].names[0], self.strangers.iter().map(String::as_str))
    }
}
