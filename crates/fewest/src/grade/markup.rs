//! What Markdown and LaTeX put around an answer, which says nothing.

use crate::read::input::line::Line;
use crate::read::text::cursor::Cursor;
use crate::read::text::margin::is_space;

/// LaTeX's commands that set type or space.
const COMMANDS: &str = "text textbf textit texttt textrm mathrm mathbf mathit mathtt mathsf bf boxed fbox \
    displaystyle quad qquad left right hline";
const MARKS: [&str; 21] = [
    "**", "__", "`", "$", "{", "}", "&", r"\(", r"\)", r"\[", r"\]", r"\{", r"\}", r"\,", r"\;",
    r"\:", r"\!", r"\ ", "\u{fe0f}", "✅", "✔",
];

/// Passes over space within the line, and markup.
pub(super) fn skip<'c, 'a>(cursor: &'c mut Cursor<'a>) -> &'c mut Cursor<'a> {
    while cursor.skip_space().peek().is_some_and(|c| !c.is_alphanumeric())
        && cursor.attempt(mark).is_some()
    {}
    cursor
}

/// As [`skip`], over line ends too, and over the `*` and `_` of italics.
pub(super) fn skip_all<'c, 'a>(cursor: &'c mut Cursor<'a>) -> &'c mut Cursor<'a> {
    while !skip(cursor).take_while(|c| is_space(c) || matches!(c, '*' | '_')).is_empty() {}
    cursor
}

/// Takes one piece of markup.
pub(super) fn mark(cursor: &mut Cursor<'_>) -> Option<()> {
    if cursor.rest().starts_with("```") && is_fence(cursor.rest()) {
        cursor.take(cursor.rest_of_line().len());
        return Some(());
    }
    if MARKS.iter().any(|mark| cursor.eat(mark))
        || ["<answer>", "</answer>"].iter().any(|tag| eat_any_case(cursor, tag))
    {
        return Some(());
    }
    match command(cursor)? {
        "begin" | "end" => {
            let is_array =
                cursor.rest().starts_with("{array}") || cursor.rest().starts_with("{tabular}");
            braces(cursor)?;
            // The columns of an array, as in `{cc|cc}`.
            cursor.attempt(|cursor| braces(cursor).filter(|_| is_array));
            Some(())
        }
        name => COMMANDS.split(' ').any(|known| known == name).then_some(()),
    }
}

/// Takes a LaTeX command, and returns its name.
pub(super) fn command<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor
        .eat("\\")
        .then(|| cursor.take_while(|c| c.is_ascii_alphabetic()))
        .filter(|name| !name.is_empty())
}

/// Whether the first line of `text` only opens or closes a code block, whose language is no answer.
pub(super) fn is_fence(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(32)];
    head.split_once('\n').map_or(head == "```", |(text, _)| Line { number: 0, text }.is_fence())
}

fn braces(cursor: &mut Cursor<'_>) -> Option<()> {
    cursor
        .eat("{")
        .then(|| cursor.take_while(|c| c.is_ascii_alphanumeric() || "|*@ ".contains(c)))?;
    cursor.eat("}").then_some(())
}

pub(super) fn eat_any_case(cursor: &mut Cursor<'_>, token: &str) -> bool {
    let is_next =
        cursor.rest().get(..token.len()).is_some_and(|next| next.eq_ignore_ascii_case(token));
    is_next && !cursor.take(token.len()).is_empty()
}
