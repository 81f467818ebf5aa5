//! Values as JSON and Python write them, read in place.
//!
//! A [`Value`] is a slice of text that has been checked once. Its items are found by scanning
//! again, so a matrix of a hundred million cells builds no tree, and every item knows its place.
//!
//! Beyond JSON it takes single quotes, tuples, sets and C braces as lists, bare words, trailing
//! commas, comments, NumPy's lists without commas, and calls such as `set([1])` and `List.of(1)`.

mod constructors;
mod pairs;
mod run;
mod scan;

use std::borrow::Cow;

pub(crate) use constructors::opens_constructor;
pub(crate) use scan::Fault;
use scan::Scanner;

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Anything without quotes or brackets: `7`, `0202`, `-1.5`, `null`, `True`, `.`.
    Word,
    Quoted,
    List,
    Map,
}

/// A well-formed value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value<'a> {
    raw: &'a str,
    kind: Kind,
}

impl<'a> Value<'a> {
    /// The value at the start of `text`, after any white space.
    pub(crate) fn first_in(text: &'a str) -> Result<Self, Fault> {
        Scanner::new(text).value(&mut |_, _| {})
    }

    /// As [`Value::first_in`], handing each entry of a map to `visit` in the same pass.
    pub(crate) fn visit_first_in(
        text: &'a str,
        visit: &mut impl FnMut(Self, Self),
    ) -> Result<Self, Fault> {
        Scanner::new(text).value(visit)
    }

    /// `raw` as a value of a kind that it is known to be.
    pub(super) fn known(raw: &'a str, kind: Kind) -> Self {
        Self { raw, kind }
    }

    pub(crate) fn kind(self) -> Kind {
        self.kind
    }

    /// The text as written: a slice of the source, which [`Error::at`](crate::Error::at) can point to.
    pub(crate) fn raw(self) -> &'a str {
        self.raw
    }

    pub(crate) fn is_list(self) -> bool {
        self.kind == Kind::List
    }

    pub(crate) fn is_scalar(self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }

    /// Whether this is `null`, `None` or `NaN`, in any letter case.
    pub(crate) fn is_null(self) -> bool {
        self.kind == Kind::Word
            && ["null", "none", "nan", "nil"].iter().any(|word| self.raw.eq_ignore_ascii_case(word))
    }

    /// A word as written, or a string without its quotes and escapes. `None` for lists and maps.
    #[inline]
    pub(crate) fn text(self) -> Option<Cow<'a, str>> {
        match self.kind {
            Kind::Word => Some(Cow::Borrowed(self.raw)),
            Kind::Quoted => {
                let inner = &self.raw[1..self.raw.len() - 1];
                Some(if inner.bytes().any(|byte| byte == b'\\') {
                    unescape(inner).into()
                } else {
                    inner.into()
                })
            }
            Kind::List | Kind::Map => None,
        }
    }

    /// The items of a list; none for other values.
    #[inline]
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.members(Kind::List)
    }

    /// The items of a list in two parts: the insides of the short digit strings that it opens with,
    /// which are found much faster, and the other items.
    #[inline]
    pub(crate) fn split_items(
        self,
    ) -> (impl ExactSizeIterator<Item = &'a [u8]>, impl Iterator<Item = Self>) {
        let inside = self.inside(Kind::List);
        let run = run::Run::at(inside.as_bytes());
        let mut scanner = Scanner::new(&inside[run.len()..]);
        (run.contents(), std::iter::from_fn(move || scanner.next_member()))
    }

    /// The keys and values of a map; none for other values.
    pub(crate) fn entries(self) -> impl Iterator<Item = (Self, Self)> + Clone {
        let mut members = self.members(Kind::Map);
        std::iter::from_fn(move || members.next().zip(members.next()))
    }

    #[inline]
    fn members(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        let mut scanner = Scanner::new(self.inside(kind));
        std::iter::from_fn(move || scanner.next_member())
    }

    /// The text from the first member on: empty unless the value is of this kind.
    #[inline]
    fn inside(self, kind: Kind) -> &'a str {
        const OPENING: [char; 3] = ['[', '{', '('];
        let in_call = || match self.raw.split_once('(')? {
            (name, items) if constructors::collects(name) => Some(items),
            (_, list) => list.split_once(OPENING).map(|(_, inside)| inside),
        };
        let inside = (self.kind == kind).then(|| self.raw.strip_prefix(OPENING).or_else(in_call));
        inside.flatten().unwrap_or_default()
    }
}

/// JSON's escapes, `\'`, and any other backslash as itself, as Python has it.
fn unescape(inner: &str) -> String {
    let mut json = String::from('"');
    let mut chars = inner.chars();
    while let Some(c) = chars.next() {
        match (c, chars.clone().next()) {
            ('\\', Some('\'')) => {}
            ('\\', Some('"' | '\\' | '/' | 'b' | 'f' | 'n' | 'r' | 't' | 'u')) => {
                json.extend([c].into_iter().chain(chars.next()))
            }
            ('\\' | '"', _) => json.extend(['\\', c]),
            _ => json.push(c),
        }
    }
    json.push('"');
    serde_json::from_str(&json).unwrap_or_else(|_| inner.to_owned())
}
