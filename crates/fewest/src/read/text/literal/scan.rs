//! The grammar of literals.

use super::fault::{Cause, Fault, MAX_DEPTH};
use super::pairs;
use super::run::Run;
use super::wrapper::{self, Wrapper};
use crate::read::text::margin::is_space;
use crate::read::text::scalar::starts_with_error;

const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Anything without quotes or brackets: `7`, `0202`, `-1.5`, `null`, `True`, `.`.
    Word,
    Quoted,
    List,
    Map,
}

/// A value's text without any wrapper, and its kind.
pub(super) type Span<'a> = (&'a str, Kind);

pub(super) type Visit<'v, 'a> = &'v mut dyn FnMut(Span<'a>, Span<'a>);

pub(crate) fn is_quote(c: char) -> bool {
    DOUBLE_QUOTES.contains(&c) || SINGLE_QUOTES.contains(&c)
}

/// Whether `text` starts with a square or curly bracket, or with a wrapper such as `np.array(`.
pub(crate) fn starts_list(text: &str) -> bool {
    text.starts_with(['[', '{']) || wrapper::wrapper(text).is_some()
}

#[derive(Clone, Debug)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    pub(super) at: usize,
    depth: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0, depth: 0 }
    }

    /// Scans one value. If it is a map, `visit` hears its entries.
    #[inline(always)]
    pub(super) fn value(&mut self, visit: Visit<'_, 'a>) -> Result<Span<'a>, Fault> {
        let first = self.next_byte()?;
        let start = self.at;
        let kind = match (first, &self.text.as_bytes()[start + 1..]) {
            (b'"' | b'\'', _) => return self.string(first),
            (b'[', [b']', b'[' | b'a'..=b'z', ..]) => return self.unusual(visit),
            (b'[', _) => self.brackets(b']', visit)?,
            (b'(', _) => self.brackets(b')', visit)?,
            (b'{', _) => self.brackets(b'}', visit)?,
            (b'0'..=b'9' | b'-', _) => self.word()?,
            _ => return self.unusual(visit),
        };
        Ok((&self.text[start..self.at], kind))
    }

    /// The next item, key or value inside brackets that are known to be well formed.
    #[inline(always)]
    pub(super) fn next_member(&mut self) -> Option<Span<'a>> {
        if let b',' | b':' = self.next_byte().ok()? {
            self.at += 1;
        }
        self.value(&mut |_, _| {}).ok()
    }

    fn brackets(&mut self, closing: u8, visit: Visit<'_, 'a>) -> Result<Kind, Fault> {
        self.descend()?;
        let run = match &self.text.as_bytes()[self.at..] {
            _ if closing != b']' => 0,
            items @ [b'[', ..] if self.depth < MAX_DEPTH => pairs::length_at(items),
            items => Run::at(items).len(),
        };
        self.at += run;
        let (mut kind, mut has_commas) = (None, (run > 0).then_some(true));
        while self.next_byte()? != closing {
            let item @ (raw, _) = self.value(&mut |_, _| {})?;
            let is_key =
                closing == b'}' && !raw.starts_with(['[', '{']) && self.next_byte()? == b':';
            if *kind.get_or_insert(if is_key { Kind::Map } else { Kind::List }) == Kind::Map {
                if !is_key {
                    return Err(self.fault(Cause::Expected("`:` after a key")));
                }
                self.at += 1;
                visit(item, self.value(&mut |_, _| {})?);
            }
            // NumPy prints no commas, but a list has them everywhere or nowhere.
            let item_end = self.at;
            let next = self.next_byte()?;
            let is_parted = self.at > item_end && next != b'{';
            match next {
                _ if next == closing => {}
                b',' if has_commas != Some(false) => {
                    (self.at, has_commas) = (self.at + 1, Some(true))
                }
                b',' => {
                    return Err(self.fault(Cause::Expected("commas between all the items or none")));
                }
                _ if closing == b']' && is_parted && has_commas != Some(true) => {
                    has_commas = Some(false)
                }
                _ => return Err(self.fault(Cause::Expected("a comma or a closing bracket"))),
            }
        }
        self.depth -= 1;
        Ok(self.pass(1, kind.unwrap_or(if closing == b'}' { Kind::Map } else { Kind::List })))
    }

    /// Passes an opening bracket.
    fn descend(&mut self) -> Result<(), Fault> {
        if self.depth == MAX_DEPTH {
            return Err(self.fault(Cause::TooDeep));
        }
        (self.depth, self.at) = (self.depth + 1, self.at + 1);
        Ok(())
    }

    #[inline(always)]
    fn string(&mut self, quote: u8) -> Result<Span<'a>, Fault> {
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
        if at == self.at + 1 && bytes.get(at + 1) == Some(&quote) {
            let (quotes, inside) = self.text[self.at..].split_at(3);
            at += inside.find(quotes).ok_or(self.fault(Cause::Ended))? + 4;
        }
        let raw = &self.text[self.at..=at];
        self.at = at + 1;
        if bytes.get(self.at) == Some(&b'.') {
            self.at += wrapper::suffix(&self.text[self.at..]);
        }
        Ok((raw, Kind::Quoted))
    }

    /// A word processor pairs quotes as it likes, so any of their kind closes a curly one.
    fn curly_string(&mut self, opening: char) -> Result<Kind, Fault> {
        let kind: &[char] =
            if DOUBLE_QUOTES.contains(&opening) { &DOUBLE_QUOTES } else { &SINGLE_QUOTES };
        let inside = self.text[self.at..].char_indices().skip(1);
        match inside.take_while(|&(_, c)| c != '\n').find(|(_, c)| kind.contains(c)) {
            Some((at, closing)) => Ok(self.pass(at + closing.len_utf8(), Kind::Quoted)),
            None => Err(self.fault(Cause::OpenString)),
        }
    }

    #[inline(always)]
    fn word(&mut self) -> Result<Kind, Fault> {
        let ends = |c: char| match c {
            '0'..='9' | 'a'..='z' => false,
            ',' | ':' | ';' | '=' | '`' | '\\' | '[' | ']' | '(' | ')' | '{' | '}' => true,
            _ => is_space(c) || is_quote(c),
        };
        let rest = &self.text[self.at..];
        // Most words are whole numbers in a list.
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 && matches!(rest.as_bytes().get(digits), Some(b',' | b']')) {
            return Ok(self.pass(digits, Kind::Word));
        }
        match &rest[..rest.find(ends).unwrap_or(rest.len())] {
            "" => Err(self.fault(Cause::Expected("a value"))),
            "..." | "…" if self.depth > 0 => Err(self.fault(Cause::Shortened)),
            word => Ok(self.pass(word.len(), Kind::Word)),
        }
    }

    /// A value that is not as JSON's lists, strings and numbers are.
    #[inline(never)]
    fn unusual(&mut self, visit: Visit<'_, 'a>) -> Result<Span<'a>, Fault> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let kind = match (wrapper::wrapper(rest), rest.chars().next()) {
            (Some((wrapper, length)), _) => {
                self.at += length;
                return self.wrapped(wrapper, visit);
            }
            (_, Some('[')) => self.brackets(b']', visit)?,
            (_, Some(quote)) if is_quote(quote) => self.curly_string(quote)?,
            _ => self.word()?,
        };
        Ok((&self.text[start..self.at], kind))
    }

    fn wrapped(&mut self, wrapper: Wrapper, visit: Visit<'_, 'a>) -> Result<Span<'a>, Fault> {
        if let Wrapper::Prefix | Wrapper::Collecting = wrapper {
            if !self.text[self.at..].starts_with(['(', '[', '{', '"', '\'']) {
                return Err(self.fault(Cause::Expected("a bracket")));
            }
            let (raw, kind) = self.value(visit)?;
            return Ok((raw, if raw == "{}" { Kind::List } else { kind }));
        }
        self.descend()?;
        let is_map = wrapper == Wrapper::Mapping;
        self.at += if is_map { wrapper::factory(&self.text[self.at..]) } else { 0 };
        let inner = match self.next_byte()? {
            b')' => (&self.text[self.at..=self.at], if is_map { Kind::Map } else { Kind::List }),
            b'a'..=b'z' | b'A'..=b'Z' if !starts_list(&self.text[self.at..]) => {
                return Err(self.fault(Cause::Expected("a value that is written out")));
            }
            _ => self.value(visit)?,
        };
        while let Some(length) = wrapper::keyword(&self.text[self.at..]) {
            self.at += length;
            self.value(&mut |_, _| {})?;
        }
        if self.next_byte()? != b')' {
            return Err(self.fault(Cause::Expected("`)`")));
        }
        self.depth -= 1;
        Ok(self.pass(
            1,
            match inner {
                (raw @ ("'inf'" | "\"inf\"" | "'nan'" | "\"nan\""), _) => (&raw[1..4], Kind::Word),
                _ => inner,
            },
        ))
    }

    /// Moves to the next byte that is not space or a comment, and returns it.
    #[inline(always)]
    pub(super) fn next_byte(&mut self) -> Result<u8, Fault> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\t' | b'\r' | b'\n') => self.at += 1,
                Some(b'#' | b'/' | 0..0x20 | 0x80..) if self.skip_aside() => {}
                Some(&byte) => return Ok(byte),
                None => return Err(self.fault(Cause::Ended)),
            }
        }
    }

    /// Passes a comment or an unusual space. A `#` that a cell or a bracket follows is a maze's
    /// wall, as in `[#, ., #]`.
    #[cold]
    fn skip_aside(&mut self) -> bool {
        let rest = &self.text[self.at..];
        let line = || rest.find('\n');
        let is_cell = |after: &str| {
            let after = after.trim_start_matches([' ', '#', '.', 'S', 'E']);
            after.starts_with([',', ']']) || starts_with_error(rest)
        };
        let length = match rest.as_bytes() {
            [b'/', b'/', ..] => line(),
            [b'/', b'*', ..] => Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4)),
            [b'#', ..] if !is_cell(&rest[1..rest.floor_char_boundary(256)]) => line(),
            _ => rest.chars().next().filter(|&c| is_space(c)).map(char::len_utf8),
        };
        self.pass(length.unwrap_or(0), length.is_some())
    }

    #[inline(always)]
    fn pass<Found>(&mut self, bytes: usize, found: Found) -> Found {
        self.at += bytes;
        found
    }

    fn fault(&self, cause: Cause) -> Fault {
        Fault { at: self.at, cause }
    }
}
