//! Mazes: shortest paths on a grid, how many there are, and the distance to every cell.
//!
//! A [`Grid`] is the map. A [`Maze`] adds starts, goals and [`Rules`], and answers the questions.
//! A [`Map`] is a grid that changes between them.

mod bits;
mod breaks;
mod canonical;
mod cell;
mod cheapest;
mod costs;
mod count;
mod direct;
mod distances;
mod draw;
mod field;
mod flow;
mod generate;
mod grid;
mod length;
mod list;
mod map;
mod model;
mod moves;
mod nearest;
mod octile;
pub(crate) mod plain;
mod prepared;
mod queue;
mod rules;
mod small;
mod solve;
mod surd;
mod table;
mod target;
#[cfg(test)]
mod tests;
mod wave;

pub use crate::read::maze::{Format, Needs, Price, Queries, Query, ReadOptions, Reader};
pub use cell::{Cell, Direction};
pub(crate) use costs::check_cost;
pub use draw::Drawing;
pub use flow::Flow;
pub use generate::{GenerateOptions, Generator, Item, Style};
pub use grid::Grid;
pub use length::Length;
pub use map::Map;
pub use model::{Goal, Maze, Path};
pub use moves::Moves;
pub use prepared::{Prepared, solve_queries};
pub use rules::{Breaks, Order, Rules};
pub use table::{DistanceArray, Distances};
