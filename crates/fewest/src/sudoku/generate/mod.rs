//! Seeded Sudoku with one solution: minimal or with so many clues, symmetric, at a level, or broken.
//!
//! An attempt fills a [`grid`] and [`dig`]s clues out of it for as long as one solution remains.
//! The techniques of `hint` then measure what solving it needs. A board that is not what was asked
//! for is mended by trading clues or putting them back, or else dropped. The boards of a batch dig
//! in step, so that the solver has a question for every lane of its vectors.

mod dig;
mod fault;
mod grid;
mod item;
mod options;
mod placed;
mod rated;
mod symmetry;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use fault::Fault;
pub use item::Item;
pub use options::GenerateOptions;
pub use rated::RatingRange;
pub use symmetry::Symmetry;

use super::Board;
use super::units::Units;
use crate::generate::{Generate, Origin, Row, Stream, in_jobs};
use crate::{Error, Limit, Limits};
use dig::{Digger, Draft};

/// A seeded stream of boards.
///
/// ```
/// use fewest::Limits;
/// use fewest::generate::Generate;
/// use fewest::sudoku::{GenerateOptions, Generator, Symmetry};
///
/// let mut options = GenerateOptions::default();
/// (options.clues, options.symmetry) = (Some(30), Symmetry::HalfTurn);
/// let item = Generator::new(options, 1)?.item(0, &Limits::new())?;
/// assert_eq!((item.board().clues(), item.board().count(2, &Limits::new())?), (30, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator {
    options: GenerateOptions,
    stream: Stream,
    /// The numbers of clues that a board draws from, if any were asked for.
    clue_counts: Vec<usize>,
    units: &'static Units,
    /// The sets of cells that the symmetry fills or blanks together.
    orbits: Vec<Vec<usize>>,
}

impl Generator {
    /// The stream of `seed`.
    ///
    /// ```
    /// assert_eq!(fewest::sudoku::Generator::new(Default::default(), 7)?.seed(), 7);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no board can be what `options` ask for.
    pub fn new(options: GenerateOptions, seed: u64) -> Result<Self, Error> {
        let orbits = options.symmetry.orbits(options.shape.size());
        let clue_counts = options.clue_counts(&orbits)?;
        options.check()?;
        let stream = Stream::new(seed, options.split, options.recipe());
        Ok(Self { units: Units::of(options.shape), options, stream, clue_counts, orbits })
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.stream.seed()
    }

    /// The items at `indices`, each attempted again and again until it is made or meets a limit.
    fn together(&self, indices: &[u64], limits: &Limits) -> Vec<Result<Item, Limit>> {
        let digger =
            Digger { options: &self.options, units: self.units, orbits: &self.orbits, limits };
        let meter = limits.meter_up_to(self.options.default_max_states());
        let begin = |place: usize, draw| {
            let mut random = self.stream.random(indices[place], draw);
            Draft::new(place, draw, random.choose(&self.clue_counts), random, meter.clone())
        };
        let mut drafts: Vec<Draft> = (0..indices.len()).map(|place| begin(place, 0)).collect();
        let mut items = vec![Err(Limit::States); indices.len()];
        let advance = |draft: &mut Draft| {
            let origin = self.stream.origin(indices[draft.place]);
            let Some(item) = self.finish(&digger, draft, origin)? else { return Ok(None) };
            if self.stream.admits(&item, draft.draw, limits)? {
                return Ok(Some(item));
            }
            *draft = begin(draft.place, draft.draw + 1);
            meter.check().map(|()| None)
        };
        while !drafts.is_empty() {
            digger.dig(&mut drafts);
            drafts.retain_mut(|draft| {
                advance(draft).transpose().map(|done| items[draft.place] = done).is_none()
            });
        }
        items
    }

    /// The item that a dug board makes, if it is or can become what was asked for.
    fn finish(
        &self,
        digger: &Digger<'_>,
        draft: &mut Draft,
        origin: Origin,
    ) -> Result<Option<Item>, Limit> {
        draft.stopped.map_or(Ok(()), Err)?;
        let options = &self.options;
        let clues = draft.wanted.unwrap_or(draft.clues);
        if draft.clues > clues {
            return Ok(None);
        }
        let Some(difficulty) = digger.difficulty(draft) else { return Ok(None) };
        if options.level.is_some_and(|level| level != difficulty.level)
            || (options.needs_proof_of_minimum() && !digger.is_minimal(draft)?)
        {
            return Ok(None);
        }
        let Some(difficulty) = digger.refill(draft, clues, difficulty)? else { return Ok(None) };
        let board = |cells: &[u8]| Board::new(options.shape, cells).expect("the cells fit");
        let (puzzle, solution) = (board(&draft.cells), board(&draft.solution));
        Ok(match options.broken {
            None => Some(Item::sound(origin, puzzle, solution, difficulty)),
            Some(fault) => fault
                .plant(&puzzle, &solution, &mut draft.random)
                .map(|(broken, unit)| Item::broken(origin, broken, unit)),
        })
    }
}

impl Generate for Generator {
    type Item = Item;

    fn origin(&self, index: u64) -> Row {
        self.stream.origin(index).row([])
    }

    fn item(&self, index: u64, limits: &Limits) -> Result<Item, Limit> {
        self.together(&[index], limits).remove(0)
    }

    fn items(&self, indices: Range<u64>, limits: &Limits) -> Vec<Result<Item, Limit>> {
        in_jobs(indices, limits, |job| {
            let job: Vec<u64> = job.collect();
            if job.len() == 1 || !self.options.is_searched_in_lanes() {
                return job.into_iter().map(|index| self.item(index, limits)).collect();
            }
            // Boards that are made together share their time, but each is owed its own.
            let settle = |(made, &index)| match made {
                Err(Limit::Time) => self.item(index, limits),
                made => made,
            };
            self.together(&job, limits).into_iter().zip(&job).map(settle).collect()
        })
    }
}
