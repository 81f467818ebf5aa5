//! Counting paths through at most K walls. A path fixes its breaks, so it is one run of states.

use foldhash::HashMap;
use num_bigint::BigUint;

use super::bounds::{Bounds, FEW_BREAKS, State};
use crate::Limit;
use crate::limits::Meter;
use crate::maze::Maze;

/// The number of paths with at most `budget` breaks, the shortest of which has `distance` moves.
pub(in crate::maze) fn count(
    maze: &Maze,
    budget: u32,
    distance: u32,
    meter: &mut Meter,
) -> Result<BigUint, Limit> {
    let (grid, mut bounds) = (maze.grid(), Bounds::new(maze, meter)?);
    if budget > FEW_BREAKS {
        bounds.tighten(distance, budget, meter)?;
    }
    // One more than the most breaks left at each cell in an earlier layer; 0 where there was none.
    let mut richest = vec![0; grid.area()];
    let start = |cell| bounds.admit(State { cell, breaks_left: budget }, distance);
    let mut layer: HashMap<State, BigUint> =
        maze.open_starts().filter_map(start).map(|state| (state, 1u8.into())).collect();
    for moves_left in (0..distance).rev() {
        for state in layer.keys() {
            let richest = &mut richest[grid.index(state.cell)];
            *richest = (state.breaks_left + 1).max(*richest);
        }
        let is_new = |state: &State| state.breaks_left >= richest[grid.index(state.cell)];
        let mut next: HashMap<State, BigUint> = HashMap::default();
        for (state, ways) in layer {
            meter.spend(1)?;
            state.moves(maze, |state| {
                if let Some(state) = bounds.admit(state, moves_left).filter(is_new) {
                    *next.entry(state).or_default() += &ways;
                }
            });
        }
        layer = next;
    }
    // With no moves left, only goals were admitted.
    Ok(layer.into_values().sum())
}
