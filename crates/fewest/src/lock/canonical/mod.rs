//! The canonical form of a lock.
//!
//! The symmetries reorder the wheels, and turn or mirror each. Turning takes the start to all zeros
//! and the wheels are sorted by their slots, which leaves a choice of order among equal wheels, and
//! of a direction for each. Up to four wheels, every choice is tried and the form is the least
//! image. Larger locks are searched as [`directions`].

mod codes;
mod directions;
#[cfg(test)]
mod tests;

use super::Lock;
use crate::canonical::search::least_image;
use crate::canonical::{Canonical, Form};
use crate::{Error, Limits};
use codes::Codes;
use directions::Directions;

/// Four wheels have at most 384 symmetries that keep the start.
const MOST_WHEELS_TRIED: usize = 4;

/// The slots, the target and the deadends of an image that starts at all zeros: `10,10 03 01,55`.
impl Canonical for Lock {
    fn canonical(&self, limits: &Limits) -> Result<Form, Error> {
        let codes = Codes::of(self);
        if self.wheels.count() <= MOST_WHEELS_TRIED {
            return Ok(codes.spell(&codes.least_image()));
        }
        let directions = Directions::of(&codes);
        Ok(codes.spell(&least_image(&directions, directions.first_colours(), limits)?))
    }
}
