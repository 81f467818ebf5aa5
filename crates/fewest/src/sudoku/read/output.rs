//! The answer that is pasted below a grid or a line, under a heading such as `Output:`.

use super::ReadOptions;
use super::grid::Row;
use super::layout::is_filler;
use crate::error::Error;
use crate::input::{Input, Line, Record, output_heading};
use crate::sudoku::Board;

/// Whether any line of `text` is such a heading.
pub(super) fn is_in(text: &str) -> bool {
    let may_be_heading = |line: &&str| !line.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    text.lines().filter(may_be_heading).any(|line| heading(line).is_some())
}

/// What stands beside the heading on `line`. `# expected` is a comment, but `## Output` is Markdown.
fn heading(line: &str) -> Option<&str> {
    let is_comment = Line { number: 0, text: line }.is_comment() && !line.starts_with("##");
    output_heading(line).filter(|_| !is_comment)
}

/// Consumes the answer that comes next in `input`, if one does, and gives it to `record`.
pub(super) fn attach(
    record: &mut Record<Board>,
    input: &mut Input<'_>,
    options: &ReadOptions,
) -> Result<(), Error> {
    let Ok(board) = &record.puzzle else { return Ok(()) };
    let beside = next_content(input)?.and_then(|line| heading(line.text));
    let Some(answer) = beside.filter(|text| !is_next_board(text, board)) else { return Ok(()) };
    let answer = answer.to_owned();
    input.next_line()?;
    attach_after_heading(record, answer, input, options)
}

/// As [`attach`], once the heading has been consumed. `answer` is what stood beside it.
pub(super) fn attach_after_heading(
    record: &mut Record<Board>,
    mut answer: String,
    input: &mut Input<'_>,
    options: &ReadOptions,
) -> Result<(), Error> {
    let Ok(board) = &record.puzzle else { return Ok(()) };
    if answer.is_empty() {
        let below = next_content(input)?.filter(|line| !is_next_board(line.text, board));
        let Some(below) = below else { return Ok(()) };
        answer.push_str(below.text);
        input.next_line()?;
    }
    let is_row = |text: &str| {
        Row::read(Line { number: 0, text }, options)
            .is_some_and(|row| row.width() < 2 * board.size())
    };
    let height = if is_row(&answer) { board.size() } else { 1 };
    for _ in 1..height {
        let Some(row) = next_content(input)?.filter(|line| is_row(line.text)) else { break };
        answer.extend(["\n", row.text]);
        input.next_line()?;
    }
    record.output = Some(answer.trim_matches([' ', '*', '`']).to_owned());
    Ok(())
}

/// Whether `text` has the cells of another puzzle, which has blanks, or follows a full `board`, which
/// needs no solution.
fn is_next_board(text: &str, board: &Board) -> bool {
    let is_blank = |c: char| matches!(c, '.' | '_') || (c == '0' && board.size() <= 9);
    let cells = text.chars().filter(|&c| c.is_ascii_digit() || is_blank(c)).count();
    (cells >= board.size() && text.contains(is_blank))
        || (!board.cells().contains(&0) && text.contains(|c: char| c.is_ascii_digit()))
}

/// Consumes blank lines, rules and comments, and shows the line after them.
fn next_content<'a>(input: &'a mut Input<'_>) -> Result<Option<Line<'a>>, Error> {
    while input.peek_line()?.is_some_and(|line| is_filler(line) && !is_in(line.text)) {
        input.next_line()?;
    }
    input.peek_line()
}
