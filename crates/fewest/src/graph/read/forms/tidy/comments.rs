//! The `/* */` comments of DOT, which may span lines.

use crate::graph::read::forms::arrows::opens_dot;
use crate::graph::read::sample::is_ignored;
use crate::input::Line;

/// Whether `text` starts a DOT file and has such a comment.
pub(super) fn are_in_dot(text: &str) -> bool {
    let is_dot = |bare: &str| {
        let first = Line::split(bare, 1).find(|&line| !is_ignored(line));
        first.is_some_and(|line| opens_dot(line.text.trim()) && !line.text.contains("= {"))
    };
    text.contains("/*") && is_dot(&removed(text))
}

/// `text` with only the line ends of its comments left. One that is never closed stays.
pub(super) fn removed(text: &str) -> String {
    let (mut bare, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, opened)) = opening(rest).map(|at| rest.split_at(at)) {
        let Some((comment, after)) = opened["/*".len()..].split_once("*/") else { break };
        bare.extend([before, " "].into_iter().chain(comment.matches('\n')));
        rest = after;
    }
    bare + rest
}

/// Where the first `/*` is that stands in no quotes and in no other comment.
fn opening(text: &str) -> Option<usize> {
    let (bytes, mut at, mut quoted) = (text.as_bytes(), 0, false);
    while at < bytes.len() {
        match bytes[at..] {
            [b'\\', ..] => at += 1,
            [b'"', ..] => quoted = !quoted,
            [b'/', b'*', ..] if !quoted => return Some(at),
            [b'/', b'/', ..] | [b'#', ..] if !quoted => at += memchr::memchr(b'\n', &bytes[at..])?,
            _ => {}
        }
        at += 1;
    }
    None
}
