//! Each verb of each puzzle, defined once for every front end.
//!
//! A [`Verb`] is a struct of [`Options`] that can read its puzzles. As a [`Job`] it turns a puzzle
//! into an [`Answer`], which writes itself as `--plain` and `--json` print it. [`answers`] runs a
//! job on some records, and a [`Runner`] spreads a batch over threads.
//!
//! ```
//! use fewest::job::{self, Answer, Json, Options, Verb};
//! use fewest::{Limits, input::Input};
//!
//! let mut solve = job::maze::Solve::default();
//! solve.set("moves", "8")?;
//! solve.check()?;
//!
//! let limits = Limits::new();
//! let records: Vec<_> = solve.read(Input::new(&b"S#\n#E"[..])?, &limits)?.collect();
//! let answer = job::answers(&solve, &records, &limits, |it| it.distance()).next().unwrap()?;
//! let mut line = Vec::new();
//! answer.json(&mut Json::new(&mut line).about(records[0].line, None))?;
//! assert_eq!(line, b"{\"line\":1,\"distance\":1,\"path\":[[0,0],[1,1]]}\n");
//! # Ok::<(), fewest::Error>(())
//! ```

mod answer;
mod audit;
mod canonical;
mod ending;
#[cfg(feature = "replay")]
mod explain;
mod generate;
mod json;
mod options;
mod pairing;
mod paths;
mod records;
mod runner;
mod shared;
mod ties;
mod verb;
mod verify;

pub mod graph;
pub mod lock;
pub mod maze;
pub mod stress;
pub mod sudoku;

#[cfg(test)]
mod tests;

pub use answer::{Answer, Note};
pub use audit::{Audit, Auditable, Facts, Finding, Flaw, Report};
pub use ending::{Ending, Status, Tally};
#[cfg(feature = "replay")]
pub use explain::{Explained, Showing};
pub use generate::{Generates, Span};
pub use json::{Json, Object};
pub use options::{Field, Options, Takes};
pub use pairing::{Class, Pairing, Submission};
pub use paths::Solved;
pub use records::{Records, Share};
pub use runner::Runner;
pub use shared::{Bounds, Decoding};
pub use ties::{answer, answers};
pub use verb::{Case, Job, Verb};
pub use verify::{Demands, Grading, Measuring};
