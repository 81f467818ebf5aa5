//! The verbs of graphs.
//!
//! ```
//! use fewest::job::{Job, Options, Verb, graph::Solve};
//! use fewest::{Limits, input::Input};
//! let (mut solve, limits) = (Solve::default(), Limits::new());
//! solve.set("from", "a")?;
//! solve.set("to", "c")?;
//! let problem = solve.read(Input::new(&b"a -> b\nb -> c"[..])?, &limits)?.next().unwrap().puzzle?;
//! assert_eq!(solve.run((&problem).into(), &limits)?.solved.distance(), Some(2.into()));
//! # Ok::<(), fewest::Error>(())
//! ```

mod distances;
#[cfg(feature = "replay")]
mod explain;
mod input;
mod matrix;
mod queries;
mod solve;
mod verify;

pub use distances::{Distances, Measured};
#[cfg(feature = "replay")]
pub use explain::Explain;
pub use input::{Goals, Graphs};
pub use matrix::{Matrix, Tabled};
pub use queries::Trips;
pub use solve::{Route, Solve};
pub use verify::Verify;
