//! Picking the data out of prose: headings, assignments and lone values.

use super::Argument;
use crate::error::span_of;
use crate::input::literal::{Fault, Kind, Value};

const INPUT_HEADINGS: [&str; 8] =
    ["input", "example", "ввод", "вход", "входные данные", "пример", "дано", "тест"];
const OUTPUT_HEADINGS: [&str; 9] = [
    "output",
    "expected output",
    "expected",
    "answer",
    "вывод",
    "выход",
    "выходные данные",
    "ответ",
    "результат",
];
const PROSE_HEADINGS: [&str; 7] =
    ["explanation", "constraints", "note", "stdout", "объяснение", "пояснение", "ограничения"];
/// What Markdown and the Python prompt put around text.
const DECORATION: [char; 8] = [' ', '\t', '*', '`', '>', '_', '-', '•'];

/// A label at the start of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// A new case starts.
    Input,
    /// The case's answer follows.
    Output,
    /// Talk about the case follows.
    Prose,
}

/// The heading that `line` starts with, and the text after it.
pub(super) fn heading(line: &str) -> Option<(Heading, &str)> {
    let text = line.trim_start_matches(DECORATION).trim_start_matches(['#', '/', ' ']);
    let is_label = |c: char| c.is_alphanumeric() || matches!(c, ' ' | '*' | '№' | '#');
    let (label, rest) = text.split_at(text.find(|c| !is_label(c)).unwrap_or(text.len()));
    let rest = rest.strip_prefix(':').or(rest.trim().is_empty().then_some(rest))?;
    let label = label.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    let kinds = [
        (Heading::Input, &INPUT_HEADINGS[..]),
        (Heading::Output, &OUTPUT_HEADINGS),
        (Heading::Prose, &PROSE_HEADINGS),
    ];
    let (heading, _) = kinds.into_iter().find(|(_, labels)| labels.contains(&label.as_str()))?;
    Some((heading, rest.trim_start_matches([' ', '\t', '*', '`'])))
}

/// A name followed by `=` or `:`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assignment<'a> {
    pub(super) name: &'a str,
    /// Whether only decoration stands before the name.
    pub(super) leads: bool,
    /// Everything after the sign.
    pub(super) rest: &'a str,
    pub(super) has_equals: bool,
}

/// The first assignment on the first line of `text`.
pub(super) fn assignment(text: &str) -> Option<Assignment<'_>> {
    let bytes = text.as_bytes();
    let mut signs =
        memchr::memchr3_iter(b'=', b':', b'\n', bytes).take_while(|&at| bytes[at] != b'\n');
    signs.find_map(|at| {
        let before = text[..at].trim_end_matches([' ', '\t', '*', '`', '"', '\'']);
        let (before, rest) = (without_dimensions(before, &text[at + 1..]), &text[at + 1..]);
        let lead = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        let name = &before[lead.len()..];
        let leads = lead.trim_end_matches(DECORATION).trim_end_matches([',', ';', '"']).is_empty();
        let has_equals = bytes[at] == b'=';
        let rest = if has_equals { rest } else { after_type(rest) };
        (name.starts_with(char::is_alphabetic) && !rest.starts_with('=')).then_some(Assignment {
            name,
            leads,
            rest,
            has_equals,
        })
    })
}

/// The assignments on the first line of `text`, without those inside another's value.
pub(super) fn outer_assignments(text: &str) -> impl Iterator<Item = Assignment<'_>> {
    let line = text.lines().next().unwrap_or_default();
    std::iter::successors(assignment(line), move |earlier| match earlier.value() {
        Some(Ok(value)) => assignment(&line[span_of(value.raw(), line)?.end..]),
        Some(Err(_)) => None,
        None => assignment(earlier.rest),
    })
    // A value may stand on the line below its name.
    .map(move |found| Assignment { rest: &text[line.len() - found.rest.len()..], ..found })
}

/// `before` without the sizes of a C array, as in `int board[9][9] = {...}`.
fn without_dimensions<'a>(before: &'a str, rest: &str) -> &'a str {
    let mut name = before;
    while let Some((earlier, size)) =
        name.strip_suffix(']').and_then(|inside| inside.rsplit_once('['))
    {
        if !size.chars().all(char::is_alphanumeric) || !rest.trim_start().starts_with('{') {
            return before;
        }
        name = earlier;
    }
    name
}

/// `rest` after a Python annotation, as in `deadends: List[str] = [...]`.
fn after_type(rest: &str) -> &str {
    let after =
        rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || matches!(c, ' ' | '[' | ']'));
    after
        .strip_prefix('=')
        .filter(|_| {
            ["str", "int", "List[", "list["].iter().any(|name| rest.trim_start().starts_with(name))
        })
        .unwrap_or(rest)
}

impl<'a> Assignment<'a> {
    /// The value assigned: `None` if what follows is prose.
    pub(super) fn value(self) -> Option<Result<Value<'a>, (&'a str, Fault)>> {
        let on_its_line = self.rest.trim_start_matches([' ', '\t', '*', '`']);
        let text = skip_constructor(on_its_line.trim_start());
        if opens_literal(text) || text.starts_with(['"', '\'']) || text.starts_with("set()") {
            return Some(Value::first_in(text).map_err(|fault| (text, fault)));
        }
        let below = on_its_line.starts_with(['\r', '\n']);
        let words = bare_words(text);
        let first = words.split([' ', ',', ';']).next()?;
        let is_data = first.contains(|c: char| c.is_ascii_digit()) && !(below && first != words);
        let is_lone_word = self.has_equals && !below && first == words && !words.is_empty();
        (words.is_ascii() && (is_data || is_lone_word))
            .then_some(Ok(Value::known(words, Kind::Word)))
    }

    /// Whether the value might start in text that has not been read yet.
    pub(super) fn is_cut_short(self) -> bool {
        self.rest.trim_start().is_empty()
    }
}

