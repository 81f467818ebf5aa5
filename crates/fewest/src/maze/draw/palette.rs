//! The colours of pictures. They differ in lightness too, so they survive grey print and colour
//! blindness.

use std::fmt;

/// Red, green and blue. It prints as CSS writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Colour(pub(super) [u8; 3]);

impl Colour {
    pub(super) const PAPER: Self = Self([0xff, 0xff, 0xff]);
    pub(super) const WALL: Self = Self([0x26, 0x2c, 0x3a]);
    /// Where cells are specks, dark walls would drown the path.
    pub(super) const FAINT_WALL: Self = Self([0xa4, 0xab, 0xb8]);
    pub(super) const GRID: Self = Self([0x8a, 0x93, 0xa5]);
    pub(super) const WATER: Self = Self([0xb4, 0xd9, 0xf2]);
    /// The dearest cell of a grid with costs.
    pub(super) const SWAMP: Self = Self([0x8c, 0x96, 0x52]);
    pub(super) const RUBBLE: Self = Self([0xf5, 0xb9, 0x42]);
    pub(super) const PATH: Self = Self([0xe0, 0x2b, 0x2b]);
    pub(super) const START: Self = Self([0x0b, 0x8f, 0x55]);
    pub(super) const GOAL: Self = Self([0x1f, 0x55, 0xd1]);

    /// Steps of the heat map: more than the eye tells apart, and few enough to group cells by.
    pub(super) const HEAT_STEPS: usize = 64;

    /// The colour of a step of the heat map: pale yellow when near, through red, to violet.
    pub(super) fn heat(step: usize) -> Self {
        const STOPS: [[u8; 3]; 5] = [
            [0xff, 0xf3, 0xa8],
            [0xfd, 0xb8, 0x4d],
            [0xf2, 0x6b, 0x55],
            [0xc2, 0x3b, 0x8c],
            [0x6a, 0x35, 0xc2],
        ];
        let along = step as f32 / (Self::HEAT_STEPS - 1) as f32 * (STOPS.len() - 1) as f32;
        let stop = (along as usize).min(STOPS.len() - 2);
        Self(STOPS[stop]).towards(Self(STOPS[stop + 1]), along - stop as f32)
    }

    /// This colour with a `share` of `other` mixed in.
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * share;
        Self(std::array::from_fn(|channel| (mix(self.0[channel], other.0[channel]) + 0.5) as u8))
    }

    /// A colour of text that can be read on this one.
    pub(super) fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1300 { Self::WALL } else { Self::PAPER }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
