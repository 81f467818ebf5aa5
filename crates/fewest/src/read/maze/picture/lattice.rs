//! Finding the cells that a picture was drawn from.
//!
//! Walls begin and end only at the lines of the lattice, give or take a soft edge. The coarsest
//! lattice whose lines pass through nearly all such edges is tried, and it is kept only if each of
//! its patches is of one colour.

use std::ops::Range;

use super::bitmap::{Bitmap, Rect};
use crate::maze::{Cell, Grid};

/// The share of edges that must lie on the lattice: nearly all, or most where corners are rounded.
const ON_LINES: [f64; 2] = [0.98, 0.75];
/// The share of a patch that must be of one colour.
const UNIFORM: f64 = 0.85;
/// A wall that takes less than this share of the pitch is a thin wall between rooms.
const THIN: f64 = 0.42;

/// The grid of cells or rooms within `rect`, if the picture shows one that is coarser than pixels.
pub(super) fn read(bitmap: &Bitmap, rect: &Rect) -> Option<Grid> {
    let [down, across] = Edges::of(bitmap, rect);
    // Patches in odd rows and odd columns are rooms, and those beside them their walls.
    let rooms = |share| {
        let patches = patches(bitmap, rect, [down.rooms(share)?, across.rooms(share)?])?;
        let patch = |room: Cell| Cell::new(2 * room.row + 1, 2 * room.col + 1);
        let [rows, cols] = [patches.rows(), patches.cols()].map(|side| side as usize / 2);
        let rooms = Grid::from_fn(rows, cols, |room| !patches.is_open(patch(room))).ok()?;
        Some(rooms.with_thin_walls(|room, side| !patches.is_open(patch(room).step(side))))
    };
    let cells = |share| {
        let (high, wide) = (down.pitch(share)?, across.pitch(share)?);
        let sample = |high, wide| patches(bitmap, rect, [down.cells(high), across.cells(wide)]);
        // Square cells come first, because an axis with few edges fits too coarse a lattice.
        let grid = sample(high.min(wide), high.min(wide)).or_else(|| sample(high, wide));
        grid.filter(|grid| grid.cells().any(|cell| !grid.is_open(cell)))
    };
    ON_LINES.into_iter().find_map(|share| rooms(share).or_else(|| cells(share)))
}

/// A cell for each patch between the `lines` along each axis. `None` if one is of two colours.
fn patches(bitmap: &Bitmap, rect: &Rect, lines: [Vec<f64>; 2]) -> Option<Grid> {
    // The middle of each band, clear of soft edges.
    let [down, across] = [0, 1].map(|axis| {
        let middle = |&[from, to]: &[f64; 2]| {
            let (centre, reach, first) = (from.midpoint(to), (to - from) / 4.0, rect.0[axis].start);
            let start = (centre - reach).round().min(centre.floor()) as usize;
            first + start..first + ((centre + reach).round() as usize).max(start + 1)
        };
        lines[axis].array_windows().map(middle).collect::<Vec<Range<usize>>>()
    });
    let mut walls = Vec::new();
    for (rows, cols) in down.iter().flat_map(|rows| across.iter().map(move |cols| (rows, cols))) {
        let share = bitmap.share(&Rect([rows.clone(), cols.clone()]));
        walls.push((share.max(1.0 - share) >= UNIFORM).then_some(share > 0.5)?);
    }
    Grid::from_bools(down.len(), across.len(), &walls).ok()
}

/// Along one axis, how many times a wall begins and ends at each offset.
struct Edges {
    begins: Vec<u32>,
    ends: Vec<u32>,
}

impl Edges {
    fn of(bitmap: &Bitmap, rect: &Rect) -> [Self; 2] {
        let [mut down, mut across] =
            rect.0.clone().map(|it| Self { begins: vec![0; it.len()], ends: vec![0; it.len()] });
        let above = bitmap.rows(rect).take(1).chain(bitmap.rows(rect));
        for (row, (above, here)) in above.zip(bitmap.rows(rect)).enumerate() {
            for (col, (&up, &pixel)) in above.iter().zip(here).enumerate() {
                let [up, left, pixel] = [up, here[col.saturating_sub(1)], pixel].map(u32::from);
                down.begins[row] += pixel & !up;
                down.ends[row] += up & !pixel;
                across.begins[col] += pixel & !left;
                across.ends[col] += left & !pixel;
            }
        }
        [down, across]
    }

    /// Whether a `share` of walls begin at multiples of `pitch` and end `thickness` after them,
    /// within `slack`.
    fn fit(&self, share: f64, pitch: f64, thickness: f64, slack: f64) -> bool {
        let mut strays =
            (1.0 - share) * f64::from(self.begins.iter().chain(&self.ends).sum::<u32>());
        [(&self.begins, 0.0), (&self.ends, thickness)].into_iter().all(|(counts, shift)| {
            counts.iter().enumerate().filter(|&(_, &count)| count > 0).all(|(offset, &count)| {
                let lines = (offset as f64 - shift) / pitch;
                strays -=
                    if (lines - lines.round()).abs() * pitch > slack { count.into() } else { 0.0 };
                strays >= 0.0
            })
        })
    }

    /// The side of the largest equal cells that fit, if it is two pixels or more.
    fn pitch(&self, share: f64) -> Option<f64> {
        const MOST_CELLS: usize = 1 << 13;
        let length = self.begins.len();
        let slack =
            |pitch: f64| if pitch < 3.0 { 0.0 } else { (pitch / 4.0).min(1.5 + pitch / 16.0) };
        let mut pitches =
            (3..=MOST_CELLS.min(length / 2)).map(|cells| length as f64 / cells as f64);
        pitches.find(|&pitch| self.fit(share, pitch, 0.0, slack(pitch)))
    }

    fn cells(&self, pitch: f64) -> Vec<f64> {
        let (length, cells) =
            (self.begins.len() as f64, (self.begins.len() as f64 / pitch).round());
        (0..=cells as u32).map(|line| f64::from(line) * length / cells).collect()
    }

    /// The lines between walls and rooms in turn, if the walls are thin.
    fn rooms(&self, share: f64) -> Option<Vec<f64>> {
        // The first wall runs along most of the maze, or only along an arm of a T or a cross.
        let (most, length) = (self.ends.iter().max()?, self.ends.len() as f64);
        let first_end = |part: &u32| self.ends.iter().position(|count| part * count > *most);
        [4, 32].iter().filter_map(first_end).map(|end| end as f64).find_map(|thickness| {
            let pitches = (2..).map(|rooms| (rooms, (length - thickness) / f64::from(rooms)));
            let fits = |pitch: f64| {
                self.fit(share, pitch, thickness, (pitch / 6.0).min(1.5 + pitch / 32.0))
            };
            let (rooms, pitch) =
                pitches.take_while(|it| THIN * it.1 > thickness).find(|it| fits(it.1))?;
            let line = |index: u32| f64::from(index / 2) * pitch + f64::from(index % 2) * thickness;
            Some((0..=2 * rooms + 1).map(line).collect())
        })
    }
}