/// Text without quotes, up to the next assignment or the end of the line.
fn bare_words(text: &str) -> &str {
    let next_name = assignment(text).and_then(|next| span_of(next.name, text));
    let line = text[..next_name.map_or(text.len(), |name| name.start)].lines().next();
    let words = line.unwrap_or_default().split(" #").next().unwrap_or_default();
    let words =
        words.trim_end_matches([' ', '\t', ',', ';', '`', '*', ')']).trim_end_matches(" and");
    words.strip_suffix('.').filter(|sentence| !sentence.contains('.')).unwrap_or(words)
}

/// The strings that `text` starts with, listed without brackets: `"0201", "0101"`.
///
/// A list that `may_wrap` also takes bare codes, and goes on below as far as a blank line.
pub(super) fn loose_list(text: &str, may_wrap: bool) -> &str {
    let is_gap =
        |c: char| matches!(c, ' ' | '\t' | ',') || (may_wrap && matches!(c, '\r' | '\n' | '-'));
    let mut end = 0;
    loop {
        let rest = text[end..].trim_start_matches(is_gap);
        let gap = &text[end..text.len() - rest.len()];
        let is_item = rest.starts_with(['"', '\''])
            || (may_wrap && rest.starts_with(|c: char| c.is_ascii_digit()));
        let item = (is_item && gap.matches('\n').count() <= 1).then(|| Value::first_in(rest).ok());
        let Some(item) = item.flatten() else { break };
        let after = &rest[item.raw().len()..];
        let is_code = item.kind() == Kind::Quoted || item.raw().chars().all(char::is_alphanumeric);
        let is_name = after.trim_start_matches(' ').starts_with([':', '=']);
        let is_listed = |c: char| c.is_ascii_digit() || matches!(c, '"' | '\'' | '#' | '\r' | '\n');
        let opens_sentence = gap.contains('\n')
            && after.starts_with(' ')
            && !after.trim_start_matches(' ').starts_with(is_listed);
        if !is_code || is_name || opens_sentence {
            break;
        }
        end = text.len() - after.len();
    }
    text[..end].trim_start_matches(is_gap)
}

/// Whether `rest`, which follows a value, adds to it or repeats it: `[..] + [..]`, `[0] * 9`.
pub(super) fn continues_expression(rest: &str) -> bool {
    let operand = rest.trim_start_matches(' ').strip_prefix(['+', '*']);
    operand.is_some_and(|operand| {
        let starts_value = |c: char| c.is_ascii_digit() || matches!(c, '[' | '{' | '"' | '\'');
        operand.trim_start_matches(' ').starts_with(starts_value)
    })
}

/// Whether `line` is plainly a title: `Hard ones:` or `Case 2`.
pub(super) fn is_title(line: &str) -> bool {
    let line = line.trim_end();
    let word = line.trim_end_matches(|c: char| c.is_ascii_digit());
    line.ends_with(':') || (word.len() < line.len() && word.ends_with([' ', '#', '№']))
}

/// `text` after an `np.array(`, `set(`, `vec!`, `new int[][]` or `defaultdict(list,` that wraps a
/// literal.
pub(super) fn skip_constructor(text: &str) -> &str {
    let name = text.strip_prefix("new ").unwrap_or(text);
    let after = name.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let inner = after
        .strip_prefix(['(', '!'])
        .unwrap_or_else(|| after.trim_start_matches("[]").trim_start_matches(' '));
    let inner = if name[..name.len() - after.len()].ends_with("defaultdict") {
        after_factory(inner)
    } else {
        inner
    };
    let is_call =
        after.len() < name.len() && after.starts_with(['(', '!']) || name.len() < text.len();
    if is_call && inner.starts_with(['[', '{']) { inner } else { text }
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

/// Whether the first line of `text` opens or holds a case.
pub(super) fn line_has_case(text: &str, arguments: &[Argument]) -> bool {
    let line = text.trim_start_matches([' ', '\t']);
    if line.starts_with('#') || line.starts_with("//") {
        return false;
    }
    let line = skip_constructor(line);
    let is_lone = |value: Value<'_>| ends_lone_value(&line[value.raw().len()..]);
    if opens_literal(line) && Value::first_in(line).map_or(true, is_lone) {
        return true;
    }
    std::iter::successors(assignment(text), |earlier| assignment(earlier.rest)).any(|assignment| {
        let needed =
            arguments.iter().any(|argument| argument.needed && argument.is_named(assignment.name));
        let signals = assignment.has_equals || heading(assignment.name).is_some();
        assignment.value().is_some_and(|value| {
            needed || (signals && value.map_or(true, |value| !value.is_scalar()))
        })
    })
}

/// The length of the broken value that `text` starts with: up to the next line that starts afresh.
///
/// Lines belong to the value while they are indented deeper than `indent`, or start with a comma or
/// a closing bracket.
pub(super) fn broken_length(text: &str, indent: usize) -> usize {
    let continues = |line: &&str| {
        let content = line.trim_start_matches([' ', '\t']);
        line.len() - content.len() > indent || content.starts_with([',', ']', '}'])
    };
    let mut lines = text.split_inclusive('\n');
    lines.next().map_or(0, str::len) + lines.take_while(continues).map(str::len).sum::<usize>()
}
