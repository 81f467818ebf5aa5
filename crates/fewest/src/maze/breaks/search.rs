//! Breadth-first search over cells and breaks left, with a growing slack.

use std::ops::RangeInclusive;

use super::bounds::{Bounds, FEW_BREAKS, State, moves_without_walls};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::table::UNREACHED;
use crate::maze::{Cell, Maze, Moves, wave};

/// The `previous` of a start.
const NOWHERE: u32 = u32::MAX;

/// The slacks to try, the last of which allows everything.
fn slacks(maze: &Maze) -> impl Iterator<Item = u32> {
    let tight = if maze.break_budget() <= FEW_BREAKS { 0 } else { 8 };
    (0..tight).map(|power| 4u32.pow(power) - 1).chain([u32::MAX])
}

/// A shortest way within the maze's budget of breaks. One of `longest` moves is known.
pub(in crate::maze) fn path(
    maze: &Maze,
    longest: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Limit> {
    let (grid, budget, mut bounds) = (maze.grid(), maze.break_budget(), Bounds::new(maze, meter)?);
    let shortest = maze.open_starts().map(|start| bounds.moves_from(start)).min().unwrap_or(0);
    // Tolls cost about as much as a state for each cell does.
    let patience = if budget <= FEW_BREAKS { usize::MAX } else { grid.area() };
    if let Some(cells) = widening(maze, &bounds, shortest..=longest, patience, meter)? {
        return Ok(Some(cells));
    }
    let shortest = bounds.tighten(longest, budget, meter)?.max(shortest);
    widening(maze, &bounds, shortest..=longest, usize::MAX, meter)
}

/// A shortest way of one of these `lengths`, unless finding it takes more states than `patience`.
fn widening(
    maze: &Maze,
    bounds: &Bounds<'_>,
    lengths: RangeInclusive<u32>,
    mut patience: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>, Limit> {
    let grid = maze.grid();
    for slack in slacks(maze) {
        let allowed = lengths.start().saturating_add(slack).min(*lengths.end());
        // Each state's cell, and the place of the state before it.
        let mut trail: Vec<(u32, u32)> = Vec::new();
        let admit = |state, moves| bounds.admit(state, allowed.checked_sub(moves)?);
        let has_stopped = search(maze, meter, admit, |cell, _, previous| {
            trail.push((grid.index(cell) as u32, previous));
            bounds.moves_from(cell) == 0 || trail.len() > patience
        })?;
        let Some(left) = patience.checked_sub(trail.len()) else { break };
        patience = left;
        if has_stopped {
            let back = std::iter::successors(trail.last(), |step| trail.get(step.1 as usize));
            let cell =
                |&(index, _): &(u32, u32)| Cell::new(index / grid.cols(), index % grid.cols());
            let mut cells: Vec<Cell> = back.map(cell).collect();
            cells.reverse();
            return Ok(Some(cells));
        }
    }
    Ok(None)
}

/// The fewest moves to each cell within the maze's budget, which suffices for `reachable` cells.
pub(in crate::maze) fn distances(
    maze: &Maze,
    reachable: usize,
    meter: &mut Meter,
) -> Result<Vec<i32>, Limit> {
    let grid = maze.grid();
    let starts = &maze.open_starts().collect::<Vec<_>>();
    let shortest = moves_without_walls(maze, starts, meter)?;
    let (mut table, mut missing) = (vec![UNREACHED; grid.area()], reachable);
    // A path never wins back slack, so a distance found with a small one is final.
    for slack in slacks(maze) {
        // With any slack a cell may have a state for each break, and waves take those 64 at a time.
        if slack > 0 && grid.is_simple() {
            let through_walls = match maze.rules().moves() {
                Moves::Eight => wave::distances_through_walls::<true>,
                _ => wave::distances_through_walls::<false>,
            };
            return through_walls(grid, starts, maze.break_budget(), meter);
        }
        let admit = |state: State, moves: u32| {
            (moves - shortest[grid.index(state.cell)] as u32 <= slack).then_some(state)
        };
        let complete = search(maze, meter, admit, |cell, moves, _| {
            let distance = &mut table[grid.index(cell)];
            if *distance == UNREACHED {
                *distance = moves as i32;
                missing -= 1;
            }
            missing == 0
        })?;
        if complete {
            break;
        }
    }
    Ok(table)
}

/// Searches the states that `admit` lets through after so many moves, until `is_last` says so, and
/// returns whether it did. `is_last` is shown each cell that leaves the queue, its moves, and the
/// number, from 0, of the showing that led to it.
fn search(
    maze: &Maze,
    meter: &mut Meter,
    admit: impl Fn(State, u32) -> Option<State>,
    mut is_last: impl FnMut(Cell, u32, u32) -> bool,
) -> Result<bool, Limit> {
    let grid = maze.grid();
    // One more than the most breaks left at each cell so far; 0 where nothing has arrived.
    let mut richest = vec![0; grid.area()];
    let offer = |state, moves, previous, richest: &mut [u32], layer: &mut Vec<_>| {
        let Some(state): Option<State> = admit(state, moves) else { return };
        let richest = &mut richest[grid.index(state.cell)];
        if state.breaks_left >= *richest {
            *richest = state.breaks_left + 1;
            layer.push((state, previous));
        }
    };
    let (mut layer, mut next) = (Vec::new(), Vec::new());
    for cell in maze.open_starts() {
        offer(
            State { cell, breaks_left: maze.break_budget() },
            0,
            NOWHERE,
            &mut richest,
            &mut layer,
        );
    }
    let (mut moves, mut shown) = (0, 0);
    while !layer.is_empty() {
        // A poorer state that came first matters only if the queue's very path is wanted.
        if maze.rules().order().is_none() {
            layer.retain(|(state, _)| state.breaks_left + 1 == richest[grid.index(state.cell)]);
        }
        meter.spend(layer.len() as u64)?;
        for (state, previous) in layer.drain(..) {
            if is_last(state.cell, moves, previous) {
                return Ok(true);
            }
            state.moves(maze, |state| offer(state, moves + 1, shown, &mut richest, &mut next));
            shown = shown.checked_add(1).ok_or(Limit::States)?;
        }
        std::mem::swap(&mut layer, &mut next);
        moves += 1;
    }
    Ok(false)
}
