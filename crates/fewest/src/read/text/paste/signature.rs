//! The arguments that a puzzle takes.

use super::statement::Binding;
use crate::read::text::literal::Value;
use crate::read::text::spelling::{is_same, is_slip};

/// One argument of a puzzle. Values without names fill the arguments in the order of their list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    /// In lower case. Messages use the first.
    pub(crate) names: &'static [&'static str],
    pub(crate) role: Role,
    /// Whether a value without this name has the shape of this argument. It is asked of every
    /// value that might be, so it should look at the first items only.
    ///
    /// A map that fits a needed argument is that argument, and any other map is a case.
    pub(crate) fits: fn(Value<'_>) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Without it there is no case.
    Needed,
    /// It may be left out, or given by its position.
    Optional,
    /// It may be left out, and is given by name only.
    Keyword,
}

impl Argument {
    /// Whether `name` is one of its names, perhaps with a number after it, as in `grid2`.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_numbered = stem.len() < name.len();
        let is_its = |known: &&str| {
            is_same(name, known) || (is_numbered && known.len() > 2 && is_same(stem, known))
        };
        self.names.iter().any(is_its)
    }

    /// Whether `name` is a slip for one of its names.
    pub(crate) fn is_misspelt(&self, name: &str) -> bool {
        self.names.iter().any(|known| is_slip(name, known))
    }
}

/// A puzzle's arguments, each known by its place in the list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signature(pub(super) &'static [Argument]);

impl Signature {
    pub(super) fn named(self, name: &str) -> Option<usize> {
        let exactly = self.0.iter().position(|argument| argument.names[0] == name);
        exactly.or_else(|| self.0.iter().position(|argument| argument.is_named(name)))
    }

    /// The needed argument whose name `binding` has with a slip, if its value could be one.
    pub(super) fn misspelt(self, binding: &Binding<'_>) -> Option<usize> {
        let value = binding.value.ok().filter(|_| binding.argument.is_none())?;
        self.needed()
            .find(|&index| self.0[index].is_misspelt(binding.name) && self.fits(index, value))
    }

    pub(super) fn needed(self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&index| self.is_needed(Some(index)))
    }

    pub(super) fn is_needed(self, index: Option<usize>) -> bool {
        index.is_some_and(|index| self.0[index].role == Role::Needed)
    }

    /// The argument that holds the puzzle itself: the first that is needed.
    pub(super) fn main(self) -> usize {
        self.needed().next().unwrap_or(0)
    }

    pub(super) fn fits(self, index: usize, value: Value<'_>) -> bool {
        (self.0[index].fits)(value)
    }

    /// The arguments from `first` on that may be given by position.
    pub(super) fn positions(self, first: usize) -> impl Iterator<Item = usize> {
        (first..self.0.len()).filter(move |&index| self.0[index].role != Role::Keyword)
    }
}
