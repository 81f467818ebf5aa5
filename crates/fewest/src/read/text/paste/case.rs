//! One pasted case: its arguments, and all else that was said with them.

use super::signature::{Role, Signature};
use super::statement::{Binding, Change, Edit, Unread};
use crate::Error;
use crate::error::{quote, span_of};
use crate::read::input::line::{Line, decoded};
use crate::read::record::{Id, LABELS, Record};
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::{Kind, Value};

/// The arguments of one case. A puzzle asks only for those that nothing else gives, such as an
/// option or a mark, because asking for an unclear one is an error.
#[derive(Clone, Debug)]
pub(crate) struct Case<'a> {
    pub(super) signature: Signature,
    /// The start of the text that all the values are slices of.
    pub(super) text: Cursor<'a>,
    /// All the text of its group.
    pub(super) source: &'a str,
    pub(super) line: u64,
    pub(super) bindings: Vec<Binding<'a>>,
    pub(super) edits: Vec<Edit<'a>>,
    pub(super) prose: Vec<&'a str>,
    pub(super) output: Option<&'a str>,
    pub(super) fault: Option<Error>,
}

impl<'a> Case<'a> {
    pub(super) fn new(
        signature: Signature,
        text: Cursor<'a>,
        line: u64,
        bindings: Vec<Binding<'a>>,
    ) -> Self {
        Self {
            signature,
            text,
            source: "",
            line,
            bindings,
            edits: Vec::new(),
            prose: Vec::new(),
            output: None,
            fault: None,
        }
    }

    /// The record of this case, with the puzzle that `build` makes of it.
    pub(crate) fn record<Puzzle>(
        &self,
        build: impl FnOnce() -> Result<Puzzle, Error>,
    ) -> Record<Puzzle> {
        let id = self.other("id").filter(|id| id.is_scalar() && !id.is_null());
        let is_decoded =
            id.map_or(Ok(""), |id| decoded(id.raw()).map_err(|error| self.blame(id, error)));
        let puzzle = self.fault.clone().map_or(is_decoded, Err).and_then(|_| build());
        let id = id.map(|id| match (id.kind(), id.text().unwrap_or_default()) {
            (Kind::Word, text) => Id::bare(&text),
            (_, text) => Id::Text(text.into_owned()),
        });
        let label = LABELS.iter().find_map(|name| self.other(name)).filter(|it| !it.is_null());
        let label = label.map(|it| it.text().map_or_else(|| it.raw().to_owned(), String::from));
        Record {
            id,
            label,
            output: self.output.map(str::to_owned),
            ..Record::new(self.line, puzzle)
        }
    }

