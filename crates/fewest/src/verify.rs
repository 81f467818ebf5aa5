//! Grading an answer by the rules, not against one stored answer.
//!
//! Each puzzle has a `verify` method that takes a reply as text, the way a person or a program
//! wrote it. Every shortest path and every legal completion is correct, and nothing else is.
//! `verify_with` takes a [`Rubric`] as well.
//!
//! ```
//! use fewest::{Limits, lock::Lock, verify::Verdict};
//! let lock = Lock::parse(["0001"], "0002")?;
//! let grade = lock.verify("0000 -> 0001 -> 0002", &Limits::new())?;
//! assert_eq!((grade.verdict(), grade.step()), (Verdict::Illegal, Some(1)));
//! assert_eq!(lock.verify("<answer>4</answer>", &Limits::new())?.verdict(), Verdict::Correct);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::grade::answers::Answers;
pub use crate::grade::rubric::{Extract, Measure, Require, Rubric};
pub use crate::grade::verdict::{Grade, Verdict};
