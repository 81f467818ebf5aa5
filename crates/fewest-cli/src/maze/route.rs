//! A path through a maze, in words.

use fewest::Reason;
use fewest::job::maze::Route;
use fewest::maze::{Breaks, Cell, Maze};

use crate::paths;
use crate::status::counted;

pub(super) fn headline(route: &Route<'_>) -> String {
    let mut line = paths::headline(&route.solved, |reason| why(&route.maze, reason));
    if let Ok([first, .., last] | [first @ last]) =
        route.solved.path.as_ref().map(|path| path.states())
    {
        line += &format!(", from {first} to {last}");
    }
    if let Some(breaks) = route.breaks() {
        line += &format!(", through {}", counted(breaks, "wall"));
    }
    if let Some((path, [.., end])) = route.nearest.as_ref().map(|path| (path, path.states())) {
        line += &format!("; the nearest cell is {end}, {} away", counted(path.moves(), "move"));
    }
    line
}

fn why(maze: &Maze, reason: Reason) -> String {
    let name = |cells: &[Cell], role| match cells {
        [cell] => format!("the {role} at {cell}"),
        _ => format!("every {role}"),
    };
    let (start, goal) = (name(maze.starts(), "start"), name(maze.goals(), "goal"));
    match (reason, maze.rules().breaks()) {
        (Reason::StartBlocked, _) => format!("{start} is in a wall"),
        (Reason::TargetBlocked, _) => format!("{goal} is in a wall"),
        _ if maze.goals().is_empty() => "the border has no exit but the start".to_owned(),
        (_, Breaks::AtMost(walls)) => {
            format!("{goal} is more than {} away from {start}", counted(walls, "wall"))
        }
        _ => format!("walls cut {goal} off from {start}"),
    }
}
