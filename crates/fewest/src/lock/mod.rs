//! Combination locks: the fewest turns from a start to a target, around the deadends.
//!
//! | lock | [`Lock::solve`] | [`Lock::count`] | [`Lock::distances`] |
//! |---|---|---|---|
//! | small | a direct walk, else a bitset wave; two queues if it is mostly deadends | layer by layer | a bitset wave |
//! | huge | a direct walk, else two fronts | by inclusion and exclusion | by convolution |

mod budget;
mod canonical;
mod code;
mod combination;
mod count;
mod deadends;
mod distances;
mod generate;
mod meet;
mod model;
mod plain;
mod queues;
mod ruler;
mod solve;
mod walk;
mod wave;
mod wheel;
mod wheels;

pub use crate::read::lock::{Format, ReadOptions, Reader};
pub use code::Code;
pub use combination::Combination;
pub use generate::{GenerateOptions, Generator, Item};
pub use model::Lock;
pub use solve::open_lock;
pub use wheels::Wheels;

#[cfg(test)]
mod tests;
