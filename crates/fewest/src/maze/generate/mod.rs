//! Seeded mazes: perfect, braided or scattered, at an exact distance, with one path or with none.
//!
//! A maze is drawn on a [`canvas`]: a tree of corridors on a [`lattice`] of rooms, or loose walls.
//! One search from the start then finds every cell at the wanted distance, and the goal is put on
//! one. Where no cell is far enough, a long path comes first, from a [`tour`] of all the rooms or
//! a [`zigzag`], and the rest is opened around it so as to leave no shortcut. A single path is had
//! by walling up the others afterwards, which the [`distances`] make easy. For no path, a solvable
//! maze is [`cut`] in a way that keeps what can be counted in it.

mod braid;
mod canvas;
mod census;
mod cut;
mod disjoint_sets;
mod distances;
mod item;
mod lattice;
mod options;
mod styles;
#[cfg(test)]
mod tests;
mod tour;
mod zigzag;

pub use item::Item;
pub use options::{GenerateOptions, Style};

use crate::generate::{Generate, Row, Stream, persist};
use crate::{Error, Limit, Limits};
use styles::Builder;

/// Each attempt costs a state a cell. A large maze gets this many before the default limit.
const FEWEST_ATTEMPTS: u64 = 16;

/// A seeded stream of mazes, for moves in four directions.
///
/// ```
/// use fewest::Limits;
/// use fewest::generate::Generate;
/// use fewest::maze::{GenerateOptions, Generator};
///
/// let mut options = GenerateOptions::default();
/// (options.rows, options.cols, options.distance) = (30, 30, Some(110));
/// let generator = Generator::new(options, 1)?;
/// assert_eq!(generator.seed(), 1);
/// let item = generator.item(0, &Limits::new())?;
/// assert_eq!(item.maze().solve(&Limits::new()).found().unwrap().moves(), 110);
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
    /// If no maze can be what `options` ask for.
    pub fn new(options: GenerateOptions, seed: u64) -> Result<Self, Error> {
        options.check()?;
        Ok(Self { stream: Stream::new(seed, options.split, options.recipe()), options })
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.stream.seed()
    }
}

impl Generate for Generator {
    type Item = Item;

    fn origin(&self, index: u64) -> Row {
        self.stream.origin(index).row([])
    }

    fn item(&self, index: u64, limits: &Limits) -> Result<Item, Limit> {
        let options = &self.options;
        let area = (options.rows * options.cols) as u64;
        self.stream.item(index, limits, |mut random| {
            let distance =
                options.distances().map(|range| random.between(*range.start(), *range.end()));
            let meter = limits.meter_up_to(Limits::DEFAULT_MAX_STATES.max(FEWEST_ATTEMPTS * area));
            let mut builder = Builder { options, distance, random, meter };
            let mut draft = persist(|attempt| {
                builder.meter.spend(area)?;
                builder.draft(attempt)
            })?;
            if options.unique_path {
                draft.wall_up_rivals();
            }
            Ok(Item::measure(self.stream.origin(index), options.style, &draft))
        })
    }
}
