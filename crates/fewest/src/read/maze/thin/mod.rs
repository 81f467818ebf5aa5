//! Rooms with thin walls between them.
//!
//! Every style puts the corners of the rooms on an even lattice, whose pitch is the greatest common
//! divisor of the places where lines are drawn. Each wall is then read between two corners.
//!
//! ```text
//! +--+--+     ┌───┬───┐     ┌─┬─┐      ___
//! |S |E |     │ S │ E │     │ ╵ │     | | |
//! +  +  +     │   ╵   │     └───┘     |___|
//! ```

mod axis;
mod lattice;

use super::alphabet::{Alphabet, Role};
use super::layout::Layout;
use super::legend::Legend;
use super::options::{FLOOR, Format, GOAL, START};
use super::plan::{Fit, Plan};
use super::sheet::Sheet;
use super::strokes::has_lines;
use crate::Error;
use crate::setting::phrase;
use lattice::Lattice;

/// The rooms of the sheet. Lines that enclose only one are the frame of a drawing.
pub(super) fn read(sheet: &Sheet, alphabet: &Alphabet) -> Result<Fit, Error> {
    let is_asked = alphabet.options.format == Some(Format::Thin);
    if !is_asked && !has_lines(sheet, alphabet) {
        return Ok(Fit::No);
    }
    let layout = Layout::aligned(sheet);
    let lattice = Lattice::new(&layout)?;
    if lattice.is_one_room() && !is_asked {
        return Ok(Fit::No);
    }
    let (grid, lattice) = match lattice.walls(&layout) {
        Ok(grid) => (grid, lattice),
        Err(error) => {
            let finer = lattice.divided_at_wall_ends(&layout);
            finer.and_then(|finer| Some((finer.walls(&layout).ok()?, finer))).ok_or(error)?
        }
    };
    let legend = Legend::new(sheet, &lattice.contents(&layout)?, |_| false, alphabet)?;
    if let Some(wall) = legend.symbols(Role::Wall).next() {
        let name = sheet.name(wall);
        let error = Error::new(format!("a room holds `{name}`, which is usually a wall"));
        let help = phrase!["name it with ", FLOOR, ", ", START, " or ", GOAL];
        return Err(sheet.blame_symbol(wall, error.advising(help)));
    }
    let mut plan = Plan::new(grid, Format::Thin);
    let room_at = |row, col| {
        (!lattice.is_drawn_with(row, col, layout.at(row, col))).then(|| lattice.room_at(row, col))
    };
    layout.mark(&mut plan, &legend, room_at);
    layout.price(plan, alphabet, room_at).map(Fit::only)
}