    /// The value of the argument at `index`, if the case gives it.
    ///
    /// It is an error if that is no literal, if code changes it, or if it seems to be there under
    /// a misspelt name.
    pub(crate) fn get(&self, index: usize) -> Result<Option<Value<'a>>, Error> {
        let Some(binding) = self.binding(index) else {
            return self.check_spelling(index).map(|()| None);
        };
        match self.edits_of(binding).next() {
            Some(edit) => Err(self.refuse(edit)),
            None => self.value(binding).map(Some),
        }
    }

    /// As [`Case::get`], for an argument that must be there.
    pub(crate) fn need(&self, index: usize) -> Result<Value<'a>, Error> {
        self.get(index)?.ok_or_else(|| self.missing(index))
    }

    /// As [`Case::need`], for an argument that may be filled in a line at a time.
    /// Each of the edits sets or appends a literal.
    pub(crate) fn need_edited(&self, index: usize) -> Result<(Value<'a>, Vec<&Edit<'a>>), Error> {
        let Some(binding) = self.binding(index) else {
            return self.need(index).map(|value| (value, Vec::new()));
        };
        match self.edits_of(binding).find(|edit| matches!(edit.change, Change::Other)) {
            Some(edit) => Err(self.refuse(edit)),
            None => Ok((self.value(binding)?, self.edits_of(binding).collect())),
        }
    }

    /// The error for an edit that the puzzle cannot follow.
    pub(crate) fn refuse(&self, edit: &Edit<'_>) -> Error {
        let error =
            Error::new(format!("this changes {}, and fewest runs no code", quote(edit.name)));
        self.blame_text(edit.name, error.with_help("write out the value that it ends up with"))
    }

    /// The name that the argument at `index` has in the text: empty if it has none.
    pub(crate) fn name(&self, index: usize) -> &'a str {
        self.binding(index).map_or("", |binding| binding.name)
    }

    /// The literals whose names are those of no argument.
    pub(crate) fn others(&self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let others = self.bindings.iter().filter(|binding| binding.argument.is_none());
        others.filter_map(|binding| Some((binding.name, binding.value.ok()?)))
    }

    /// The last of [`Case::others`] that is called `name`, in either letter case.
    pub(crate) fn other(&self, name: &str) -> Option<Value<'a>> {
        self.others()
            .filter(|(other, _)| other.eq_ignore_ascii_case(name))
            .last()
            .map(|(_, value)| value)
    }

    /// The words around the case, a line or part of one at a time. They may give an argument.
    pub(crate) fn prose(&self) -> &[&'a str] {
        &self.prose
    }

    /// Its comments, and the lines of code that mention a `name`. Both may tell of its rules.
    pub(crate) fn asides(&self, name: &str) -> impl Iterator<Item = &'a str> {
        let is_aside = move |line: &Line<'_>| line.is_comment() || line.text.contains(name);
        Line::split(self.source, 1).filter(is_aside).map(|line| line.text)
    }

    /// The words just before the variable `name`, and that name: `Initial state` in `Initial state: 5`.
    pub(crate) fn label(&self, name: &'a str) -> &'a str {
        let span = span_of(name, self.source).unwrap_or_default();
        let words =
            self.source[..span.start].trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
        if span.is_empty() { name } else { &self.source[words.len()..span.end] }
    }

    /// The text that all the values are slices of.
    pub(crate) fn text(&self) -> Line<'a> {
        Line { number: self.text.line_number(), text: self.text.rest() }
    }

    /// `error`, pointing at `value`.
    pub(crate) fn blame(&self, value: Value<'_>, error: Error) -> Error {
        self.blame_text(value.raw(), error)
    }

    /// `error`, pointing at `part`, which is a slice of a value, a name or the prose.
    pub(crate) fn blame_text(&self, part: &str, error: Error) -> Error {
        self.text.blame(part, error)
    }

    pub(super) fn binding(&self, index: usize) -> Option<&Binding<'a>> {
        self.bindings.iter().rfind(|binding| binding.argument == Some(index))
    }

    fn edits_of(&self, binding: &Binding<'a>) -> impl Iterator<Item = &Edit<'a>> {
        let name = binding.name;
        self.edits.iter().filter(move |edit| edit.name == name)
    }

    fn value(&self, binding: &Binding<'a>) -> Result<Value<'a>, Error> {
        binding.value.map_err(|unread| match unread {
            Unread::Computed(start) => {
                let name =
                    binding.argument.map_or(binding.name, |index| self.signature.0[index].names[0]);
                let error = Error::new(format!(
                    "`{name}` is not written out, and fewest computes no expression"
                ));
                self.blame_text(start, error.with_help("give its value, as `print` shows it"))
            }
            Unread::Broken(start, fault) => {
                let mut cursor = self.text;
                cursor.take(span_of(start, cursor.rest()).unwrap_or_default().start);
                fault.error(cursor)
            }
        })
    }

    fn check_spelling(&self, index: usize) -> Result<(), Error> {
        let argument = &self.signature.0[index];
        let is_meant = |&(name, value): &(&str, Value<'_>)| {
            decoded(name).is_err()
                || (argument.role == Role::Needed || (argument.fits)(value))
                    && argument.is_misspelt(name)
        };
        let Some((written, _)) = self.others().find(is_meant) else { return Ok(()) };
        let name = argument.names[0];
        let help = format!("it has {}: rename that to `{name}`", quote(written));
        Err(self.blame_text(written, self.missing(index).with_help(help)))
    }

    fn missing(&self, index: usize) -> Error {
        Error::new(format!("this case has no `{}`", self.signature.0[index].names[0]))
    }
}
