//! Mazes in PNG and JPEG pictures.
//!
//! Dark pixels are walls. The maze's outline is found first, so that no route leads round its
//! outside. If the walls within it lie on a lattice, the lattice's cells or rooms are the grid;
//! otherwise each pixel is a cell.

mod bitmap;
mod lattice;
mod outline;

#[cfg(test)]
mod tests;

use super::plan::Plan;
use super::{Format, ReadOptions};
use crate::Error;
use crate::maze::{Goal, Grid};
use bitmap::{Bitmap, Pixel};
use outline::Outline;

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Plan, Error> {
    let mut notes = Vec::new();
    let mut bitmap = Bitmap::decode(bytes, options, &mut notes)?;
    let outline = Outline::of(&mut bitmap);
    let goals = options
        .to
        .iter()
        .filter_map(|goal| if let Goal::Cell(cell) = goal { Some(cell) } else { None });
    let holds_ends =
        |grid: &Grid| options.from.iter().chain(goals.clone()).all(|&end| grid.contains(end));
    let cells = outline
        .as_ref()
        .filter(|_| options.format != Some(Format::Pixels))
        .and_then(|outline| lattice::read(&bitmap, outline.frame()?));
    let plan = match cells.filter(holds_ends) {
        Some(grid) => {
            let unit = if grid.has_thin_walls() { "rooms" } else { "cells" };
            notes.push(format!(
                "the picture shows {}×{} {unit}, and places and distances count {unit}; for pixels, add --input-format pixels",
                grid.rows(),
                grid.cols()
            ));
            Plan::new(grid, Format::Picture)
        }
        None => {
            notes.push("places and distances count the picture's pixels".to_owned());
            in_pixels(bitmap, outline.as_ref(), options)?
        }
    };
    if plan.openings.is_none() && options.wall.is_none() && plan.grid.exits().next().is_none() {
        notes.push("the picture is dark all round; if its walls are light, add --wall white, and if it has a frame, crop that off".to_owned());
    }
    Ok(plan.with_notes(notes))
}

fn in_pixels(
    mut bitmap: Bitmap,
    outline: Option<&Outline>,
    options: &ReadOptions,
) -> Result<Plan, Error> {
    let openings = outline.and_then(|outline| outline.shut_out(&mut bitmap));
    let is_wall = |pixel: &Pixel| matches!(pixel, Pixel::Wall | Pixel::Outside);
    let mut plan = Plan::new(
        Grid::from_items(bitmap.rows, bitmap.cols, &bitmap.pixels, is_wall)?,
        Format::Pixels,
    );
    let ends = options.from.iter().copied().map(Goal::Cell).chain(options.to.iter().copied());
    for end in ends {
        if let Goal::Cell(cell) = end
            && plan.grid.contains(cell)
            && bitmap.at(cell.row as usize, cell.col as usize) == Pixel::Outside
        {
            return Err(Error::new(format!("the pixel {cell} is in the margin, outside the maze"))
                .with_help(
                    "give a pixel inside it as ROW,COL, or leave it out to use the opening",
                ));
        }
    }
    plan.openings = openings;
    Ok(plan)
}
