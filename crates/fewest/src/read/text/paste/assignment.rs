//! Values, and the names that they are given.

use super::code;
use super::signature::Signature;
use super::statement::{Binding, Short, Unread};
use crate::read::text::cursor::Cursor;
use crate::read::text::heading::heading;
use crate::read::text::literal::{Kind, Value, is_quote, starts_list};
use crate::read::text::margin::{is_space, trim};
use crate::read::text::scalar::starts_with_error;

/// What stands between a name and its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Equals,
    /// A colon or nothing, which prose has too: it assigns only what fits.
    Weak,
}

/// A value, or the text that stands for one.
pub(super) type Read<'a> = Result<Value<'a>, Unread<'a>>;

/// Takes a name, which may be in quotes.
pub(super) fn name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.attempt(|cursor| {
        let quote = ["\"", "'", "`"].into_iter().find(|quote| cursor.eat(quote));
        cursor.name().filter(|_| quote.is_none_or(|quote| cursor.eat(quote)))
    })
}

/// Takes what follows a name up to its value: C's sizes, a type, and the sign.
pub(super) fn sign(
    cursor: &mut Cursor<'_>,
    signature: Signature,
    is_argument: bool,
) -> Option<Sign> {
    fn equals(cursor: &mut Cursor<'_>) -> Option<Sign> {
        let is_sign = cursor.eat_spaced(":=") || cursor.eat_spaced("=");
        (is_sign && !cursor.rest().starts_with(['=', '>'])).then_some(Sign::Equals)
    }
    cursor.eat("**");
    let declared = cursor.attempt(|cursor| {
        while cursor.attempt(code::brackets).is_some() {}
        equals(cursor)
    });
    if declared.is_some() {
        return declared;
    }
    if !cursor.eat_spaced(":") {
        return (is_argument && cursor.skip_space().rest().starts_with(['[', '{']))
            .then_some(Sign::Weak);
    }
    cursor.eat("**");
    let annotated = cursor.attempt(|cursor| {
        let kind =
            trim(cursor.take_while(|c| c.is_ascii_alphanumeric() || "_[]<>,.&; ".contains(c)));
        let last_word = kind.rsplit([' ', ',']).next()?;
        let is_type =
            kind.starts_with(|c: char| c.is_alphabetic() || c == '&') || kind.starts_with("[[i");
        (is_argument && is_type && signature.named(last_word).is_none()).then(|| equals(cursor))?
    });
    annotated.or(Some(Sign::Weak))
}

/// Takes the value after a sign, on this line or a later one. An expression is left where it is.
/// Several words or strings are a list.
pub(super) fn value<'a>(cursor: &mut Cursor<'a>, has_more: bool) -> Result<Read<'a>, Short> {
    let after_sign = *cursor;
    let mut ahead = *cursor;
    ahead.skip_blank().eat("`");
    let is_below = ahead.since(after_sign).contains('\n');
    let computed = Err(Unread::Computed(&cursor.skip_space().rest()[..0]));
    if ahead.is_done() {
        return if has_more { Err(Short) } else { Ok(computed) };
    }
    let is_bracketed = starts_list(ahead.rest()) || ahead.peek() == Some('(');
    let value = match (!is_bracketed).then(|| loose(&mut ahead, is_below)).flatten() {
        Some(value) => Ok(value),
        None if is_bracketed || ahead.peek().is_some_and(is_quote) => {
            literal(&mut ahead, has_more)?
        }
        None => word(&mut ahead).filter(|word| !is_below || !word.is_name()).map_or(computed, Ok),
    };
    match value {
        Ok(value) if !ends_value(ahead, value) => return Ok(computed),
        Ok(_) | Err(Unread::Broken(..)) => *cursor = ahead,
        Err(Unread::Computed(_)) => {}
    }
    Ok(value)
}

/// Takes a literal. A broken one is taken with the lines that go on from it, so that it costs no
/// other case and none of its rows passes for a value.
pub(super) fn literal<'a>(cursor: &mut Cursor<'a>, has_more: bool) -> Result<Read<'a>, Short> {
    let start = *cursor;
    let fault = match cursor.literal() {
        Ok(value) => return Ok(Ok(value)),
        Err(fault) => fault,
    };
    let depth = code::indent(start.behind().rsplit('\n').next().unwrap_or_default());
    let mut last = cursor.take_line();
    while !cursor.is_done() && goes_on(start, depth, last, cursor.rest_of_line()) {
        last = cursor.take_line();
    }
    if cursor.is_done() && has_more {
        return Err(Short);
    }
    let text = cursor.since(start).trim_end_matches(is_space);
    *cursor = start;
    cursor.take(text.len());
    let is_expression = text[..fault.at.min(text.len())].contains(" for") || text.contains(" for ");
    Ok(Err(if is_expression {
        Unread::Computed(text)
    } else {
        Unread::Broken(text, fault.within(text.len()))
    }))
}

/// Whether `line` is part of the value that starts at `start`, on a line indented by `depth`.
fn goes_on(start: Cursor<'_>, depth: usize, last: &str, line: &str) -> bool {
    let mut cursor = Cursor::new(trim(line), 1);
    let is_object = |mut cursor: Cursor<'_>| {
        cursor.eat("{") && cursor.literal().is_ok() && cursor.eat_spaced(":")
    };
    let is_sibling = start.peek() == Some('{') && is_object(cursor);
    let is_statement = heading(line).is_some() || cursor.name().is_some() && cursor.eat_spaced("=");
    let is_joined = trim(last).ends_with([',', '[', '{', '(', ':'])
        || trim(line).starts_with([',', ']', '}', ')']);
    let indent = code::indent(line);
    !is_statement && (indent > depth || (indent == depth && is_joined && !is_sibling))
}

