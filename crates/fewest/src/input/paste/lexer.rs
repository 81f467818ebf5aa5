//! Values among prose: where one starts and ends, and whether text looks like data at all.

use crate::error::span_of;
use crate::input::literal::{Kind, Value};

/// The cells of the smallest board or maze that is written as one word.
const FEWEST_CELLS: usize = 16;

/// The words that may join the last item to a list.
const CONJUNCTIONS: [&str; 3] = ["and", "и", "&"];

/// The strings that `text` starts with, listed without brackets: `"0201", "0101"`.
///
/// A list that `may_wrap` also takes bare codes, and goes on below as far as a blank line.
pub(super) fn loose_list(text: &str, may_wrap: bool) -> &str {
    let is_gap = |c: char| {
        matches!(c, ' ' | '\t' | ',') || (may_wrap && matches!(c, '\r' | '\n' | '-' | ';'))
    };
    let mut end = 0;
    loop {
        let rest = text[end..].trim_start_matches(is_gap);
        let joined =
            CONJUNCTIONS.iter().find_map(|word| rest.strip_prefix(word)?.strip_prefix(' '));
        let rest = joined.filter(|_| may_wrap && end > 0).unwrap_or(rest);
        let gap = &text[end..text.len() - rest.len()];
        let item = quoted(rest).or_else(|| bare_code(rest).filter(|_| may_wrap));
        let Some(item) = item.filter(|_| gap.matches('\n').count() <= 1) else { break };
        let after = &rest[item.len()..];
        let is_name = after.trim_start_matches(' ').starts_with([':', '=']);
        let is_listed = |c: char| c.is_ascii_digit() || matches!(c, '"' | '\'' | '#' | '\r' | '\n');
        let opens_sentence = gap.contains('\n')
            && after.starts_with(' ')
            && !after.trim_start_matches(' ').starts_with(is_listed);
        if is_name || opens_sentence {
            break;
        }
        end = text.len() - after.len();
    }
    text[..end].trim_start_matches(is_gap)
}

pub(crate) fn is_conjunction(word: &str) -> bool {
    CONJUNCTIONS.contains(&word)
}

fn quoted(text: &str) -> Option<&str> {
    text.starts_with(['"', '\'']).then(|| Value::first_in(text).ok()).flatten().map(Value::raw)
}

/// The `0201` that `text` starts with, unless it is part of a word such as `1.5`, `1.` or `1-2`.
fn bare_code(text: &str) -> Option<&str> {
    let (code, after) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
    let after = after.strip_prefix('.').filter(|_| code.len() > 2).unwrap_or(after);
    let ends = after.chars().next().is_none_or(|c| c.is_whitespace() || ",;:\"'[]{})".contains(c));
    (ends && code.starts_with(|c: char| c.is_ascii_digit())).then_some(code)
}

/// Whether `text` has a word that is as long as the code that `list` ends with, and has a digit.
pub(super) fn has_code_like(list: &str, text: &str) -> bool {
    let is_code = |word: &&str| word.len() > 2 && word.contains(|c: char| c.is_ascii_digit());
    let last = Some(last_name(list.trim_end_matches(['"', '\'']))).filter(is_code);
    let mut codes = text.split(|c| !is_in_name(c)).filter(is_code);
    last.is_some_and(|last| codes.any(|code| code.len() == last.len()))
}

/// What follows the `[25.12.2026 12:01]` that a messenger puts before a copied message.
pub(super) fn after_timestamp(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let rest = inside.trim_start_matches(|c: char| c.is_ascii_digit() || " .,/-".contains(c));
    let is_timed = rest.len() < inside.len() && rest.starts_with(':');
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || " .,/-:APM".contains(c));
    rest.strip_prefix(']').filter(|_| is_timed)
}

/// The text after `value`, which is a slice of `text`.
pub(super) fn after<'a>(value: Value<'_>, text: &'a str) -> &'a str {
    span_of(value.raw(), text).map_or("", |span| &text[span.end..])
}

/// The name that `text` ends with, which may be empty.
pub(super) fn last_name(text: &str) -> &str {
    &text[text.trim_end_matches(is_in_name).len()..]
}

/// The name that `text` starts with, which may be empty, and what follows it.
pub(super) fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(is_in_name).len())
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(super) fn is_variable(value: Value<'_>) -> bool {
    let is_constant = |word: &&str| value.raw().eq_ignore_ascii_case(word);
    value.kind() == Kind::Word
        && value.raw().starts_with(char::is_alphabetic)
        && !value.is_null()
        && !["true", "false"].iter().any(is_constant)
}

/// Whether `rest`, which follows a value, adds to it or repeats it: `[..] + [..]`, `[0] * 9`.
pub(super) fn continues_expression(rest: &str) -> bool {
    let operand = rest.trim_start_matches(' ').strip_prefix(['+', '*']);
    operand.is_some_and(|operand| {
        let starts_value = |c: char| c.is_ascii_digit() || matches!(c, '[' | '{' | '"' | '\'');
        operand.trim_start_matches(' ').starts_with(starts_value)
    })
}

