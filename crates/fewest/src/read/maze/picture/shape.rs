//! The outside of a maze whose outline has bays, such as an L, a U or a star.
//!
//! A square half as wide again as the passages is slid in from the margin. It fits no opening, so
//! what it covers is outside. The result counts only if walls line it and there is room within.

use std::collections::VecDeque;
use std::ops::Range;

use foldhash::HashSet;

use super::bitmap::{Bitmap, Pixel};
use super::frame::Frame;
use super::outline::Outline;
use crate::maze::{Cell, Direction, Grid};
use crate::read::maze::plan::touching_groups;

/// The share of the shore, where the outside meets the maze, that must be wall.
const WALLED: f64 = 0.8;
/// The least share of the maze that is open.
const HOLLOW: f64 = 0.25;
/// The share of the bays that is in a straight line of sight from beyond the frame.
const IN_SIGHT: f64 = 0.95;
/// The least area of the bays, in squares. Less is only a wide entrance.
const FEWEST_SQUARES: usize = 4;
/// The share of straight runs, by their pixels, that are no longer than a passage is wide.
const NARROW: f64 = 0.125;

pub(super) struct Shape {
    frame: Frame,
    /// The side of the square.
    side: usize,
    /// The frame with a border of `side` pixels, set where it is outside.
    outside: Mask,
}

impl Shape {
    /// The shape of the walls in `frame`, unless the convex `outline` is all there is to it.
    pub(super) fn of(bitmap: &Bitmap, frame: &Frame, outline: Option<&Outline>) -> Option<Self> {
        let passage = passage_width(bitmap, frame)?;
        let side = 3 * passage / 2 + 1;
        let is_bare_grid = passage == 1 && frame.area() == bitmap.pixels.len();
        if is_bare_grid || 3 * side > frame.rows.len().min(frame.cols.len()) {
            return None;
        }
        // A place of the square goes by its bottom right pixel.
        let mut outside = Mask::of_walls(bitmap, frame, side);
        outside.stretch(side);
        let mut outside = outside.clear_from_corner();
        let is_within = |outline: &Outline, row: usize| {
            let [above, below] = [row + 1 - side, row].map(|row| outline.columns(row));
            let cols = above.start.max(below.start) + side - 1..above.end.min(below.end);
            let row = outside.row(row - frame.rows.start + side);
            cols.into_iter().any(|col| row[col + side - frame.cols.start])
        };
        let has_bay = |outline| frame.rows.clone().skip(side).any(|row| is_within(outline, row));
        if !outline.is_none_or(has_bay) {
            return None;
        }
        outside.bits.reverse();
        outside.stretch(side);
        outside.bits.reverse();
        Some(Self { frame: frame.clone(), side, outside })
            .filter(|shape| shape.is_maze(bitmap) && shape.has_open_bays(bitmap))
    }

    fn is_outside(&self, row: usize, col: usize) -> bool {
        let Frame { rows, cols } = &self.frame;
        !(rows.contains(&row) && cols.contains(&col))
            || self.outside.row(row - rows.start + self.side)[col - cols.start + self.side]
    }

    fn is_maze(&self, bitmap: &Bitmap) -> bool {
        // Each counts walls, then open pixels.
        let (mut within, mut shore) = ([0.0; 2], [0.0; 2]);
        for row in self.frame.rows.clone() {
            for col in self.frame.cols.clone().filter(|&col| !self.is_outside(row, col)) {
                let kind = usize::from(bitmap.at(row, col) == Pixel::Open);
                let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                let beside = [(above, col), (row + 1, col), (row, left), (row, col + 1)];
                within[kind] += 1.0;
                shore[kind] += f64::from(beside.iter().any(|at| self.is_outside(at.0, at.1)));
            }
        }
        shore[0] >= WALLED * (shore[0] + shore[1]) && within[1] >= HOLLOW * (within[0] + within[1])
    }

    /// Whether the ground covered lies open to the margin, as a hall behind a wide door does not.
    fn has_open_bays(&self, bitmap: &Bitmap) -> bool {
        let Frame { rows, cols } = &self.frame;
        let is_wall = |row, col| bitmap.at(row, col) == Pixel::Wall;
        let down = |col| first_to_last(rows.clone().filter(|&row| is_wall(row, col)));
        let downward: Vec<_> = cols.clone().map(down).collect();
        let (mut covered, mut in_sight) = (0, 0);
        for row in rows.clone() {
            let across = first_to_last(cols.clone().filter(|&col| is_wall(row, col)));
            for col in cols.clone().filter(|&col| self.is_outside(row, col)) {
                let is_hidden = across.contains(&col) && downward[col - cols.start].contains(&row);
                covered += 1;
                in_sight += usize::from(!is_hidden);
            }
        }
        covered >= FEWEST_SQUARES * self.side * self.side
            && in_sight as f64 >= IN_SIGHT * covered as f64
    }

