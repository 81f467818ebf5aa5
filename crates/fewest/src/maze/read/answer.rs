//! The answer that is pasted under a maze, after a heading such as `Output` or `Ответ:`.

use super::lines::{Kind, Sorter, ahead};
use super::output::numbers;
use super::split::sample;
use crate::Error;
use crate::input::{Input, case_heading, output_heading};

/// The lines in which a heading is looked for under its maze, and an answer under its heading.
const NEAR: usize = 5;

/// Consumes a heading under the maze, and returns the answer that it gives.
pub(super) fn take(input: &mut Input<'_>, sorter: &Sorter) -> Result<Option<String>, Error> {
    let Some(lines) = ahead::<NEAR>(input)? else { return Ok(None) };
    let Some(at) = lines.iter().position(|line| !is_padding(line, sorter)) else { return Ok(None) };
    let heading = lines[at];
    let Some(beside) = output_heading(heading).filter(|rest| !gives_exit(heading, rest)) else {
        return Ok(None);
    };
    let beside = beside.trim_matches([' ', '\t', '*', '`']).to_owned();
    let may_stand_alone = may_stand_alone(heading);
    skip(input, at + 1)?;
    let first = match beside.is_empty() {
        true => take_below(input, sorter, may_stand_alone)?,
        false => Some(beside),
    };
    first.map(|first| take_rest(input, first)).transpose()
}

/// Whether `line` only stands between the parts of an example, as a judge's copy button does.
fn is_padding(line: &str, sorter: &Sorter) -> bool {
    matches!(sorter.kind(line), Kind::Blank | Kind::Fence | Kind::Rule)
        || ["Copy", "Скопировать", "Копировать"].contains(&line.trim())
}

/// The letters of `heading` before any colon, in lower case.
fn label(heading: &str) -> String {
    let label = heading.split(':').next().unwrap_or_default();
    label.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase()
}

/// `Выход` is both "output" and "exit", and only an exit has two coordinates.
fn gives_exit(heading: &str, rest: &str) -> bool {
    let figures = rest.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    label(heading) == "выход" && figures.count() == 2
}

/// Whether no answer need follow: `Выход` may point at the exit, and `Ответ 5` has its own.
fn may_stand_alone(heading: &str) -> bool {
    let label = label(heading);
    label == "выход"
        || (!label.contains(' ') && heading.trim_end().ends_with(|c: char| c.is_ascii_digit()))
}

/// Consumes the first line of an answer under its heading, unless the next maze comes first.
fn take_below(
    input: &mut Input<'_>,
    sorter: &Sorter,
    may_stand_alone: bool,
) -> Result<Option<String>, Error> {
    let Some(lines) = ahead::<NEAR>(input)? else { return Ok(None) };
    let Some(at) = lines.iter().position(|line| !is_padding(line, sorter)) else { return Ok(None) };
    let (line, below) = (lines[at], lines.get(at + 1).copied().unwrap_or_default());
    let is_above_row = sorter.kind(below) == Kind::Row && !is_route(below);
    let is_attached = !may_stand_alone && sorter.kind(lines[0]) != Kind::Blank;
    let is_lone_number = count_numbers(line) == Some(1) && !is_above_row;
    if case_heading(line).is_some() || !(is_attached || is_lone_number) {
        return Ok(None);
    }
    let is_drawing = is_above_row && sorter.kind(line) == Kind::Row && numbers(line).is_none();
    skip(input, at)?;
    if is_drawing {
        return skip_drawing(input, sorter).map(|()| None);
    }
    Ok(input.next_line()?.map(|line| line.text.trim().to_owned()))
}

/// Passes over an answer that is the maze again, with its path drawn in.
fn skip_drawing(input: &mut Input<'_>, sorter: &Sorter) -> Result<(), Error> {
    input.note("a drawing under the heading of an answer was skipped");
    while input.peek_line()?.is_some_and(|line| sorter.kind(line.text) == Kind::Row) {
        input.next_line()?;
    }
    Ok(())
}

/// Consumes what follows the first line of an `answer`: the distance after a `YES`, the other rows
/// of a table of distances, and the moves.
fn take_rest(input: &mut Input<'_>, mut answer: String) -> Result<String, Error> {
    if is_yes(&answer)
        && let Some(distance) = take_if(input, |line| count_numbers(line) == Some(1))?
    {
        answer = distance;
    }
    let cols = count_numbers(&answer).filter(|&cols| cols > 1);
    while let Some(row) = take_if(input, |row| cols.is_some() && count_numbers(row) == cols)? {
        answer.extend(["\n", &row]);
    }
    take_if(input, is_route)?;
    Ok(answer)
}

fn take_if(input: &mut Input<'_>, test: impl Fn(&str) -> bool) -> Result<Option<String>, Error> {
    let line = input.peek_line()?.filter(|line| test(line.text)).map(|line| line.text.to_owned());
    skip(input, usize::from(line.is_some()))?;
    Ok(line)
}

fn skip(input: &mut Input<'_>, lines: usize) -> Result<(), Error> {
    (0..lines).try_for_each(|_| input.next_line().map(drop))
}

fn is_yes(line: &str) -> bool {
    ["yes", "да"].contains(&sample(line).trim().to_lowercase().as_str())
}

/// Whether `line` spells moves, as `RRDL` does.
fn is_route(line: &str) -> bool {
    let moves = line.trim();
    !moves.is_empty() && moves.bytes().all(|letter| b"LRUD".contains(&letter))
}

fn count_numbers(line: &str) -> Option<usize> {
    numbers(line).map(|numbers| numbers.len())
}
