//! A value that is known to be well formed, and its parts.

use std::borrow::Cow;

use super::fault::Fault;
use super::run::Run;
pub(crate) use super::scan::Kind;
use super::scan::{Scanner, Span, is_quote};
use crate::read::text::cursor::Cursor;
use crate::read::text::scalar;

/// What may stand between the items of a list that has no brackets, beside space.
const JOINTS: [&str; 5] = [",", ";", "- ", "and ", "и "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value<'a> {
    raw: &'a str,
    kind: Kind,
    is_loose: bool,
}

impl<'a> Cursor<'a> {
    /// Takes the next value, with any space and comments before it. A fault moves nothing.
    pub(crate) fn literal(&mut self) -> Result<Value<'a>, Fault> {
        self.literal_with(|_, _| {})
    }

    /// As [`Cursor::literal`], handing each entry of a map to `visit` in the same pass.
    pub(crate) fn literal_with(
        &mut self,
        mut visit: impl FnMut(Value<'a>, Value<'a>),
    ) -> Result<Value<'a>, Fault> {
        let mut scanner = Scanner::new(self.rest());
        let span = scanner.value(&mut |key, value| visit(Value::of(key), Value::of(value)))?;
        self.take(scanner.at);
        Ok(Value::of(span))
    }

    /// Passes over space, line ends and comments, as between the items of a literal.
    pub(crate) fn skip_comments(&mut self) -> &mut Self {
        let mut scanner = Scanner::new(self.rest());
        let length = scanner.next_byte().map_or(self.rest().len(), |_| scanner.at);
        self.take(length);
        self
    }

    /// Passes over what joins the items of a list without brackets, within the line.
    pub(crate) fn skip_joints(&mut self) -> &mut Self {
        while JOINTS.iter().any(|joint| self.skip_space().eat(joint)) {}
        self
    }
}

impl<'a> Value<'a> {
    #[inline]
    fn of((raw, kind): Span<'a>) -> Self {
        Self { raw, kind, is_loose: false }
    }

    /// `raw` as a bare word.
    pub(crate) fn word(raw: &'a str) -> Self {
        Self::of((raw, Kind::Word))
    }

    /// `raw` as a list: it is words and strings with [joints](Cursor::skip_joints) between.
    pub(crate) fn loose_list(raw: &'a str) -> Self {
        Self { raw, kind: Kind::List, is_loose: true }
    }

    pub(crate) fn kind(self) -> Kind {
        self.kind
    }

    /// The text as written, without any wrapper: a slice of the source, which an error can point to.
    pub(crate) fn raw(self) -> &'a str {
        self.raw
    }

    pub(crate) fn is_list(self) -> bool {
        self.kind == Kind::List
    }

    /// Whether this is a list without brackets.
    pub(crate) fn is_loose(self) -> bool {
        self.is_loose
    }

    pub(crate) fn is_scalar(self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }

    /// Whether this is a list or a map with nothing in it.
    pub(crate) fn is_empty(self) -> bool {
        !self.is_scalar()
            && matches!(Scanner::new(self.inside()).next_byte(), Err(_) | Ok(b']' | b'}' | b')'))
    }

    /// Whether this is `null`, `None` or `NaN`, without quotes.
    pub(crate) fn is_null(self) -> bool {
        self.kind == Kind::Word && scalar::is_null(self.raw)
    }

    /// Whether this is a bare word that a program would take for a variable.
    pub(crate) fn is_name(self) -> bool {
        self.kind == Kind::Word
            && Cursor::new(self.raw, 1).name().is_some()
            && !scalar::is_keyword(self.raw)
    }

    /// A word as written, or a string without its quotes and escapes. `None` for lists and maps.
    #[inline]
    pub(crate) fn text(self) -> Option<Cow<'a, str>> {
        let inner = match (self.kind, self.raw.as_bytes()) {
            (Kind::List | Kind::Map, _) => return None,
            (Kind::Word, _) => return Some(self.raw.into()),
            (_, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => {
                &self.raw[3..self.raw.len() - 3]
            }
            (_, [b'"' | b'\'', ..]) => &self.raw[1..self.raw.len() - 1],
            _ => self.raw.strip_prefix(is_quote)?.strip_suffix(is_quote)?,
        };
        Some(if inner.bytes().any(|byte| byte == b'\\') {
            unescape(inner).into()
        } else {
            inner.into()
        })
    }

    /// The items of a list; none for other values.
    #[inline]
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.members(Kind::List, 0)
    }

    /// The items of a list in two parts: the insides of the short digit strings that it opens with,
    /// which are found much faster, and the other items.
    #[inline]
    pub(crate) fn split_items(
        self,
    ) -> (impl ExactSizeIterator<Item = &'a [u8]>, impl Iterator<Item = Self>) {
        let run = Run::at(if self.is_list() { self.inside().as_bytes() } else { &[] });
        (run.contents(), self.members(Kind::List, run.len()))
    }

    /// The keys and values of a map; none for other values.
    pub(crate) fn entries(self) -> impl Iterator<Item = (Self, Self)> + Clone {
        let mut members = self.members(Kind::Map, 0);
        std::iter::from_fn(move || members.next().zip(members.next()))
    }

    /// The value of a map under `key`.
    pub(crate) fn get(self, key: &str) -> Option<Self> {
        self.entries()
            .find(|(name, _)| name.text().is_some_and(|name| name == key))
            .map(|(_, value)| value)
    }

    #[inline]
    fn members(self, kind: Kind, from: usize) -> impl Iterator<Item = Self> + Clone {
        let inside = if self.kind == kind { &self.inside()[from..] } else { "" };
        let mut scanner = Scanner::new(inside);
        std::iter::from_fn(move || {
            if self.is_loose {
                let mut joints = Cursor::new(&inside[scanner.at..], 1);
                while joints.skip_joints().eat("\n") {}
                scanner.at += joints.offset();
            }
            scanner.next_member().map(Self::of)
        })
    }

    /// The text of a list or a map from its first member on.
    #[inline]
    fn inside(self) -> &'a str {
        if self.is_loose { self.raw } else { &self.raw[1..] }
    }
}

/// JSON's escapes, `\'`, an escaped line end, and any other backslash as itself, as Python has it.
fn unescape(inner: &str) -> String {
    let mut json = String::from('"');
    let mut chars = inner.chars().filter(|&c| c != '\r');
    while let Some(c) = chars.next() {
        match (c, chars.clone().next()) {
            ('\\', Some('\'')) => {}
            ('\\', Some('\n')) => drop(chars.next()),
            ('\\', Some('"' | '\\' | '/' | 'b' | 'f' | 'n' | 'r' | 't' | 'u')) => {
                json.extend([c].into_iter().chain(chars.next()));
            }
            ('\\' | '"' | '\n' | '\t', _) => json.extend(c.escape_default()),
            _ => json.push(c),
        }
    }
    json.push('"');
    serde_json::from_str(&json).unwrap_or_else(|_| inner.to_owned())
}
