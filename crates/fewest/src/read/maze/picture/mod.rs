//! Mazes in pictures.
//!
//! Dark pixels are walls. The maze's outline is found first, so that no path leads round its
//! outside. If the walls within it lie on a lattice, the lattice's cells or rooms are the grid;
//! otherwise each pixel is a cell.

mod bitmap;
mod decode;
mod frame;
mod ink;
mod lattice;
mod light;
mod outline;
mod pieces;
mod shape;
mod spots;

#[cfg(test)]
mod tests;

use super::options::{Format, ReadOptions};
use super::plan::Plan;
use crate::Error;
use crate::maze::{Cell, Goal, Grid};
use bitmap::{Bitmap, Pixel};
use decode::Raster;
use frame::Frame;
use ink::Inking;
use outline::Outline;
use shape::Shape;
use spots::Spots;

/// The maze in a picture's `file`, for each way to tell its walls.
pub(super) fn read(file: &[u8], options: &ReadOptions) -> Result<Vec<Plan>, Error> {
    let read = |Inking { bitmap, spots, choice }| {
        let has_ends = !options.from.is_empty() || Spots::pair(&spots).is_some();
        // If an end lies beside the maze, that ground is meant to be walked on, and so all is kept.
        let bare = pieces::without_surround(&bitmap, has_ends)
            .and_then(|bare| plan(bare, &spots, options).ok());
        let plan = bare.map_or_else(|| plan(bitmap, &spots, options), Ok)?;
        Ok(Plan { choice, ..plan })
    };
    ink::walls(Raster::decode(file)?, options)?.into_iter().map(read).collect()
}

fn plan(mut bitmap: Bitmap, spots: &Spots, options: &ReadOptions) -> Result<Plan, Error> {
    let frame = pieces::frame_of_walls(&mut bitmap);
    let outline = frame.as_ref().and_then(|frame| Outline::of(&bitmap, frame));
    let shape = frame.as_ref().and_then(|frame| {
        // On a lattice, an outline that is no rectangle has steps, which are cut off as bays are.
        let is_whole =
            |it: &&Outline| it.frame().is_some() || lattice::read(&bitmap, frame).is_none();
        Shape::of(&bitmap, frame, outline.as_ref().filter(is_whole))
    });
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
    if let Some((grid, openings)) = shape.and_then(|shape| shape.cut(&plan.grid, &span, &ends)) {
        (plan.grid, plan.openings) = (grid, Some(openings));
    } else if let Some(outline) = outline.filter(|_| plan.format == Format::Pixels) {
        plan.openings = outline.shut_out(&mut bitmap);
        check_inside(&bitmap, &plan.grid, &ends)?;
        plan.grid = bitmap.grid()?;
    }
    if let Some([start, goal]) = spots.ends(&plan.grid, &span) {
        (plan.given.starts, plan.given.goals) = (vec![start], vec![goal.into()]);
    }
    Ok(plan)
}

/// The cells that the options name.
fn given_ends(options: &ReadOptions) -> Vec<Cell> {
    let cell = |goal: &Goal| if let Goal::Cell(cell) = goal { Some(*cell) } else { None };
    options.from.iter().copied().chain(options.to.iter().filter_map(cell)).collect()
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
