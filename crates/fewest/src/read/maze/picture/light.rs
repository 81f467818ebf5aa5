//! Telling ink from paper in a picture of greys, however it was lit.

use std::collections::VecDeque;
use std::ops::Range;

use crate::Error;

/// The least difference between the mean of the dark pixels and that of the light ones.
const CONTRAST: f64 = 24.0;
/// The least difference between two tones that were painted to be told apart.
const TONE: usize = 40;
/// Tiles along the longer side of a picture, each of which is taken to be evenly lit.
const TILES: usize = 32;
/// The fewest pixels on a side of a tile. A smaller picture is no photograph.
const SMALLEST_TILE: usize = 8;
/// The least share of its neighbour's light that a tile of paper has. Darker ones hold only ink.
const GRADUAL: f32 = 0.85;
/// Light counts as uneven if it falls below this share, which takes more than one step.
const UNEVEN: f32 = 0.8;

/// Brightens the parts of a photograph that lie in shade, so that one threshold suits all of it.
///
/// The paper of a tile is its lightest pixel. Light is followed from the lightest tile for as long
/// as it changes gradually, so a large wall, which has a sharp edge, stays dark.
pub(super) fn even_out(shades: &mut [u8], cols: usize) {
    let side = cols.max(shades.len() / cols.max(1)).div_ceil(TILES);
    if side < SMALLEST_TILE {
        return;
    }
    let across = cols.div_ceil(side);
    let mut papers = vec![0; across * (shades.len() / cols).div_ceil(side)];
    for (row, shades) in shades.chunks(cols).enumerate() {
        for (paper, shades) in papers[row / side * across..].iter_mut().zip(shades.chunks(side)) {
            *paper = shades.iter().copied().fold(*paper, u8::max);
        }
    }
    let lights = follow_light(&papers, across);
    let lightest = lights.iter().copied().fold(0.0, f32::max);
    if lights.iter().all(|&light| light >= UNEVEN * lightest) {
        return;
    }
    for (row, shades) in shades.chunks_mut(cols).enumerate() {
        for (light, tile) in lights[row / side * across..].iter().zip(shades.chunks_mut(side)) {
            tile.iter_mut().for_each(|it| *it = (f32::from(*it) * lightest / light) as u8);
        }
    }
}

/// The light on each tile: that of its paper, or where it has none, that of the nearest that has.
fn follow_light(papers: &[u8], across: usize) -> Vec<f32> {
    let mut lights = vec![None; papers.len()];
    let lightest = (0..papers.len()).max_by_key(|&tile| papers[tile]);
    // Tiles of paper go to the front, so each is reached from paper if it can be.
    let mut queue: VecDeque<_> =
        lightest.map(|tile| (tile, f32::from(papers[tile]))).into_iter().collect();
    while let Some((tile, light)) = queue.pop_front() {
        if lights[tile].is_some() {
            continue;
        }
        lights[tile] = Some(light);
        let beside = [tile.wrapping_sub(1), tile + 1].into_iter();
        let beside = beside.filter(|next| next / across == tile / across);
        for next in beside.chain([tile.wrapping_sub(across), tile + across]) {
            match papers.get(next).copied().map(f32::from) {
                Some(paper) if paper >= GRADUAL * light => queue.push_front((next, paper)),
                Some(_) => queue.push_back((next, light)),
                None => {}
            }
        }
    }
    lights.into_iter().flatten().collect()
}

/// How many pixels have each shade.
pub(super) struct Histogram(pub(super) [usize; 256]);

impl Histogram {
    pub(super) fn of(shades: &[u8]) -> Self {
        let mut counts = [0; 256];
        shades.iter().for_each(|&shade| counts[usize::from(shade)] += 1);
        Self(counts)
    }

    pub(super) fn count(&self, shades: Range<usize>) -> usize {
        self.0[shades].iter().sum()
    }

    /// The shade halfway between the means of the two classes that differ most (Otsu, 1979).
    pub(super) fn split(&self) -> Option<usize> {
        let class = |shades: Range<usize>| {
            let weight = self.count(shades.clone()) as f64;
            (weight, shades.map(|shade| shade as f64 * self.0[shade] as f64).sum::<f64>() / weight)
        };
        let scored = (1..256).filter_map(|split| {
            let ((darks, dark), (lights, light)) = (class(0..split), class(split..256));
            (light - dark >= CONTRAST)
                .then(|| (darks * lights * (light - dark).powi(2), dark.midpoint(light)))
        });
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1.ceil() as usize)
    }

    /// The darkest shade that is open. A picture of one shade is all wall or all open.
    pub(super) fn threshold(&self) -> Result<usize, Error> {
        self.split().or(self.0.contains(&self.count(0..256)).then_some(128)).ok_or_else(|| {
            Error::new("the picture is too faint to tell its walls from its open pixels")
                .with_help("save it with black walls on white")
        })
    }

    /// The thresholds below and above a flat grey that covers much of the picture, if it lies
    /// well between a darker tone and a lighter one. A soft edge has too few pixels of each grey.
    pub(super) fn round_middle_tone(&self) -> Option<[usize; 2]> {
        let all = self.count(0..256);
        let covers = |part: usize| (0..256).filter(move |&it| self.0[it] >= (all / part).max(1));
        let (dark, light) = (covers(200).next()?, covers(25).next_back()?);
        let greys = covers(25).filter(|&grey| dark + TONE <= grey && grey + TONE <= light);
        greys.max_by_key(|&grey| self.0[grey]).map(|grey| [dark, light].map(|it| it.midpoint(grey)))
    }
}
