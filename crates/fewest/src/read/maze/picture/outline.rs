//! Where a maze ends and the ground round it begins.
//!
//! A square is slid straight in from each side of the maze's rectangle until it meets a wall. It
//! fits no opening, so what it covers is outside. No square leaves the rectangle; a large one finds
//! a round or a tilted maze; one half as wide again as the passages finds the bays of a U or a star.
//! An outline counts only if walls line it and there is room within. A picture without any is a map
//! of obstacles, and all of it is open ground.

use foldhash::HashSet;

use super::bitmap::{Bitmap, Rect};
use crate::Error;
use crate::maze::{Cell, Direction, Grid};
use crate::read::maze::plan::{Plan, touching_groups};

/// The share of a rectangle that must be wall. No side may have less than the remainder.
const WALLED: f64 = 0.7;
/// The same for an outline that follows the walls, which obstacles would line more easily.
const LINED: f64 = 0.9;
/// The least share of a maze that is open, as that of a solid obstacle is not.
const HOLLOW: f64 = 0.2;
/// Pixels by which a soft or jagged edge may stray from its line.
const FRINGE: usize = 2;
/// In a rectangle this small every pixel is near a side, so a few obstacles would seem to line it.
const SMALL: usize = 8 * FRINGE;

pub(super) struct Outline {
    pub(super) rect: Rect,
    /// How far in the outside reaches from each pixel of the top, bottom, left and right.
    depths: [Vec<usize>; 4],
    /// The most pixels in a nook. A bay has more, and so has what an opening leads to.
    nook: usize,
}

impl Outline {
    /// The outlines of the walls in `bound`, each within the one before. The first is a rectangle.
    pub(super) fn all(bitmap: &Bitmap, bound: &Rect) -> Vec<Self> {
        let is_whole = *bound == bitmap.whole() && is_walled(sides(bitmap, bound));
        let trimmed = if is_whole { bound.clone() } else { without_fringe(bitmap, bound.clone()) };
        let is_rect = is_whole
            || (is_walled(sides(bitmap, &trimmed)) && bitmap.share(&trimmed) <= 1.0 - HOLLOW);
        let rect = if is_rect { trimmed } else { bound.clone() };
        let (passage, shorter) = (bitmap.passage_width(&rect).unwrap_or(1), rect.shorter_side());
        let (small, depths) = (3 * passage / 2 + 1, depths(bitmap, &rect));
        let slid = |square| {
            let depths = depths.each_ref().map(|depths| slide(depths, square));
            Self { rect: rect.clone(), depths, nook: 4 * small * small }
        };
        // An array that was saved with a pixel for each cell has no bays.
        let is_array = passage == 1 && *bound == bitmap.whole();
        let squares = [
            (shorter / 2, shorter > SMALL && !(is_array && is_rect)),
            (small, 3 * small <= shorter && !is_array),
        ];
        let mut all = vec![slid(0)];
        for finer in squares.into_iter().filter(|it| it.1).map(|(square, _)| slid(square)) {
            let coarser = all.last().filter(|_| is_rect || all.len() > 1);
            if coarser.is_none_or(|it| it.depths != finer.depths)
                && finer.is_maze(bitmap, coarser, (passage / 2).min(2 * FRINGE))
            {
                all.push(finer);
            }
        }
        if is_rect || all.len() > 1 { all } else { Vec::new() }
    }

    pub(super) fn is_outside(&self, pixel @ [row, col]: [usize; 2]) -> bool {
        let (Rect([rows, cols]), [top, bottom, left, right]) = (&self.rect, &self.depths);
        !self.rect.contains(pixel) || {
            let (down, across) = (row - rows.start, col - cols.start);
            down < top[across]
                || rows.end - row <= bottom[across]
                || across < left[down]
                || cols.end - col <= right[down]
        }
    }

    /// Whether there is room within, and walls line the outline, give or take `slack` pixels. Within
    /// a `coarser` one only the bays count, as a hall behind a wide door is not lined with walls.
    fn is_maze(&self, bitmap: &Bitmap, coarser: Option<&Self>, slack: usize) -> bool {
        let is_cut = |at| self.is_outside(at) && coarser.is_none_or(|it| !it.is_outside(at));
        let (mut cut, mut within, mut shores) = (0, [0.0; 2], [[0.0; 2]; 4]);
        for at in
            self.rect.0[0].clone().flat_map(|row| self.rect.0[1].clone().map(move |col| [row, col]))
        {
            if self.is_outside(at) {
                cut += usize::from(is_cut(at));
                continue;
            }
            within[usize::from(bitmap.is_wall(at))] += 1.0;
            for (shore, [down, across]) in shores.iter_mut().zip([[1, 0], [-1, 0], [0, 1], [0, -1]])
            {
                let inward = |by: isize| {
                    [at[0].wrapping_add_signed(by * down), at[1].wrapping_add_signed(by * across)]
                };
                if is_cut(inward(-1)) {
                    let mut near =
                        (0..=slack as isize).map(inward).filter(|&at| self.rect.contains(at));
                    shore[usize::from(near.any(|at| bitmap.is_wall(at)))] += 1.0;
                }
            }
        }
        let share = |[open, walls]: [f64; 2]| walls / (open + walls);
        let is_lined =
            share([0, 1].map(|kind| shores.iter().map(|shore| shore[kind]).sum())) >= LINED;
        let is_closed = || shores.iter().all(|&shore| share(shore) >= 1.0 - WALLED);
        is_lined
            && share(within) <= 1.0 - HOLLOW
            && if coarser.is_some() { cut >= self.nook } else { is_closed() }
    }

