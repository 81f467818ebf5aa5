//! Shortest paths in any space of states.
//!
//! Describe a puzzle by its starts and its moves, then put questions to the [`Search`]:
//!
//! ```
//! use fewest::search::Search;
//!
//! // Measure 4 litres with jugs of 3 and 5: fill one, empty one, or pour one into the other.
//! let jugs = Search::new([(0, 0)], |&(small, large): &(u8, u8)| {
//!     let (down, up) = (large.min(3 - small), small.min(5 - large));
//!     let poured = [(small + down, large - down), (small - up, large + up)];
//!     [(3, large), (small, 5), (0, large), (small, 0), poured[0], poured[1]]
//! });
//! let path = jugs.solve(|&(_, large)| large == 4).found().unwrap();
//! assert_eq!(path.states(), [(0, 0), (0, 5), (3, 2), (0, 2), (2, 0), (2, 5), (3, 4)]);
//! ```
//!
//! A puzzle can also be a type: a [`Space`], or a [`Numbered`] one, which is searched on bitsets
//! and threads. Where some moves are free, use [`ZeroOne`], and where they have any costs,
//! [`Dijkstra`].

mod both_ends;
mod builder;
mod cost;
mod deque;
mod dijkstra;
mod distances;
mod index;
mod layers;
mod numbered;
mod path_tree;
mod paths;
pub(crate) mod plain;
pub(crate) mod radix;
mod solve;
mod space;
mod table;
#[cfg(test)]
mod tests;
mod zero_one;

pub use builder::Search;
pub use cost::Cost;
pub use deque::ExtendLeft;
pub use dijkstra::Dijkstra;
pub use distances::Distances;
pub use layers::{Layer, Layers};
pub use path_tree::PathTree;
pub use paths::ShortestPaths;
pub(crate) use space::Weighted;
pub use space::{Moves, Numbered, Space, Toll};
pub use zero_one::ZeroOne;
