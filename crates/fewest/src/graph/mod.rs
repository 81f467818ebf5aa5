//! Shortest paths in a graph that is given as a file or as a list of edges.
//!
//! ```
//! use fewest::Limits;
//! use fewest::graph::{Direction, Graph, Query};
//!
//! let roads = [("Omsk", "Perm"), ("Perm", "Kazan"), ("Omsk", "Ufa")];
//! let graph = Graph::from_edges(Direction::Undirected, roads)?;
//! let query = Query::named(&graph, ["Ufa"], ["Kazan"])?;
//! let path = query.solve(&Limits::new()).found().unwrap();
//! let names: Vec<_> = path.states().iter().map(|&node| graph.name(node)).collect();
//! assert_eq!(names, ["Ufa", "Omsk", "Perm", "Kazan"]);
//! # Ok::<(), fewest::Error>(())
//! ```

mod adjacency;
mod both_ends;
mod build;
mod cost;
mod count;
mod dictionary;
mod direction;
mod distance;
mod distances;
pub(crate) mod edge_list;
mod hierarchy;
mod in_place;
mod layers;
mod matrix;
mod memory;
mod model;
pub(crate) mod names;
mod numbering;
mod plain;
mod prepared;
mod solve;
mod spares;
#[cfg(test)]
mod tests;
mod tree;
pub(crate) mod weight;
mod weighted;

pub use crate::read::graph::{Format, Problem, Question, ReadOptions, Reader};
pub use build::Builder;
pub use direction::Direction;
pub use distance::Distance;
pub use distances::Distances;
pub use matrix::{Matrix, Row};
pub use model::{Graph, Node};
pub(crate) use prepared::Routes;
pub use prepared::{Prepared, solve_queries};
pub use solve::{Path, Query};
