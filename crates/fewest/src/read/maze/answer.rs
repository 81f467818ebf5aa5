//! The answer that is pasted under a maze, after a heading such as `Output` or `Ответ:`.

use super::alphabet::Alphabet;
use super::line::{Kind, is_title, skip};
use crate::Error;
use crate::read::input::Input;
use crate::read::text::margin::trim;

/// Consumes the answer to a heading, which stood `beside` it or else comes next. One that is the
/// maze again, with its path drawn in, gives nothing to compare with.
pub(super) fn take(
    input: &mut Input<'_>,
    mut beside: String,
    alphabet: &Alphabet,
) -> Result<Option<String>, Error> {
    if beside.is_empty() {
        let is_apart = alphabet.kind(alphabet.ahead::<1>(input)?[0]) == Kind::Empty;
        let is_button = |line: &str| ["Copy", "Скопировать", "Копировать"].contains(&trim(line));
        let is_padding =
            |line: &str| is_button(line) || !matches!(alphabet.kind(line), Kind::Row | Kind::Words);
        while take_if(input, is_padding)?.is_some() {}
        let [line, below] = alphabet.ahead(input)?;
        let is_above_row = alphabet.kind(below) == Kind::Row && !is_route(below);
        // After a blank line, anything but a lone number may be the next maze.
        if line.is_empty()
            || is_title(line)
            || (is_apart && (numbers(line) != Some(1) || is_above_row))
        {
            return Ok(None);
        }
        if is_above_row && alphabet.kind(line) == Kind::Row && numbers(line).is_none() {
            while take_if(input, |line| alphabet.kind(line) == Kind::Row)?.is_some() {}
            return Ok(None);
        }
        beside = take_if(input, |_| true)?.unwrap_or_default();
    }
    if ["yes", "да"].contains(&beside.to_lowercase().as_str()) {
        beside = take_if(input, |line| numbers(line) == Some(1))?.unwrap_or(beside);
    }
    // A table of distances has more rows, and a length may have its moves under it.
    let cols = numbers(&beside).filter(|&cols| cols > 1);
    while let Some(row) = take_if(input, |row| cols.is_some() && numbers(row) == cols)? {
        beside.extend(["\n", &row]);
    }
    take_if(input, is_route).map(|_| Some(beside))
}

fn take_if(input: &mut Input<'_>, test: impl Fn(&str) -> bool) -> Result<Option<String>, Error> {
    let line = input.peek_line()?.filter(|line| test(line.text)).map(|it| trim(it.text).to_owned());
    skip(input, usize::from(line.is_some())).map(|()| line)
}

/// Whether `line` spells moves, as `RRDL` does.
fn is_route(line: &str) -> bool {
    !trim(line).is_empty() && trim(line).bytes().all(|letter| b"LRUD".contains(&letter))
}

/// How many numbers `line` has, in any brackets, if it has nothing else.
fn numbers(line: &str) -> Option<usize> {
    let words = line.split(|c: char| c.is_whitespace() || "[],;".contains(c));
    let mut words = words.filter(|word| !word.is_empty());
    words.try_fold(0, |count, word| word.parse::<f64>().ok().map(|_| count + 1))
}
