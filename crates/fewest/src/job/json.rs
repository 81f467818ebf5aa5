//! JSON objects, a line each, written straight to the output.

use std::fmt::Display;
use std::io::{self, Write};

use serde_core::{Serialize, Serializer};

use crate::Error;
use crate::input::Id;

/// Where an answer writes its JSON. Each object opens by saying which record it answers.
///
/// ```
/// let mut text = Vec::new();
/// let mut json = fewest::job::Json::new(&mut text).in_file(Some("a.txt"));
/// json.object().number("distance", 2.5).list("path", ["a", "b"]).end()?;
/// assert_eq!(text, b"{\"file\":\"a.txt\",\"distance\":2.5,\"path\":[\"a\",\"b\"]}\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Json<'a, Out: Write> {
    out: &'a mut Out,
    file: Option<&'a str>,
    line: Option<u64>,
    id: Option<&'a Id>,
}

impl<'a, Out: Write> Json<'a, Out> {
    /// Writes to `out`, about no record.
    pub fn new(out: &'a mut Out) -> Self {
        Self { out, file: None, line: None, id: None }
    }

    /// Gives each object the `line` and the `id` of a record.
    #[must_use]
    pub fn about(self, line: u64, id: Option<&'a Id>) -> Self {
        Self { line: Some(line), id, ..self }
    }

    /// Gives each object this `file`.
    #[must_use]
    pub fn in_file(self, file: Option<&'a str>) -> Self {
        Self { file, ..self }
    }

    /// Opens an object.
    pub fn object(&mut self) -> Object<'_, Out> {
        let object = Object::new(self.out).optional("file", self.file).optional("line", self.line);
        match self.id {
            Some(Id::Number(id)) => object.field("id", id),
            Some(Id::Text(id)) => object.field("id", id),
            None => object,
        }
    }

    /// Writes the object that stands for an answer where there is only `error`.
    pub fn failure(&mut self, error: &Error) -> io::Result<()> {
        let (key, text) = match (error.limit(), error.help()) {
            (Some(limit), _) => ("limit", limit.name().to_owned()),
            (None, Some(help)) => ("error", format!("{}; {help}", error.message())),
            (None, None) => ("error", error.message().to_owned()),
        };
        self.object().field(key, text).end()
    }

    /// Writes a line that is a whole object already.
    #[cfg(feature = "replay")]
    pub(super) fn verbatim(&mut self, object: &str) -> io::Result<()> {
        writeln!(self.out, "{object}")
    }
}

/// An object being written. Its keys are ours and need no escaping. [`Json`] has an example.
#[derive(Debug)]
#[must_use = "the object is not closed until `end`"]
pub struct Object<'a, Out: Write> {
    out: &'a mut Out,
    /// The first failure, after which nothing more is written.
    written: io::Result<()>,
    is_empty: bool,
}

impl<'a, Out: Write> Object<'a, Out> {
    /// Opens an object that is about no record.
    pub fn new(out: &'a mut Out) -> Self {
        Self { written: out.write_all(b"{"), out, is_empty: true }
    }

    /// A number, string, `bool`, `Option`, slice, tuple or `serde_json::Value`.
    pub fn field(self, key: &str, value: impl Serialize) -> Self {
        self.with(key, |out| Ok(serde_json::to_writer(out, &value)?))
    }

    /// A number in the form that `Display` gives it, so that an exact one stays exact.
    pub fn number(self, key: &str, number: impl Display) -> Self {
        self.with(key, |out| write!(out, "{number}"))
    }

    /// A list, without collecting it first.
    pub fn list(self, key: &str, items: impl IntoIterator<Item = impl Serialize>) -> Self {
        self.with(key, |out| Ok(serde_json::Serializer::new(out).collect_seq(items)?))
    }

    /// A field that is left out if there is no value.
    pub fn optional(self, key: &str, value: Option<impl Serialize>) -> Self {
        match value {
            Some(value) => self.field(key, value),
            None => self,
        }
    }

    /// A value that `write` spells as JSON itself.
    pub fn with(mut self, key: &str, write: impl FnOnce(&mut Out) -> io::Result<()>) -> Self {
        self.written = self.open_field(key).and_then(|()| write(self.out));
        self
    }

    /// Closes the object and its line.
    pub fn end(self) -> io::Result<()> {
        self.written.and_then(|()| self.out.write_all(b"}\n"))
    }

    fn open_field(&mut self, key: &str) -> io::Result<()> {
        std::mem::replace(&mut self.written, Ok(()))?;
        let opening: &[u8] = if std::mem::take(&mut self.is_empty) { b"\"" } else { b",\"" };
        [opening, key.as_bytes(), b"\":"].into_iter().try_for_each(|part| self.out.write_all(part))
    }
}
