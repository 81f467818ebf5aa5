//! From a picture's colours to walls and open pixels.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader};

use super::light;
use super::spots::{Hue, Spots};
use crate::Error;
use crate::error::quote;
use crate::maze::Grid;
use crate::maze::read::ReadOptions;

/// The most pixels in a picture: 11,585 × 11,585.
const MAX_PIXELS: u64 = 1 << 27;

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

    pub(super) fn decode(
        bytes: &[u8],
        options: &ReadOptions,
        notes: &mut Vec<String>,
    ) -> Result<(Self, Spots), Error> {
        let walls_are_light = walls_are_light(options)?;
        let damaged =
            |error: image::ImageError| Error::new(format!("the picture cannot be read: {error}"));
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        if reader.format().is_none() {
            return Err(Error::new("the input is not a PNG or JPEG picture"));
        }
        reader.no_limits();
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(Error::new(format!("a picture of {width}×{height} pixels is too large"))
                .with_help(format!("the limit is {MAX_PIXELS} pixels")));
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        picture.apply_orientation(orientation);
        let (grey, spots) = greys(picture, walls_are_light, notes);
        let (rows, cols) = (grey.height() as usize, grey.width() as usize);
        let mut shades = grey.into_raw();
        light::even_out(&mut shades, cols);
        let darkest_open = light::threshold(&shades);
        let pixel = |shade| if shade < darkest_open { Pixel::Wall } else { Pixel::Open };
        Ok((Self { rows, cols, pixels: shades.into_iter().map(pixel).collect() }, spots))
    }
}

fn walls_are_light(options: &ReadOptions) -> Result<bool, Error> {
    let is_light = |colour: &str| match colour.to_ascii_lowercase().as_str() {
        "black" | "dark" => Ok(false),
        "white" | "light" => Ok(true),
        _ => Err(Error::new(format!("{} is not a colour of a picture's walls", quote(colour)))
            .with_help("write --wall black or --wall white")),
    };
    match (&options.wall, &options.floor) {
        (Some(wall), _) => is_light(wall),
        (None, Some(floor)) => is_light(floor).map(|light| !light),
        (None, None) => Ok(false),
    }
}

/// The picture in greys, with walls dark, in the memory that held its colours.
///
/// What is transparent is open. Colour among grey walls is a mark or a drawn path, and open too,
/// as are two spots among coloured walls.
fn greys(
    picture: DynamicImage,
    walls_are_light: bool,
    notes: &mut Vec<String>,
) -> (GrayImage, Spots) {
    let (width, height) = (picture.width(), picture.height());
    let channels = usize::from(picture.color().channel_count());
    let is_deep = usize::from(picture.color().bytes_per_pixel()) > channels;
    let (channels, mut bytes) = if is_deep {
        (4, picture.into_rgba8().into_raw())
    } else {
        (channels, picture.into_bytes())
    };
    let sample = |pixel: &[u8]| match *pixel {
        [grey] => (grey, None, u8::MAX),
        [grey, alpha] => (grey, None, alpha),
        [red, green, blue, ..] => {
            let shade = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
            (shade as u8, Hue::of(red, green, blue), pixel.get(3).copied().unwrap_or(u8::MAX))
        }
        [] => unreachable!("a pixel has a channel"),
    };
    let (mut vivid, mut dark, mut light, mut clear) = (0_u64, 0_u64, 0_u64, 0_u64);
    let mut spots = Spots::new(height as usize, width as usize);
    for (index, (shade, hue, alpha)) in bytes.chunks_exact(channels).map(sample).enumerate() {
        *if alpha < 128 {
            &mut clear
        } else if let Some(hue) = hue {
            spots.add(hue, index);
            &mut vivid
        } else if shade < 128 {
            &mut dark
        } else {
            &mut light
        } += 1;
    }
    let is_inverted = walls_are_light || (dark + vivid == 0 && clear > 0);
    let has_marks = vivid > 0 && vivid < if is_inverted { light } else { dark };
    if has_marks {
        notes.push("the coloured parts of the picture were taken as open".to_owned());
    }
    let has_two_spots = spots.pair().is_some();
    let is_open = Hue::ALL.map(|hue| has_marks || (has_two_spots && spots.spot(hue).is_some()));
    let pixels = bytes.len() / channels;
    for index in 0..pixels {
        let (shade, hue, alpha) = sample(&bytes[index * channels..][..channels]);
        let darkness = if hue.is_some_and(|hue| is_open[hue as usize]) {
            0
        } else if is_inverted {
            shade
        } else {
            !shade
        };
        bytes[index] = !((u32::from(darkness) * u32::from(alpha) / 255) as u8);
    }
    bytes.truncate(pixels);
    bytes.shrink_to_fit();
    (GrayImage::from_raw(width, height, bytes).expect("there is a byte for each pixel"), spots)
}
