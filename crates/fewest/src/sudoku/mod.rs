//! Sudoku: the rule check, solving, counting, hints, ratings and generating, on boards of 4×4 to 64×64.

mod canonical;
mod check;
mod draw;
mod generate;
mod hint;
mod model;
mod shape;
mod solve;
mod symbols;
mod units;

pub use check::{Conflict, check_many};
pub use draw::Drawing;
pub use generate::{Fault, GenerateOptions, Generator, Item, RatingRange, Symmetry};
#[cfg(feature = "replay")]
pub(crate) use hint::Term;
#[cfg(all(test, feature = "replay"))]
pub(crate) use hint::tests::examples;
pub use hint::{
    Ending, Inference, Level, Mark, Mistake, Rated, Rating, Step, Unrated, Walkthrough,
};
pub use model::Board;
pub use shape::{Shape, Unit};
pub use solve::{Solution, Solutions, solve_each, solve_many};
pub use symbols::Symbols;

pub use crate::read::sudoku::{Format, ReadOptions, Reader, Verdicts, check_lines};

pub(crate) use check::lanes;
#[cfg(test)]
pub(crate) use check::tests::random_board;
pub(crate) use model::{CLASSIC_AREA, Classic};
pub(crate) use shape::{MAX_SIZE, MIN_SIZE};
