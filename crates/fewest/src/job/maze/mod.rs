//! The verbs of mazes.
//!
//! ```
//! use fewest::job::{Job, maze::Solve};
//! let (mut solve, maze) = (Solve::default(), "S..\n..E".parse::<fewest::maze::Maze>()?);
//! solve.count = true;
//! let route = solve.run((&maze).into(), &fewest::Limits::new())?;
//! assert_eq!((route.distance(), route.solved.count), (Some(3.into()), Some(3.into())));
//! # Ok::<(), fewest::Error>(())
//! ```

mod audit;
mod canonical;
mod distances;
#[cfg(feature = "replay")]
mod explain;
mod generate;
mod input;
mod pasted;
mod queries;
mod solve;
mod verify;

pub use canonical::Canonical;
pub use distances::{Distances, Measured};
#[cfg(feature = "replay")]
pub use explain::Explain;
pub use generate::Generate;
pub use input::Mazes;
pub use queries::Trips;
pub use solve::{Route, Solve};
pub use verify::Verify;