/// `text` after an `np.array(`, `set(`, `vec!`, `new int[][]`, `[]string` or `defaultdict(list,`
/// that wraps a literal.
pub(crate) fn skip_constructor(text: &str) -> &str {
    if text.starts_with("[]") {
        let (item_type, inner) = split_name(text.trim_start_matches("[]"));
        return if !item_type.is_empty() && inner.starts_with('{') { inner } else { text };
    }
    let call = text.strip_prefix("new ").unwrap_or(text);
    let rest = call.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let name = &call[..call.len() - rest.len()];
    let inner = match rest.strip_prefix(['(', '!']) {
        Some(inner) if name.ends_with("defaultdict") => after_factory(inner),
        Some(inner) if !name.is_empty() => inner,
        None if text.starts_with("new ") => rest.trim_start_matches("[]").trim_start_matches(' '),
        _ => return text,
    };
    if inner.starts_with(['[', '{']) { inner } else { text }
}

/// `arguments` after the `list,` or `<class 'list'>,` that they start with.
fn after_factory(arguments: &str) -> &str {
    let is_factory = |c: char| c.is_ascii_alphabetic() || "<>' ".contains(c);
    arguments.trim_start_matches(is_factory).strip_prefix(',').map_or(arguments, str::trim_start)
}

/// Whether `text` opens a bracket that holds data, not a Markdown link or a `[Heading]`.
pub(super) fn opens_literal(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['[', '{', '(']).map(str::trim_start) else {
        return false;
    };
    let first = inside.split([',', ':', ']', ')', '}', '\n']).next().unwrap_or_default();
    let is_listed = inside[first.len()..].starts_with([',', ':']) && !first.trim().contains(' ');
    match inside.chars().next() {
        Some('"' | '\'' | '[' | '{' | '(') | None => true,
        _ if after_timestamp(text).is_some() => false,
        _ if text.starts_with('(') => {
            is_listed && first.trim().bytes().all(|byte| byte.is_ascii_digit())
        }
        Some(c) => is_listed || c.is_ascii_digit() || matches!(c, ']' | '}' | '-' | '#' | '/'),
    }
}

/// Whether a value without a name ends where `rest` starts: at the end of its line, or at a comma.
pub(super) fn ends_lone_value(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '\t', ')', '`', ';', '.']);
    rest.is_empty()
        || rest.starts_with(['\r', '\n', ',', '#', '[', '{', '"', '\''])
        || rest.starts_with("//")
}

/// Whether `text` has in it a list of lists, strings or codes, or a long run of cells.
///
/// Prose has brackets too, as in "the range [1, 100]", so a list of plain numbers does not count.
pub(crate) fn has_data(text: &str) -> bool {
    let opens_data = |(at, _): (usize, &str)| {
        let inside = text[at + 1..].trim_start();
        inside.starts_with(['"', '\'', '[', '{', '(']) || starts_with_code(inside)
    };
    let is_cell = |c: char| c.is_ascii_digit() || matches!(c, '.' | '#');
    (has_scalar(text) && text.match_indices(['[', '{']).any(opens_data))
        || text.split(|c| !is_cell(c)).any(|cells| cells.len() >= FEWEST_CELLS)
}

/// Whether `value`, which was given a name, could be part of a puzzle.
pub(super) fn is_data(value: Value<'_>) -> bool {
    let raw = value.raw();
    match value.kind() {
        Kind::List | Kind::Map => has_scalar(raw),
        Kind::Quoted => raw[1..].starts_with(|c: char| c.is_ascii_digit()) || has_data(raw),
        Kind::Word => starts_with_code(raw) || has_data(raw),
    }
}

/// Whether `line` has no letters and more digits than a count or a list's numbering: `0201 0101`.
pub(super) fn is_figures(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    !line.contains(char::is_alphabetic)
        && (numbers.clone().count() > 1 || numbers.map(str::len).sum::<usize>() > 3)
}

fn has_scalar(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || matches!(c, '"' | '\''))
}

/// No number is written with a leading zero, so such digits are a code.
fn starts_with_code(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// The length of the broken value that `text` starts with: up to the next line that starts afresh.
///
/// Lines belong to the value while they are indented deeper than `indent`, or start with a comma or
/// a closing bracket.
pub(crate) fn broken_length(text: &str, indent: usize) -> usize {
    let continues = |line: &&str| {
        let content = line.trim_start_matches([' ', '\t']);
        line.len() - content.len() > indent || content.starts_with([',', ']', '}'])
    };
    let mut lines = text.split_inclusive('\n');
    lines.next().map_or(0, str::len) + lines.take_while(continues).map(str::len).sum::<usize>()
}