    /// Makes walls of the cells of `plan` that are outside, and gives it the gaps as its openings.
    /// `middle` is the pixel in the middle of a cell.
    pub(super) fn cut(
        &self,
        plan: &mut Plan,
        middle: impl Fn(Cell) -> [usize; 2],
        pixels_per_cell: usize,
    ) -> Result<(), Error> {
        let (grid, [rows, cols]) =
            (&plan.grid, [plan.grid.rows(), plan.grid.cols()].map(|it| it as usize));
        let inside = Grid::from_fn(rows, cols, |cell| self.is_outside(middle(cell)))?;
        let mut cut =
            Grid::from_fn(rows, cols, |cell| !(grid.is_open(cell) && inside.is_open(cell)))?;
        let leads_out =
            |cell: Cell, side| !inside.is_open(cell.step(side)) && !grid.has_thin_wall(cell, side);
        let is_gap = |&cell: &Cell| {
            cut.is_open(cell) && Direction::SIDES.into_iter().any(|side| leads_out(cell, side))
        };
        let gaps: Vec<_> = grid.cells().filter(is_gap).collect();
        let mut openings =
            touching_groups(&gaps, if grid.has_thin_walls() { &[] } else { &Direction::ALL });
        if grid.has_thin_walls() {
            cut = cut.with_thin_walls(|room, side| grid.has_thin_wall(room, side));
        } else if openings.len() > 2 {
            openings
                .retain(|opening| reaches_more_than(self.nook / pixels_per_cell, &cut, opening));
        }
        (plan.grid, plan.openings) = (cut, Some(openings));
        Ok(())
    }
}

/// The open pixels before the first wall, from each pixel of the top, bottom, left and right.
fn depths(bitmap: &Bitmap, Rect(spans): &Rect) -> [Vec<usize>; 4] {
    [(0, false), (0, true), (1, false), (1, true)].map(|(axis, is_backwards)| {
        let inward = &spans[axis];
        let depth = |along| {
            let place =
                |depth| if is_backwards { inward.end - 1 - depth } else { inward.start + depth };
            let pixel = |place| if axis == 0 { [place, along] } else { [along, place] };
            (0..inward.len()).take_while(|&depth| !bitmap.is_wall(pixel(place(depth)))).count()
        };
        spans[1 - axis].clone().map(depth).collect()
    })
}

/// How far a `square` gets that covers each place, where `depths` are the ways that are clear: the
/// morphological opening. It may hang over either end.
fn slide(depths: &[usize], square: usize) -> Vec<usize> {
    if square == 0 {
        return vec![0; depths.len()];
    }
    let clear = vec![usize::MAX; square - 1];
    let padded = [&clear, depths, &clear].concat();
    let stops: Vec<_> =
        padded.windows(square).flat_map(|ways| ways.iter().min().copied()).collect();
    stops.windows(square).flat_map(|stops| stops.iter().max().copied()).collect()
}

/// Whether `opening` leads to more than `cells` cells, as a sliver beside a jagged wall does not.
fn reaches_more_than(cells: usize, grid: &Grid, opening: &[Cell]) -> bool {
    let (mut seen, mut todo) = (HashSet::default(), opening.to_vec());
    while let Some(cell) = todo.pop().filter(|_| seen.len() <= cells + opening.len()) {
        if grid.is_open(cell) && seen.insert(cell) {
            todo.extend(Direction::SIDES.map(|side| cell.step(side)));
        }
    }
    seen.len() > cells + opening.len()
}

/// The share of wall along the top, bottom, left and right of a rectangle.
fn sides(bitmap: &Bitmap, Rect([rows, cols]): &Rect) -> [f64; 4] {
    let across = |row| bitmap.share(&Rect([row..row + 1, cols.clone()]));
    let down = |col| bitmap.share(&Rect([rows.clone(), col..col + 1]));
    [across(rows.start), across(rows.end - 1), down(cols.start), down(cols.end - 1)]
}

fn is_walled(sides: [f64; 4]) -> bool {
    sides.iter().sum::<f64>() >= 4.0 * WALLED && sides.iter().all(|&share| share >= 1.0 - WALLED)
}

/// `rect` without the lines at its sides that only a few stray pixels reach.
fn without_fringe(bitmap: &Bitmap, rect: Rect) -> Rect {
    (0..FRINGE).fold(rect, |rect, _| {
        let is_stray = |share| usize::from(share < 0.4 && rect.shorter_side() > SMALL);
        let ([top, bottom, left, right], [rows, cols]) =
            (sides(bitmap, &rect).map(is_stray), &rect.0);
        Rect([rows.start + top..rows.end - bottom, cols.start + left..cols.end - right])
    })
}
