//! What a maze's recording takes: the search for its rules, and what that search leaves unsaid.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::search::Method;
use super::trace::{Action, State, Step, Trace, check_length};
use crate::maze::plain::{Budget, Lengths, Tolls, Walk};
use crate::maze::{Cell, Maze, Path};
use crate::search::plain::{dijkstra, zero_one};
use crate::{Error, Limits};

pub(super) fn trace(
    maze: &Maze,
    method: Method,
    is_goal: impl Fn(&Cell) -> bool,
    limits: &Limits,
) -> Result<Trace, Error> {
    let trace = match method {
        Method::Deque => Trace::record([], is_goal, State::Cell, |is_goal, observe| {
            zero_one(&Tolls(maze), maze.open_starts(), is_goal, limits, observe)
        }),
        Method::Heap => Trace::record([], is_goal, State::Cell, |is_goal, observe| {
            dijkstra(&Lengths(maze), maze.open_starts(), is_goal, limits, observe)
        }),
        _ if maze.break_budget() == 0 => {
            let starts = maze.starts().to_vec();
            Trace::of_moves(method, &Walk(maze), [], starts, is_goal, State::Cell, limits)
        }
        _ => {
            let starts = maze.open_starts().map(|start| (start, 0));
            let describe = |(cell, breaks)| State::Breached(cell, breaks);
            let is_goal = |(cell, _): &(Cell, u32)| is_goal(cell);
            Trace::of_moves(method, &Budget(maze), [], starts, is_goal, describe, limits)
        }
    };
    with_barriers(trace?, maze)
}

/// Adds the moves that a barrier stops, each in its place among the neighbours.
///
/// A search is never offered these. It can refuse only a state, and the cell beyond such a barrier
/// may well be reached another way.
fn with_barriers(trace: Trace, maze: &Maze) -> Result<Trace, Error> {
    let (grid, rules) = (maze.grid(), maze.rules());
    let mut states: IndexSet<State, RandomState> = trace.states.iter().cloned().collect();
    let mut steps = Vec::new();
    for turn in trace.turns() {
        let Some((from, cell)) = turn
            .taken
            .filter(|step| step.action == Action::Take && Some(step.state) != trace.goal())
            .map(|step| trace.state(step.state))
            .and_then(|from| Some((from, from.cell()?)))
        else {
            steps.extend(turn.steps());
            continue;
        };
        steps.extend(turn.taken);
        let mut offered = turn.neighbours.iter().copied().peekable();
        for to in rules.directions().iter().filter_map(|&side| grid.neighbour(cell, side)) {
            let step = offered.next_if(|step| trace.state(step.state).cell() == Some(to));
            steps.push(step.unwrap_or_else(|| {
                let action = barrier(maze, cell, to);
                Step { action, state: states.insert_full(from.moved(to)).0 as u32, distance: 0 }
            }));
        }
    }
    check_length(steps.len())?;
    Ok(Trace { states: states.into_iter().collect(), steps, ..trace })
}

/// What stops a move that the search was not offered.
fn barrier(maze: &Maze, from: Cell, to: Cell) -> Action {
    let grid = maze.grid();
    if !grid.is_open(to) {
        Action::Blocked
    } else if grid.is_water(to) && !grid.is_water(from) {
        Action::Water
    } else if from.row != to.row && from.col != to.col {
        Action::Corner
    } else {
        Action::ThinWall
    }
}

/// The path of `solve`, if it breaks as few walls as that of `trace` in fewer moves.
///
/// To 0-1 search all open cells are equally near, so it crosses them depth first.
pub(super) fn shortcut(maze: &Maze, trace: &Trace, limits: &Limits) -> Result<Option<Path>, Error> {
    let Some(found) = trace.path.as_ref().filter(|_| maze.wants_fewest_breaks()) else {
        return Ok(None);
    };
    Ok(maze.solve(limits).settled()?.filter(|path| path.moves() < found.moves()))
}
