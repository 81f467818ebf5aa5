//! Breadth-first search on 64 cells at a time, for four or eight moves on a simple grid.

mod breach;
mod flood;
mod front;
mod meet;
mod tiles;

pub(super) use breach::distances_through_walls;
pub(super) use flood::distances;
pub(super) use meet::path;
