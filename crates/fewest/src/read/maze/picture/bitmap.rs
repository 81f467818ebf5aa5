//! A picture as walls and open pixels, and rectangles of them.

use std::ops::Range;

pub(super) struct Bitmap {
    pub(super) cols: usize,
    pub(super) walls: Vec<bool>,
}

impl Bitmap {
    pub(super) fn whole(&self) -> Rect {
        Rect([0..self.walls.len() / self.cols, 0..self.cols])
    }

    pub(super) fn is_wall(&self, [row, col]: [usize; 2]) -> bool {
        self.walls[row * self.cols + col]
    }

    /// The pixels of `rect`, a row at a time.
    pub(super) fn rows(&self, Rect([rows, cols]): &Rect) -> impl Iterator<Item = &[bool]> + Clone {
        rows.clone().map(|row| &self.walls[row * self.cols..][cols.clone()])
    }

    /// The share of `rect` that is wall.
    pub(super) fn share(&self, rect: &Rect) -> f64 {
        let walls = self.rows(rect).map(|row| row.iter().filter(|&&wall| wall).count());
        walls.sum::<usize>() as f64 / rect.area() as f64
    }

    /// The width of the passages within `rect`, going by the straight runs from wall to wall.
    pub(super) fn passage_width(&self, rect: &Rect) -> Option<usize> {
        /// One part in so many of the runs, by their pixels, is no longer than a passage is wide.
        const NARROW: usize = 8;
        let mut pixels_by_length = vec![0; rect.longer_side()];
        let mut extend = |run: &mut Option<usize>, is_wall| {
            let length = run.filter(|_| is_wall).unwrap_or(0);
            pixels_by_length[length] += length;
            *run = if is_wall { Some(0) } else { run.map(|length| length + 1) };
        };
        let mut downward = vec![None; rect.0[1].len()];
        for row in self.rows(rect) {
            let mut across = None;
            for (down, &is_wall) in downward.iter_mut().zip(row) {
                extend(down, is_wall);
                extend(&mut across, is_wall);
            }
        }
        let (all, mut passed) = (pixels_by_length.iter().sum::<usize>(), 0);
        pixels_by_length.iter().position(|pixels| {
            passed += pixels;
            NARROW * passed > all
        })
    }
}

/// Rows and columns of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rect(pub(super) [Range<usize>; 2]);

impl Rect {
    pub(super) fn of_pixel(pixel: [usize; 2]) -> Self {
        Self(pixel.map(|at| at..at + 1))
    }

    pub(super) fn area(&self) -> usize {
        self.0[0].len() * self.0[1].len()
    }

    pub(super) fn longer_side(&self) -> usize {
        self.0[0].len().max(self.0[1].len())
    }

    pub(super) fn shorter_side(&self) -> usize {
        self.0[0].len().min(self.0[1].len())
    }

    pub(super) fn contains(&self, [row, col]: [usize; 2]) -> bool {
        self.0[0].contains(&row) && self.0[1].contains(&col)
    }

    pub(super) fn join(&self, other: &Self) -> Self {
        let span = |one: &Range<usize>, other: &Range<usize>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        Self([0, 1].map(|axis| span(&self.0[axis], &other.0[axis])))
    }

    /// The pixels between `inner` and the top, bottom, left and right: 0 where it reaches them.
    pub(super) fn margins(&self, inner: &Self) -> [usize; 4] {
        let ([rows, cols], [down, across]) = (&self.0, &inner.0);
        [
            (down.start, rows.start),
            (rows.end, down.end),
            (across.start, cols.start),
            (cols.end, across.end),
        ]
        .map(|(far, near)| far.saturating_sub(near))
    }

    /// Whether `inner` lies within, clear of every side.
    pub(super) fn surrounds(&self, inner: &Self) -> bool {
        !self.margins(inner).contains(&0)
    }
}
