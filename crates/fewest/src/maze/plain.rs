//! A maze as the textbook searches see it: what `explain` records, and what every fast search is
//! tested against.
//!
//! Neighbours come right, left, down, up and then the diagonals, unless the rules give an order.

use super::grid::Passage;
use super::table::UNREACHED;
use super::{Breaks, Cell, Length, Maze, Moves};
use crate::search::plain::{best_first, breadth_first, zero_one};
use crate::search::{Space, Toll, Weighted};
use crate::{Limit, Limits, Path};

/// Calls `visit` with each neighbour of `from` and what is in the way.
fn neighbours(maze: &Maze, from: Cell, mut visit: impl FnMut(Cell, Passage)) {
    for &direction in maze.rules().directions() {
        if let Some((to, passage)) = maze.passage(from, direction) {
            visit(to, passage);
        }
    }
}

/// Four or eight moves, for breadth-first search. A wall cell is offered and found blocked. The far
/// side of a thin wall, and water seen from land, are not neighbours at all.
pub(crate) struct Walk<'maze>(pub(crate) &'maze Maze);

impl Space for Walk<'_> {
    type State = Cell;

    fn moves(&self, &from: &Cell, mut visit: impl FnMut(Cell)) {
        neighbours(self.0, from, |to, passage| {
            if passage == Passage::Open || self.is_blocked(&to) {
                visit(to);
            }
        });
    }

    fn is_blocked(&self, &cell: &Cell) -> bool {
        !self.0.grid().is_open(cell)
    }
}

/// Moves with their exact lengths, for best-first search.
pub(crate) struct Lengths<'maze>(pub(crate) &'maze Maze);

impl Weighted for Lengths<'_> {
    type State = Cell;
    type Cost = Length;

    fn moves(&self, &from: &Cell, mut visit: impl FnMut(Cell, Length)) {
        neighbours(self.0, from, |to, passage| {
            if passage == Passage::Open {
                visit(to, self.0.step_cost(from, to));
            }
        });
    }
}

/// At most K breaks, for breadth-first search. A state is a cell and the breaks made so far; one
/// break too many is blocked. Start from the open starts, with no breaks.
pub(crate) struct Budget<'maze>(pub(crate) &'maze Maze);

impl Space for Budget<'_> {
    type State = (Cell, u32);

    fn moves(&self, &(from, breaks): &(Cell, u32), mut visit: impl FnMut((Cell, u32))) {
        neighbours(self.0, from, |to, passage| match passage {
            Passage::Open => visit((to, breaks)),
            Passage::Wall => visit((to, breaks + 1)),
            Passage::Barred => {}
        });
    }

    fn is_blocked(&self, &(_, breaks): &(Cell, u32)) -> bool {
        breaks > self.0.break_budget()
    }
}

/// The fewest breaks, for 0-1 search: a wall is paid for and any other move is free. Start from
/// the open starts.
pub(crate) struct Tolls<'maze>(pub(crate) &'maze Maze);

impl Weighted for Tolls<'_> {
    type State = Cell;
    type Cost = Toll;

    fn moves(&self, &from: &Cell, mut visit: impl FnMut(Cell, Toll)) {
        neighbours(self.0, from, |to, passage| match passage {
            Passage::Open => visit(to, Toll::Free),
            Passage::Wall => visit(to, Toll::Paid),
            Passage::Barred => {}
        });
    }
}

/// The fewest breaks and then the fewest moves, for best-first search.
struct Thrift<'maze>(&'maze Maze);

impl Weighted for Thrift<'_> {
    type State = Cell;
    type Cost = u64;

    fn moves(&self, from: &Cell, mut visit: impl FnMut(Cell, u64)) {
        /// More than all the moves of any path.
        const BREAK: u64 = 1 << 32;
        Tolls(self.0).moves(from, |to, toll| visit(to, 1 + BREAK * toll.cost() as u64));
    }
}

/// The cells of a best path under the maze's rules.
pub(super) fn way(maze: &Maze, limits: &Limits) -> Result<Option<Vec<Cell>>, Limit> {
    let (starts, is_goal) = (maze.open_starts(), |&cell: &Cell| maze.is_goal(cell));
    Ok(match (maze.rules().breaks(), maze.rules().moves()) {
        (Breaks::Fewest, _) => way_with_fewest_breaks(maze, limits)?,
        (Breaks::AtMost(_), _) => {
            let starts = starts.map(|start| (start, 0));
            let tree =
                breadth_first(&Budget(maze), starts, |(cell, _)| is_goal(cell), limits, |_| ())?;
            tree.outcome().found().map(|path| path.states().iter().map(|state| state.0).collect())
        }
        (Breaks::None, moves) if moves == Moves::Octile || maze.grid().has_costs() => {
            let tree = best_first(&Lengths(maze), starts, is_goal, limits)?;
            tree.outcome().found().map(Path::into_states)
        }
        (Breaks::None, _) => {
            let tree = breadth_first(&Walk(maze), starts, is_goal, limits, |_| ())?;
            tree.outcome().found().map(Path::into_states)
        }
    })
}

/// The cells of the shortest of the paths with the fewest breaks.
pub(super) fn way_with_fewest_breaks(
    maze: &Maze,
    limits: &Limits,
) -> Result<Option<Vec<Cell>>, Limit> {
    let tree = best_first(&Thrift(maze), maze.open_starts(), |&cell| maze.is_goal(cell), limits)?;
    Ok(tree.outcome().found().map(Path::into_states))
}

/// The fewest breaks on the way to each cell, in reading order.
pub(super) fn breaks_to_each_cell(maze: &Maze, limits: &Limits) -> Result<Vec<i32>, Limit> {
    let tree = zero_one(&Tolls(maze), maze.open_starts(), |_| false, limits, |_| ())?;
    let breaks = |cell| tree.distance(&cell).map_or(UNREACHED, |breaks| breaks as i32);
    Ok(maze.grid().cells().map(breaks).collect())
}
