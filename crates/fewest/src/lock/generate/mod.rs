//! Seeded locks: with a number of deadends, at an exact distance or detour, or unsolvable.
//!
//! What a request needs is built first: a [`tunnel`] for a distance or a detour, and otherwise a
//! [`pocket`], sealed or not. The other deadends then fall at random where they cannot change it.

mod builder;
mod item;
mod options;
mod pocket;
#[cfg(test)]
mod tests;
mod tunnel;

pub use item::Item;
pub use options::GenerateOptions;

use super::Combination;
use crate::generate::{Generate, Origin, Row, Stream, persist};
use crate::{Error, Limit, Limits};
use builder::Builder;
use tunnel::Aim;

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
    stream: Stream,
}

impl Generator {
    /// The stream of `seed`.
    ///
    /// # Errors
    ///
    /// If no lock can be what `options` ask for.
    pub fn new(options: GenerateOptions, seed: u64) -> Result<Self, Error> {
        options.check()?;
        Ok(Self { stream: Stream::new(seed, options.split, options.recipe()), options })
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.stream.seed()
    }

    fn make(
        &self,
        builder: &mut Builder<'_>,
        origin: Origin,
        limits: &Limits,
    ) -> Result<Item, Limit> {
        let options = &self.options;
        if options.has_aim() {
            let detour = options.any_detour(&mut builder.random);
            let mut distance = options.any_distance(detour, &mut builder.random);
            let built = persist(|attempt| {
                // A detour fits only some distances, so those are drawn afresh.
                if detour.is_some() {
                    distance = options.any_distance(detour, &mut builder.random);
                }
                tunnel::build(builder, Aim { distance, detour }, attempt)
            })?;
            return Item::of_tunnelled(origin, built, limits);
        }
        match pocket::with_decoy(builder)? {
            Some(lock) => Item::measure(origin, lock, limits),
            None if options.unsolvable => Item::measure(origin, pocket::smallest(builder)?, limits),
            None => self.any_solvable(builder, origin, limits),
        }
    }

    /// A lock that opens in any number of moves, where there is no room for a pocket.
    fn any_solvable(
        &self,
        builder: &mut Builder<'_>,
        origin: Origin,
        limits: &Limits,
    ) -> Result<Item, Limit> {
        for _ in 0..LUCKY_DRAWS {
            let target = builder.any_target();
            let lock = builder.lock(target, &[Combination::default(), target], Vec::new())?;
            let item = Item::measure(origin, lock, limits)?;
            if item.path().is_some() {
                return Ok(item);
            }
        }
        let live = self.options.wheels.states() - self.options.wanted_deadends() as u128;
        let farthest = (self.options.diameter() as u128).min(live - 1);
        let aim = Aim { distance: builder.random.between(1, farthest as usize), detour: None };
        Item::of_tunnelled(origin, persist(|attempt| tunnel::build(builder, aim, attempt))?, limits)
    }
}

impl Generate for Generator {
    type Item = Item;

    fn origin(&self, index: u64) -> Row {
        self.stream.origin(index).row([])
    }

    fn item(&self, index: u64, limits: &Limits) -> Result<Item, Limit> {
        self.stream.item(index, limits, |random| {
            let meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES);
            let builder = &mut Builder { options: &self.options, random, meter };
            self.make(builder, self.stream.origin(index), limits)
        })
    }
}
