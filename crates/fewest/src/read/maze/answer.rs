//! The answer that is pasted under a maze, after a heading such as `Output` or `Ответ:`.

use super::alphabet::Alphabet;
use super::line::{Kind, ahead, is_title, skip};
use crate::Error;
use crate::read::input::Input;
use crate::read::text::margin::trim;

/// The lines under its heading in which an answer is looked for.
const NEAR: usize = 5;

/// Consumes the heading on the next line and its answer, which stands `beside` it or else below.
/// An answer that is the maze again, with its path drawn in, gives nothing to compare with.
pub(super) fn take(
    input: &mut Input<'_>,
    beside: &str,
    alphabet: &Alphabet,
) -> Result<Option<String>, Error> {
    skip(input, 1)?;
    let mut answer = beside.trim_matches([' ', '\t', '*', '`']).to_owned();
    if answer.is_empty() {
        let lines = ahead::<NEAR>(input, alphabet)?.unwrap_or_default();
        let is_padding = |line: &&str| {
            let is_button = ["Copy", "Скопировать", "Копировать"].contains(&trim(line));
            is_button || !matches!(alphabet.kind(line), Kind::Row | Kind::Words)
        };
        let Some(at) = lines.iter().position(|line| !is_padding(line)) else { return Ok(None) };
        let (line, below) = (lines[at], lines.get(at + 1).copied().unwrap_or_default());
        let is_above_row = alphabet.kind(below) == Kind::Row && !is_route(below);
        // After a blank line, anything but a lone number may be the next maze.
        let is_attached = alphabet.kind(lines[0]) != Kind::Empty;
        if is_title(line) || !(is_attached || (count_numbers(line) == Some(1) && !is_above_row)) {
            return Ok(None);
        }
        let is_drawing =
            is_above_row && alphabet.kind(line) == Kind::Row && count_numbers(line).is_none();
        trim(line).clone_into(&mut answer);
        skip(input, at + 1)?;
        if is_drawing {
            while take_if(input, |line| alphabet.kind(line) == Kind::Row)?.is_some() {}
            return Ok(None);
        }
    }
    if ["yes", "да"].contains(&answer.to_lowercase().as_str()) {
        answer = take_if(input, |line| count_numbers(line) == Some(1))?.unwrap_or(answer);
    }
    // A table of distances has more rows, and a length may have its moves under it.
    let cols = count_numbers(&answer).filter(|&cols| cols > 1);
    while let Some(row) = take_if(input, |row| cols.is_some() && count_numbers(row) == cols)? {
        answer.extend(["\n", &row]);
    }
    take_if(input, is_route).map(|_| Some(answer))
}

fn take_if(input: &mut Input<'_>, test: impl Fn(&str) -> bool) -> Result<Option<String>, Error> {
    let line = input.peek_line()?.filter(|line| test(line.text)).map(|line| line.text.to_owned());
    skip(input, usize::from(line.is_some())).map(|()| line)
}

/// Whether `line` spells moves, as `RRDL` does.
fn is_route(line: &str) -> bool {
    !trim(line).is_empty() && trim(line).bytes().all(|letter| b"LRUD".contains(&letter))
}

/// How many numbers `line` has, in any brackets, if it has nothing else.
fn count_numbers(line: &str) -> Option<usize> {
    let words = line.split(|c: char| c.is_whitespace() || "[],;".contains(c));
    let mut words = words.filter(|word| !word.is_empty());
    words.try_fold(0, |count, word| word.parse::<f64>().ok().map(|_| count + 1))
}
