//! A picture as walls and open pixels.

use crate::Error;
use crate::maze::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Pixel {
    Open,
    Wall,
    /// Beyond the maze's outline.
    Outside,
    /// Reached by the flood that is under way.
    Flooded,
}

#[derive(Clone, Debug)]
pub(super) struct Bitmap {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) pixels: Vec<Pixel>,
}

impl Bitmap {
    /// The bitmap with a wall at each shade below `darkest_open`.
    pub(super) fn of(shades: Vec<u8>, cols: usize, darkest_open: u8) -> Self {
        let pixel = |shade| if shade < darkest_open { Pixel::Wall } else { Pixel::Open };
        Self { rows: shades.len() / cols, cols, pixels: shades.into_iter().map(pixel).collect() }
    }

    pub(super) fn at(&self, row: usize, col: usize) -> Pixel {
        self.pixels[row * self.cols + col]
    }

    pub(super) fn row(&self, row: usize) -> &[Pixel] {
        &self.pixels[row * self.cols..][..self.cols]
    }

    /// A cell for each pixel.
    pub(super) fn grid(&self) -> Result<Grid, Error> {
        Grid::from_items(self.rows, self.cols, &self.pixels, |&pixel| pixel != Pixel::Open)
    }
}
