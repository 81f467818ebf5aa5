//! Pasted problems: a puzzle's arguments as people and programs write them down.
//!
//! The text is a run of [statements](statement), each of them one of these:
//!
//! | statement | example |
//! |---|---|
//! | an [assignment](assignment) | `target = "0202"`, `start, goal = (0, 0), (1, 2)` |
//! | a value alone, as in LeetCode's test box | `["0201"]` |
//! | a [call](call) of a solver | `assert openLock(["0201"], "0202") == 6` |
//! | a JSON [object](object), alone or in a list | `{"deadends": [], "target": "0202"}` |
//! | other [code](code) on a name | `grid[0][1] = 1` |
//! | a heading, a pasted answer, or prose | `Output: 6` |
//!
//! A [group](group) of statements makes a [`Case`]. Code is never run: a name that other code
//! changes has no value that could be read.

mod assignment;
mod call;
mod case;
mod cases;
mod code;
mod gather;
mod group;
mod lexer;
mod object;
mod output;
mod signature;
mod statement;

pub(crate) use case::Case;
pub(crate) use cases::Cases;
pub(crate) use output::answer_in;
pub(crate) use signature::{Argument, Role};
pub(crate) use statement::{Change, Edit};
