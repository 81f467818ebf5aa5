//! OpenSudoku files: a `<game data="…"/>` element for each board.
//!
//! The file is cut into tags and each is parsed alone, so it streams and a bad tag loses no other.

use quick_xml::events::Event;

use super::{ReadOptions, lines};
use crate::error::Error;
use crate::input::{Input, Line, Record};
use crate::sudoku::Board;

/// The next game.
pub(super) fn next(
    input: &mut Input<'_>,
    options: &ReadOptions,
) -> Result<Option<Record<Board>>, Error> {
    while let Some(length) = next_tag(input)? {
        let tag = Line { number: input.line_number(), text: &input.window()[..length] };
        let name = tag.text[1..].split(|c: char| !c.is_alphanumeric()).next();
        let record = (name == Some("game")).then(|| Record::new(tag.number, game(tag, options)));
        input.advance(length);
        if record.is_some() {
            return Ok(record);
        }
    }
    Ok(None)
}

/// Moves to the next `<`, and gives the length of the tag, comment or CDATA that it opens.
fn next_tag(input: &mut Input<'_>) -> Result<Option<usize>, Error> {
    loop {
        let text = input.peek()?;
        let (start, length) = (text.find('<'), text.len());
        input.advance(start.unwrap_or(length));
        match start {
            Some(_) => break,
            None if length == 0 => return Ok(None),
            None => {}
        }
    }
    loop {
        let text = input.window();
        let enclosing = [("<!--", "-->"), ("<![CDATA[", "]]>")]
            .into_iter()
            .find(|(opening, _)| text.starts_with(opening));
        let end = match enclosing {
            Some((_, closing)) => text.find(closing).map(|at| at + closing.len()),
            // A `>` may stand in an attribute, but a `<` may not.
            None => text[1..].find('<').map(|at| at + 1),
        };
        if end.is_some() {
            return Ok(end);
        }
        if !input.extend()? {
            return match enclosing {
                Some((opening, _)) => Err(Error::new(format!("this `{opening}` is never closed"))
                    .on_line(input.line_number())),
                None => Ok(Some(input.window().len())),
            };
        }
    }
}

fn game(tag: Line<'_>, options: &ReadOptions) -> Result<Board, Error> {
    let fault = |message: &str| tag.blame(tag.text, Error::new(message));
    let Ok(Event::Start(element) | Event::Empty(element)) =
        quick_xml::Reader::from_str(tag.text).read_event()
    else {
        return Err(fault("this `game` tag is not closed"));
    };
    let attribute = element
        .try_get_attribute("data")
        .map_err(|error| fault(&format!("this `game` tag is malformed: {error}")))?;
    let attribute = attribute.ok_or_else(|| fault("this `game` has no `data`"))?;
    let data: &str = &attribute.value;
    match data.strip_prefix("version:") {
        Some(saved) => lines::board(tag, &givens(saved), options),
        None => {
            let start = tag.text.find(data).unwrap_or(0);
            lines::board(tag, tag.text.get(start..start + data.len()).unwrap_or(data), options)
        }
    }
}

/// The clues of a game that the app saved: after the version, `value|notes|editable|` for each
/// cell.
fn givens(saved: &str) -> String {
    let cells = saved.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
    let fields: Vec<&str> = cells.trim_start_matches("&#10;").split('|').collect();
    fields.chunks_exact(3).map(|cell| if cell[2] == "1" { "0" } else { cell[0] }).collect()
}
