//! The coloured spots with which a picture marks its start and its goal.

use super::frame::Frame;
use crate::maze::{Cell, Grid};

/// The strongest channel of a vivid pixel, in the order in which spots are taken as the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Green,
    Blue,
    Red,
}

impl Hue {
    pub(super) const ALL: [Self; 3] = [Self::Green, Self::Blue, Self::Red];
    /// The least spread between a pixel's channels at which it is a colour and not a grey.
    const VIVID: u8 = 96;

    pub(super) fn of(red: u8, green: u8, blue: u8) -> Option<Self> {
        let most = red.max(green).max(blue);
        let hue = if most == red {
            Self::Red
        } else if most == green {
            Self::Green
        } else {
            Self::Blue
        };
        (most - red.min(green).min(blue) >= Self::VIVID).then_some(hue)
    }
}

/// Where the pixels of each hue lie.
#[derive(Clone, Debug)]
pub(super) struct Spots {
    /// The rows and columns of the picture.
    size: [usize; 2],
    pixels: [usize; 3],
    frames: [Option<Frame>; 3],
}

impl Spots {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        Self { size: [rows, cols], pixels: [0; 3], frames: [None, None, None] }
    }

    /// Adds the pixel at `index` in reading order.
    pub(super) fn add(&mut self, hue: Hue, index: usize) {
        let (row, col) = (index / self.size[1], index % self.size[1]);
        let pixel = Frame::of_pixel(row, col);
        let frame = &mut self.frames[hue as usize];
        *frame = Some(frame.take().map_or(pixel.clone(), |frame| frame.join(&pixel)));
        self.pixels[hue as usize] += 1;
    }

    /// The frame of `hue`, if all of it is one small, solid patch.
    pub(super) fn spot(&self, hue: Hue) -> Option<&Frame> {
        self.frames[hue as usize].as_ref().filter(|frame| {
            3 * frame.longer_side() <= self.size[0].max(self.size[1])
                && 4 * self.pixels[hue as usize] >= frame.area()
        })
    }

    /// Whether nothing but spots has a colour.
    pub(super) fn are_all_the_colour(&self) -> bool {
        Hue::ALL.into_iter().all(|hue| self.pixels[hue as usize] == 0 || self.spot(hue).is_some())
    }

    /// The hues of the start and the goal, if there are just two spots.
    pub(super) fn pair(&self) -> Option<[Hue; 2]> {
        let hues: Vec<_> = Hue::ALL.into_iter().filter(|&hue| self.spot(hue).is_some()).collect();
        hues.try_into().ok()
    }

    /// The start and the goal, if they are open cells of `grid`, which covers `span`.
    pub(super) fn ends(&self, grid: &Grid, span: &Frame) -> Option<[Cell; 2]> {
        let [start, goal] = self.pair()?;
        let cell = |hue| {
            let Frame { rows, cols } = self.spot(hue)?;
            let (row, col) = (rows.start.midpoint(rows.end), cols.start.midpoint(cols.end));
            span.cell_at(row, col, grid).filter(|&cell| grid.is_open(cell))
        };
        Some([cell(start)?, cell(goal)?])
    }
}
