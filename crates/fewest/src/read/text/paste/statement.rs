//! The parts of a pasted problem.

use crate::Error;
use crate::read::text::heading::Section;
use crate::read::text::literal::{Fault, Kind, Value};

/// The text ends where more of it is needed, and more may follow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Short;

#[derive(Clone, Debug)]
pub(super) enum Statement<'a> {
    /// An empty line.
    Break,
    Heading(Section),
    /// A pasted answer.
    Output(&'a str),
    Prose(&'a str),
    /// Values by name, from one statement.
    Assignment(Vec<Binding<'a>>),
    /// A value that has only its position.
    Bare(Binding<'a>),
    /// A solver's arguments, and the answer that an assertion expects.
    Call(Vec<Binding<'a>>, Option<&'a str>),
    /// An object and its entries.
    Object(Value<'a>, Vec<Binding<'a>>),
    /// The opening bracket of a list or an object that has cases in it, and its closing one.
    Holder(&'static str),
    /// Code that changes a variable.
    Edit(Edit<'a>),
    /// What stands where a case should, and is none.
    Bad(Error),
}

impl<'a> Statement<'a> {
    /// The text of a value that has no name, quotes or brackets.
    pub(super) fn bare_word(&self) -> Option<&'a str> {
        let Self::Bare(Binding { value: Ok(value), .. }) = self else { return None };
        (value.kind() == Kind::Word).then(|| value.raw())
    }
}

/// A value that the text gives, or why it cannot be had.
#[derive(Clone, Debug)]
pub(super) struct Binding<'a> {
    /// As it is written; empty for a value that has none.
    pub(super) name: &'a str,
    /// The argument that it is for, if that is known.
    pub(super) argument: Option<usize>,
    pub(super) value: Result<Value<'a>, Unread<'a>>,
}

/// Text that stands for a value and is no literal. Its error is made only if the value is wanted.
#[derive(Clone, Copy, Debug)]
pub(super) enum Unread<'a> {
    /// An expression, which starts with this text.
    Computed(&'a str),
    /// A literal that starts with this text and has a fault.
    Broken(&'a str, Fault),
}

/// A statement on a variable, such as `graph['a'].append('b')`.
#[derive(Clone, Debug)]
pub(crate) struct Edit<'a> {
    pub(super) name: &'a str,
    /// The subscripts after the name.
    pub(crate) keys: Vec<Value<'a>>,
    pub(crate) change: Change<'a>,
}

/// What an [`Edit`] does, if all of it is written out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change<'a> {
    Set(Value<'a>),
    Append(Value<'a>),
    Other,
}