    /// `grid`, which covers `span`, with walls for its cells outside, and then its openings.
    /// `None` if one of `ends` is outside, since that ground is then meant to be walked on.
    pub(super) fn cut(
        &self,
        grid: &Grid,
        span: &Frame,
        ends: &[Cell],
    ) -> Option<(Grid, Vec<Vec<Cell>>)> {
        let is_outside = |cell: Cell| {
            !grid.contains(cell) || {
                let (row, col) = span.middle_of(cell, grid);
                self.is_outside(row, col)
            }
        };
        if ends.iter().any(|&end| is_outside(end)) {
            return None;
        }
        let (rows, cols) = (grid.rows(), grid.cols());
        let is_wall = |cell| !grid.is_open(cell) || is_outside(cell);
        let mut cut = Grid::from_fn(rows as usize, cols as usize, is_wall).ok()?;
        let leads_out =
            |cell: Cell, side| is_outside(cell.step(side)) && !grid.has_thin_wall(cell, side);
        let gaps: Vec<_> = (0..rows)
            .flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)))
            .filter(|&cell| cut.is_open(cell))
            .filter(|&cell| Direction::SIDES.into_iter().any(|side| leads_out(cell, side)))
            .collect();
        if grid.has_thin_walls() {
            cut = cut.with_thin_walls(|room, side| grid.has_thin_wall(room, side));
            return Some((cut, gaps.into_iter().map(|room| vec![room]).collect()));
        }
        let pocket = 2 * self.side * self.side / (span.area() / grid.area()).max(1);
        let mut openings = touching_groups(&gaps, &Direction::ALL);
        openings.retain(|opening| reaches_more_than(pocket, &cut, opening));
        Some((cut, openings))
    }
}

fn first_to_last(mut places: impl DoubleEndedIterator<Item = usize>) -> Range<usize> {
    places.next().map_or(0..0, |first| first..places.next_back().unwrap_or(first))
}

/// Whether `opening` leads to more than `cells` cells, as a corner too sharp for the square does not.
fn reaches_more_than(cells: usize, grid: &Grid, opening: &[Cell]) -> bool {
    let (mut seen, mut todo) = (HashSet::default(), opening.to_vec());
    while let Some(cell) = todo.pop().filter(|_| seen.len() <= cells + opening.len()) {
        if grid.contains(cell) && grid.is_open(cell) && seen.insert(cell) {
            todo.extend(Direction::SIDES.map(|side| cell.step(side)));
        }
    }
    seen.len() > cells + opening.len()
}

/// The width of the passages in pixels, going by the straight runs from wall to wall.
pub(super) fn passage_width(bitmap: &Bitmap, Frame { rows, cols }: &Frame) -> Option<usize> {
    let mut pixels_by_length = vec![0; rows.len().max(cols.len())];
    let mut extend = |run: &mut Option<usize>, pixel| match (pixel, *run) {
        (Pixel::Wall, length) => {
            let length = length.unwrap_or(0);
            pixels_by_length[length] += length;
            *run = Some(0);
        }
        (_, length) => *run = length.map(|length| length + 1),
    };
    let mut downward = vec![None; cols.len()];
    for row in rows.clone() {
        let mut across = None;
        for (down, &pixel) in downward.iter_mut().zip(&bitmap.row(row)[cols.clone()]) {
            extend(down, pixel);
            extend(&mut across, pixel);
        }
    }
    let (wanted, mut passed) = (NARROW * pixels_by_length.iter().sum::<usize>() as f64, 0);
    pixels_by_length.iter().position(|pixels| {
        passed += pixels;
        passed as f64 > wanted
    })
}

/// A flag for each pixel.
struct Mask {
    cols: usize,
    bits: Vec<bool>,
}

impl Mask {
    /// The walls in `frame`, with a clear `border` all round.
    fn of_walls(bitmap: &Bitmap, frame: &Frame, border: usize) -> Self {
        let cols = frame.cols.len() + 2 * border;
        let mut bits = vec![false; (frame.rows.len() + 2 * border) * cols];
        for (bits, row) in bits.chunks_mut(cols).skip(border).zip(frame.rows.clone()) {
            for (bit, &pixel) in bits[border..].iter_mut().zip(&bitmap.row(row)[frame.cols.clone()])
            {
                *bit = pixel == Pixel::Wall;
            }
        }
        Self { cols, bits }
    }

    fn row(&self, row: usize) -> &[bool] {
        &self.bits[row * self.cols..][..self.cols]
    }

    /// Grows each set pixel, rightwards and downwards, into a square of this `side`.
    fn stretch(&mut self, side: usize) {
        let carry = |left: &mut usize, bit: &mut bool| {
            *left = if *bit { side } else { left.saturating_sub(1) };
            *bit = *left > 0;
        };
        let mut downward = vec![0; self.cols];
        for row in self.bits.chunks_mut(self.cols) {
            let mut across = 0;
            for (down, bit) in downward.iter_mut().zip(row) {
                carry(&mut across, bit);
                carry(down, bit);
            }
        }
    }

    /// The clear pixels that are joined to the top left one. A step off one side comes in at the
    /// other, which does no harm because the first and last columns are clear.
    fn clear_from_corner(self) -> Self {
        let (mut bits, mut queue) = (vec![false; self.bits.len()], VecDeque::from([0_usize]));
        while let Some(at) = queue.pop_front() {
            for next in [at + 1, at.wrapping_sub(1), at + self.cols, at.wrapping_sub(self.cols)] {
                if self.bits.get(next) == Some(&false) && !std::mem::replace(&mut bits[next], true)
                {
                    queue.push_back(next);
                }
            }
        }
        Self { bits, ..self }
    }
}
