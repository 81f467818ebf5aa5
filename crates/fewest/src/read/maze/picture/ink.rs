//! Which of a picture's colours are walls.

use super::bitmap::Bitmap;
use super::decode::Raster;
use super::light::{self, Histogram};
use super::spots::{Hue, Spots};
use crate::Error;
use crate::error::quote;
use crate::read::maze::options::{FLOOR, ReadOptions, WALL};
use crate::setting::{Choice, phrase};

/// The colour of the walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ink {
    Black,
    /// Grey and whatever is darker.
    Grey,
    White,
}

impl Ink {
    fn named_by(options: &ReadOptions) -> Result<Option<Self>, Error> {
        let (colour, setting, dark, light) = match (&options.wall, &options.floor) {
            (Some(wall), _) => (wall, WALL, Self::Black, Self::White),
            (None, Some(floor)) => (floor, FLOOR, Self::White, Self::Grey),
            (None, None) => return Ok(None),
        };
        match colour.to_ascii_lowercase().as_str() {
            "black" | "dark" => Ok(Some(dark)),
            "white" | "light" => Ok(Some(light)),
            "grey" | "gray" => Ok(Some(if setting == WALL { Self::Grey } else { Self::Black })),
            _ => Err(Error::new(format!("{} is not a colour of a picture", quote(colour)))
                .advising(phrase!["give ", setting, " as black, grey or white"])),
        }
    }
}

/// One way to tell a picture's walls.
pub(super) struct Inking {
    pub(super) bitmap: Bitmap,
    pub(super) spots: Spots,
    /// What asks for this way, if there is another.
    pub(super) choice: Option<Choice>,
}

/// The walls of `raster`: its dark pixels, unless the options name others. A mask has no dark and
/// light, and a grey between black and white may be either, so those give two ways.
pub(super) fn walls(mut raster: Raster, options: &ReadOptions) -> Result<Vec<Inking>, Error> {
    let (ink, cols) = (Ink::named_by(options)?, raster.cols);
    let is_mask = raster.is_mask();
    if is_mask {
        raster.bytes.iter_mut().for_each(|sample| *sample = sample.saturating_mul(u8::MAX));
    }
    let (mut shades, spots) = shades(raster, ink == Some(Ink::White));
    let inking = |shades, darkest_open, choice| Inking {
        bitmap: Bitmap::of(shades, cols, darkest_open),
        spots: spots.clone(),
        choice,
    };
    let choice = |meaning, colour| Some(Choice::new(meaning, WALL.to(colour)));
    if is_mask && ink.is_none() {
        let inverted = shades.iter().map(|shade| !shade).collect();
        return Ok(vec![
            inking(inverted, 1, choice("a mask in which 1 is a wall", "white")),
            inking(shades, 1, choice("a mask in which 0 is a wall", "black")),
        ]);
    }
    light::even_out(&mut shades, cols);
    let histogram = Histogram::of(&shades);
    Ok(match (histogram.round_middle_tone(), ink) {
        (Some([below, above]), None) => vec![
            inking(shades.clone(), below, choice("black walls on grey and white", "black")),
            inking(shades, above, choice("grey and black walls on white", "grey")),
        ],
        (Some([_, above]), Some(Ink::Grey)) => vec![inking(shades, above, None)],
        (Some([below, _]), Some(_)) => vec![inking(shades, below, None)],
        (None, _) => vec![inking(shades, histogram.threshold()?, None)],
    })
}

/// A pixel's shade, its hue if it is vivid, and its alpha.
fn sample(pixel: &[u8]) -> (u8, Option<Hue>, u8) {
    match *pixel {
        [grey] => (grey, None, u8::MAX),
        [grey, alpha] => (grey, None, alpha),
        [red, green, blue, ..] => {
            let shade = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
            (shade as u8, Hue::of(red, green, blue), pixel.get(3).copied().unwrap_or(u8::MAX))
        }
        [] => unreachable!("a pixel has a channel"),
    }
}

/// The picture in greys, with walls dark, in the memory that held its colours.
///
/// What is transparent is open, so a lone shade beside it is the ink, however light. Colour among
/// grey walls is a mark or a drawn path, and open too, as are two spots among coloured walls.
fn shades(raster: Raster, walls_are_light: bool) -> (Vec<u8>, Spots) {
    const OPAQUE: u8 = 128;
    let Raster { rows, cols, channels, mut bytes } = raster;
    let (mut greys, mut vivid, mut has_clear) = (Histogram::of(&[]), 0, false);
    let mut spots = Spots::new(rows, cols);
    for (index, (shade, hue, alpha)) in bytes.chunks_exact(channels).map(sample).enumerate() {
        match hue {
            _ if alpha < OPAQUE => has_clear = true,
            Some(hue) => {
                spots.add(hue, index);
                vivid += 1;
            }
            None => greys.add(shade),
        }
    }
    let edge = greys.split();
    let is_stencil = has_clear && edge.is_none() && spots.are_all_the_colour();
    // The soft edges of coloured walls are pale too, but not of one flat grey.
    let grey_walls = match walls_are_light {
        true => greys.count(128..256),
        false => greys.count(0..128).max(greys.peak(0..edge.map_or(0, usize::from))),
    };
    let has_marks = is_stencil || vivid < grey_walls;
    let has_two_spots = spots.pair().is_some();
    let is_open = Hue::ALL.map(|hue| has_marks || (has_two_spots && spots.spot(hue).is_some()));
    for index in 0..rows * cols {
        let (shade, hue, alpha) = sample(&bytes[index * channels..][..channels]);
        let darkness = match hue {
            Some(hue) if is_open[hue as usize] => 0,
            _ if is_stencil => u8::MAX,
            _ if walls_are_light => shade,
            _ => !shade,
        };
        bytes[index] = !((u32::from(darkness) * u32::from(alpha) / 255) as u8);
    }
    bytes.truncate(rows * cols);
    bytes.shrink_to_fit();
    (bytes, spots)
}
