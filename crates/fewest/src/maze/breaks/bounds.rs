//! What any way from a cell to a goal must still spend, in moves and in breaks.

use super::tolls::{Spending, Tolls};
use crate::limits::Meter;
use crate::maze::grid::Passage;
use crate::maze::queue::Queue;
use crate::maze::{Cell, Maze, Moves, wave};
use crate::{Limit, cpu};

/// With so few breaks there are few states anyway, and one plain search is quickest.
pub(super) const FEW_BREAKS: u32 = 4;

/// A cell, and the breaks that a path to it has left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) cell: Cell,
    pub(super) breaks_left: u32,
}

impl State {
    /// Calls `visit` with each state one move away, in the order of the maze's rules.
    #[inline]
    pub(super) fn moves(self, maze: &Maze, mut visit: impl FnMut(Self)) {
        for &direction in maze.rules().directions() {
            match maze.passage(self.cell, direction) {
                Some((cell, Passage::Open)) => visit(Self { cell, ..self }),
                Some((cell, Passage::Wall)) if self.breaks_left > 0 => {
                    visit(Self { cell, breaks_left: self.breaks_left - 1 });
                }
                _ => {}
            }
        }
    }
}

/// Lower bounds for each cell. They overlook water and thin walls, which only makes them lower.
pub(super) struct Bounds<'maze> {
    maze: &'maze Maze,
    moves: Vec<i32>,
    /// These count the cell itself, if it is a wall.
    breaks: Vec<i32>,
    tolls: Option<Tolls>,
}

impl<'maze> Bounds<'maze> {
    pub(super) fn new(maze: &'maze Maze, meter: &mut Meter) -> Result<Self, Limit> {
        let (grid, starts) = (&maze.grid().simplified(), maze.goals());
        let directions = maze.rules().moves().directions();
        let breaks = Queue { grid, directions, starts, breaking: true }.distances(meter)?;
        Ok(Self { maze, moves: moves_without_walls(maze, starts, meter)?, breaks, tolls: None })
    }

    /// Adds tolls, which take several searches, for a way of at most `moves` and `breaks` that is
    /// known to exist. Returns the fewest moves that such a way can have.
    pub(super) fn tighten(&mut self, moves: u32, breaks: u32, meter: &Meter) -> Result<u32, Limit> {
        let tolls = Tolls::best(self.maze, Spending { moves, breaks }, meter)?;
        Ok(self.tolls.insert(tolls).fewest_moves(breaks))
    }

    pub(super) fn moves_from(&self, cell: Cell) -> u32 {
        self.moves[self.maze.grid().index(cell)] as u32
    }

    /// `state`, if a goal may be within `moves_left` of it. Breaks that it has no moves to use are
    /// taken away, so that states which differ only in those become one.
    #[inline]
    pub(super) fn admit(&self, state: State, moves_left: u32) -> Option<State> {
        let (grid, cell) = (self.maze.grid(), state.cell);
        let breaks = self.breaks[grid.index(cell)] as u32 - u32::from(!grid.is_open(cell));
        let left = Spending { moves: moves_left, breaks: state.breaks_left };
        let pays = || self.tolls.as_ref().is_none_or(|it| it.are_paid(grid.index(cell), left));
        (self.moves_from(cell) <= moves_left && breaks <= state.breaks_left && pays())
            .then_some(State { cell, breaks_left: state.breaks_left.min(moves_left) })
    }
}

/// The moves from the nearest of `ends` to each cell, if there were no walls.
pub(super) fn moves_without_walls(
    maze: &Maze,
    ends: &[Cell],
    meter: &mut Meter,
) -> Result<Vec<i32>, Limit> {
    let diagonals = maze.rules().moves() == Moves::Eight;
    wave::distances(cpu::level(), &maze.grid().emptied(), diagonals, ends, meter)
}
