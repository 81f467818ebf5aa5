//! Values as JSON, Python and their kin write them, read in place.
//!
//! A [`Value`] is a slice of text that has been checked once. Its items are found by scanning
//! again, so a matrix of a hundred million cells builds no tree, and every item knows its place.
//!
//! Beyond JSON the grammar has single, triple and curly quotes; tuples, sets and C's braces as
//! lists; bare words; trailing commas; comments; NumPy's lists without commas; and what languages
//! wrap a value in, such as `np.array(…)` and `new int[]{…}`.

mod fault;
mod pairs;
mod run;
mod scan;
#[cfg(test)]
mod tests;
mod value;
mod wrapper;

pub(crate) use fault::Fault;
pub(crate) use scan::{is_quote, starts_list};
pub(crate) use value::{Kind, Value};
