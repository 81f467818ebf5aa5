//! A scene as PNG.

use png::{ColorType, Encoder, EncodingError, Filter};

use super::font;
use super::palette::Colour;
use super::scene::{Point, Scene, Stroke};
use crate::maze::Cell;

pub(super) fn render(scene: &Scene<'_>) -> Vec<u8> {
    let mut canvas = Canvas::new(scene.width, scene.height);
    canvas.paint_cells(scene, scene.margin);
    scene.strokes.iter().for_each(|stroke| canvas.draw(stroke));
    scene.labels.iter().for_each(|label| canvas.draw(&font::stroke(label)));
    canvas.encode().expect("the pixels fill the picture, and memory takes any bytes")
}

/// Only the cells, without a margin.
pub(super) fn render_cells(scene: &Scene<'_>) -> Vec<u8> {
    let [width, height] = extent(scene);
    let mut canvas = Canvas::new(width, height);
    canvas.paint_cells(scene, 0);
    canvas.encode().expect("the pixels fill the picture, and memory takes any bytes")
}

/// The pixels that the cells take, across and down.
fn extent(scene: &Scene<'_>) -> [u32; 2] {
    [scene.grid.cols(), scene.grid.rows()].map(|cells| (cells as f32 * scene.scale).ceil() as u32)
}

struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
    /// How much of each pixel the stroke being drawn covers, so that its overlaps are no darker.
    coverage: Vec<u8>,
}

impl Canvas {
    fn new(width: u32, height: u32) -> Self {
        let (width, height) = (width as usize, height as usize);
        Self {
            width,
            height,
            pixels: vec![Colour::PAPER.0; width * height],
            coverage: vec![0; width * height],
        }
    }

    /// Gives each pixel its cell's colour, or the mean of its cells' where it has several.
    fn paint_cells(&mut self, scene: &Scene<'_>, margin: u32) {
        let [width, height] = extent(scene);
        let (enlarged, reduced) =
            (scene.scale.max(1.0) as u32, scene.scale.min(1.0).recip().round() as u32);
        let cells_at = |pixel: u32, cells: u32| {
            let first = (pixel / enlarged * reduced).min(cells - 1);
            first..(first + reduced).min(cells)
        };
        for y in 0..height {
            let start = (y + margin) as usize * self.width + margin as usize;
            for (x, pixel) in (0..width).zip(&mut self.pixels[start..]) {
                let (rows, cols) = (cells_at(y, scene.grid.rows()), cells_at(x, scene.grid.cols()));
                let (mut sum, count) = ([0; 3], rows.len() * cols.len());
                for cell in rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))) {
                    sum.iter_mut()
                        .zip(scene.colour_of(cell).0)
                        .for_each(|(sum, part)| *sum += usize::from(part));
                }
                *pixel = sum.map(|sum| (sum / count) as u8);
            }
        }
    }

    fn draw(&mut self, stroke: &Stroke) {
        /// Pixels of a segment that are tested together, so that a long diagonal tests few in vain.
        const PIECE: f32 = 16.0;
        let mut touched = Vec::new();
        for &[from, to] in &stroke.segments {
            let pieces = ((to[0] - from[0]).hypot(to[1] - from[1]) / PIECE).ceil().max(1.0);
            let along = |piece: u32| {
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * piece as f32 / pieces)
            };
            for piece in 0..pieces as u32 {
                self.cover([along(piece), along(piece + 1)], stroke.width / 2.0, &mut touched);
            }
        }
        for index in touched.into_iter().map(|index| index as usize) {
            let share =
                stroke.opacity * f32::from(std::mem::take(&mut self.coverage[index])) / 255.0;
            self.pixels[index] = Colour(self.pixels[index]).towards(stroke.colour, share).0;
        }
    }

    /// Covers the pixels within `radius` of `segment`, and adds those not yet covered to `touched`.
    fn cover(&mut self, segment: [Point; 2], radius: f32, touched: &mut Vec<u32>) {
        let [from, to] = segment;
        let span = |axis: usize, limit: usize| {
            let (low, high) =
                (from[axis].min(to[axis]) - radius, from[axis].max(to[axis]) + radius);
            (low - 0.5) as usize..limit.min((high + 1.5) as usize)
        };
        for y in span(1, self.height) {
            for x in span(0, self.width) {
                let depth = radius + 0.5 - distance([x as f32 + 0.5, y as f32 + 0.5], segment);
                let (covered, index) =
                    ((depth.min(2.0 * radius) * 255.0) as u8, y * self.width + x);
                if self.coverage[index] == 0 && covered > 0 {
                    touched.push(index as u32);
                }
                self.coverage[index] = self.coverage[index].max(covered);
            }
        }
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(4));
        // Large areas of one colour pack best unfiltered.
        encoder.set_filter(Filter::NoFilter);
        // The command replaces a picture unasked only if it says this.
        encoder.add_text_chunk("Software".to_owned(), "fewest".to_owned())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(png)
    }
}

fn distance(point: Point, [from, to]: [Point; 2]) -> f32 {
    let [along, offset] = [to, point].map(|end| [end[0] - from[0], end[1] - from[1]]);
    let dot = |one: Point, other: Point| one[0] * other[0] + one[1] * other[1];
    let share = (dot(offset, along) / dot(along, along).max(f32::EPSILON)).clamp(0.0, 1.0);
    let away = [0, 1].map(|axis| offset[axis] - share * along[axis]);
    dot(away, away).sqrt()
}
