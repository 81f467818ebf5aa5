//! A pasted matrix that is too large to be worth holding twice.
//!
//! Its rows go straight into a sheet. A matrix of one cell is then put back in its place, so that
//! the rest of its case, such as `k = 1` or `Output:`, is read as that of any other.

use super::sheet::Sheet;
use super::split::Separator;
use super::{arguments, layout};
use crate::Error;
use crate::input::Input;

/// The bytes from which a matrix is large.
const LARGE: usize = 1 << 17;
const STAND_IN: &str = "[[0]]";

/// Where the matrix starts, if `head` opens with a large one of digits, bare or named.
pub(super) fn find(head: &str) -> Option<usize> {
    let start = head.find('[')?;
    let name = head[..start].trim().trim_start_matches("Input:");
    let name = name.trim_start_matches(['{', '"', ' ', '\r', '\n']);
    let is_named = name
        .strip_suffix(['=', ':'])
        .is_some_and(|name| arguments::names_maze(name.trim_end_matches(['"', ' '])));
    let opening = head.as_bytes()[start..].get(..LARGE)?;
    let mut marks = opening[1..].iter().filter(|byte| !byte.is_ascii_whitespace());
    let stays_open = |depth: u32, mark: &u8| match mark {
        b'[' => (depth == 1).then_some(2),
        b']' => (depth == 2).then_some(1),
        b'0'..=b'9' => (depth == 2).then_some(2),
        _ => (*mark == b',').then_some(depth),
    };
    // NumPy prints its rows without commas, which the general reader sees to.
    let is_large = opening.contains(&b',') && marks.try_fold(1, stays_open).is_some();
    (is_large && (is_named || head[..start].trim().is_empty())).then_some(start)
}

/// Consumes the matrix that [`find`] found at `start`, and leaves the stand-in.
pub(super) fn take(input: &mut Input<'_>, start: usize) -> Result<Sheet, Error> {
    let before = input.window()[..start].replace(['\r', '\n'], " ");
    input.advance(start + 1);
    let mut sheet = Sheet::default();
    while next_mark(input)? != b']' {
        take_row(input, &mut sheet)?;
        if next_mark(input)? == b',' {
            input.advance(1);
        }
    }
    input.advance(1);
    input.put_back(&(before + STAND_IN));
    layout::check_rectangle(&sheet).map(|()| sheet)
}

/// Consumes white space, and returns the byte after it.
fn next_mark(input: &mut Input<'_>) -> Result<u8, Error> {
    loop {
        let line = input.line_number();
        let text = input.peek()?;
        if text.is_empty() {
            return Err(never_closed(line - 1));
        }
        let rest = text.trim_ascii_start();
        let (spaces, mark) = (text.len() - rest.len(), rest.bytes().next());
        input.advance(spaces);
        if let Some(mark) = mark {
            return Ok(mark);
        }
    }
}

fn take_row(input: &mut Input<'_>, sheet: &mut Sheet) -> Result<(), Error> {
    let line = input.line_number();
    if !input.window().starts_with('[') {
        return Err(Error::new("expected a row of the matrix").within(input.window(), line, 0..1));
    }
    let end = loop {
        match memchr::memchr(b']', input.window().as_bytes()) {
            Some(end) => break end,
            None if input.extend()? => {}
            None => return Err(never_closed(line)),
        }
    };
    let cells = input.window()[1..end].trim_ascii_end();
    sheet.push_row(cells.strip_suffix(',').unwrap_or(cells), Separator::Delimiter(','), line)?;
    input.advance(end + 1);
    Ok(())
}

fn never_closed(line: u64) -> Error {
    Error::new("the list of rows is never closed").on_line(line)
}
