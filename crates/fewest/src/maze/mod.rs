//! Mazes: shortest paths on a grid, how many there are, and the distance to every cell.
//!
//! A [`Grid`] is the map. A [`Maze`] adds starts, goals and [`Rules`], and answers the questions.

mod bits;
mod budget;
mod cell;
mod count;
mod direct;
mod distances;
mod draw;
mod field;
mod generate;
mod grid;
mod length;
mod list;
mod model;
mod octile;
pub(crate) mod plain;
mod prepared;
mod queue;
mod read;
mod rules;
mod solve;
mod table;
#[cfg(test)]
mod tests;
mod verify;
mod wave;

pub use cell::{Cell, Direction};
pub use draw::Drawing;
pub use generate::{GenerateOptions, Generator, Item, Style};
pub use grid::Grid;
pub use length::Length;
pub use model::{Goal, Maze, Path};
pub use prepared::{Prepared, solve_queries};
pub use read::{Format, Needs, Queries, Query, ReadOptions, Reader};
pub use rules::{Breaks, Moves, Order, Rules};
pub use table::{DistanceArray, Distances};
