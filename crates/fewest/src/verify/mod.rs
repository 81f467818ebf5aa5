//! Grading an answer by the rules, not against one stored answer.
//!
//! Each puzzle has a `verify` method that takes the answer as text, the way a person or a program
//! wrote it. Every shortest path and every legal completion is correct, and nothing else is.
//!
//! ```
//! use fewest::{Limits, lock::Lock, verify::Verdict};
//! let lock = Lock::parse(["0001"], "0002")?;
//! let grade = lock.verify("0000 -> 0001 -> 0002", &Limits::new())?;
//! assert_eq!((grade.verdict(), grade.step()), (Verdict::Illegal, Some(1)));
//! assert_eq!(lock.verify("<answer>4</answer>", &Limits::new())?.verdict(), Verdict::Correct);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
pub(crate) mod claims;
mod grade;
pub(crate) mod lexer;
pub(crate) mod referee;
mod scan;
mod score;
pub(crate) mod words;
pub(crate) mod wrapping;

pub use answers::Answers;
pub use grade::{Grade, Verdict};
