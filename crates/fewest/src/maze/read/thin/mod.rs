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

use super::legend::{Legend, Role};
use super::plan::Plan;
use super::sheet::{Census, Sheet};
use super::strokes::{Arms, arms};
use super::{Format, ReadOptions};
use crate::Error;
use lattice::Lattice;

/// Whether the sheet is drawn with lines that no flag gives another meaning.
pub(super) fn has_lines(sheet: &Sheet, census: &Census, options: &ReadOptions) -> bool {
    let free = census.symbols().filter_map(|symbol| sheet.character(symbol));
    let free = free.filter(|&c| Role::flagged(c, options).is_none_or(|role| role == Role::Wall));
    let has = |test: fn(char) -> bool| free.clone().any(test);
    !sheet.separated
        && has(|c| c == '_' || arms(c).is_some_and(Arms::is_across))
        && has(|c| arms(c).is_some_and(Arms::is_upright))
}

/// The rooms of the sheet, or `None` if its lines only frame a drawing of cells.
pub(super) fn read(
    sheet: &mut Sheet,
    census: &Census,
    options: &ReadOptions,
) -> Result<Option<Plan>, Error> {
    let mut lattice = Lattice::new(sheet, census)?;
    if lattice.is_one_room() && options.format != Some(Format::Thin) {
        return Ok(None);
    }
    let grid = lattice.walls(sheet).or_else(|error| {
        let finer = lattice.divided_at_wall_ends(sheet);
        let walled = finer.and_then(|finer| Some((finer.walls(sheet).ok()?, finer)));
        let (grid, finer) = walled.ok_or(error)?;
        sheet.note(format!("going by where its walls end, the maze is {} rooms wide", grid.cols()));
        lattice = finer;
        Ok::<_, Error>(grid)
    })?;
    let mut plan = Plan::new(grid, Format::Thin);
    lattice.erase_lines(sheet)?;
    let contents = sheet.census();
    let legend = Legend::new(sheet, &contents, |_| false, options)?;
    if let Some(wall) = legend.symbols(Role::Wall).next() {
        let name = sheet.name(wall);
        let error = Error::new(format!("a room holds `{name}`, which is usually a wall"));
        return Err(
            sheet.blame_symbol(wall, error.with_help("name it with --floor, --start or --goal"))
        );
    }
    plan.mark_from(sheet, &legend, |row, col| lattice.room_at(row, col));
    Ok(Some(plan))
}
