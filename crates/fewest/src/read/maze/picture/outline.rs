//! Where a maze ends and its margin begins.
//!
//! The outline is the rectangle round the maze's [pieces](super::pieces) if that is mostly wall, or
//! else their convex hull, as for a round or a tilted maze. A picture with neither, and no
//! [shape](super::shape), is a map of obstacles, and all of it is open ground.

use std::ops::Range;

use super::bitmap::{Bitmap, Pixel};
use super::frame::Frame;
use crate::maze::{Cell, Direction};
use crate::read::maze::plan::touching_groups;

/// The share of an outline that must be wall.
const WALLED: f64 = 0.7;
/// Pixels by which a soft or jagged edge may stray from its line.
const FRINGE: usize = 2;

#[derive(Clone, Debug)]
pub(super) enum Outline {
    Rectangle(Frame),
    /// The columns within the hull, for each row of the picture.
    Hull(Vec<Range<usize>>),
}

impl Outline {
    /// The convex outline of the walls in `frame`.
    pub(super) fn of(bitmap: &Bitmap, frame: &Frame) -> Option<Self> {
        if *frame == Frame::whole(bitmap) && is_walled(bitmap, frame) {
            return Some(Self::Rectangle(frame.clone()));
        }
        let trimmed = without_fringe(bitmap, frame.clone());
        let outline = if is_walled(bitmap, &trimmed) {
            Self::Rectangle(trimmed)
        } else {
            Self::Hull(hull(bitmap, frame)?)
        };
        Some(outline).filter(|outline| outline.is_hollow(bitmap))
    }

    /// Whether there is room to walk within, as there is not in a solid obstacle.
    fn is_hollow(&self, bitmap: &Bitmap) -> bool {
        let inside = || (0..bitmap.rows).flat_map(|row| &bitmap.row(row)[self.columns(row)]);
        8 * inside().filter(|&&pixel| pixel == Pixel::Open).count() >= inside().count()
    }

    pub(super) fn frame(&self) -> Option<&Frame> {
        if let Self::Rectangle(frame) = self { Some(frame) } else { None }
    }

    pub(super) fn columns(&self, row: usize) -> Range<usize> {
        match self {
            Self::Rectangle(frame) if frame.rows.contains(&row) => frame.cols.clone(),
            Self::Rectangle(_) => 0..0,
            Self::Hull(columns) => columns.get(row).cloned().unwrap_or(0..0),
        }
    }

    /// Marks the pixels outside, and returns the openings: the gaps in the outline that lead far in.
    /// `None` if the maze fills the picture, whose border then shows them.
    pub(super) fn shut_out(&self, bitmap: &mut Bitmap) -> Option<Vec<Vec<Cell>>> {
        if self.frame().is_some_and(|frame| frame.area() == bitmap.pixels.len()) {
            return None;
        }
        let mut rim = Vec::new();
        for (row, pixels) in bitmap.pixels.chunks_mut(bitmap.cols).enumerate() {
            let [above, inside, below] =
                [row.wrapping_sub(1), row, row + 1].map(|row| self.columns(row));
            pixels[..inside.start].fill(Pixel::Outside);
            pixels[inside.end..].fill(Pixel::Outside);
            let core = above.start.max(below.start).max(inside.start + 1)
                ..above.end.min(below.end).min(inside.end.saturating_sub(1));
            let gaps = inside.filter(|col| !core.contains(col) && pixels[*col] == Pixel::Open);
            rim.extend(gaps.map(|col| Cell::new(row as u32, col as u32)));
        }
        let mut openings = touching_groups(&rim, &Direction::ALL);
        if openings.len() > 2 {
            openings.retain(|opening| opening.iter().any(|&gap| self.leads_in(bitmap, gap)));
        }
        Some(openings)
    }

    /// Whether a gap is more than a sliver between a jagged wall and the outline: in some direction
    /// it has open pixels to a depth that no fringe has.
    fn leads_in(&self, bitmap: &Bitmap, gap: Cell) -> bool {
        let is_deep = |cell: Cell| {
            let (row, col) = (cell.row as usize, cell.col as usize);
            [row.wrapping_sub(FRINGE), row + FRINGE].into_iter().all(|row| {
                let inside = self.columns(row);
                col >= inside.start + FRINGE && col + FRINGE < inside.end
            })
        };
        let is_open = |cell: &Cell| {
            (cell.row as usize) < bitmap.rows
                && (cell.col as usize) < bitmap.cols
                && bitmap.at(cell.row as usize, cell.col as usize) == Pixel::Open
        };
        Direction::SIDES.into_iter().any(|side| {
            let inward = std::iter::successors(Some(gap), |cell| Some(cell.step(side)));
            inward.take(4 * FRINGE).take_while(is_open).any(is_deep)
        })
    }
}

