//! From a picture's file to a byte for each channel of each pixel.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::Error;

/// The most pixels in a picture: 11,585 × 11,585.
const MAX_PIXELS: u64 = 1 << 27;

/// Grey or red, green and blue, and perhaps alpha, for each pixel in reading order.
#[derive(Clone, Debug)]
pub(super) struct Raster {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) channels: usize,
    pub(super) bytes: Vec<u8>,
}

impl Raster {
    pub(super) fn decode(file: &[u8]) -> Result<Self, Error> {
        let damaged =
            |error: image::ImageError| Error::new(format!("the picture cannot be read: {error}"));
        let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
        let Some(format) = reader.format() else {
            return Err(Error::new("the input is not a PNG, JPEG, BMP, GIF or PGM picture"));
        };
        // This bounds what a decoder needs besides the picture: a GIF's frame may claim any size.
        let mut limits = image::Limits::no_limits();
        limits.max_alloc = Some(4 * MAX_PIXELS);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(Error::new(format!("a picture of {width}×{height} pixels is too large"))
                .with_help(format!("the limit is {MAX_PIXELS} pixels")));
        }
        if width == 0 || height == 0 {
            return Err(Error::new("the picture has no pixels"));
        }
        if format == ImageFormat::Jpeg && !is_whole_jpeg(file) {
            return Err(Error::new("the picture's file is cut short"));
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        picture.apply_orientation(orientation);
        let (rows, cols) = (picture.height() as usize, picture.width() as usize);
        let channels = usize::from(picture.color().channel_count());
        let is_deep = usize::from(picture.color().bytes_per_pixel()) > channels;
        let bytes =
            if is_deep { narrowed(picture.as_bytes(), channels) } else { picture.into_bytes() };
        Ok(Self { rows, cols, channels, bytes })
    }

    /// Whether every pixel is 0 or 1, and both occur: an array that was saved without scaling.
    pub(super) fn is_mask(&self) -> bool {
        let mut samples = self.bytes.chunks_exact(self.channels).map(colours);
        samples.clone().flatten().all(|&sample| sample <= 1)
            && samples.clone().any(|colours| colours.contains(&0))
            && samples.any(|colours| colours.contains(&1))
    }
}

/// A pixel without its alpha, which comes last and makes the channels even.
fn colours<Sample>(pixel: &[Sample]) -> &[Sample] {
    &pixel[..(pixel.len() - 1) | 1]
}

/// Samples of 16 bits as bytes. Many such files fill only 8 or 12 bits, so the highest eight
/// bits in use are kept.
fn narrowed(bytes: &[u8], channels: usize) -> Vec<u8> {
    let pixels = bytes.as_chunks::<2>().0.chunks_exact(channels);
    let brightest = pixels.clone().flat_map(colours).map(|&pair| u16::from_ne_bytes(pair)).max();
    let shift = u8::BITS.saturating_sub(brightest.unwrap_or(0).leading_zeros());
    let shifts =
        if channels < 3 { [shift, u8::BITS, 0, 0] } else { [shift, shift, shift, u8::BITS] };
    let samples = pixels.flat_map(|pixel| pixel.iter().zip(shifts));
    samples.map(|(&pair, shift)| (u16::from_ne_bytes(pair) >> shift) as u8).collect()
}

/// Whether the marker that ends a JPEG follows its first scan. The decoder would fill in what is
/// missing with grey. The segments before that scan are stepped over, as one may hold a thumbnail.
fn is_whole_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &file[2..];
    while let &[first, marker, high, low, ..] = rest
        && [first, marker] != [0xff, START_OF_SCAN]
    {
        let is_segment = first == 0xff && marker != 0xff;
        let length = if is_segment { 2 + usize::from(u16::from_be_bytes([high, low])) } else { 1 };
        rest = rest.get(length..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &END_OF_IMAGE).is_some()
}
