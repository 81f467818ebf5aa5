//! The grammar of literals.

use super::run::Run;
use super::{Kind, Value, constructors, pairs};
use crate::Error;

/// The deepest nesting of brackets. A board in a case in a list needs four levels.
const MAX_DEPTH: usize = 64;

/// Why text is not a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// The byte at which the text stops making sense.
    pub(crate) at: usize,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Ended,
    OpenString,
    TooDeep,
    Expected(&'static str),
}

impl Fault {
    /// Whether more text could complete the value.
    pub(crate) fn is_cut_short(self) -> bool {
        self.cause == Cause::Ended
    }

    /// The same fault for a value that is taken to end at `at`.
    pub(crate) fn ending_by(self, at: usize) -> Self {
        if self.at < at { self } else { Self { at, cause: Cause::Ended } }
    }

    /// The fault as an error in `text`, the text that was scanned.
    pub(crate) fn error(self, text: &str, first_line: u64) -> Error {
        let found = text.floor_char_boundary(self.at)..text.ceil_char_boundary(self.at + 1);
        let (message, span) = match self.cause {
            Cause::Ended => {
                let start = text.len() - text.trim_start().len();
                ("this bracket is never closed".to_owned(), start..start + 1)
            }
            Cause::OpenString => ("this quote is not closed on its line".to_owned(), found),
            Cause::TooDeep => {
                (format!("brackets are nested deeper than the limit of {MAX_DEPTH}"), found)
            }
            Cause::Expected(what) => {
                (format!("expected {what}, found `{}`", &text[found.clone()]), found)
            }
        };
        Error::new(message).within(text, first_line, span)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, depth: 0 }
    }

    /// Scans one value. If it is a map, `visit` hears its entries.
    #[inline(always)]
    pub(super) fn value(
        &mut self,
        visit: &mut dyn FnMut(Value<'a>, Value<'a>),
    ) -> Result<Value<'a>, Fault> {
        let first = self.next_byte()?;
        let start = self.at;
        let kind = match first {
            b'"' | b'\'' => self.string(first)?,
            b'[' => self.brackets(b']', visit)?,
            b'(' => self.brackets(b')', visit)?,
            b'{' => self.brackets(b'}', visit)?,
            _ => self.word()?,
        };
        Ok(Value::known(&self.text[start..self.at], kind))
    }

    /// The next item, key or value inside brackets that are known to be well formed.
    #[inline(always)]
    pub(super) fn next_member(&mut self) -> Option<Value<'a>> {
        if let b',' | b':' = self.next_byte().ok()? {
            self.at += 1;
        }
        self.value(&mut |_, _| {}).ok()
    }

    fn brackets(
        &mut self,
        closing: u8,
        visit: &mut dyn FnMut(Value<'a>, Value<'a>),
    ) -> Result<Kind, Fault> {
        if self.depth == MAX_DEPTH {
            return Err(self.fault(Cause::TooDeep));
        }
        self.depth += 1;
        self.at += 1;
        let run = match &self.text.as_bytes()[self.at..] {
            _ if closing != b']' => 0,
            items @ [b'[', ..] if self.depth < MAX_DEPTH => pairs::length_at(items),
            items => Run::at(items).len(),
        };
        self.at += run;
        let (mut kind, mut has_commas) = (None, (run > 0).then_some(true));
        while self.next_byte()? != closing {
            let item = self.value(&mut |_, _| {})?;
            let may_be_key = item.is_scalar() || item.raw().starts_with('(');
            let is_key = closing == b'}' && may_be_key && self.next_byte()? == b':';
            if *kind.get_or_insert(if is_key { Kind::Map } else { Kind::List }) == Kind::Map {
                if !is_key {
                    return Err(self.fault(Cause::Expected("`:` after a key")));
                }
                self.at += 1;
                visit(item, self.value(&mut |_, _| {})?);
            }
            // NumPy prints no commas, but a list has them everywhere or nowhere.
            let next = self.next_byte()?;
            let may_omit = closing == b']' && next != b'{' && has_commas != Some(true);
            match next {
                _ if next == closing => {}
                b',' if has_commas != Some(false) => {
                    (self.at, has_commas) = (self.at + 1, Some(true))
                }
                _ if may_omit && next != b',' => has_commas = Some(false),
                b',' => {
                    return Err(self.fault(Cause::Expected("commas between all the items or none")));
                }
                _ => return Err(self.fault(Cause::Expected("a comma or a closing bracket"))),
            }
        }
        self.depth -= 1;
        self.at += 1;
        Ok(kind.unwrap_or(if closing == b'}' { Kind::Map } else { Kind::List }))
    }

    #[inline(always)]
    fn string(&mut self, quote: u8) -> Result<Kind, Fault> {
        let bytes = self.text.as_bytes();
        let mut at = self.at + 1;
        loop {
            match bytes.get(at) {
                Some(&byte) if byte == quote => break,
                Some(b'\n') | None => return Err(self.fault(Cause::OpenString)),
                Some(b'\\') if bytes.get(at + 1) != Some(&b'\n') => at += 2,
                Some(_) => at += 1,
            }
        }
        self.at = at + 1;
        Ok(Kind::Quoted)
    }

    #[inline(always)]
    fn word(&mut self) -> Result<Kind, Fault> {
        let ends = |byte: &u8| {
            matches!(
                byte,
                0..=b' ' | b',' | b':' | b'"' | b'\'' | b'[' | b']' | b'(' | b')' | b'{' | b'}'
            )
        };
        let rest = &self.text.as_bytes()[self.at..];
        match rest.iter().position(ends).unwrap_or(rest.len()) {
            0 => return Err(self.fault(Cause::Expected("a value"))),
            length if rest.get(length) == Some(&b'(') => return self.call(length),
            length => self.at += length,
        }
        Ok(Kind::Word)
    }

    /// A word of `length` bytes before a parenthesis: a list if it names a constructor, and
    /// one word if it is `float('inf')`.
    #[cold]
    fn call(&mut self, length: usize) -> Result<Kind, Fault> {
        let name = &self.text[self.at..self.at + length];
        self.at += length;
        if name == "float" {
            return self.brackets(b')', &mut |_, _| {}).map(|_| Kind::Word);
        }
        if constructors::collects(name) {
            return self.brackets(b')', &mut |_, _| {});
        }
        if !constructors::converts(name) {
            return Ok(Kind::Word);
        }
        self.at += 1;
        if matches!(self.next_byte()?, b'[' | b'{' | b'(') && !self.value(&mut |_, _| {})?.is_list()
        {
            return Err(self.fault(Cause::Expected("a list")));
        }
        if self.next_byte()? != b')' {
            return Err(self.fault(Cause::Expected("a list and then `)`")));
        }
        self.at += 1;
        Ok(Kind::List)
    }

    /// Moves to the next byte that is not white space or a comment, and returns it.
    #[inline(always)]
    fn next_byte(&mut self) -> Result<u8, Fault> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\t' | b'\r' | b'\n') => self.at += 1,
                Some(b'#' | b'/') if self.skip_comment() => {}
                Some(&byte) => return Ok(byte),
                None => return Err(self.fault(Cause::Ended)),
            }
        }
    }

    /// A `#` before a `]` on its line is a maze's wall, as in `[#, ., #]`.
    #[cold]
    fn skip_comment(&mut self) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        let length = match rest {
            [b'/', b'/', ..] => memchr::memchr(b'\n', rest),
            [b'#', next, ..] if *next != b',' => {
                memchr::memchr2(b'\n', b']', rest).filter(|&end| rest[end] == b'\n')
            }
            _ => None,
        };
        self.at += length.unwrap_or(0);
        length.is_some()
    }

    fn fault(&self, cause: Cause) -> Fault {
        Fault { at: self.at, cause }
    }
}
