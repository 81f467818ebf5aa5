//! Mazes: shortest routes on a grid, how many there are, and the distance to every cell.
//!
//! A [`Grid`] is the map. A [`Maze`] adds starts, goals and [`Rules`], and answers the questions.

mod bits;
mod budget;
mod cell;
mod count;
mod direct;
mod distances;
mod field;
mod grid;
mod length;
mod list;
mod model;
mod octile;
pub(crate) mod plain;
mod queue;
mod rules;
mod solve;
mod table;
#[cfg(test)]
mod tests;
mod wave;

pub use cell::{Cell, Direction};
pub use grid::Grid;
pub use length::Length;
pub use model::{Goal, Maze, Route};
pub use rules::{Breaks, Moves, Order, Rules};
pub use table::{DistanceArray, Distances};

mod draw;
mod prepared;
mod read;

pub use draw::*;
pub use prepared::*;
pub use read::*;

mod generate;
mod verify;
pub use generate::*;
