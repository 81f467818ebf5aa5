//! Finding the cells that a picture was drawn from.
//!
//! Walls begin and end only at the lines of the lattice, give or take a soft edge. The coarsest
//! lattice whose lines pass through nearly all such edges is tried, and it is kept only if each of
//! its patches is of one colour.

use std::ops::Range;

use super::bitmap::{Bitmap, Pixel};
use super::frame::Frame;
use crate::maze::{Cell, Direction, Grid};

/// The share of edges that must lie on the lattice: nearly all, or most where corners are rounded.
const ON_LINES: [f64; 2] = [0.98, 0.75];
/// The share of a patch that must be of one colour.
const UNIFORM: f64 = 0.85;
/// A wall that takes less than this share of the pitch is a thin wall between rooms.
const THIN: f64 = 0.42;

/// The grid of cells or rooms within `frame`, if the picture shows one that is coarser than pixels.
pub(super) fn read(bitmap: &Bitmap, frame: &Frame) -> Option<Grid> {
    let [down, across] = Edges::of(bitmap, frame);
    let patches = |down, across| Patches::sample(bitmap, frame, down, across);
    let rooms = |share| patches(down.rooms(share)?, across.rooms(share)?)?.rooms();
    let cells = |share| {
        let (high, wide) = (down.pitch(share)?, across.pitch(share)?);
        let sample = |high, wide| patches(down.cells(high), across.cells(wide));
        // Square cells come first, because an axis with few edges fits too coarse a lattice.
        sample(high.min(wide), high.min(wide)).or_else(|| sample(high, wide))?.cells()
    };
    ON_LINES.into_iter().find_map(|share| rooms(share).or_else(|| cells(share)))
}

/// Along one axis, how many times a wall begins and ends at each offset.
struct Edges {
    begins: Vec<u32>,
    ends: Vec<u32>,
}

impl Edges {
    fn of(bitmap: &Bitmap, Frame { rows, cols }: &Frame) -> [Self; 2] {
        let [mut down, mut across] = [rows.len(), cols.len()]
            .map(|length| Self { begins: vec![0; length], ends: vec![0; length] });
        let is_wall = |pixel: Pixel| u32::from(pixel == Pixel::Wall);
        for (offset, row) in rows.clone().enumerate() {
            let [above, here] =
                [row.max(rows.start + 1) - 1, row].map(|row| &bitmap.row(row)[cols.clone()]);
            for (col, (&up, &pixel)) in above.iter().zip(here).enumerate() {
                let [up, left, pixel] = [up, here[col.saturating_sub(1)], pixel].map(is_wall);
                down.begins[offset] += pixel & !up;
                down.ends[offset] += up & !pixel;
                across.begins[col] += pixel & !left;
                across.ends[col] += left & !pixel;
            }
        }
        [down, across]
    }

    fn length(&self) -> f64 {
        self.begins.len() as f64
    }

    /// Whether a `share` of walls begin at multiples of `pitch` and end `thickness` after them,
    /// within `slack`.
    fn fit(&self, share: f64, pitch: f64, thickness: f64, slack: f64) -> bool {
        let total: f64 = self.begins.iter().chain(&self.ends).copied().map(f64::from).sum();
        let mut strays = 0.0;
        [(&self.begins, 0.0), (&self.ends, thickness)].into_iter().all(|(counts, shift)| {
            counts.iter().enumerate().filter(|&(_, &count)| count > 0).all(|(offset, &count)| {
                let lines = (offset as f64 - shift) / pitch;
                if (lines - lines.round()).abs() * pitch > slack {
                    strays += f64::from(count);
                }
                strays <= (1.0 - share) * total
            })
        })
    }

    /// The side of the largest equal cells that fit, if it is two pixels or more.
    fn pitch(&self, share: f64) -> Option<f64> {
        const MOST_CELLS: usize = 1 << 13;
        let mut pitches =
            (3..=MOST_CELLS.min(self.begins.len() / 2)).map(|cells| self.length() / cells as f64);
        pitches.find(|&pitch| {
            self.fit(
                share,
                pitch,
                0.0,
                if pitch < 3.0 { 0.0 } else { (pitch / 4.0).min(1.5 + pitch / 16.0) },
            )
        })
    }

