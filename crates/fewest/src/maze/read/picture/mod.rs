//! Mazes in PNG and JPEG pictures.
//!
//! Dark pixels are walls. The maze's outline is found first, so that no path leads round its
//! outside. If the walls within it lie on a lattice, the lattice's cells or rooms are the grid;
//! otherwise each pixel is a cell.

mod bitmap;
mod frame;
mod lattice;
mod light;
mod outline;
mod pieces;
mod shape;
mod spots;

#[cfg(test)]
mod tests;

use super::plan::Plan;
use super::{Format, ReadOptions};
use crate::Error;
use crate::maze::{Cell, Goal, Grid};
use bitmap::{Bitmap, Pixel};
use frame::Frame;
use outline::Outline;
use shape::Shape;
use spots::Spots;

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Plan, Error> {
    let mut notes = Vec::new();
    let (bitmap, spots) = Bitmap::decode(bytes, options, &mut notes)?;
    let has_ends = !options.from.is_empty() || spots.pair().is_some();
    // If an end lies beside the maze, that ground is meant to be walked on, and so all is kept.
    let bare = pieces::without_surround(&bitmap, has_ends)
        .and_then(|bare| plan(bare, &spots, options).ok());
    let mut plan = match bare {
        Some(plan) => {
            notes.push("the frame or the lines round the maze were left out".to_owned());
            plan
        }
        None => plan(bitmap, &spots, options)?,
    };
    notes.append(&mut plan.notes);
    Ok(plan.with_notes(notes))
}

fn plan(mut bitmap: Bitmap, spots: &Spots, options: &ReadOptions) -> Result<Plan, Error> {
    let frame = pieces::frame_of_walls(&mut bitmap);
    let outline = frame.as_ref().and_then(|frame| Outline::of(&bitmap, frame));
    let shape = frame.as_ref().and_then(|frame| Shape::of(&bitmap, frame, outline.as_ref()));
    let ends = given_ends(options);
    let cells = (outline.as_ref().and_then(Outline::frame))
        .or(shape.as_ref().and(frame.as_ref()))
        .filter(|_| options.format != Some(Format::Pixels))
        .and_then(|span| Some((lattice::read(&bitmap, span)?, span.clone())))
        .filter(|(grid, _)| ends.iter().all(|&end| grid.contains(end)));
    let (mut plan, span) = match cells {
        Some((grid, span)) => (Plan::new(grid, Format::Picture), span),
        None => (Plan::new(bitmap.grid()?, Format::Pixels), Frame::whole(&bitmap)),
    };
    plan.notes.push(units(&plan));
    if let Some((grid, openings)) = shape.and_then(|shape| shape.cut(&plan.grid, &span, &ends)) {
        (plan.grid, plan.openings) = (grid, Some(openings));
        plan.notes.push("the bays of the maze's outline were left out".to_owned());
    } else if let Some(outline) = outline.filter(|_| plan.format == Format::Pixels) {
        plan.openings = outline.shut_out(&mut bitmap);
        check_inside(&bitmap, &plan.grid, &ends)?;
        plan.grid = bitmap.grid()?;
    }
    let lacks_end = options.from.is_empty() || options.to.is_empty();
    let is_dark_all_round = || span == Frame::whole(&bitmap) && plan.grid.exits().next().is_none();
    if let Some(([start, goal], note)) = spots.ends(&plan.grid, &span).filter(|_| lacks_end) {
        (plan.starts, plan.goals) = (vec![start], vec![goal.into()]);
        plan.notes.push(note);
    } else if plan.openings.is_none() && options.wall.is_none() && is_dark_all_round() {
        let note = "the picture is dark all round; if its walls are light, add --wall white";
        plan.notes.push(note.to_owned());
    }
    Ok(plan)
}

/// The cells that the flags name.
fn given_ends(options: &ReadOptions) -> Vec<Cell> {
    let cell = |goal: &Goal| if let Goal::Cell(cell) = goal { Some(*cell) } else { None };
    options.from.iter().copied().chain(options.to.iter().filter_map(cell)).collect()
}

/// A note on what places and distances count.
fn units(plan: &Plan) -> String {
    if plan.format == Format::Pixels {
        return "places and distances count the picture's pixels".to_owned();
    }
    let unit = if plan.grid.has_thin_walls() { "rooms" } else { "cells" };
    format!(
        "the picture shows {}×{} {unit}, and places and distances count {unit}; for pixels, add --input-format pixels",
        plan.grid.rows(),
        plan.grid.cols()
    )
}

fn check_inside(bitmap: &Bitmap, grid: &Grid, ends: &[Cell]) -> Result<(), Error> {
    let is_in_margin = |end: &&Cell| {
        grid.contains(**end) && bitmap.at(end.row as usize, end.col as usize) == Pixel::Outside
    };
    ends.iter().find(is_in_margin).map_or(Ok(()), |end| {
        Err(Error::new(format!("the pixel {end} is in the margin, outside the maze"))
            .with_help("give a pixel inside it as ROW,COL, or leave it out to use the opening"))
    })
}
