//! The answer that is pasted under a case.

use std::mem;

use super::assignment;
use super::statement::Short;
use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;
use crate::read::text::heading::{heading, is_decoration};
use crate::read::text::literal::starts_list;

/// The answer under the heading that `text`, which is all that is left, starts with.
pub(crate) fn answer_in(text: &str) -> Option<&str> {
    let mut cursor = Cursor::new(text, 1);
    let line = cursor.rest_of_line();
    cursor.take(line.len() - heading(line)?.1.len());
    output(&mut cursor, false).ok().filter(|answer| !answer.is_empty())
}

/// Takes an answer: a literal, the rest of the heading's line, or the paragraph below it.
pub(super) fn output<'a>(cursor: &mut Cursor<'a>, has_more: bool) -> Result<&'a str, Short> {
    let is_below = cursor.skip_space().is_at_line_end();
    let is_line = |text| Line { number: 0, text };
    while !cursor.is_done() && is_line(cursor.skip_blank().rest_of_line()).is_fence() {
        cursor.take_line();
    }
    let start = *cursor;
    if starts_list(start.rest()) {
        let _ = assignment::literal(cursor, has_more)?;
    } else if is_below {
        let is_answer = |text| {
            let line = is_line(text);
            !line.is_blank()
                && !line.is_fence()
                && heading(text).is_none()
                && !text.contains(['=', '[', '{'])
                && !line.is_prose()
        };
        let first = start.rest_of_line();
        let mut is_first = heading(first).is_none() && !first.contains('=');
        while !cursor.is_done() && (mem::take(&mut is_first) || is_answer(cursor.rest_of_line())) {
            cursor.take_line();
        }
    } else {
        cursor.take_line();
    }
    let output =
        cursor.since(start).trim_matches(|c| is_decoration(c) && c != '*').trim_end_matches("**");
    if cursor.is_done() && has_more { Err(Short) } else { Ok(output) }
}
