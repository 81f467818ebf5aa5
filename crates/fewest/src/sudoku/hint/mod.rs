//! Sudoku as people solve it: steps with reasons, and ratings on Sudoku Explainer's scale.
//!
//! A *candidate* is a digit that a blank may still take. Two cells are *peers*, or *see* each other,
//! if they share a unit. A *technique* looks at the [`grid`] of candidates and reports steps to a
//! [`scan`]. The [`solver`] takes the first step that the [`table`] of techniques gives, again and
//! again. A [`walkthrough`] keeps the steps, [`rate`] only the hardest, and [`level`] uses a few rows.

mod bits;
mod grid;
mod level;
mod mistakes;
mod proof;
mod rate;
mod rating;
mod scan;
mod solver;
mod step;
mod table;
mod techniques;
#[cfg(test)]
pub(crate) mod tests;
mod walkthrough;

pub(super) use level::{Difficulty, finds};
pub use mistakes::Mistake;
#[cfg(feature = "replay")]
pub(crate) use proof::Term;
pub use rate::{Rated, Unrated};
pub(super) use rate::{can_be_hardest, rate_up_to};
pub use rating::Rating;
pub use step::{Inference, Mark, Step};
pub use table::Level;
pub use walkthrough::{Ending, Walkthrough};
