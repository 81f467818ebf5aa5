//! What a grader is told.

use crate::Language;
use crate::named::named;

/// How replies are read, and what they must give.
///
/// ```
/// use fewest::verify::{Require, Rubric, Verdict};
/// let (maze, mut rubric) = ("S.E".parse::<fewest::maze::Maze>()?, Rubric::default());
/// rubric.require = Require::Path;
/// assert_eq!(maze.verify_with("2", &rubric, &fewest::Limits::new())?.verdict(), Verdict::Malformed);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rubric {
    /// Which part of a reply is its answer.
    pub extract: Extract,
    /// Whether a length will do.
    pub require: Require,
    /// What a length counts.
    pub measure: Measure,
    /// The character with which an answer draws its path on the maze, if it does.
    pub path_mark: Option<char>,
    /// The language of explanations.
    pub language: Language,
}

/// Which part of a reply is its answer. Thinking and end tokens never are.
///
/// ```
/// assert_eq!("tags".parse(), Ok(fewest::verify::Extract::Tags));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Extract {
    /// What tags, `\boxed{}`, `Answer:` or `####` mark; else a fence; else the whole reply.
    /// Two different marked answers are none.
    #[default]
    Auto,
    /// Only what the last `<answer>` tags hold.
    Tags,
    /// As `Auto`, but of several marked answers the last counts.
    Last,
}

named!(Extract, "way to extract", [Auto = "auto", Tags = "tags", Last = "last"]);

/// What an answer must give.
///
/// ```
/// assert_eq!("path".parse(), Ok(fewest::verify::Require::Path));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Require {
    /// A path, its length, or "impossible".
    #[default]
    Any,
    /// A path or "impossible". A length alone can be guessed.
    Path,
}

named!(Require, "requirement", [Any = "any", Path = "path"]);

/// What the length of a path counts.
///
/// ```
/// assert!("cells".parse::<fewest::verify::Measure>()?.counts_start());
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// Its moves, or what they cost.
    #[default]
    Moves,
    /// Its cells, the start too, as LeetCode 1091 does.
    Cells,
    /// The same as `Cells`, in a graph's word.
    Nodes,
}

named!(Measure, "measure", [Moves = "moves", Cells = "cells", Nodes = "nodes"]);

impl Measure {
    /// Whether the start adds to a length: by 1, or by its cost where cells have costs.
    pub fn counts_start(self) -> bool {
        self != Self::Moves
    }
}
