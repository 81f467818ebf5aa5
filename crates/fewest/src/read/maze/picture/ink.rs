//! Which of a picture's colours are walls, and which mark its ends.

use super::bitmap::{Bitmap, Rect};
use super::decode::Raster;
use super::light::{self, Histogram};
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

fn named_ink(options: &ReadOptions) -> Result<Option<Ink>, Error> {
    let (colour, setting, [if_dark, if_grey, if_light]) = match (&options.wall, &options.floor) {
        (Some(wall), _) => (wall, WALL, [Ink::Black, Ink::Grey, Ink::White]),
        (None, Some(floor)) => (floor, FLOOR, [Ink::White, Ink::Black, Ink::Grey]),
        (None, None) => return Ok(None),
    };
    match colour.to_ascii_lowercase().as_str() {
        "black" | "dark" => Ok(Some(if_dark)),
        "grey" | "gray" => Ok(Some(if_grey)),
        "white" | "light" => Ok(Some(if_light)),
        _ => Err(Error::new(format!("{} is not a colour of a picture", quote(colour)))
            .advising(phrase!["give ", setting, " as black, grey or white"])),
    }
}

/// The middle pixels of the start's spot and the goal's, if there are just two spots.
type Spots = Option<[[usize; 2]; 2]>;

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
    let (ink, cols, is_mask) = (named_ink(options)?, raster.cols, raster.is_mask());
    if is_mask {
        raster.bytes.iter_mut().for_each(|sample| *sample = sample.saturating_mul(u8::MAX));
    }
    let (mut shades, spots) = shades(raster, ink == Some(Ink::White));
    light::even_out(&mut shades, cols);
    let histogram = Histogram::of(&shades);
    let choice = |meaning, colour| Some(Choice::new(meaning, WALL.to(colour)));
    // The shades that are walls, in each way.
    let ways = match (histogram.round_middle_tone(), ink) {
        (_, None) if is_mask => vec![
            (1..256, choice("a mask in which 1 is a wall", "white")),
            (0..1, choice("a mask in which 0 is a wall", "black")),
        ],
        (Some([below, above]), None) => vec![
            (0..below, choice("black walls on grey and white", "black")),
            (0..above, choice("grey and black walls on white", "grey")),
        ],
        (Some([below, above]), Some(ink)) => {
            vec![(0..if ink == Ink::Grey { above } else { below }, None)]
        }
        (None, _) => vec![(0..histogram.threshold()?, None)],
    };
    let inkings = ways.into_iter().map(|(dark, choice)| {
        let walls = shades.iter().map(|&shade| dark.contains(&shade.into())).collect();
        Inking { bitmap: Bitmap { cols, walls }, spots, choice }
    });
    Ok(inkings.collect())
}

/// A pixel's shade, its hue if it is vivid, and its alpha. Green, blue and red are the hues 0 to 2,
/// which is the order in which spots are taken as the start.
fn sample(pixel: &[u8]) -> (u8, Option<usize>, u8) {
    /// The least spread between a pixel's channels at which it is a colour and not a grey.
    const VIVID: u8 = 96;
    let &[red, green, blue, ref alpha @ ..] = pixel else {
        return (pixel[0], None, pixel.get(1).copied().unwrap_or(u8::MAX));
    };
    let shade = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let hue = if most == red { 2 } else { usize::from(most != green) };
    (shade as u8, (most - least >= VIVID).then_some(hue), alpha.first().copied().unwrap_or(u8::MAX))
}

/// The picture in greys, with walls dark, in the memory that held its colours.
///
/// What is transparent is open, so a lone shade beside it is the ink, however light. Colour among
/// grey walls is a mark or a drawn path, and open too, as are two spots among coloured walls.
fn shades(raster: Raster, walls_are_light: bool) -> (Vec<u8>, Spots) {
    const OPAQUE: u8 = 128;
    let Raster { rows, cols, channels, mut bytes } = raster;
    let (mut greys, mut has_clear) = (Histogram::of(&[]), false);
    let (mut vivid, mut bounds) = ([0; 3], [const { None::<Rect> }; 3]);
    for (index, (shade, hue, alpha)) in bytes.chunks_exact(channels).map(sample).enumerate() {
        match hue {
            _ if alpha < OPAQUE => has_clear = true,
            Some(hue) => {
                let pixel = Rect::of_pixel([index / cols, index % cols]);
                bounds[hue] = Some(bounds[hue].as_ref().unwrap_or(&pixel).join(&pixel));
                vivid[hue] += 1;
            }
            None => greys.0[usize::from(shade)] += 1,
        }
    }
    // A spot is all of its hue, and is small and solid.
    let spots = [0, 1, 2].map(|hue| {
        let is_spot =
            |it: &Rect| 3 * it.longer_side() <= rows.max(cols) && 4 * vivid[hue] >= it.area();
        bounds[hue].take().filter(is_spot).map(|it| it.0.map(|span| span.start.midpoint(span.end)))
    });
    let pair: Spots = spots.into_iter().flatten().collect::<Vec<_>>().try_into().ok();
    let edge = greys.split();
    let is_stencil =
        has_clear && edge.is_none() && (0..3).all(|it| vivid[it] == 0 || spots[it].is_some());
    // The soft edges of coloured walls are pale too, but not of one flat grey.
    let flat = greys.0[..edge.unwrap_or(0)].iter().copied().max().unwrap_or(0);
    let grey_walls =
        if walls_are_light { greys.count(128..256) } else { greys.count(0..128).max(flat) };
    let has_marks = is_stencil || vivid.iter().sum::<usize>() < grey_walls;
    for index in 0..rows * cols {
        let (shade, hue, alpha) = sample(&bytes[index * channels..][..channels]);
        let darkness = match hue {
            Some(hue) if has_marks || pair.and(spots[hue]).is_some() => 0,
            _ if is_stencil => u8::MAX,
            _ if walls_are_light => shade,
            _ => !shade,
        };
        bytes[index] = !((u32::from(darkness) * u32::from(alpha) / 255) as u8);
    }
    bytes.truncate(rows * cols);
    bytes.shrink_to_fit();
    (bytes, pair)
}
