//! Telling ink from paper in a picture of greys, however it was lit.

use std::collections::VecDeque;
use std::ops::Range;

use crate::Error;

/// The least difference between the mean of the dark pixels and that of the light ones.
const CONTRAST: f64 = 24.0;
/// The least difference between two tones that were painted to be told apart.
const TONE: u8 = 40;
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
        for (light, shades) in lights[row / side * across..].iter().zip(shades.chunks_mut(side)) {
            shades
                .iter_mut()
                .for_each(|shade| *shade = (f32::from(*shade) * lightest / light) as u8);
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
pub(super) struct Histogram([u32; 256]);

impl Histogram {
    pub(super) fn of(shades: &[u8]) -> Self {
        let mut histogram = Self([0; 256]);
        shades.iter().for_each(|&shade| histogram.add(shade));
        histogram
    }

    pub(super) fn add(&mut self, shade: u8) {
        self.0[usize::from(shade)] += 1;
    }

    pub(super) fn count(&self, shades: Range<usize>) -> u32 {
        self.0[shades].iter().sum()
    }

    /// The count of the most frequent of `shades`.
    pub(super) fn peak(&self, shades: Range<usize>) -> u32 {
        self.0[shades].iter().copied().max().unwrap_or(0)
    }

    /// The shade halfway between the means of the two classes that differ most (Otsu, 1979).
    pub(super) fn split(&self) -> Option<u8> {
        let class = |shades: Range<usize>| {
            let weight = f64::from(self.count(shades.clone()));
            let sum: f64 = shades.map(|shade| shade as f64 * f64::from(self.0[shade])).sum();
            (weight, sum / weight)
        };
        let splits = (1..256).map(|split| (class(0..split), class(split..256)));
        let scored =
            splits.filter(|(dark, light)| light.1 - dark.1 >= CONTRAST).map(|(dark, light)| {
                (dark.0 * light.0 * (light.1 - dark.1).powi(2), dark.1.midpoint(light.1))
            });
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, shade)| shade.ceil() as u8)
    }

    /// The darkest shade that is open. A picture of one shade is all wall or all open.
    pub(super) fn threshold(&self) -> Result<u8, Error> {
        let is_plain = self.0.iter().filter(|&&count| count > 0).count() == 1;
        self.split().or(is_plain.then_some(128)).ok_or_else(|| {
            Error::new("the picture is too faint to tell its walls from its open pixels")
                .with_help("save it with black walls on white")
        })
    }

    /// The thresholds below and above a flat grey that covers much of the picture, if it lies
    /// well between a darker tone and a lighter one. A soft edge has too few pixels of each grey.
    pub(super) fn round_middle_tone(&self) -> Option<[u8; 2]> {
        let covers = |share: u32| {
            let least = (self.count(0..256) / share).max(1);
            (0..=u8::MAX).filter(move |&shade| self.0[usize::from(shade)] >= least)
        };
        let (dark, light) = (covers(200).next()?, covers(25).next_back()?);
        let between = dark.saturating_add(TONE)..=light.saturating_sub(TONE);
        let greys = covers(25).filter(|grey| between.contains(grey));
        let grey = greys.max_by_key(|&grey| self.0[usize::from(grey)])?;
        Some([dark.midpoint(grey), grey.midpoint(light)])
    }
}
