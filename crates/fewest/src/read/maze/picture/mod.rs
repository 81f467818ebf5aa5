//! Mazes in pictures.
//!
//! Dark pixels are walls. The maze's outline is found first, so that no path leads round its
//! outside. If the walls within it lie on a lattice, the lattice's cells or rooms are the grid;
//! otherwise each pixel is a cell.

mod bitmap;
mod decode;
mod ink;
mod lattice;
mod light;
mod outline;
mod pieces;
#[cfg(test)]
mod tests;

use super::options::{Format, ReadOptions};
use super::plan::Plan;
use crate::Error;
use crate::maze::{Cell, Goal, Grid};
use bitmap::Rect;
use decode::Raster;
use ink::Inking;
use outline::Outline;

/// The maze in a picture's `file`, for each way to tell its walls.
pub(super) fn read(file: &[u8], options: &ReadOptions) -> Result<Vec<Plan>, Error> {
    let read = |inking: Inking| {
        let has_ends = !options.from.is_empty() || inking.spots.is_some();
        let [bare, all] = pieces::bounds(&inking.bitmap, has_ends);
        let outlines =
            |bound: Option<Rect>| bound.map_or(Vec::new(), |it| Outline::all(&inking.bitmap, &it));
        // If an end lies beside the maze, that ground is meant to be walked on, and so all is kept.
        let bare = Some(outlines(bare)).filter(|outlines| !outlines.is_empty());
        let bare = bare.and_then(|outlines| plan(&inking, &outlines, options).ok());
        let plan = bare.map_or_else(|| plan(&inking, &outlines(all), options), Ok)?;
        Ok(Plan { choice: inking.choice, ..plan })
    };
    ink::walls(Raster::decode(file)?, options)?.into_iter().map(read).collect()
}

/// The maze within the last of `outlines` that holds the ends which the options give.
fn plan(
    Inking { bitmap, spots, .. }: &Inking,
    outlines: &[Outline],
    options: &ReadOptions,
) -> Result<Plan, Error> {
    let goals = options
        .to
        .iter()
        .filter_map(|goal| if let Goal::Cell(it) = goal { Some(it) } else { None });
    let ends: Vec<Cell> = options.from.iter().chain(goals).copied().collect();
    let span =
        outlines.first().filter(|_| options.format != Some(Format::Pixels)).map(|it| &it.rect);
    let (mut plan, span) = match span.and_then(|span| lattice::read(bitmap, span)).zip(span) {
        Some((grid, span)) if ends.iter().all(|&it| grid.contains(it)) => {
            (Plan::new(grid, Format::Picture), span.clone())
        }
        _ => {
            let grid = Grid::from_bools(bitmap.whole().0[0].len(), bitmap.cols, &bitmap.walls)?;
            (Plan::new(grid, Format::Pixels), bitmap.whole())
        }
    };
    let cells = [plan.grid.rows(), plan.grid.cols()].map(u64::from);
    let [downs, acrosses] = [0, 1].map(|axis| {
        let middle = |cell| (2 * cell + 1) * span.0[axis].len() as u64 / (2 * cells[axis]);
        (0..cells[axis]).map(|cell| span.0[axis].start + middle(cell) as usize).collect::<Vec<_>>()
    });
    let middle = |cell: Cell| [downs[cell.row as usize], acrosses[cell.col as usize]];
    let stray = |outline: &Outline| {
        ends.iter().find(|&&it| plan.grid.contains(it) && outline.is_outside(middle(it)))
    };
    if let Some(end) = outlines.first().and_then(stray) {
        return Err(Error::new(format!("the pixel {end} is in the margin, outside the maze"))
            .with_help("give a pixel inside it as ROW,COL, or leave it out to use the opening"));
    }
    let last = outlines.iter().rposition(|outline| stray(outline).is_none());
    if let Some(last) = last.filter(|&last| last > 0 || outlines[0].rect != span) {
        let pixels_per_cell = span.area() / plan.grid.area();
        outlines[last].cut(&mut plan, middle, pixels_per_cell)?;
    }
    let cell_at = |pixel: [usize; 2]| {
        let index = |axis: usize| {
            (pixel[axis] - span.0[axis].start) as u64 * cells[axis] / span.0[axis].len() as u64
        };
        span.contains(pixel)
            .then(|| Cell::new(index(0) as u32, index(1) as u32))
            .filter(|&it| plan.grid.is_open(it))
    };
    if let Some([Some(start), Some(goal)]) = spots.map(|spots| spots.map(cell_at)) {
        (plan.given.starts, plan.given.goals) = (vec![start], vec![goal.into()]);
    }
    Ok(plan)
}
