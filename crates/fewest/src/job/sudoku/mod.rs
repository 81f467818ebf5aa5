//! The verbs of Sudoku.
//!
//! ```
//! use fewest::job::{Job, sudoku::Solve};
//! let (mut solve, board) = (Solve::default(), "1.....12.3......".parse::<fewest::sudoku::Board>()?);
//! solve.count = true;
//! let filled = solve.run((&board).into(), &fewest::Limits::new())?;
//! assert_eq!(filled.count.is_some_and(|count| count > 1), filled.solution.name() == "multiple");
//! # Ok::<(), fewest::Error>(())
//! ```

mod audit;
mod canonical;
mod check;
#[cfg(feature = "replay")]
mod explain;
mod generate;
#[cfg(feature = "replay")]
mod hint;
mod input;
mod rate;
mod solve;
mod verify;

pub use canonical::Canonical;
pub use check::{Check, Checked};
#[cfg(feature = "replay")]
pub use explain::Explain;
pub use generate::Generate;
#[cfg(feature = "replay")]
pub use hint::{Hint, Hinted};
pub use input::Boards;
pub use rate::Rate;
pub use solve::{Filled, Solve};
pub use verify::Verify;
