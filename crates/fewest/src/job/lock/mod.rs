//! The verbs of locks.
//!
//! ```
//! use fewest::job::{Job, Options, Verb, lock::Solve};
//! let mut solve = Solve::default();
//! solve.set("target", "0202")?;
//! solve.set("deadends", "0201,0101,0102,1212,2002")?;
//! let lock = solve.given()?.unwrap();
//! assert_eq!(solve.run((&lock).into(), &fewest::Limits::new())?.solved.distance(), Some(6));
//! # Ok::<(), fewest::Error>(())
//! ```

mod audit;
mod canonical;
mod distances;
#[cfg(feature = "replay")]
mod explain;
mod generate;
mod input;
mod solve;
mod verify;

pub use canonical::Canonical;
pub use distances::{Distances, Measured};
#[cfg(feature = "replay")]
pub use explain::Explain;
pub use generate::Generate;
pub use input::Locks;
pub use solve::{Route, Solve};
pub use verify::Verify;
