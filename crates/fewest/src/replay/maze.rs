//! What a maze's recording takes: the search for its rules, and what that search leaves unsaid.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::trace::{Action, State, Step, Trace, check_length};
use crate::maze::plain::{Budget, Tolls, Walk};
use crate::maze::{Cell, Maze, Path};
use crate::search::plain::{breadth_first, zero_one};
use crate::{Error, Limits};

pub(super) fn trace(maze: &Maze, limits: &Limits) -> Result<Trace, Error> {
    let is_goal = |&cell: &Cell| maze.is_goal(cell);
    let trace = if maze.wants_fewest_breaks() {
        Trace::record([], is_goal, State::Cell, |is_goal, observe| {
            zero_one(&Tolls(maze), maze.open_starts(), is_goal, limits, observe)
        })
    } else if maze.break_budget() == 0 {
        Trace::record([], is_goal, State::Cell, |is_goal, observe| {
            breadth_first(&Walk(maze), maze.starts().to_vec(), is_goal, limits, observe)
        })
    } else {
        let starts = maze.open_starts().map(|start| (start, 0));
        Trace::record(
            [],
            |(cell, _)| is_goal(cell),
            |(cell, breaks)| State::Breached(cell, breaks),
            |is_goal, observe| breadth_first(&Budget(maze), starts, is_goal, limits, observe),
        )
    };
    with_barriers(trace?, maze)
}

/// Adds the moves that a thin wall or water stops, each in its place among the neighbours.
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
                let is_shore = grid.is_water(to) && !grid.is_water(cell);
                let action = if is_shore { Action::Water } else { Action::ThinWall };
                Step { action, state: states.insert_full(from.moved(to)).0 as u32, distance: 0 }
            }));
        }
    }
    check_length(steps.len())?;
    Ok(Trace { states: states.into_iter().collect(), steps, path: trace.path })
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
