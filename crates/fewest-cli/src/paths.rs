//! The answer of `solve` in words, as locks, mazes and graphs share them.

use std::fmt::Display;

use fewest::Reason;
use fewest::job::Solved;

use crate::status::counted;

/// "6 moves, 58 shortest paths", or "no path: " and what `why` makes of the reason.
pub(crate) fn headline<State>(
    solved: &Solved<State, impl Copy + Display>,
    why: impl FnOnce(Reason) -> String,
) -> String {
    let path = match &solved.path {
        Ok(path) => path,
        Err(reason) => return format!("no path: {}", why(*reason)),
    };
    let moves = counted(path.moves(), "move");
    let distance = path.distance().to_string();
    let length = if distance == path.moves().to_string() {
        moves
    } else {
        format!("distance {distance} in {moves}")
    };
    match &solved.count {
        Some(count) => format!("{length}, {}", counted(count, "shortest path")),
        None => length,
    }
}
