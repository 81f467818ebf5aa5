//! A lock as the search sees it: two directions for each wheel, which the codes tie together.
//!
//! Wheel `w` has the points `2w`, forward, and `2w + 1`, back. Mirroring it swaps the two.

use super::codes::{Codes, Placement};
use crate::canonical::search::{Colour, Leaf, Structure, mix};

pub(super) struct Directions<'codes> {
    codes: &'codes Codes,
    /// All but the back of a wheel of two slots, which mirroring leaves as it is.
    points: Vec<usize>,
}

impl<'codes> Directions<'codes> {
    pub(super) fn of(codes: &'codes Codes) -> Self {
        let matters = |&point: &usize| point % 2 == 0 || codes.slots[point / 2] > 2;
        Self { codes, points: (0..2 * codes.slots.len()).filter(matters).collect() }
    }

    pub(super) fn first_colours(&self) -> Vec<Colour> {
        self.codes.slots.iter().flat_map(|&slots| [mix(slots.into()); 2]).collect()
    }

    /// `colour`, mixed with the turns that `code` lies from the start in the direction `point`.
    fn along(&self, point: usize, code: &[u8], colour: Colour) -> Colour {
        let turns = self.codes.seen((point / 2, point % 2 == 1), code[point / 2]);
        mix(colour.wrapping_add(mix(Colour::from(turns) + 1)))
    }
}

impl Structure for Directions<'_> {
    fn points(&self) -> &[usize] {
        &self.points
    }

    fn work(&self) -> usize {
        self.codes.iter().len() * self.codes.slots.len()
    }

    fn refine(&self, colours: &mut [Colour]) {
        let before = colours.to_vec();
        for (place, code) in self.codes.iter().enumerate() {
            let parts = before.iter().enumerate().map(|(point, &it)| self.along(point, code, it));
            let of_code = mix(parts.fold(Colour::from(place == 0), Colour::wrapping_add));
            for (point, colour) in colours.iter_mut().enumerate() {
                *colour = colour.wrapping_add(self.along(point, code, of_code));
            }
        }
        for (point, colour) in colours.iter_mut().enumerate() {
            *colour = mix(colour.wrapping_add(mix(before[point ^ 1])));
        }
    }

    fn arrange(&self, colours: &[Colour]) -> Leaf {
        let slots = &self.codes.slots;
        let place =
            |wheel: usize| (wheel, slots[wheel] > 2 && colours[2 * wheel + 1] < colours[2 * wheel]);
        let forward = |&(wheel, is_mirrored): &Placement| 2 * wheel + usize::from(is_mirrored);
        let mut order: Vec<Placement> = (0..slots.len()).map(place).collect();
        order.sort_unstable_by_key(|it| (slots[it.0], colours[forward(it)]));
        let mut places = vec![0; colours.len()];
        for (place, point) in order.iter().map(forward).enumerate() {
            (places[point], places[point ^ 1]) = (2 * place, 2 * place + 1);
        }
        Leaf { image: self.codes.image(&order), places }
    }
}