    fn cells(&self, pitch: f64) -> Vec<Range<f64>> {
        let cells = (self.length() / pitch).round();
        let line = |index: u32| f64::from(index) * self.length() / cells;
        (0..cells as u32).map(|cell| line(cell)..line(cell + 1)).collect()
    }

    /// Walls and rooms in turn, if the walls are thin.
    fn rooms(&self, share: f64) -> Option<Vec<Range<f64>>> {
        // The first wall runs along most of the maze, or only along an arm of a T or a cross.
        let most = self.ends.iter().max()?;
        let first_end = |part: &u32| self.ends.iter().position(|count| part * count > *most);
        [4, 32].iter().filter_map(first_end).find_map(|end| self.rooms_between(end as f64, share))
    }

    fn rooms_between(&self, thickness: f64, share: f64) -> Option<Vec<Range<f64>>> {
        let pitches = (2..).map(|rooms| (rooms, (self.length() - thickness) / f64::from(rooms)));
        let mut pitches = pitches.take_while(|&(_, pitch)| THIN * pitch > thickness);
        let (rooms, pitch) = pitches.find(|&(_, pitch)| {
            self.fit(share, pitch, thickness, (pitch / 6.0).min(1.5 + pitch / 32.0))
        })?;
        let line = |index: u32| f64::from(index / 2) * pitch + f64::from(index % 2) * thickness;
        Some((0..=2 * rooms).map(|band| line(band)..line(band + 1)).collect())
    }
}

/// Whether each patch of a lattice is wall.
struct Patches {
    rows: usize,
    cols: usize,
    walls: Vec<bool>,
}

impl Patches {
    /// `None` if a patch is of two colours.
    fn sample(
        bitmap: &Bitmap,
        frame: &Frame,
        down: Vec<Range<f64>>,
        across: Vec<Range<f64>>,
    ) -> Option<Self> {
        // The middle of a band, clear of soft edges.
        let middle = |band: &Range<f64>, first: usize| {
            let (centre, reach) = (band.start.midpoint(band.end), (band.end - band.start) / 4.0);
            let start = (centre - reach).round().min(centre.floor()) as usize;
            first + start..first + ((centre + reach).round() as usize).max(start + 1)
        };
        let mut walls = Vec::with_capacity(down.len() * across.len());
        for rows in down.iter().map(|band| middle(band, frame.rows.start)) {
            for cols in across.iter().map(|band| middle(band, frame.cols.start)) {
                let pixels = rows.clone().flat_map(|row| &bitmap.row(row)[cols.clone()]);
                let share = pixels.filter(|&&pixel| pixel == Pixel::Wall).count() as f64
                    / (rows.len() * cols.len()) as f64;
                walls.push((share.max(1.0 - share) >= UNIFORM).then_some(share > 0.5)?);
            }
        }
        Some(Self { rows: down.len(), cols: across.len(), walls })
    }

    /// `None` if every wall fell between the patches.
    fn cells(&self) -> Option<Grid> {
        Grid::from_bools(self.rows, self.cols, &self.walls)
            .ok()
            .filter(|_| self.walls.contains(&true))
    }

    /// Patches in odd rows and odd columns are rooms, and those beside them their walls.
    fn rooms(&self) -> Option<Grid> {
        let patch = |room: Cell| Cell::new(2 * room.row + 1, 2 * room.col + 1);
        let is_wall = |patch: Cell| self.walls[patch.row as usize * self.cols + patch.col as usize];
        let grid = Grid::from_fn(self.rows / 2, self.cols / 2, |room| is_wall(patch(room))).ok()?;
        Some(grid.with_thin_walls(|room, side: Direction| is_wall(patch(room).step(side))))
    }
}
