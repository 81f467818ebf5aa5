//! A path that is drawn on the maze with a mark of its own.

use std::collections::{HashMap, VecDeque};

use super::notation::Place;
use crate::grade::claim::Step;
use crate::maze::{Cell, Maze};
use crate::read::input::line::Line;

/// The path that the cells with `mark` make, in a drawing of `maze`'s size.
///
/// It is the shortest way along marks from a start to a goal, or else to the farthest mark. A mark
/// that it does not use is then a bad move, so that marking everything earns nothing.
pub(super) fn path(drawing: &str, maze: &Maze, mark: char) -> Option<Vec<Step<Place, Place>>> {
    let marked = marked_cells(drawing, maze, mark)?;
    let is_drawn = |cell: &Cell| marked.binary_search(cell).is_ok() || maze.is_goal(*cell);
    let mut previous: HashMap<Cell, Option<Cell>> =
        maze.starts().iter().map(|&start| (start, None)).collect();
    let (mut todo, mut end) = (maze.starts().iter().copied().collect::<VecDeque<_>>(), None);
    while let Some(cell) = todo.pop_front().filter(|_| end.is_none_or(|end| !maze.is_goal(end))) {
        end = Some(cell);
        for next in neighbours(maze, cell).filter(is_drawn) {
            previous.entry(next).or_insert_with(|| {
                todo.push_back(next);
                Some(cell)
            });
        }
    }
    let mut cells: Vec<_> = std::iter::successors(end, |cell| previous[cell]).collect();
    let mut steps: Vec<_> =
        cells.iter().rev().map(|cell| Step::To((cell.row.into(), cell.col.into()))).collect();
    cells.sort_unstable();
    let stray = marked.iter().find(|cell| cells.binary_search(cell).is_err());
    steps.extend(stray.map(|cell| Step::Unknown(format!("`{mark}` ({cell})"))));
    Some(steps)
}

/// The cells beside `cell` that no thin wall parts from it. Whether they may be entered is for the
/// referee to say.
fn neighbours(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    let open_sides = maze
        .rules()
        .moves()
        .directions()
        .iter()
        .filter(move |&&side| !maze.grid().has_thin_wall(cell, side));
    open_sides.map(move |&side| cell.step(side)).filter(|&next| maze.grid().contains(next))
}

/// The cells that have `mark`, in reading order, if `drawing` has a character or a word for each cell.
fn marked_cells(drawing: &str, maze: &Maze, mark: char) -> Option<Vec<Cell>> {
    let (rows, cols) = (maze.grid().rows() as usize, maze.grid().cols() as usize);
    let is_row = |line: &Line<'_>| !line.text.is_empty() && !line.is_fence();
    let lines: Vec<_> = Line::split(drawing, 1).filter(is_row).map(|line| line.text).collect();
    (lines.len() == rows).then_some(())?;
    let is_cell = |c: &char| *c == mark || !(c.is_whitespace() || ",;[]\"'".contains(*c));
    let is_spaced = lines.iter().all(|line| line.chars().filter(is_cell).count() == cols);
    let mut marked = Vec::new();
    for (row, line) in (0..).zip(&lines) {
        let cells = line.chars().filter(|c| !is_spaced || is_cell(c));
        // Spaces at the end of a row may be lost, but no row is longer than the maze is wide.
        (cells.clone().skip(cols).all(char::is_whitespace)).then_some(())?;
        marked.extend(
            (0..).zip(cells).filter(|&(_, c)| c == mark).map(|(col, _)| Cell::new(row, col)),
        );
    }
    let is_whole = is_spaced || lines.iter().any(|line| line.trim_end().chars().count() == cols);
    let is_one_move = || {
        maze.starts().iter().any(|&start| neighbours(maze, start).any(|next| maze.is_goal(next)))
    };
    let is_restated = || drawing.parse().is_ok_and(|read: Maze| read.grid() == maze.grid());
    (is_whole && (!marked.is_empty() || (is_one_move() && is_restated()))).then_some(marked)
}
