//! A square maze flattened to one line, as data sets keep them.

use super::alphabet::{Alphabet, Role};
use super::options::Format;
use super::plan::Fit;
use super::sheet::{BLANK, Sheet};
use super::{drawing, matrix};
use crate::Error;

/// The fewest cells that are a square even with no wall to stop a walk along the line.
const SURELY_FLAT: usize = 16;
const SMALLEST: usize = 9;

fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| side > 0 && side * side == cells)
}

/// Whether `text` is a whole flattened maze, with its start and its goal.
pub(super) fn is_whole_maze(text: &str, alphabet: &Alphabet) -> bool {
    let is_square = |text: &str| side(text.chars().count()).is_some_and(|it| it * it >= SMALLEST);
    (is_square(text) || is_square(text.trim()))
        && text.chars().all(|c| alphabet.role(c).is_some())
        && alphabet.find(text.chars()).has_both_ends()
}

pub(super) fn read(sheet: &Sheet, alphabet: &Alphabet) -> Result<Fit, Error> {
    let is_asked = alphabet.options.format == Some(Format::Flat);
    if sheet.rows.len() > 1 || (sheet.has_known_height && !is_asked) {
        return Ok(Fit::No);
    }
    let (line, has_floor) = (sheet.row(0), alphabet.find(sheet.characters()).floor);
    let inner = line.trim_ascii();
    let is_spaced = !sheet.is_separated() && inner.iter().skip(1).step_by(2).all(|&it| it == BLANK);
    let cells: Vec<_> = match has_floor {
        true => inner.iter().step_by(1 + usize::from(is_spaced)).copied().collect(),
        false if side(line.len()).is_some() => line.to_vec(),
        false => inner.to_vec(),
    };
    let Some(side) = side(cells.len()) else {
        let error = Error::new(format!("{} cells do not make a square maze", cells.len()));
        return if is_asked { Err(error) } else { Ok(Fit::No) };
    };
    let is_wall = |&it: &u8| sheet.character(it).and_then(|c| alphabet.role(c)) == Some(Role::Wall);
    let is_blocked = || cells.len() >= SMALLEST && cells[1..cells.len() - 1].iter().any(is_wall);
    if !(is_asked || cells.len() >= SURELY_FLAT || is_blocked()) {
        return Ok(Fit::No);
    }
    let read = if sheet.is_separated() { matrix::read } else { drawing::read };
    read(&sheet.folded(cells, side), alphabet)
}