/// Takes a bare word, without the full stop or the emphasis that ends a sentence.
pub(super) fn word<'a>(cursor: &mut Cursor<'a>) -> Option<Value<'a>> {
    let raw = { *cursor }.literal().ok().filter(|value| value.kind() == Kind::Word)?.raw();
    let raw = raw.strip_suffix("**").unwrap_or(raw);
    let raw =
        raw.strip_suffix('.').filter(|rest| !rest.is_empty() && !rest.contains('.')).unwrap_or(raw);
    cursor.rest().starts_with(raw).then(|| Value::word(cursor.take(raw.len())))
}

/// Takes strings, or words with digits in them, as in `0201, 0101 and 0102` or one on each line.
fn loose<'a>(cursor: &mut Cursor<'a>, is_below: bool) -> Option<Value<'a>> {
    let item = |cursor: &mut Cursor<'a>| {
        let value = match cursor.skip_joints().peek()? {
            quote if is_quote(quote) => cursor.literal().ok()?,
            _ => word(cursor).filter(|word| word.raw().contains(|c: char| c.is_ascii_digit()))?,
        };
        let is_name = { *cursor }.skip_space().rest().starts_with(['=', ':']);
        (!is_name).then_some(value)
    };
    let (start, mut items) = (*cursor, 1);
    let first = cursor.attempt(item)?;
    let mut next = |cursor: &mut Cursor<'a>| {
        let before = *cursor;
        let is_last_on_line = cursor.skip_joints().is_at_line_end();
        let has_comma = cursor.since(before).contains(',');
        // Rows of numbers under a name are a matrix, which is another format.
        (if is_last_on_line {
            (is_below || has_comma) && cursor.eat("\n")
        } else {
            has_comma || !is_below
        })
        .then_some(())?;
        item(cursor).map(|_| items += 1)
    };
    while cursor.attempt(&mut next).is_some() {}
    Some(if items == 1 { first } else { Value::loose_list(cursor.since(start)) })
}

/// Whether what follows `value` leaves it as it is: no operator, subscript or further item.
pub(super) fn ends_value(mut after: Cursor<'_>, value: Value<'_>) -> bool {
    let is_glued = !after.rest().starts_with(is_space);
    while ["`", "**"].iter().any(|mark| after.eat_spaced(mark)) {}
    let mut rest = after.skip_space().rest().chars();
    let ends_statement = match (rest.next(), rest.next()) {
        (Some('#'), _) => !starts_with_error(after.rest()),
        (None | Some('\n' | ',' | ';' | ')' | '}'), _)
        | (Some('\\'), Some('n'))
        | (Some('/'), Some('/')) => true,
        (Some('.' | '?' | '!'), next) => next.is_none_or(|next| is_space(next) || next == '*'),
        (Some('('), Some(next)) => return !is_glued && next.is_alphabetic() && !value.is_name(),
        (Some(next), _) => {
            let has_more = joins_more(after);
            return (next.is_alphabetic() || next == '—') && !value.is_name() && !has_more;
        }
    };
    // More codes after some words may belong to a list without brackets.
    let words = after.take_while(|c| !matches!(c, '\n' | '=' | ':' | '#' | '/'));
    ends_statement
        && !(value.is_loose()
            && after.is_at_line_end()
            && words.contains(|c: char| c.is_ascii_digit()))
}

/// Whether words follow that join another value to the one before: `or []`, `and also "0009"`.
fn joins_more(mut after: Cursor<'_>) -> bool {
    let is_joint =
        after.name().is_some_and(|word| ["if", "or", "and", "plus", "и", "или"].contains(&word));
    let words = after.take_while(|c| c.is_alphabetic() || c == ' ');
    is_joint && (words.contains(" else ") || after.peek().is_some_and(|c| is_quote(c) || c == '['))
}

/// Takes `start, goal = (0, 1), (2, 0)`, if an argument is among the names.
pub(super) fn unpacking<'a>(
    cursor: &mut Cursor<'a>,
    signature: Signature,
) -> Option<Vec<Binding<'a>>> {
    let is_enclosed = cursor.eat("(") || cursor.eat("[");
    let mut names = vec![cursor.name()?];
    while cursor.eat_spaced(",") {
        names.push(cursor.skip_space().name()?);
    }
    let is_closed = !is_enclosed || cursor.eat(")") || cursor.eat("]");
    (names.len() > 1 && is_closed && sign(cursor, signature, false)? == Sign::Equals)
        .then_some(())?;
    let start = cursor.skip_space().rest_of_line();
    let mut values = Vec::new();
    while values.is_empty() || cursor.eat_spaced(",") {
        let value = cursor
            .attempt(|cursor| cursor.literal().ok().filter(|&value| ends_value(*cursor, value)));
        values.push(value.ok_or_else(|| Unread::Computed(code::expression(cursor))));
    }
    if let [Ok(tuple)] = values[..] {
        // `So, deadends = […]` is a sentence.
        let is_tuple = tuple.raw().starts_with('(')
            || is_enclosed
            || names.iter().all(|name| signature.named(name).is_some());
        values = is_tuple.then(|| tuple.items().map(Ok).collect())?;
    }
    let is_sentence = values.len() != names.len() && signature.named(names[0]).is_none();
    if values.len() != names.len() {
        values = vec![Err(Unread::Computed(start)); names.len()];
    }
    let bind = |(name, value)| Binding { name, argument: signature.named(name), value };
    (!is_sentence && !cursor.eat_spaced("="))
        .then(|| names.into_iter().zip(values).map(bind).collect())
}
