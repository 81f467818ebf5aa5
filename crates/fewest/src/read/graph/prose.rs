//! What may stand round a typed graph: comments, headings, titles, bullets and full stops.

use crate::read::input::line::Line;
use crate::read::text::heading::{Section, heading};
use crate::read::text::margin::{is_space, trim};
use crate::read::text::scalar;
use crate::read::text::sentence::is_among;

/// A short line with one of these is a title, though it has the shape of an edge.
const TITLE_WORDS: &str =
    "graph edges task problem variant граф рёбра ребра задача задание вариант";
/// Words whose full stop is their own.
const ABBREVIATIONS: &str = "inc ltd co corp jr sr st";

pub(super) fn has_comment_mark(text: &str) -> bool {
    let text = text.trim_start();
    (text.starts_with(['#', '%']) && !scalar::starts_with_error(text)) || text.starts_with("//")
}

/// Whether `line` is blank, a comment, a fence, or the rule, empty row or size of a table.
///
/// `#rust,b` and `//cdn.org,b` are no comments, since they may be rows.
pub(super) fn is_ignored(line: &str) -> bool {
    if line.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return false;
    }
    let text = trim(line);
    if has_comment_mark(text) {
        let first_word = text.split(' ').next().unwrap_or_default();
        return !first_word.contains([',', ';']);
    }
    let is_rule = || text.contains("--") && text.chars().all(|c| "-+|: ".contains(c));
    text.chars().all(|c| matches!(c, ',' | ';') || is_space(c))
        || text.starts_with("```")
        || text == "~~~"
        || is_rule()
        || (text.starts_with('[') && text.ends_with(" columns]"))
}

/// The lines of content in `text`, down to the heading of an answer.
pub(super) fn content(text: Line<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut lines = Line::split(text.text, text.number).filter(|line| !is_ignored(line.text));
    lines.next().into_iter().chain(lines.take_while(|line| !is_answer_heading(line.text, false)))
}

pub(super) fn is_one_word(line: &str) -> bool {
    line.trim().chars().all(char::is_alphanumeric)
}

fn is_capitalised(line: &str) -> bool {
    line.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_uppercase)
}

/// Whether `line` is like `Sample Input 1`, with no data on it.
pub(super) fn is_case_heading(line: &str) -> bool {
    (is_capitalised(line) || !line.contains(' ')) && heading(line) == Some((Section::Case, ""))
}

/// Whether `line` is like `Output` or `Ответ: 5`. In an example it may be a comment or lower case.
pub(super) fn is_answer_heading(line: &str, is_example: bool) -> bool {
    (is_example || (is_capitalised(line) && !has_comment_mark(line)))
        && heading(line).is_some_and(|(section, _)| section == Section::Output)
}

/// Whether `line` is a heading, or a title like `My graph` or `Задача 4`, whatever follows it.
pub(super) fn is_title(line: &str) -> bool {
    let text = line.trim().trim_end_matches(':');
    let mut words = text.split(' ');
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || " №#".contains(c));
    let is_short = is_plain && words.clone().count() <= 2 && is_capitalised(text);
    is_case_heading(line)
        || (is_short && words.any(|word| is_among(word, TITLE_WORDS)))
        || line.trim_start_matches('"').starts_with("sep=")
}

/// Whether `line` is words, and so may be a title or a remark if no format reads it.
pub(super) fn is_prose(line: &str) -> bool {
    let text = line.trim().trim_end_matches([',', ';', '\t']).trim_matches('"');
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let is_sentence = || text.split(' ').count() > 4 || text.ends_with(['.', ':', '!', '?']);
    !text.starts_with(|c: char| c.is_ascii_digit())
        && !text.contains(['\t', '|', '<', '>', '→', '[', '{'])
        && (is_sentence() || !text.contains([',', ';', '=']) && !text.contains(" - "))
        && text.split(' ').any(is_word)
}

/// Whether `line` is plainly a sentence, which may follow the last row.
pub(super) fn is_sentence(line: &str) -> bool {
    let words =
        line.split(' ').filter(|word| word.len() > 1 && word.starts_with(char::is_lowercase));
    let fewest = if line.trim_end().ends_with(['.', '?', '!']) { 3 } else { 5 };
    is_prose(line) && !line.contains([':', ';', '-']) && words.count() >= fewest
}

/// The number or bullet that opens `line`, and what follows it.
pub(super) fn marker(line: &str) -> Option<(&str, &str)> {
    let (first, rest) = line.trim_start().split_once([' ', '\t'])?;
    let number = first.strip_suffix(['.', ')']).filter(|number| number.parse::<u32>().is_ok());
    let is_float =
        || rest.split_whitespace().all(|word| word.ends_with('.')) && first.ends_with('.');
    let bullet = matches!(first, "-" | "*" | "•").then_some(first);
    Some((bullet.or(number.filter(|_| !is_float()))?, rest))
}

/// `line` without a comment or a semicolon at its end, or a marker if the lines `are_listed`.
pub(super) fn statement(line: &str, are_listed: bool) -> &str {
    let text = are_listed.then(|| marker(line)).flatten().map_or(line, |(_, rest)| rest);
    let opens_comment = |&at: &usize| {
        text[..at].ends_with([' ', '\t'])
            && matches!(text.as_bytes()[at..], [b'#', b' ', ..] | [b'/', b'/', b' ', ..])
            && text[..at].matches('"').count() % 2 == 0
    };
    let comment = memchr::memchr2_iter(b'#', b'/', text.as_bytes()).take(8).find(opens_comment);
    trim(&text[..comment.unwrap_or(text.len())]).trim_end_matches(';')
}

/// `text` without a full stop at its end, and the last word with it, which may be a node's name.
pub(super) fn without_full_stop(text: &str) -> Option<(&str, &str)> {
    let bare = text.strip_suffix('.')?;
    let word = bare.rsplit([' ', '\t', ',']).next()?;
    let has_its_own = is_among(word, ABBREVIATIONS)
        || (word.contains('.') && word.parse::<f64>().is_err())
        || word.is_empty();
    (!has_its_own).then(|| (bare, &text[bare.len() - word.len()..]))
}