/// The share of wall along the top, bottom, left and right of `frame`.
fn sides(bitmap: &Bitmap, Frame { rows, cols }: &Frame) -> [f64; 4] {
    let is_wall = |row, col| bitmap.at(row, col) == Pixel::Wall;
    let across =
        |row| cols.clone().filter(|&col| is_wall(row, col)).count() as f64 / cols.len() as f64;
    let down =
        |col| rows.clone().filter(|&row| is_wall(row, col)).count() as f64 / rows.len() as f64;
    [across(rows.start), across(rows.end - 1), down(cols.start), down(cols.end - 1)]
}

pub(super) fn is_walled(bitmap: &Bitmap, frame: &Frame) -> bool {
    let shares = sides(bitmap, frame);
    shares.iter().sum::<f64>() >= 4.0 * WALLED && shares.iter().all(|&share| share >= 1.0 - WALLED)
}

/// `frame` without the lines at its sides that only a few stray pixels reach.
fn without_fringe(bitmap: &Bitmap, mut frame: Frame) -> Frame {
    for _ in 0..FRINGE {
        if frame.rows.len().min(frame.cols.len()) > 8 * FRINGE {
            let [top, bottom, left, right] =
                sides(bitmap, &frame).map(|share| usize::from(share < 0.4));
            frame = Frame {
                rows: frame.rows.start + top..frame.rows.end - bottom,
                cols: frame.cols.start + left..frame.cols.end - right,
            };
        }
    }
    frame
}

/// The columns of each row within the convex hull of the walls in `frame`, if walls line the hull.
fn hull(bitmap: &Bitmap, frame: &Frame) -> Option<Vec<Range<usize>>> {
    // In a smaller one every pixel is near the hull, so a few obstacles would seem to line it.
    if frame.rows.len().min(frame.cols.len()) <= 8 * FRINGE {
        return None;
    }
    let walls = frame.rows.clone().filter_map(|row| {
        let mut cols = frame.cols.clone().filter(|&col| bitmap.at(row, col) == Pixel::Wall);
        let first = cols.next()?;
        Some((row, first, cols.next_back().unwrap_or(first)))
    });
    let walls: Vec<_> = walls.collect();
    let left =
        lower_envelope(walls.iter().map(|&(row, first, _)| (row, first as f64)), bitmap.rows);
    let right =
        lower_envelope(walls.iter().map(|&(row, _, last)| (row, -(last as f64))), bitmap.rows);
    let columns: Vec<_> = left
        .into_iter()
        .zip(right)
        .map(|ends| match ends {
            (Some(left), Some(right)) => {
                (left.ceil() as usize).min(1 + (-right) as usize)..1 + (-right) as usize
            }
            _ => 0..0,
        })
        .collect();
    let is_near = |wall: usize, edge: usize| usize::from(wall.abs_diff(edge) <= 2 * FRINGE);
    let lined = walls.iter().map(|&(row, first, last)| {
        is_near(first, columns[row].start) + is_near(last, columns[row].end)
    });
    // Two upright bars line their hull too, but leave it open above and below.
    let is_capped = |rows: &mut dyn Iterator<Item = usize>, col| {
        let within = rows.filter(|&row| columns[row].contains(&col));
        usize::from(within.take(2 * FRINGE + 1).any(|row| bitmap.at(row, col) == Pixel::Wall))
    };
    let capped = frame.cols.clone().map(|col| {
        is_capped(&mut frame.rows.clone(), col) + is_capped(&mut frame.rows.clone().rev(), col)
    });
    let is_enough = |walls: usize, length: usize| walls as f64 >= WALLED * 2.0 * length as f64;
    (is_enough(lined.sum(), frame.rows.len()) && is_enough(capped.sum(), frame.cols.len()))
        .then_some(columns)
}

/// For each row, the value of the highest convex curve that no point lies below (Andrew, 1979).
fn lower_envelope(points: impl Iterator<Item = (usize, f64)>, rows: usize) -> Vec<Option<f64>> {
    let between = |from: (usize, f64), to: (usize, f64), row: usize| {
        from.1 + (to.1 - from.1) * (row - from.0) as f64 / (to.0 - from.0) as f64
    };
    let mut corners: Vec<(usize, f64)> = Vec::new();
    for point in points {
        while matches!(corners[..], [.., before, last] if last.1 >= between(before, point, last.0))
        {
            corners.pop();
        }
        corners.push(point);
    }
    let mut values = vec![None; rows];
    for pair in corners.windows(2) {
        (pair[0].0..=pair[1].0).for_each(|row| values[row] = Some(between(pair[0], pair[1], row)));
    }
    values
}
