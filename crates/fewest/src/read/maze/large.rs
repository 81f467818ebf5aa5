//! A list of rows that is too large to be worth holding as text. It is read a row at a time.

use super::alphabet::Alphabet;
use super::delimiter::COMMAS;
use super::literal::{is_plain, push_list, push_text};
use super::names;
use super::sheet::Sheet;
use crate::Error;
use crate::read::input::Input;
use crate::read::text::cursor::Cursor;
use crate::read::text::spelling::is_same;

/// The bytes from which a list is large.
const LARGE: usize = 1 << 17;

/// The name of the large list of rows of digits that `text` opens with, and where that starts.
pub(super) fn find(text: &str) -> Option<(&'static str, usize)> {
    let mut cursor = Cursor::new(text, 1);
    cursor.skip_blank().eat("Input:");
    cursor.skip_blank().eat("{");
    let name = cursor.attempt(|cursor| {
        cursor.skip_blank().eat("\"");
        let written = cursor.name()?;
        cursor.eat("\"");
        (cursor.eat_spaced("=") || cursor.eat_spaced(":")).then_some(())?;
        names::MAZE.iter().find(|name| is_same(written, name))
    });
    let opening = cursor.skip_blank().rest().strip_prefix('[')?.as_bytes().get(..LARGE)?;
    let mut marks = opening.iter().filter(|byte| !byte.is_ascii_whitespace());
    let stays_open = |depth: u32, mark: &u8| match mark {
        b'[' => (depth == 1).then_some(2),
        b']' => (depth == 2).then_some(1),
        b'0'..=b'9' | b'.' => (depth == 2).then_some(2),
        _ => (*mark == b',').then_some(depth),
    };
    let is_list = name.is_some() || !cursor.behind().contains('{');
    let is_large = opening.contains(&b',') && marks.try_fold(1, stays_open).is_some();
    (is_list && is_large).then_some((*name.unwrap_or(&names::MAZE[0]), cursor.offset()))
}

/// Consumes the list that starts `start` bytes into the input.
pub(super) fn take<'a>(
    input: &mut Input<'_>,
    start: usize,
    alphabet: &'a Alphabet,
) -> Result<Sheet<'a>, Error> {
    input.advance(start + 1);
    let mut sheet = Sheet::new(COMMAS, alphabet);
    (sheet.is_bounded, sheet.is_flat) = (true, Some(false));
    loop {
        let mut cursor = Cursor::new(input.window(), input.line_number());
        cursor.skip_comments().eat(",");
        let (rest, line) = (cursor.skip_comments().rest(), cursor.line_number());
        // The scanner would pass over each digit once more.
        let inside =
            memchr::memchr(b']', rest.as_bytes()).and_then(|end| rest[..end].strip_prefix('['));
        if cursor.eat("]") {
            // The rest of the line would pass for a blank one, which ends a case.
            cursor.skip_space().eat("\n");
            input.advance(cursor.offset());
            return Ok(sheet);
        } else if let Some(row) = inside.filter(|row| is_plain(row)) {
            push_text(&mut sheet, row, line)?;
            cursor.take(row.len() + 2);
        } else {
            match cursor.literal().map_err(|fault| (fault.is_cut_short(), fault.error(cursor))) {
                Ok(row) if row.is_list() => push_list(&mut sheet, row, line)?,
                Ok(row) => {
                    return Err(
                        cursor.blame(row.raw(), Error::new("this is not a row like the first"))
                    );
                }
                Err((is_cut_short, error)) => {
                    (is_cut_short && input.extend()?).then_some(()).ok_or(error)?;
                    continue;
                }
            }
        }
        input.advance(cursor.offset());
    }
}
