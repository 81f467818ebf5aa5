//! Seeded locks: with a number of deadends, at an exact distance, or with no way to open them.
//!
//! What a request needs is built first: a [`tunnel`] for a distance, a [`pocket`] for an
//! unsolvable lock. The other deadends then fall at random where they cannot change it.

mod item;
mod options;
mod pocket;
#[cfg(test)]
mod tests;
mod tunnel;
mod workshop;

pub use item::Item;
pub use options::GenerateOptions;

use super::Combination;
use crate::generate::{Generate, Origin, persist};
use crate::random::Random;
use crate::{Error, Limit, Limits};
use workshop::Workshop;

/// Locks drawn wholly at random before the deadends are taken to be too thick for luck.
const LUCKY_DRAWS: usize = 8;

/// A seeded stream of locks. Each starts with every wheel at zero.
///
/// ```
/// use fewest::Limits;
/// use fewest::generate::Generate;
/// use fewest::lock::{GenerateOptions, Generator};
///
/// let mut options = GenerateOptions::default();
/// options.distance = Some(30);
/// let generator = Generator::new(options, 1)?;
/// let item = generator.item(0, &Limits::new())?;
/// assert_eq!(generator.seed(), 1);
/// assert_eq!(item.lock().solve(&Limits::new()).found().unwrap().distance(), 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    options: GenerateOptions,
    seed: u64,
}

impl Generator {
    /// The stream of `seed`.
    ///
    /// # Errors
    ///
    /// If no lock can be what `options` ask for.
    pub fn new(options: GenerateOptions, seed: u64) -> Result<Self, Error> {
        options.check()?;
        Ok(Self { options, seed })
    }

    /// What was asked for.
    #[doc(hidden)]
    pub fn options(&self) -> &GenerateOptions {
        &self.options
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A lock that opens in any number of moves.
    fn any_solvable(
        &self,
        shop: &mut Workshop<'_>,
        origin: Origin,
        limits: &Limits,
    ) -> Result<Item, Limit> {
        for _ in 0..LUCKY_DRAWS {
            let target = shop.any_target();
            let lock = shop.lock(target, &[Combination::default(), target], Vec::new())?;
            let item = Item::measure(origin, lock, limits)?;
            if item.path().is_some() {
                return Ok(item);
            }
        }
        let live = self.options.wheels.states() - self.options.wanted_deadends() as u128;
        let farthest = (self.options.diameter() as u128).min(live - 1);
        let distance = 1 + shop.random.index(farthest as usize);
        Item::of_built(origin, persist(|attempt| tunnel::build(shop, distance, attempt))?, limits)
    }
}

impl Generate for Generator {
    type Item = Item;

    fn item(&self, index: u64, limits: &Limits) -> Result<Item, Limit> {
        let shop = &mut Workshop {
            options: &self.options,
            random: Random::new(self.seed, index),
            meter: limits.meter_up_to(Limits::DEFAULT_MAX_STATES),
        };
        let origin = Origin { seed: self.seed, index };
        match self.options.distance {
            Some(distance) => {
                let built = persist(|attempt| tunnel::build(shop, distance, attempt))?;
                Item::of_built(origin, built, limits)
            }
            None if self.options.unsolvable => Item::measure(origin, pocket::lock(shop)?, limits),
            None => self.any_solvable(shop, origin, limits),
        }
    }
}
