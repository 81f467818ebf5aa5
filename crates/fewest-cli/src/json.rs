//! One JSON object on one line, written straight to the output.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

/// An object being written. Keys are the command's own and need no escaping.
#[must_use = "the object is not closed until `end`"]
pub(crate) struct Object<'a, Out: Write> {
    out: &'a mut Out,
    /// The first failure, after which nothing more is written.
    written: io::Result<()>,
    is_empty: bool,
}

impl<'a, Out: Write> Object<'a, Out> {
    pub(crate) fn new(out: &'a mut Out) -> Self {
        Self { written: out.write_all(b"{"), out, is_empty: true }
    }

    /// A number, string, `bool`, `Option`, slice, tuple or `serde_json::Value`.
    pub(crate) fn field(self, key: &str, value: impl Serialize) -> Self {
        self.with(key, |out| Ok(serde_json::to_writer(out, &value)?))
    }

    /// A number in the form that `Display` gives it.
    pub(crate) fn number(self, key: &str, number: impl Display) -> Self {
        self.with(key, |out| write!(out, "{number}"))
    }

    /// A list, without collecting it first.
    pub(crate) fn list(self, key: &str, items: impl IntoIterator<Item = impl Serialize>) -> Self {
        self.with(key, |out| {
            Ok(serde::Serializer::collect_seq(&mut serde_json::Serializer::new(out), items)?)
        })
    }

    /// A field that is left out if there is no value.
    pub(crate) fn optional(self, key: &str, value: Option<impl Serialize>) -> Self {
        match value {
            Some(value) => self.field(key, value),
            None => self,
        }
    }

    /// A value that `write` spells as JSON itself.
    pub(crate) fn with(
        mut self,
        key: &str,
        write: impl FnOnce(&mut Out) -> io::Result<()>,
    ) -> Self {
        let opening: &[u8] = if std::mem::take(&mut self.is_empty) { b"\"" } else { b",\"" };
        self.written = self.written.and_then(|()| {
            [opening, key.as_bytes(), b"\":"]
                .into_iter()
                .try_for_each(|part| self.out.write_all(part))?;
            write(self.out)
        });
        self
    }

    pub(crate) fn end(self) -> io::Result<()> {
        self.written.and_then(|()| self.out.write_all(b"}\n"))
    }
}
